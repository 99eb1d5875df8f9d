<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/puzzles">
    <file>pocket.tsv</file>
    <file>banqi.tsv</file>
    <file>banqi+chain+blind+nochase.tsv</file>
    <file>junqi.tsv</file>
    <file>retired.tsv</file>
  </gresource>
</gresources>
