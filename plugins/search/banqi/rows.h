/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The shape of Banqi's network. */

#pragma once

#include "rules.h"

#define N_FIRST 96
#define N_SECOND 16
#define MAX_ACTIVE_ROWS 448

/* Grades below these are those of plain pieces, by their superiors. */
enum {
  GRADE_UNTOUCHABLE = 0,
  GRADE_MATCHED = 1,
  GRADE_KING_FEW_PAWNS = 6,
  GRADE_KING,
  GRADE_CANNON,
  GRADE_LATE_CANNON,
  GRADE_KING_HUNTER,
  GRADE_PAWN,
  N_GRADES,
};

#define N_WORTHS 6
#define GREAT_WORTH 3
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
/* Great prey is alongside; or the nearest prey is one to four steps away, or more. */
#define N_HUNTS 6
/* The prey's equal, a superior that has superiors of its own, or one that has none. */
#define N_HUNTERS 3
/* The quiet count goes in fours. */
#define QUIET_STEP 4
#define N_QUIETS (QUIET_LIMIT / QUIET_STEP + 1)
#define N_SHARES 9
/* The share of the pool that a blind attack takes, in eighths rounded up: none to five or more. */
#define N_ODDS 6
/* The summed worth of what a chain takes, up to eleven. */
#define N_HAULS 12
/* A chain takes a piece for certain, probably or possibly. */
#define N_RISKS 3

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
  ROWS_ROOM = ROWS_PURSUIT + 2 * N_GRADES * N_DISTANCES * 3,
  /* Whose piece, worth, on an edge or not, safe points within three steps up to four; superiors
   * within two steps up to two, on a diagonal or not, and within three lines up to two. */
  ROWS_HUNT = ROWS_ROOM + 2 * N_WORTHS * 2 * 5 * 3 * 2 * 3,
  /* Whose piece, grade, hunt; and of the enemies that it could walk to, superiors up to two, prey
   * up to two, an equal or not. */
  ROWS_CHASE = ROWS_HUNT + 2 * N_GRADES * N_HUNTS * 3 * 3 * 2,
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
  /* The rest are used only with options that change the attacks. */
  ROWS_CHAIN = ROWS_FLIP_JUMP + 2 * N_GRADES * 3,
  /* Whose piece, grade, one to three enemies that it takes for certain. */
  ROWS_BLIND = ROWS_CHAIN + 2 * N_GRADES * 3,
  /* Whose piece, grade, odds, one to three face-down targets, several more behind them or not. */
  ROWS_RISK = ROWS_BLIND + 2 * N_GRADES * N_ODDS * 3 * 2,
  /* Whose piece, grade, risk. */
  ROWS_HAULS = ROWS_RISK + 2 * N_GRADES * N_RISKS,
  /* Certain or blind, the actor's best haul, the other player's. */
  ROWS_FLIP_RANGED = ROWS_HAULS + 2 * N_HAULS * N_HAULS,
  /* Charge or diagonal, whose piece, grade, its enemy's face-down pieces of that kind up to two. */
  ROWS_ATTACK_ODDS = ROWS_FLIP_RANGED + 2 * 2 * N_GRADES * 3,
  /* Grade, share of the pool that it takes. */
  ROWS_ATTACK_FAILURE = ROWS_ATTACK_ODDS + N_GRADES * N_SHARES,
  /* Grade, share of the pool that stays and then takes it. */
  ROWS_ATTACK_NEXT = ROWS_ATTACK_FAILURE + N_GRADES * N_SHARES,
  /* Odds, face-down targets from there up to three, certain haul from there halved. */
  ROWS_ATTACK_DANGER = ROWS_ATTACK_NEXT + N_ODDS * 4 * N_HAULS / 2,
  /* Grade, odds halved, attacked where it stands or not, attacked on the target or not. */
  ROWS_ATTACK_GAIN = ROWS_ATTACK_DANGER + N_GRADES * N_ODDS / 2 * 2 * 2,
  /* The mean worth that it takes, in quarters. */
  N_ROWS = ROWS_ATTACK_GAIN + N_HAULS,
};

/* The later layers come in one set for each phase, and in each that has a pool, one for a flip and
 * one for a blind attack. */
enum {
  HEAD_CHASE,
  HEAD_ALL_FACE_UP,
  HEAD_SMALL_POOL,
  HEAD_MIDDLE_POOL,
  HEAD_LARGE_POOL,
  HEAD_FLIP_OFFSET = HEAD_LARGE_POOL - HEAD_ALL_FACE_UP,
  N_HEADS = HEAD_LARGE_POOL + 2 * HEAD_FLIP_OFFSET + 1,
};
