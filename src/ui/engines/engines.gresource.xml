<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fanqi/Fanqi">
    <file preprocess="xml-stripblanks">fanqi-add-engine-page.ui</file>
    <file preprocess="xml-stripblanks">fanqi-engine-page.ui</file>
    <file preprocess="xml-stripblanks">fanqi-engines-page.ui</file>
    <file preprocess="xml-stripblanks">fanqi-transcript-view.ui</file>
  </gresource>
</gresources>
