<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.fanqi.Fanqi" path="/io/github/fanqi/Fanqi/" gettext-domain="fanqi">
    <key name="opponent" type="s">
      <default>'floyd'</default>
      <summary>Opponent</summary>
    </key>
    <key name="turn-seconds" type="i">
      <range min="0" max="60"/>
      <default>10</default>
      <summary>Seconds for each turn, or 0 for no clock</summary>
    </key>
    <key name="first-player" type="s">
      <choices>
        <choice value="person"/>
        <choice value="computer"/>
        <choice value="alternate"/>
      </choices>
      <default>'person'</default>
      <summary>Who Starts</summary>
    </key>
    <key name="person-started-last" type="b">
      <default>false</default>
      <summary>Whether you started the last game</summary>
    </key>
    <key name="music-volume" type="d">
      <range min="0" max="1"/>
      <default>0.5</default>
      <summary>Music</summary>
    </key>
    <key name="effects-volume" type="d">
      <range min="0" max="1"/>
      <default>0.8</default>
      <summary>Effects</summary>
    </key>
    <key name="muted" type="b">
      <default>false</default>
      <summary>Mute</summary>
    </key>
    <key name="piece-faces" type="s">
      <choices>
        <choice value="numbers"/>
        <choice value="ranks"/>
      </choices>
      <default>'numbers'</default>
      <summary>Piece Faces</summary>
    </key>
    <key name="show-threats" type="b">
      <default>false</default>
      <summary>Mark Pieces Under Attack</summary>
    </key>
    <key name="welcomed" type="b">
      <default>false</default>
      <summary>Whether the welcome page has been seen</summary>
    </key>
    <key name="solved-puzzles" type="as">
      <default>[]</default>
      <summary>Solved puzzles</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1000, 700)</default>
      <summary>Window size</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
