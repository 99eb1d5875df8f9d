/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A position that is being set up, and so need not be possible yet. It is a plain value. */

#pragma once

#include <fanqi.h>

typedef struct {
  const FanqiVariant *variant;
  FanqiPiece pieces[FANQI_MAX_POINTS];
  int pool[FANQI_N_PIECE_VALUES]; /* How many of each piece are face down. */
  FanqiColor turn;                /* FANQI_COLOR_NONE while the colours are open. */
  FanqiColor last_flips[2];       /* Then those of the player to act, and of the other. */
  int quiet;
} FanqiPositionEdit;

FanqiPositionEdit fanqi_position_edit_of_state(FanqiState *state);

/* An empty board, with Red to act. */
FanqiPositionEdit fanqi_position_edit_empty(const FanqiVariant *variant);

/* Puts @piece, which may be FANQI_EMPTY or FANQI_FACE_DOWN, on @point. The pool follows, so that it
 * has a piece for each face-down point for as long as there are pieces to spare. */
void fanqi_position_edit_put(FanqiPositionEdit *self, int point, FanqiPiece piece);

/* Whatever stood on @to leaves the board. */
void fanqi_position_edit_move(FanqiPositionEdit *self, int from, int to);

/* Puts one more of @piece in the pool or, if there is none to spare, takes them all out. */
void fanqi_position_edit_cycle_pool(FanqiPositionEdit *self, FanqiPiece piece);

/* In the notation for positions. Parsing fails only if @text does not describe a board at all. */
char *fanqi_position_edit_to_string(const FanqiPositionEdit *self);
gboolean fanqi_position_edit_parse(const char *text, FanqiPositionEdit *self);

gboolean fanqi_position_edit_equal(const FanqiPositionEdit *self, const FanqiPositionEdit *other);

/* Fails, saying why, if the position is impossible. */
FanqiState *fanqi_position_edit_to_state(const FanqiPositionEdit *self, GError **error);
