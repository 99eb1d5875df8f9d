/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The shape of Junqi's network. */

#pragma once

#include "rules.h"

#define N_FIRST 64
#define N_SECOND 16
#define MAX_ACTIVE_ROWS 448

/* Grades below GRADE_DIGGER are those of numbers, by their superiors. */
enum {
  GRADE_UNTOUCHABLE = 0,
  GRADE_DIGGER = 7,
  GRADE_BOMB,
  GRADE_MINE,
  GRADE_GUARDED_FLAG,
  GRADE_OPEN_FLAG,
  N_GRADES,
};

/* A mover's role is its grade, unless it is the number that would be traded for a mine. */
#define ROLE_SACRIFICE (GRADE_BOMB + 1)
#define N_ROLES (ROLE_SACRIFICE + 1)
#define N_WORTHS 6
#define GREAT_WORTH 3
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
/* A side's targets are its mines or, once they are gone, its flag. A target is a mine against
 * engineers, a mine against other diggers, or the flag. */
#define N_TARGET_KINDS 3
/* Lines from the nearest digger: within its reach, then one to ten, or more. */
#define N_WAYS 12
/* A digger needs one to four moves, or more, or is shut off. */
#define N_JOURNEYS 6
/* Lines from a target: one to four, or more. */
#define N_DISTANCES 5
/* Mines that live, up to two. */
#define N_STAGES 3
/* No attacker is near; or no defender is; or the best attacker is stronger, equal or weaker. */
#define N_BALANCES 5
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
  ROWS_ROOM = ROWS_CAMP + 2 * N_GRADES * 5 * 2,
  /* Whose piece, role, in a camp or not, safe steps up to three, unsafe steps up to two, and
   * whether it reaches a friend, an enemy and a face-down piece. */
  ROWS_APPROACH = ROWS_ROOM + 2 * N_ROLES * 2 * 4 * 3 * 2 * 2 * 2,
  /* Whose targets, their stage, whose piece, role, moves from them up to four, lines from them. */
  ROWS_TARGET = ROWS_APPROACH + 2 * N_STAGES * 2 * N_ROLES * 4 * N_DISTANCES,
  /* Whose target, kind, a digger's way to it, guarded or not. */
  ROWS_DIGGERS = ROWS_TARGET + 2 * N_TARGET_KINDS * N_WAYS * 2,
  /* Whose target, kind, a digger's moves to it, the same by safe points, a defender's moves up to
   * three, any attacker's. */
  ROWS_ACCESS = ROWS_DIGGERS + 2 * N_TARGET_KINDS * N_JOURNEYS * N_JOURNEYS * 3 * 3,
  /* Whose target, kind; of its neighbours, up to two each that are empty and unguarded, empty and
   * guarded, and defenders; whether one is an enemy, and whether one is a camp that it lacks. */
  ROWS_SIEGE = ROWS_ACCESS + 2 * N_TARGET_KINDS * 3 * 3 * 3 * 2 * 2,
  /* Whose targets, stage, attackers within two moves up to two, defenders within one up to two,
   * defenders within two up to three. */
  ROWS_BALANCE = ROWS_SIEGE + 2 * N_STAGES * 3 * 3 * 4,
  /* Whose targets, stage, within two moves or three, a bomb among the defenders or not, balance. */
  ROWS_RACE = ROWS_BALANCE + 2 * N_STAGES * 2 * 2 * N_BALANCES,
  /* For the targets of each side: stage, a digger's moves to the nearest. */
  ROWS_SPACE = ROWS_RACE + N_STAGES * N_JOURNEYS * N_STAGES * N_JOURNEYS,
  /* Whose army, the empty points that it alone reaches, in pairs. */
  ROWS_THREATS = ROWS_SPACE + 2 * N_POINTS / 2,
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
