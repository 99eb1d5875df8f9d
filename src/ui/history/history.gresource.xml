<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fanqi/Fanqi">
    <file>history.css</file>
    <file preprocess="xml-stripblanks">fanqi-figure-card.ui</file>
    <file preprocess="xml-stripblanks">fanqi-file-page.ui</file>
    <file preprocess="xml-stripblanks">fanqi-game-list.ui</file>
    <file preprocess="xml-stripblanks">fanqi-game-row.ui</file>
    <file preprocess="xml-stripblanks">fanqi-games-page.ui</file>
    <file preprocess="xml-stripblanks">fanqi-rivalry-card.ui</file>
    <file preprocess="xml-stripblanks">fanqi-statistics-page.ui</file>
  </gresource>
</gresources>
