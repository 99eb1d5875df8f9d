<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fanqi/Fanqi">
    <file>home.css</file>
    <file preprocess="xml-stripblanks">fanqi-game-card.ui</file>
    <file preprocess="xml-stripblanks">fanqi-home-page.ui</file>
    <file alias="icons/scalable/actions/fanqi-puzzle-symbolic.svg">icons/fanqi-puzzle-symbolic.svg</file>
  </gresource>
</gresources>
