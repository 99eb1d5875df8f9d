<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fanqi/Fanqi">
    <file>review.css</file>
    <file preprocess="xml-stripblanks">fanqi-replay-page.ui</file>
    <file preprocess="xml-stripblanks">fanqi-summary-panel.ui</file>
    <file preprocess="xml-stripblanks">fanqi-turn-panel.ui</file>
  </gresource>
</gresources>
