/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-course-private.h"

#define START                                                                                      \
  "junqi ?????/?????/?.?.?/??.??/?.?.?/?????/?????/?.?.?/??.??/?.?.?/?????/????? "                 \
  "ABCCDDEEFFGGGHHHIIIJJKKKLabccddeeffggghhhiiijjkkkl open:-- 0"

/* Rows 8 to 1, under a far side on which the flags and a mine of each colour lie face down. */
#define NEAR_SIDE(rows) "junqi ?.?.?/.???./...../...../" rows " DKLdkl red 0"
#define SECOND_ROW(row) NEAR_SIDE("...../...../...../...../...../...../" row "/.....")
#define LEFT "b2"
#define RIGHT "c2"
#define PAIR(pieces) SECOND_ROW("." pieces ".."), LEFT, RIGHT

#define FLAG_OPTIONS (FANQI_OPTION_WEAKFLAG | FANQI_OPTION_ENGINEERS)

/* clang-format off */
#define FLAG_RULE_LESSON(name, option, conclusion) \
  { N_("Capture the Flag"), \
    "junqi+" name " .lk../.CI../...../...../...../....f/...../...../...../...../...K./..KL. - red 0", \
    { { N_("The flag is safe while its colour has a mine. Take the last one, on c12, with your engineer from c11."), \
        { "c11xc12" }, { "e7-e11" } }, \
      { N_("Under this rule Red 3 may not take the flag, but the engineer may. Go from c12 onto b12."), \
        { "c12xb12" } } }, \
    conclusion, .when.needs = (option) }

const FanqiLesson fanqi_junqi_lessons[] = {
  FLIP_LESSON(START),
  COLOR_LESSON(N_("Red again! The red pieces are now yours, and the black ones are your opponent’s.")),
  { N_("Roads and Railways"), NEAR_SIDE("....f/...../...../...../...../...../...../C...G"),
    { { N_("On a thin line, a piece moves one step. Choose Red 3 on a1, then the empty point a2."),
        { "a1-a2" }, { "e8-d8" } },
      { N_("The striped lines are railways, where it can run any distance straight ahead. Go from a2 to a7."),
        { "a2-a7" } } },
    N_("A piece can attack at the end of a run too, so watch the whole railway.") },
  CAPTURE_LESSON(NEAR_SIDE("...../...../...../....G/...../...../...../.bCf.")),
  TRADE_LESSON(NEAR_SIDE("...../...../...../.Ee.G/...../...../...../.b.C.")),
  BOMB_LESSON(NEAR_SIDE("...../...../...../...../...../....a/....J/.b.C.")),
  { N_("Camps Are Safe"), NEAR_SIDE("...../...../...../...../...../..H../..b../....."),
    { { N_("Black 2 is about to take your Red 8 on c3. The ovals are camps: step into the one on c4."),
        { "c3-c4" }, { "c2-c3" } } },
    N_("A piece in a camp cannot be attacked, but it can attack out.") },
  WHERE_TO_FLIP_LESSON("junqi ?.?.?/...../...../...../...../....?/...?c/...../...../?B.../??.../?.... "
                       "DEGKLdfkl red 0", "e6-d5", "b3xa2"),
  { N_("The Engineer"), NEAR_SIDE("...../...../...../....k/...../...../.I.../b...."),
    { { N_("Red 9 is the engineer, the only piece that turns corners on the railway. Send it from b2 to clear the mine on e5."),
        { "b2xe5" } } },
    N_("An engineer takes a mine and survives. A bomb can clear one too, but is lost with it.") },
  { N_("Capture the Flag"),
    "junqi .lk../.CI../...../...../...../....f/...../...../...../...../...K./..KL. - red 0",
    { { N_("The flag is safe while its colour has a mine. Take the last one, on c12, with your engineer from c11."),
        { "c11xc12" }, { "e7-e11" } },
      { N_("Now any piece can take the flag. Move Red 3 from b11 onto b12."),
        { "b11xb12" } } },
    N_("You have the flag, so you win! You are ready to play."), .when.unless = FLAG_OPTIONS },
  FLAG_RULE_LESSON("weakflag", FANQI_OPTION_WEAKFLAG,
    N_("Only your weakest living rank may take the flag, and never a bomb.")),
  FLAG_RULE_LESSON("engineers", FANQI_OPTION_ENGINEERS,
    N_("Only an engineer takes the flag, and only an engineer or a bomb clears a mine.")),
  { NULL },
};

const FanqiSection fanqi_junqi_sections[] = {
  { N_("The Game"), {
    { N_("Red and Black have 25 pieces each, shuffled face down. Clear the enemy’s three mines, then capture the flag to win."),
      { START, .description = N_("Twelve rows of five points, a1 to e12. Railways run along rows 2, 6, 7 and 11, along columns a and e between them, and from c6 to c7. Only columns a, c and e join the two halves. The camps b3, d3, c4, b5, d5, b8, d8, c9, b10 and d10 have diagonal lines, and start empty.") } },
    { N_("These are the pieces, from the strongest down. The last four have rules of their own. Preferences chooses between numbers and the traditional characters."),
      .shows_pieces = TRUE },
  } },
  COLOR_SECTION,
  { N_("One Action a Turn"), {
    FLIP_RULE("e"),
    { N_("Or step one of your pieces along a line to an empty point."),
      { PAIR("C."), .hint = "b2-c2" } },
    { N_("Or attack a face-up enemy."), { PAIR("Cf"), .hint = "b2xc2" } },
  } },
  { N_("Roads and Railways"), {
    { N_("On a railway, a piece can run any distance straight ahead over empty points, and attack at the end."),
      { SECOND_ROW("C..f."), "a2", "d2", .selected = "a2" } },
    { N_("The 9 is the engineer. It can also turn corners on the railways."),
      { SECOND_ROW("..I.."), "a4", "c2", .hint = "c2-a4" } },
    { N_("The headquarters, two on each back row, are ordinary points. Nothing crosses the mountains.") },
  } },
  { N_("Attacks"), {
    NUMBER_RULES,
    { N_("A bomb and any piece remove each other, whichever attacks."),
      { PAIR("Jb"), .selected = LEFT } },
    { N_("A piece in a camp cannot be attacked, but it can attack out."),
      { NEAR_SIDE("...../...../...../...../...../.Hb../...../....."), "b3", "c3" } },
  } },
  { N_("Mines and the Flag"), {
    { N_("Mines and flags never move. An engineer takes a mine and survives; a bomb trades with it."),
      { PAIR("Ik"), .selected = LEFT } },
    { N_("A colour that has lost all its engineers may trade its weakest number for a mine."),
      { PAIR("Hk"), .selected = LEFT }, .when.unless = FANQI_OPTION_ENGINEERS },
    { N_("Once a colour has no mines left, face up or face down, any piece can take its flag."),
      { "junqi ?...?/...../...../...../...../...../...../...../...../...../.Hl../..... Ld red 0",
        LEFT, RIGHT, .selected = LEFT }, .when.unless = FLAG_OPTIONS },
    { N_("A flag can be taken only once its colour has no mines left, face up or face down."),
      .when.needs = FLAG_OPTIONS },
  } },
  { N_("The End"), {
    { N_("A colour that loses its flag has lost.") },
    DRAW_RULES,
  } },
  STRICT_CLOCK_SECTION,
  MARKS_SECTION("C", "f", "b", TRADE_MARK),
  CONTROLS_SECTION,
  { NULL },
};
/* clang-format on */
