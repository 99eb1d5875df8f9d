/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a line wins and loses for the player who starts it. A piece is known by the point on which
 * it stands at the start, wherever the line takes it. */

#pragma once

#include "fanqi-line.h"
#include "fanqi-point-set.h"

/* A run of turns in each of which a piece is taken. */
typedef struct {
  guint64 won;
  guint64 lost;
  int gain;             /* The worth of @won, less that of @lost. */
  int taker;            /* The piece that makes the first attack. */
  int turn;             /* In which that comes: 0 is the player's own turn, and 1 the reply. */
  int start;            /* The number of actions before it. */
  gboolean is_offered;  /* The enemy begins it, or the first action does not force it. */
  gboolean is_conceded; /* The enemy begins it later on, and the player could have stopped that. */
  int length;           /* The number of actions to its end; 0 if there is no such exchange. */
} FanqiExchange;

typedef struct {
  FanqiExchange first; /* None if it is far off and loses nothing. */
  FanqiExchange second;
  guint64 won; /* Anywhere in the line. */
  guint64 lost;
  FanqiResult result; /* At its end. */
  int quiet_length;   /* How much can be shown with no attack beyond the first exchange. */
} FanqiLineOutcome;

FanqiLineOutcome fanqi_line_get_outcome(const FanqiLine *line, FanqiState *start);

static inline gboolean
fanqi_line_outcome_is_loss(const FanqiLineOutcome *self, FanqiColor color)
{
  return self->result == (color == FANQI_COLOR_RED ? FANQI_RESULT_BLACK : FANQI_RESULT_RED);
}
