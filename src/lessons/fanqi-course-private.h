/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the three courses share. Each defines PAIR(), a diagram of two points named LEFT and RIGHT
 * with Red to act, so that these parts show its own board and pieces. */

#pragma once

#include "fanqi-course.h"

#include <glib/gi18n.h>

extern const FanqiLesson fanqi_pocket_lessons[], fanqi_banqi_lessons[], fanqi_junqi_lessons[];
extern const FanqiSection fanqi_pocket_sections[], fanqi_banqi_sections[], fanqi_junqi_sections[];

/* clang-format off */
#define FIRST_FLIP_TEXT \
  N_("Every piece starts face down. Choose one to turn it over, such as the one on c2.")

/* The lessons that the pocket game and Junqi have in common, with the same points on each board. */
#define FLIP_LESSON(position) \
  { N_("Flip a Piece"), position, \
    { { FIRST_FLIP_TEXT, { "c2", 'C', TRUE }, { "c5", 'f', TRUE } } }, \
    N_("You found Red 3, and your opponent found Black 6. A flip takes a whole turn.") }

#define COLOR_LESSON(conclusion) \
  { N_("Earn a Colour"), NULL, \
    { { N_("Flip the same colour twice in a row, and it is yours. You just found a red piece, so flip any other."), \
        { "a3", 'G', TRUE } } }, \
    conclusion }

#define CAPTURE_LESSON(position) \
  { N_("Smaller Numbers Win"), position, \
    { { N_("Your Red 3 on c1 cannot attack Black 2 on b1, but it can take Black 6. Move it onto d1."), \
        { "c1xd1" } } }, \
    N_("The smaller number takes the point. So 1 is the strongest piece, and 9 the weakest.") }

#define TRADE_LESSON(position) \
  { N_("Equal Numbers Trade"), position, \
    { { N_("Your Red 5 on b5 has met its match. Attack Black 5 on c5."), { "b5xc5" } } }, \
    N_("Equal numbers remove each other. A trade is most useful when you are ahead.") }

#define BOMB_LESSON(position) \
  { N_("The Bomb"), position, \
    { { N_("Even the strongest piece fears the bomb. Move yours from e2 onto Black 1 on e3."), \
        { "e2xe3" } } }, \
    N_("A bomb and any piece remove each other, whichever attacks. Save yours for a strong one.") }

#define WHERE_TO_FLIP_LESSON(position, reply, capture) \
  { N_("Where to Flip"), position, \
    { { N_("Beside Black 3, a piece of yours could be taken as soon as it turns up. Flip a2 instead, beside your Red 2 in its camp."), \
        { "a2", 'f' }, { reply } }, \
      { N_("Black 6 cannot touch you, and has nowhere to run. Take it on a2 with your Red 2."), \
        { capture } } }, \
    N_("Flip beside your strong pieces, best of all when they are in a camp, and far from your opponent’s.") }

#define COLOR_SECTION \
  { N_("Earn a Colour"), { \
    { N_("At first you can only flip. The first player to flip the same colour on two of their own turns in a row takes that colour."), \
      { PAIR("CG") } }, \
    { N_("If nobody has a colour by the last flip, whoever makes it takes that piece’s colour.") }, \
  } }

#define FLIP_RULE(black) \
  { N_("Flip any face-down piece. It may turn out to be your opponent’s."), \
    { PAIR("." black), .last_action = RIGHT } }

#define NUMBER_RULES \
  { N_("The smaller number takes the point: 1 is the strongest, 9 the weakest. You cannot attack a stronger piece."), \
    { PAIR("Cf"), .selected = LEFT } }, \
  { N_("Equal numbers remove each other."), { PAIR("Ee"), .selected = LEFT } }

#define DRAW_RULES \
  { N_("A player who can neither flip nor move loses. There is no passing.") }, \
  { N_("The game is drawn after 60 quiet turns: turns in a row with no flip or attack."), \
    .when.unless = FANQI_OPTION_QUIET }, \
  { N_("The game is drawn when the same position comes up for the third time."), \
    .when.unless = FANQI_OPTION_REPEATS }

#define STRICT_CLOCK_SECTION \
  { N_("The Clock"), { \
    { N_("If you play with a clock, running out of time loses the game. Against the computer it is off unless you choose it.") }, \
  } }

/* @red can take @weaker, and be taken by @stronger. Further marks may follow. */
#define MARKS_SECTION(red, weaker, stronger, ...) \
  { N_("Marks on the Board"), { \
    { N_("Corners mark the last action."), { PAIR("." weaker), .last_action = LEFT "-" RIGHT } }, \
    { N_("Rays and an arrow show a hint."), { PAIR(red "."), .hint = LEFT "-" RIGHT } }, \
    { N_("A triangle marks your pieces under attack, if you turn that on in Preferences."), \
      { PAIR(red stronger), .threats = LEFT } }, \
    { N_("A dot shows where the chosen piece can step."), { PAIR(red "."), .selected = LEFT } }, \
    { N_("A cross shows what it can take."), { PAIR(red weaker), .selected = LEFT } }, \
    __VA_ARGS__ \
  } }

#define TRADE_MARK \
  { N_("An equals sign shows that both pieces would go."), { PAIR("Gg"), .selected = LEFT } }

#define CONTROLS_SECTION \
  { N_("Controls"), { \
    { N_("Click or tap a face-down piece to flip it. To move, choose your piece and then its target, or drag it there.") }, \
    { N_("The arrow keys move around the board, Enter or Space acts, and Escape puts a piece back. Keyboard Shortcuts in the menu lists the rest.") }, \
  } }
/* clang-format on */
