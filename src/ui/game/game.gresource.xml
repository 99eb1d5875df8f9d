<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fanqi/Fanqi">
    <file>game.css</file>
    <file preprocess="xml-stripblanks">fanqi-board-cover.ui</file>
    <file preprocess="xml-stripblanks">fanqi-game-page.ui</file>
    <file preprocess="xml-stripblanks">fanqi-game-view.ui</file>
    <file preprocess="xml-stripblanks">fanqi-menus.ui</file>
    <file preprocess="xml-stripblanks">fanqi-new-game-page.ui</file>
    <file preprocess="xml-stripblanks">fanqi-next-steps.ui</file>
    <file preprocess="xml-stripblanks">fanqi-player-card.ui</file>
    <file preprocess="xml-stripblanks">fanqi-result-panel.ui</file>
  </gresource>
</gresources>
