/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The shape of the pocket game's network. */

#pragma once

#include "rules.h"

#define N_FIRST 128
#define N_SECOND 32
#define MAX_ACTIVE_ROWS 192

#define N_GRADES 16
#define N_WORTHS 5
#define GREAT_WORTH 3
/* Each split of up to nine enemies into stronger and weaker, with an equal or not; and the bomb. */
#define N_STANDINGS 111
#define N_OPENINGS 6
#define N_DANGERS 4
/* No safe exit, one, several, or a camp. */
#define N_ESCAPES 4
/* No prey alongside, only in a camp, or in the open. */
#define N_HUNTS 3
/* One to three steps, more, or there is none. */
#define N_DISTANCES 5
/* From two behind to two ahead. */
#define N_LEADS 5
#define N_SHARES 7

/* The first row of each family. The comment on the next line names the factors of its size. */
enum {
  ROWS_STANDING = 0,
  /* Whose piece, face down or not, standing. */
  ROWS_FACE_DOWN = ROWS_STANDING + 2 * 2 * N_STANDINGS,
  ROWS_COUNTS = ROWS_FACE_DOWN + N_POINTS,
  ROWS_POOL_SIZE = ROWS_COUNTS + (ARMY_SIZE + 1) * (ARMY_SIZE + 1),
  ROWS_OPEN = ROWS_POOL_SIZE + N_PIECES + 1,
  ROWS_PLACE = ROWS_OPEN + N_OPENINGS,
  /* Whose piece, point, grade. */
  ROWS_SAFETY = ROWS_PLACE + 2 * N_POINTS * N_GRADES,
  /* Whose piece, point, danger, escape. */
  ROWS_TACTICS = ROWS_SAFETY + 2 * N_POINTS * N_DANGERS * N_ESCAPES,
  /* Whose piece, worth, in a camp or not, danger, any exit, hunt, company. */
  ROWS_PURSUIT = ROWS_TACTICS + 2 * N_WORTHS * 2 * N_DANGERS * 2 * N_HUNTS * 2,
  /* Whose piece, worth, in a camp or not, distance from a superior, distance from prey in the open,
   * superiors two steps away up to two. */
  ROWS_ROOM = ROWS_PURSUIT + 2 * N_WORTHS * 2 * N_DISTANCES * N_DISTANCES * 3,
  /* Whose piece, worth, in a camp or not, safe exits up to three, safe points beyond them up to
   * three, prey beyond them up to two, a superior in a nearby camp or none. */
  ROWS_QUIET = ROWS_ROOM + 2 * N_WORTHS * 2 * 4 * 4 * 3 * 2,
  /* Any pool, lead, quiet count. */
  ROWS_FLIP_POINT = ROWS_QUIET + 2 * N_LEADS * (QUIET_LIMIT + 1),
  /* Point, empty camps alongside up to two. */
  ROWS_FLIP_SHARES = ROWS_FLIP_POINT + N_POINTS * 3,
  /* Whose neighbours, share that they take, share that takes them. */
  ROWS_FLIP_NEIGHBOR = ROWS_FLIP_SHARES + 2 * N_SHARES * N_SHARES,
  /* Whose piece, in a camp or not, grade. */
  N_ROWS = ROWS_FLIP_NEIGHBOR + 2 * 2 * N_GRADES,
};

/* The later layers come in one set for each phase, and one for a flip in each phase. */
enum {
  HEAD_ALL_FACE_UP,
  HEAD_SMALL_POOL,
  HEAD_LARGE_POOL,
  HEAD_OPEN,
  HEAD_FLIP_OFFSET = HEAD_OPEN,
  N_HEADS = HEAD_OPEN + HEAD_FLIP_OFFSET + 1,
};
