<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fanqi/Fanqi">
    <file>puzzles.css</file>
    <file>fanqi-puzzles-page.ui</file>
  </gresource>
</gresources>
