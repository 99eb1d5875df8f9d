<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/fanqi/Fanqi">
    <file>friend.css</file>
    <file preprocess="xml-stripblanks">fanqi-friend-bar.ui</file>
    <file preprocess="xml-stripblanks">fanqi-friend-form.ui</file>
    <file preprocess="xml-stripblanks">fanqi-friend-page.ui</file>
    <file preprocess="xml-stripblanks">fanqi-invite-page.ui</file>
    <file preprocess="xml-stripblanks">fanqi-join-page.ui</file>
  </gresource>
</gresources>
