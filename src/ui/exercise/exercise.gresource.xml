<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fanqi/Fanqi">
    <file>exercise.css</file>
    <file preprocess="xml-stripblanks">fanqi-exercise-page.ui</file>
  </gresource>
</gresources>
