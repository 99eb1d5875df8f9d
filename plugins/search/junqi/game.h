/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Junqi's sizes. */

#pragma once

#include <fanqi.h>

#define GAME_ID "junqi"
#define PER_GAME(name) junqi_##name
#define BY_GAME(pocket, banqi, junqi) junqi

#define N_COLUMNS 5
#define N_POINTS 60
#define POINT_BITS 6
#define N_SYMMETRIES 4
/* The five camps of one half, in rows 3 to 5 and again in rows 8 to 10. */
#define CAMPS ((guint64)0x288a << 10 | (guint64)0x288a << 35)

#define N_RANKS 12
#define ENGINEER_RANK 8
#define BOMB_RANK 9
#define MINE_RANK 10
#define FLAG_RANK 11
#define N_MOVING_RANKS MINE_RANK
/* The piece that attacks whatever the rank. */
#define UNRANKED BOMB_RANK
#define ARMY_SIZE 25
#define MAX_MOVES FANQI_STATE_MAX_ACTIONS
#define QUIET_LIMIT 60
#define MAX_QUIET_LIMIT 180
#define GAME_OPTIONS                                                                               \
  (FANQI_OPTION_WEAKFLAG | FANQI_OPTION_ENGINEERS | FANQI_OPTION_NOCHASE | FANQI_OPTION_REPEATS)
/* Each preset has a file in weights/. */
#define FOR_EACH_PRESET(apply) apply("junqi") apply("junqi+weakflag")

#define COUNT_DECIDES FALSE
#define FIRST_FLIP_DECIDES FALSE
#define HAS_REPETITION TRUE
#define HAS_FLAG TRUE
#define HAS_SOLVER FALSE
#define TABLE_PIECES 0

typedef guint64 Points;
typedef guint64 Pieces;

typedef struct {
  guint64 key;
  Points of_kind[2 * N_RANKS];
} Places;

/* The bits of each rank in an army, and the rank of each bit. */
static const guint32 rank_masks[N_RANKS] = {
  0x1, 0x2, 0xc, 0x30, 0xc0, 0x300, 0x1c00, 0xe000, 0x70000, 0x180000, 0xe00000, 0x1000000,
};
static const guint8 army_ranks[ARMY_SIZE] = {
  0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 10, 10, 10, 11,
};
