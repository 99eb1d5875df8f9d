/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The shape of Banqi's network. */

#pragma once

#include "rules.h"

#define N_FIRST 96
#define N_SECOND 16
#define MAX_ACTIVE_ROWS 192

#define N_GRADES 12
#define N_WORTHS 6
/* Plain, king, cannon and pawn. */
#define N_ROLES 4
/* Enemies that take a piece and cannot be taken by it, up to seven; and its equals, up to two. */
#define N_SUPERIORS 8
#define N_EQUALS 3
#define N_PREY_CLASSES 6
#define MAX_OF_A_KIND 5
#define N_DANGERS 5
/* Steps that the nearest captor needs: one to seven, or more. */
#define N_DISTANCES 8
/* The prey's equal, a superior that has superiors of its own, or one that has none. */
#define N_HUNTERS 3
/* The quiet count goes in fours. */
#define QUIET_STEP 4
#define N_QUIETS (QUIET_LIMIT / QUIET_STEP + 1)
#define N_SHARES 9

/* The first row of each family. The comment on the next line names the factors of its size. */
enum {
  ROWS_STANDING = 0,
  /* Whose piece, face down or not, role, superiors, equals. */
  ROWS_PREY = ROWS_STANDING + 2 * 2 * N_ROLES * N_SUPERIORS * N_EQUALS,
  /* Whose piece, grade, how many enemies it takes. */
  ROWS_KIND_COUNT = ROWS_PREY + 2 * N_GRADES * N_PREY_CLASSES,
  /* Whose rank, rank, how many live. */
  ROWS_FACE_DOWN = ROWS_KIND_COUNT + 2 * N_RANKS * (MAX_OF_A_KIND + 1),
  ROWS_COUNTS = ROWS_FACE_DOWN + N_POINTS,
  ROWS_POOL_SIZE = ROWS_COUNTS + (ARMY_SIZE + 1) * (ARMY_SIZE + 1),
  ROWS_PLACE = ROWS_POOL_SIZE + N_PIECES + 1,
  /* Whose piece, grade, point. */
  ROWS_TACTICS = ROWS_PLACE + 2 * N_GRADES * N_POINTS,
  /* Whose piece, grade, danger, safe exits up to two, guarded or not, attacking or not. */
  ROWS_PURSUIT = ROWS_TACTICS + 2 * N_GRADES * N_DANGERS * 3 * 2 * 2,
  /* Whose piece, grade, distance, face-down neighbours up to two. */
  ROWS_CHASE = ROWS_PURSUIT + 2 * N_GRADES * N_DISTANCES * 3,
  /* Whose prey, hunter, edges that the prey is on, rows and columns apart. */
  ROWS_THREATS = ROWS_CHASE + 2 * N_HUNTERS * 3 * N_POINTS,
  ROWS_QUIET = ROWS_THREATS + N_WORTHS * N_WORTHS * N_WORTHS,
  /* Any pool, quiet count. */
  ROWS_FLIP_POINT = ROWS_QUIET + 2 * N_QUIETS,
  /* Point, empty neighbours up to two. */
  ROWS_FLIP_SHARES = ROWS_FLIP_POINT + N_POINTS * 3,
  /* Whose neighbours, share that they take, share that takes them. */
  ROWS_FLIP_NEIGHBOR = ROWS_FLIP_SHARES + 2 * N_SHARES * N_SHARES,
  /* Whose piece, grade, boxed in or not, share of the pool that takes it up to three. */
  ROWS_FLIP_JUMP = ROWS_FLIP_NEIGHBOR + 2 * N_GRADES * 2 * 4,
  /* Whose piece, grade, its enemy's face-down cannons up to two. */
  N_ROWS = ROWS_FLIP_JUMP + 2 * N_GRADES * 3,
};

/* The later layers come in one set for each phase, and one for a flip in each that has any. */
enum {
  HEAD_CHASE,
  HEAD_ALL_FACE_UP,
  HEAD_SMALL_POOL,
  HEAD_MIDDLE_POOL,
  HEAD_LARGE_POOL,
  HEAD_FLIP_OFFSET = HEAD_LARGE_POOL - HEAD_ALL_FACE_UP,
  N_HEADS = HEAD_LARGE_POOL + HEAD_FLIP_OFFSET + 1,
};
