<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fanqi/Fanqi">
    <file>analysis.css</file>
    <file preprocess="xml-stripblanks">fanqi-analysis-page.ui</file>
    <file preprocess="xml-stripblanks">fanqi-engine-line.ui</file>
    <file preprocess="xml-stripblanks">fanqi-engine-panel.ui</file>
    <file preprocess="xml-stripblanks">fanqi-setup-page.ui</file>
  </gresource>
</gresources>
