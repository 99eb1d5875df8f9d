/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A position that is being set up, and so need not be possible yet. It is a plain value. */

#pragma once

#include <fanqi.h>

/* Every FanqiPiece is below this. */
#define FANQI_DRAFT_N_PIECES 64

typedef struct {
  const FanqiVariant *variant;
  FanqiPiece pieces[FANQI_MAX_POINTS];
  int pool[FANQI_DRAFT_N_PIECES]; /* How many of each piece are face down. */
  FanqiColor turn;                /* FANQI_COLOR_NONE while the colours are open. */
  FanqiColor last_flips[2];       /* Then those of the player to act, and of the other. */
  int quiet;
} FanqiDraft;

FanqiDraft fanqi_draft_of_state(FanqiState *state);

/* An empty board, with Red to act. */
FanqiDraft fanqi_draft_empty(const FanqiVariant *variant);

/* Puts @piece, which may be FANQI_EMPTY or FANQI_FACE_DOWN, on @point. The pool follows, so that it
 * has a piece for each face-down point for as long as there are pieces to spare. */
void fanqi_draft_put(FanqiDraft *self, int point, FanqiPiece piece);

/* How many points have @piece. */
int fanqi_draft_count(const FanqiDraft *self, FanqiPiece piece);

/* Puts one more of @piece in the pool or, if there is none to spare, takes them all out. */
void fanqi_draft_cycle_pool(FanqiDraft *self, FanqiPiece piece);

/* Fails, saying why, if the position is impossible. */
FanqiState *fanqi_draft_to_state(const FanqiDraft *self, GError **error);
