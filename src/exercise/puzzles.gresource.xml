<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/puzzles">
    <file>pocket.tsv</file>
    <file>banqi.tsv</file>
    <file>junqi.tsv</file>
  </gresource>
</gresources>
