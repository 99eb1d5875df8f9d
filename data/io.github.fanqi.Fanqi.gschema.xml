<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.fanqi.Fanqi" path="/io/github/fanqi/Fanqi/" gettext-domain="fanqi">
    <key name="variant" type="s">
      <default>'pocket'</default>
      <summary>Game</summary>
    </key>
    <key name="rules" type="as">
      <default>[]</default>
      <!-- The rules last chosen for each game, such as 'banqi+chain'. -->
    </key>
    <key name="opponent" type="s">
      <default>'floyd'</default>
      <summary>Opponent</summary>
    </key>
    <key name="turn-seconds" type="i">
      <range min="0" max="60"/>
      <default>10</default>
      <summary>Seconds for each turn, or 0 for no clock</summary>
    </key>
    <key name="strict-turn-seconds" type="i">
      <range min="0" max="60"/>
      <default>0</default>
      <!-- The clock against the computer, in the games that are lost when it runs out. -->
      <summary>Seconds for each turn, or 0 for no clock</summary>
    </key>
    <key name="game-clock" type="s">
      <default>''</default>
      <!-- A clock such as '600+5', which applies while turn-seconds is 0. -->
    </key>
    <key name="strict-game-clock" type="s">
      <default>''</default>
      <!-- The same for strict-turn-seconds. -->
    </key>
    <key name="sparring-rating" type="i">
      <range min="0" max="2100"/>
      <!-- 0 follows the player's rating. -->
      <default>0</default>
      <summary>Strength</summary>
    </key>
    <key name="rating-guess" type="i">
      <range min="500" max="2100"/>
      <!-- What stands for the player's rating until a game has been rated. -->
      <default>1200</default>
    </key>
    <key name="players" type="s">
      <choices>
        <choice value="computer"/>
        <choice value="two-players"/>
        <choice value="watch"/>
      </choices>
      <default>'computer'</default>
      <summary>Players</summary>
    </key>
    <key name="pace" type="s">
      <choices>
        <choice value="relaxed"/>
        <choice value="normal"/>
        <choice value="quick"/>
      </choices>
      <default>'normal'</default>
      <summary>Pace</summary>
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
      <!-- Translators: the faces that pieces start with. Keep the quotes, and write 'ranks' if your
           readers know Chinese characters; otherwise 'numbers'. -->
      <default l10n="messages" context="piece-faces">'numbers'</default>
      <summary>Piece Faces</summary>
    </key>
    <key name="theme" type="s">
      <choices>
        <choice value="wood"/>
        <choice value="paper"/>
        <choice value="jade"/>
        <choice value="slate"/>
      </choices>
      <default>'wood'</default>
      <summary>Theme</summary>
    </key>
    <key name="board-turns" type="a{si}">
      <default>{}</default>
      <!-- The quarter turns clockwise that the player has given each game's board. -->
    </key>
    <key name="show-threats" type="b">
      <default>false</default>
      <summary>Mark Pieces Under Attack</summary>
    </key>
    <key name="welcomed" type="b">
      <default>false</default>
      <summary>Whether the welcome page has been seen</summary>
    </key>
    <key name="editor-draft" type="s">
      <default>''</default>
      <summary>The position that was left unfinished in the editor</summary>
    </key>
    <key name="known-games" type="as">
      <default>[]</default>
      <!-- The games and presets whose tutorial has been offered. -->
    </key>
    <key name="solved-puzzles" type="as">
      <default>[]</default>
      <summary>Solved puzzles</summary>
    </key>
    <key name="missed-puzzles" type="a{su}">
      <default>{}</default>
      <!-- Each puzzle with the day of its last miss. -->
    </key>
    <key name="puzzle-streaks" type="a{si}">
      <default>{}</default>
      <summary>The best streak of puzzles, by rules</summary>
    </key>
    <key name="puzzle-ratings" type="a{s(dd)}">
      <default>{}</default>
      <!-- The rating and its deviation, for each game. -->
    </key>
    <key name="player-name" type="s">
      <default>''</default>
      <summary>Your Name</summary>
    </key>
    <key name="friend-clock" type="s">
      <default>'30'</default>
      <summary>Seconds for each turn, 600+5 for a whole game, or 0 for no clock</summary>
    </key>
    <key name="relay" type="s">
      <default>''</default>
      <summary>Your Own Broker</summary>
    </key>
    <key name="relay-user" type="s">
      <default>''</default>
      <summary>User Name</summary>
    </key>
    <key name="public-relay" type="s">
      <default>'mqtts://test.mosquitto.org:8886'</default>
      <summary>The broker for a friend anywhere, unless you have your own</summary>
    </key>
    <key name="port" type="i">
      <range min="0" max="65535"/>
      <default>28147</default>
      <summary>Port</summary>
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
