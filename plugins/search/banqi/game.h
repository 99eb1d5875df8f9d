/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Banqi's sizes. */

#pragma once

#include <glib.h>

#define GAME_ID "banqi"
#define PER_GAME(name) banqi_##name
#define BY_GAME(pocket, banqi, junqi) banqi

#define N_COLUMNS 8
#define N_POINTS 32
#define POINT_BITS 6
#define N_SYMMETRIES 4
#define CAMPS 0U

#define N_RANKS 7
#define KING_RANK 0
#define ROOK_RANK 3
#define KNIGHT_RANK 4
#define CANNON_RANK 5
#define PAWN_RANK 6
#define N_MOVING_RANKS N_RANKS
/* The piece that attacks whatever the rank. */
#define UNRANKED CANNON_RANK
#define ARMY_SIZE 16
/* No piece has more than four steps and attacks, but for a cannon's or a rook's four besides. */
#define MAX_MOVES 96
#define QUIET_LIMIT 60
#define MAX_QUIET_LIMIT 180
#define ATTACK_OPTIONS                                                                             \
  (FANQI_OPTION_CHAIN | FANQI_OPTION_BLIND | FANQI_OPTION_CHARGE | FANQI_OPTION_DIAGONAL)
#define GAME_OPTIONS                                                                               \
  (ATTACK_OPTIONS | FANQI_OPTION_FATAL | FANQI_OPTION_NOCHASE | FANQI_OPTION_REPEATS)
/* Each preset has a file in weights/. */
#define FOR_EACH_PRESET(apply)                                                                     \
  apply("banqi") apply("banqi+chain+blind+nochase")                                                \
      apply("banqi+chain+blind+charge+diagonal+nochase")

#define COUNT_DECIDES FALSE
#define FIRST_FLIP_DECIDES TRUE
#define HAS_REPETITION TRUE
#define HAS_FLAG FALSE
#define HAS_SOLVER TRUE
#define TABLE_PIECES 4

typedef guint32 Points;
typedef guint32 Pieces;

typedef struct {
  guint64 key;
  Points of_kind[2 * N_RANKS];
} Places;

/* The bits of each rank in an army, and the rank of each bit. */
static const guint32 rank_masks[N_RANKS] = { 0x1, 0x6, 0x18, 0x60, 0x180, 0x600, 0xf800 };
static const guint8 army_ranks[ARMY_SIZE] = { 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 6, 6 };
