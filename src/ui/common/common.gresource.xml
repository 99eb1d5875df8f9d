<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fanqi/Fanqi">
    <file>common.css</file>
    <file preprocess="xml-stripblanks">fanqi-message-panel.ui</file>
    <file preprocess="xml-stripblanks">fanqi-page.ui</file>
    <file preprocess="xml-stripblanks">fanqi-toast.ui</file>
  </gresource>
</gresources>
