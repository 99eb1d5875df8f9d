<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fanqi/Fanqi">
    <file>game.css</file>
    <file preprocess="xml-stripblanks">fanqi-game-page.ui</file>
  </gresource>
</gresources>
