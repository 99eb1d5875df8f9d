<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fanqi/Fanqi">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">fanqi-preferences.ui</file>
    <file preprocess="xml-stripblanks">fanqi-shortcuts-page.ui</file>
    <file preprocess="xml-stripblanks">fanqi-window.ui</file>
    <file alias="icons/scalable/actions/fanqi-hint-symbolic.svg">icons/fanqi-hint-symbolic.svg</file>
    <file alias="icons/scalable/apps/io.github.fanqi.Fanqi.svg">../../../data/icons/io.github.fanqi.Fanqi.svg</file>
  </gresource>
</gresources>
