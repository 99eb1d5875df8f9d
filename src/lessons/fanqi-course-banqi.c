/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-course-private.h"

#define START "banqi ????????/????????/????????/???????? KGGMMRRNNCCPPPPPkggmmrrnnccppppp open:-- 0"
#define SECOND_ROW(row) "banqi ?......?/......../" row "/........ Pp red 0"
#define LEFT "d2"
#define RIGHT "e2"
#define PAIR(pieces) SECOND_ROW("..." pieces "..."), LEFT, RIGHT

/* clang-format off */
const FanqiLesson fanqi_banqi_lessons[] = {
  { N_("Flip a Piece"), START,
    { { FIRST_FLIP_TEXT, { "c2", 'R', TRUE }, { "f3", 'n', TRUE } } },
    N_("You found a red rook. The first flip decides the colours, so you are Red.") },
  { N_("Step One Square"), "banqi ??....??/?....n.?/?.R....?/??....?? GMNCPPgmrcpp red 0",
    { { N_("Instead of flipping, you can move. Choose your rook on c2, then the empty square d2."),
        { "c2-d2" } } },
    N_("Every piece steps the same way: one square along its row or column.") },
  { N_("Higher Ranks Win"), "banqi ??....??/......../..gRn.../??....?? GMCPmrcp red 0",
    { { N_("The order is king, guard, minister, rook, knight, pawn. Your rook on d2 cannot take the guard, but it can take the knight on e2."),
        { "d2xe2" } } },
    N_("A piece takes a neighbour of lower rank. If your pieces show numbers, the smaller number wins.") },
  { N_("Strike First"), "banqi ??....??/...Mm.../......../??....?? GMCPmrcp red 0",
    { { N_("A piece can also take its equal. Move your minister from d3 onto the black one on e3."),
        { "d3xe3" } } },
    N_("The attacker survives, so never be the one to step beside an equal.") },
  { N_("The Pawn and the King"), "banqi ??....??/....k.../....P.../??....?? GMCPmrcp red 0",
    { { N_("The king cannot take a pawn, but a pawn takes the king. Move yours from e2 onto e3."),
        { "e2xe3" } } },
    N_("Keep your own king away from pawns. Losing it does not end the game, but it hurts.") },
  { N_("The Cannon"), "banqi ??....??/......../.Cp...g./??....?? GMCPmrcp red 0",
    { { N_("A cannon never takes a neighbour. It jumps exactly one piece, its screen, at any distance. Fire from b2 at the guard on g2."),
        { "b2xg2" } } },
    N_("A cannon takes any rank, over any piece. But guard it well: any higher rank can take it.") },
  { N_("Where to Flip"), "banqi ......?k/....?.../..C???../....?... MPPgnp red 0",
    { { N_("Beside the black king, a piece of yours could be taken as soon as it turns up. Flip e2 instead, which your cannon is aiming at."),
        { "e2", 'g' }, { "h4-h3" } },
      { N_("The guard is hemmed in, and cannot run. Fire from c2, and take it on e2."),
        { "c2xe2" } } },
    N_("Flip in your cannon’s line of fire or beside your strong pieces, and far from your opponent’s.") },
  { N_("Chain Captures"), "banqi+chain ??....??/......../.Mrnpg../??....?? GMCPmrcp red 0",
    { { N_("Take the rook on c2 with your minister from b2."), { "b2xc2" } },
      { N_("It is still your turn, and the same piece may attack again. Go on from c2 to d2."),
        { "c2xd2" } },
      { N_("You could take the pawn too, but the guard would take you back. Press Done to stop here."),
        { "done" } } },
    N_("A chain goes on for as long as you like. Do not leave your own pieces side by side."),
    .when.needs = FANQI_OPTION_CHAIN },
  { N_("Blind Captures"), "banqi+blind ??....??/......../.G??..../??....?? GMCPPmrrcp red 0",
    { { N_("You may attack a piece that is still face down. Choose your guard on b2, then the piece on c2."),
        { "b2xc2", 'r' }, { "h4", 'p' } },
      { N_("It was a black rook, so you took it. Try your luck again, from c2 to d2."),
        { "c2xd2", 'P' } } },
    N_("That one is yours, so the attack failed. It also fails on an enemy that you cannot take, so attack blind with strong pieces."),
    .when.needs = FANQI_OPTION_BLIND },
  { N_("The Charging Rook"), "banqi+charge ??....??/......../.R....k./??....?? GMCPmrcp red 0",
    { { N_("With a run-up, a rook takes any rank. Charge from b2 at the king on g2."),
        { "b2xg2" } } },
    N_("It needs at least one empty square to run over. Against a neighbour it is an ordinary rook."),
    .when.needs = FANQI_OPTION_CHARGE },
  { N_("The Diagonal Knight"), "banqi+diagonal ??....??/....g.../...N..../??....?? GMCPmrcp red 0",
    { { N_("Under this rule a knight moves only diagonally, and takes any rank. Go from d2 onto the guard on e3."),
        { "d2xe3" } } },
    N_("A knight cannot strike along its row or column, so that is the side to attack it from."),
    .when.needs = FANQI_OPTION_DIAGONAL },
  { N_("Capture Them All"), "banqi .......n/.....G../......../.....R.. - red 0",
    { { N_("Black has one piece left. Corner it: step your guard from f3 to g3, where it covers both ways out."),
        { "f3-g3" }, { "h4-h3" } },
      { N_("There is no passing, so the knight had to move. Take it on h3 with your guard from g3."),
        { "g3xh3" } } },
    N_("Black has no pieces, so you win! You are ready to play."),
    .when.unless = FANQI_OPTION_DIAGONAL },
  { NULL },
};

const FanqiSection fanqi_banqi_sections[] = {
  { N_("The Game"), {
    { N_("Red and Black have 16 pieces each, shuffled face down. The first flip gives its player that colour. Capture every enemy piece to win."),
      { START, .description = N_("Four rows of eight squares, a1 to h4, with a face-down piece on each.") } },
    { N_("These are the pieces, from the highest rank down. The cannon has a rule of its own. Preferences chooses between numbers and the traditional characters."),
      .shows_pieces = TRUE },
  } },
  { N_("One Action a Turn"), {
    FLIP_RULE("r"),
    { N_("Or step one of your pieces one square along its row or column."),
      { PAIR("R."), .hint = "d2-e2" } },
    { N_("Or attack a face-up enemy."), { PAIR("Rn"), .hint = "d2xe2" } },
  } },
  { N_("Attacks"), {
    { N_("A piece takes a neighbour of its own rank or lower, and stays on the board. If your pieces show numbers, the smaller number wins."),
      { PAIR("Mm"), .selected = LEFT } },
    { N_("There is one exception: a pawn takes the king, and the king cannot take a pawn."),
      { PAIR("Pk"), .selected = LEFT } },
    { N_("A cannon takes any enemy along its row or column, at any distance, if exactly one piece stands between them. That screen can be of either colour, or face down."),
      { "banqi ?......./......../..C?.g../........ Pp red 0", "c2", "f2", .selected = "c2" } },
    { N_("A cannon never takes a neighbour, and any higher rank can take it."),
      { PAIR("Rc"), .selected = LEFT } },
  } },
  { N_("The End"), {
    { N_("A colour with no pieces left, face up or face down, has lost.") },
    DRAW_RULES,
  } },
  STRICT_CLOCK_SECTION,
  MARKS_SECTION("R", "n", "g"),
  CONTROLS_SECTION,
  { NULL },
};
/* clang-format on */
