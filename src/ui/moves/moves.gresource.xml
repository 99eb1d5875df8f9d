<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fanqi/Fanqi">
    <file>moves.css</file>
    <file preprocess="xml-stripblanks">fanqi-comment-field.ui</file>
    <file preprocess="xml-stripblanks">fanqi-move-list.ui</file>
    <file preprocess="xml-stripblanks">fanqi-move-row.ui</file>
    <file preprocess="xml-stripblanks">fanqi-notes-bar.ui</file>
    <file preprocess="xml-stripblanks">fanqi-pieces-panel.ui</file>
    <file preprocess="xml-stripblanks">fanqi-players-bar.ui</file>
    <file preprocess="xml-stripblanks">fanqi-step-bar.ui</file>
    <file preprocess="xml-stripblanks">fanqi-study-tabs.ui</file>
  </gresource>
</gresources>
