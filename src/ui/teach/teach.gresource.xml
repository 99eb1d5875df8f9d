<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fanqi/Fanqi">
    <file>teach.css</file>
    <file preprocess="xml-stripblanks">fanqi-learn-page.ui</file>
    <file preprocess="xml-stripblanks">fanqi-piece-key.ui</file>
    <file preprocess="xml-stripblanks">fanqi-rule-row.ui</file>
    <file preprocess="xml-stripblanks">fanqi-rules-page.ui</file>
    <file preprocess="xml-stripblanks">fanqi-welcome-page.ui</file>
  </gresource>
</gresources>
