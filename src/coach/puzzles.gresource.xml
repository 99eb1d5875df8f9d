<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/puzzles">
    <file>puzzles.tsv</file>
  </gresource>
</gresources>
