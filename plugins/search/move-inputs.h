/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the policy sees: the rows of the material, as in inputs.h, and a few for each move. They are
 * the same in every game, and take no notice of house rules. */

#pragma once

#include "inputs.h"

/* No enemy attacks the point; an equal, a bomb or cannon, or a superior does; or it is a camp. */
#define N_PERILS 5
/* Steps to the nearest prey, and from the nearest superior. The last of each stands for more. */
#define N_HUNT_STEPS BY_GAME(4, 8, 4)
#define N_FLIGHT_STEPS 3
/* Lines from a mine or a flag: one to three, or more. */
#define N_GOAL_LINES 4
/* Face-down pieces are counted up to three. */
#define N_HIDDEN 4
/* The sets of face-down pieces that describe the reveals. */
#define N_REVEAL_SETS 4

/* The first row of each family. The comment on the next line names the factors of its size. */
enum {
  ROWS_MOVE_ORIGIN = N_ROWS,
  /* Grade, point. */
  ROWS_MOVE_TARGET = ROWS_MOVE_ORIGIN + N_GRADES * N_POINTS,
  /* Grade, point. */
  ROWS_MOVE_SAFETY = ROWS_MOVE_TARGET + N_GRADES * N_POINTS,
  /* Grade; the peril, and a guard or none, before the move and then after it. */
  ROWS_MOVE_ATTACK = ROWS_MOVE_SAFETY + N_GRADES * N_PERILS * 2 * N_PERILS * 2,
  /* Grade, the victim's grade, surviving or not. */
  ROWS_MOVE_STEP = ROWS_MOVE_ATTACK + N_GRADES * N_GRADES * 2,
  /* Grade, no threat to the actor or the greatest worth threatened, leaving prey or not. */
  ROWS_MOVE_REACH = ROWS_MOVE_STEP + N_GRADES * (N_WORTHS + 1) * 2,
  /* Grade; and of what it will reach: prey up to two, great prey or none, new prey or none, a
   * threatened friend or none, safe exits up to two. */
  ROWS_MOVE_HIDDEN = ROWS_MOVE_REACH + N_GRADES * 3 * 2 * 2 * 2 * 3,
  /* Grade, face-down pieces in reach before and after, an empty camp or none, friends up to two. */
  ROWS_MOVE_HUNT = ROWS_MOVE_HIDDEN + N_GRADES * N_HIDDEN * N_HIDDEN * 2 * 3,
  /* Grade, steps to prey, nearing it or not, steps from a superior, nearing it or not. */
  ROWS_MOVE_GOAL = ROWS_MOVE_HUNT + N_GRADES * N_HUNT_STEPS * 2 * N_FLIGHT_STEPS * 2,
  /* Grade; lines from the enemy's mines or flag before and after, and the same from its own. */
  ROWS_MOVE_PASS = ROWS_MOVE_GOAL +
                   HAS_FLAG * N_GRADES * N_GOAL_LINES * N_GOAL_LINES * N_GOAL_LINES * N_GOAL_LINES,
  ROWS_REVEAL_THREAT = ROWS_MOVE_PASS + 1,
  ROWS_REVEAL_SETS = ROWS_REVEAL_THREAT + N_WORTHS + 1,
  /* Set, size. */
  ROWS_MOVE_BLANK = ROWS_REVEAL_SETS + N_REVEAL_SETS * N_HIDDEN,
  N_POLICY_ROWS,
};

#define N_MOVE_ROWS (7 + HAS_FLAG)

typedef struct {
  Row rows[N_MOVE_ROWS];
} MoveRows;

/* Describes sure moves and MOVE_ANY_REVEAL. It is quickest if each piece's moves come together. */
void inputs_of_moves(const State *state, const Material *material, const Move *moves, int n_moves,
                     MoveRows *results);
