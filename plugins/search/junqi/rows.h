/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The shape of Junqi's network. */

#pragma once

#include "rules.h"

#define N_FIRST 64
#define N_SECOND 16
#define MAX_ACTIVE_ROWS 320

#define N_GRADES 12
#define N_WORTHS 6
/* Enemies that outrank a piece, in classes; and its equals, up to two. */
#define N_SUPERIORS 10
#define N_EQUALS 3
/* Of one rank, none to three. */
#define N_KIND_COUNTS 4
/* Pieces that can move, in classes. */
#define N_FORCES 8
/* Pieces that outrank every enemy, up to five. */
#define N_MASTERIES 6
/* From ten behind to ten ahead. */
#define N_LEADS 21
#define N_OPENINGS 6
#define N_DANGERS 5
/* No safe exit, some, or a camp. */
#define N_ESCAPES 3
/* Lines from the nearest attacker: within its reach, then one to ten, or more. */
#define N_DISTANCES 12
/* The quiet count goes in fours. */
#define QUIET_STEP 4
#define N_QUIETS (QUIET_LIMIT / QUIET_STEP + 1)
#define N_SHARES 9

/* The first row of each family. The comment on the next line names the factors of its size. */
enum {
  ROWS_STANDING = 0,
  /* Whose number, face down or not, superiors, equals. */
  ROWS_KIND_COUNT = ROWS_STANDING + 2 * 2 * N_SUPERIORS * N_EQUALS,
  /* Whose rank, rank, how many live, how many are face down. */
  ROWS_DIGGING = ROWS_KIND_COUNT + 2 * N_RANKS * N_KIND_COUNTS * N_KIND_COUNTS,
  /* Whose attack, the enemy's mines, its own engineers, its force. */
  ROWS_MASTERY = ROWS_DIGGING + 2 * N_KIND_COUNTS * N_KIND_COUNTS * N_FORCES,
  /* Whose army, mastery, the enemy's bombs up to two, the enemy's mines. */
  ROWS_FACE_DOWN = ROWS_MASTERY + 2 * N_MASTERIES * 3 * N_KIND_COUNTS,
  ROWS_LEAD = ROWS_FACE_DOWN + N_POINTS,
  ROWS_POOL_SIZE = ROWS_LEAD + N_LEADS,
  ROWS_OPEN = ROWS_POOL_SIZE + N_PIECES + 1,
  ROWS_PLACE = ROWS_OPEN + N_OPENINGS,
  /* Whose piece, grade, point. */
  ROWS_TACTICS = ROWS_PLACE + 2 * N_GRADES * N_POINTS,
  /* Whose piece, grade, danger, escape, guarded or not, attacking or not. */
  ROWS_CAMP = ROWS_TACTICS + 2 * N_GRADES * N_DANGERS * N_ESCAPES * 2 * 2,
  /* Whose piece, grade, face-down neighbours up to four, attacking or not. */
  ROWS_TARGET = ROWS_CAMP + 2 * N_GRADES * 5 * 2,
  /* Whose piece; a mine against engineers, one without, or a flag; distance; guarded or not. */
  ROWS_THREATS = ROWS_TARGET + 2 * 3 * N_DISTANCES * 2,
  ROWS_QUIET = ROWS_THREATS + N_WORTHS * N_WORTHS * N_WORTHS,
  /* Any pool, quiet count. */
  ROWS_FLIP_POINT = ROWS_QUIET + 2 * N_QUIETS,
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
