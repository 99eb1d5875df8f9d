/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-course-private.h"

#define START "?????/?.?.?/??.??/?.?.?/????? ABCDEFGHIJabcdefghij open:-- 0"
#define MIDDLE_ROW(row) "A...?/...../" row "/...../....? ad red 0"
#define LEFT "d3"
#define RIGHT "e3"
#define PAIR(pieces) MIDDLE_ROW("..." pieces), LEFT, RIGHT

/* clang-format off */
const FanqiLesson fanqi_pocket_lessons[] = {
  FLIP_LESSON(START),
  COLOR_LESSON(N_("Red again! The round red pieces are now yours, and the black ones are your opponent’s.")),
  { N_("Step Along a Line"), "?.f.?/...../?...?/...../?.C.G AEbdh red 0",
    { { N_("Instead of flipping, you can move. Choose Red 3 on c1, then the empty point c2."),
        { "c1-c2" } } },
    N_("Every piece moves the same way: one step along a line.") },
  CAPTURE_LESSON("?...?/...../?...G/...../.bCf? AEdh red 0"),
  TRADE_LESSON("?Ee.?/...../?...G/...../.b.C? Aadh red 0"),
  BOMB_LESSON("?...?/...../?...a/....J/.b.C? AGdh red 0"),
  { N_("Camps Are Safe"), "?...?/...../?..i./..H../..b.? AGdh red 0",
    { { N_("Black 2 is about to take your Red 8 on c2. The five circles are camps: step into the one on c3."),
        { "c2-c3" }, { "c1-c2" } },
      { N_("Nothing can attack you in a camp, but you can attack out of it. From c3, take Black 9 on d3."),
        { "c3xd3" } } },
    N_("Camps also have diagonal lines, which makes them the best points on the board.") },
  WHERE_TO_FLIP_LESSON("...?c/....?/?..../?B.../?.... EGdfh red 0", "e5-d4", "b2xa2"),
  { N_("Win on the Count"), "....e/...D./..F../...../Gb... - red 18",
    { { N_("With every piece face up, 20 quiet turns (no flip or attack) end the game. Keep your lead: step from a1 to b2."),
        { "a1-b2" }, { "b1-c1" } } },
    N_("You have more pieces, so you win! You are ready to play."),
    .shows_counts = TRUE },
  { NULL },
};

const FanqiSection fanqi_pocket_sections[] = {
  { N_("The Game"), {
    { N_("Red and Black have ten pieces each, numbered 1 to 10 and shuffled face down. Nobody knows which is which, not even the computer. Finish with more pieces to win."),
      { START, .description = N_("Five rows of five points, a1 to e5, joined across and down by lines. The camps b2, d2, c3, b4 and d4 also have diagonal lines. Every other point starts with a face-down piece.") } },
  } },
  COLOR_SECTION,
  { N_("One Action a Turn"), {
    FLIP_RULE("e"),
    { N_("Or step one of your pieces along a line to an empty point."),
      { PAIR("C."), .hint = "d3-e3" } },
    { N_("Or attack a face-up enemy one line away. If you can do none of these, your turn passes by itself."),
      { PAIR("Cf"), .hint = "d3xe3" } },
  } },
  { N_("Attacks"), {
    NUMBER_RULES,
    { N_("The 10 is the bomb. A bomb and any piece remove each other, whichever attacks."),
      { PAIR("Jb"), .selected = LEFT } },
    { N_("A piece in one of the five camps cannot be attacked, but it can attack out."),
      { MIDDLE_ROW("..Hb."), "c3", "d3" } },
  } },
  { N_("The End"), {
    { N_("Once every piece is face up, the game ends when a colour has no pieces left, or after 20 quiet turns: turns in a row with no flip or attack.") },
    { N_("The colour with more pieces wins. If both have the same number, it is a draw.") },
    { N_("While a piece is face down the game goes on, and 20 quiet turns force a flip.") },
  } },
  { N_("The Clock"), {
    { N_("If you play with a clock, running out of time loses the turn, not the game.") },
  } },
  MARKS_SECTION("C", "f", "b", TRADE_MARK),
  CONTROLS_SECTION,
  { NULL },
};
/* clang-format on */
