/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pocket game's sizes. */

#pragma once

#include <glib.h>

#define GAME_ID "pocket"
#define PER_GAME(name) pocket_##name
#define BY_GAME(pocket, banqi, junqi) pocket

#define N_COLUMNS 5
#define N_POINTS 25
#define POINT_BITS 5
#define N_SYMMETRIES 8
#define CAMPS 0x51140U

#define N_RANKS 10
#define BOMB_RANK 9
#define N_MOVING_RANKS N_RANKS
/* The piece that attacks whatever the rank. */
#define UNRANKED BOMB_RANK
#define ARMY_SIZE 10
#define MAX_MOVES 80
#define QUIET_LIMIT 20
#define MAX_QUIET_LIMIT 20
#define GAME_OPTIONS 0
/* Each preset has a file in weights/. */
#define FOR_EACH_PRESET(apply) apply("pocket")

#define COUNT_DECIDES TRUE
#define FIRST_FLIP_DECIDES FALSE
#define HAS_REPETITION FALSE
#define HAS_FLAG FALSE
#define HAS_SOLVER TRUE
#define TABLE_PIECES 0

typedef guint32 Points;
typedef guint32 Pieces;

typedef struct {
  /* Each face-up piece's point, and otherwise OFF_BOARD. */
  guint8 of_kind[2 * N_RANKS];
} Places;
