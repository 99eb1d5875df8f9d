/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the network sees. Each fact about a position selects one row of its first layer.
 *
 * Facts are stated from the actor's side, and strength is counted against the enemies still
 * alive, so neither colours nor the numbers on the pieces appear. */

#pragma once

#include "state.h"

#define N_KINDS 16
#define N_WORTHS 5
#define N_STANDINGS 111
#define N_SHARES 7

/* The first row of each family. */
enum {
  ROWS_STANDING = 0,
  ROWS_FACE_DOWN = ROWS_STANDING + 2 * 2 * N_STANDINGS,
  ROWS_COUNTS = ROWS_FACE_DOWN + FANQI_N_POINTS,
  ROWS_POOL_SIZE = ROWS_COUNTS + (N_RANKS + 1) * (N_RANKS + 1),
  ROWS_OPEN = ROWS_POOL_SIZE + FANQI_N_PIECES + 1,
  ROWS_PLACE = ROWS_OPEN + 2 * 3,
  ROWS_SAFETY = ROWS_PLACE + 2 * FANQI_N_POINTS * N_KINDS,
  ROWS_TACTICS = ROWS_SAFETY + 2 * FANQI_N_POINTS * 4 * 4,
  ROWS_QUIET = ROWS_TACTICS + 2 * N_WORTHS * 2 * 4 * 2 * 3 * 2,
  ROWS_FLIP_POINT = ROWS_QUIET + 2 * 5 * (FANQI_QUIET_LIMIT + 1),
  ROWS_FLIP_SHARES = ROWS_FLIP_POINT + FANQI_N_POINTS * 3,
  ROWS_FLIP_NEIGHBOR = ROWS_FLIP_SHARES + 2 * N_SHARES * N_SHARES,
  N_ROWS = ROWS_FLIP_NEIGHBOR + 2 * 2 * N_KINDS,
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

#define MAX_ACTIVE_ROWS 128

typedef guint16 Row;

/* The part of the description that steps do not change. */
typedef struct {
  guint8 kind[FANQI_N_PIECES];
  guint8 worth[FANQI_N_PIECES];
  guint8 head;
} Material;

/* These append to @rows and return how many they added. A position is its material, its pieces
 * and its quiet count; a flip about to be made has its own rows in place of the last. */
int inputs_of_material(const State *state, Material *material, Row *rows);
int inputs_of_pieces(const State *state, const Material *material, Row *rows);
int inputs_of_quiet_count(const State *state, Row *rows);
int inputs_of_flip(const State *state, const Material *material, int point, Row *rows);
