<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fanqi/Fanqi">
    <file>choosers.css</file>
    <file preprocess="xml-stripblanks">fanqi-opponent-button.ui</file>
    <file preprocess="xml-stripblanks">fanqi-rules-chooser.ui</file>
    <file alias="icons/scalable/actions/fanqi-opponent-casual.svg">portraits/casual.svg</file>
    <file alias="icons/scalable/actions/fanqi-opponent-club.svg">portraits/club.svg</file>
    <file alias="icons/scalable/actions/fanqi-opponent-expert.svg">portraits/expert.svg</file>
    <file alias="icons/scalable/actions/fanqi-opponent-floyd.svg">portraits/floyd.svg</file>
    <file alias="icons/scalable/actions/fanqi-opponent-master.svg">portraits/master.svg</file>
    <file alias="icons/scalable/actions/fanqi-opponent-novice.svg">portraits/novice.svg</file>
    <file alias="icons/scalable/actions/fanqi-opponent-sparring.svg">portraits/sparring.svg</file>
  </gresource>
</gresources>
