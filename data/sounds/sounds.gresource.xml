<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fanqi/Fanqi/sounds">
    <file>bomb.ogg</file>
    <file>capture.ogg</file>
    <file>clock.ogg</file>
    <file>colors.ogg</file>
    <file>draw.ogg</file>
    <file>flip.ogg</file>
    <file>hop.ogg</file>
    <file>link1.ogg</file>
    <file>link2.ogg</file>
    <file>link3.ogg</file>
    <file>link4.ogg</file>
    <file>link5.ogg</file>
    <file>link6.ogg</file>
    <file>link7.ogg</file>
    <file>link8.ogg</file>
    <file>loss.ogg</file>
    <file>music.ogg</file>
    <file>refusal.ogg</file>
    <file>select.ogg</file>
    <file>slide.ogg</file>
    <file>trade.ogg</file>
    <file>win.ogg</file>
  </gresource>
</gresources>
