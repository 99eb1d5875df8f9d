/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The positions that led to this one, for the rule of repetition. */

#pragma once

#include "budget.h"
#include "rules.h"

/* The steps before the root, and a line and a search that go on from it. */
#define MAX_TRAIL (QUIET_LIMIT + 1 + 2 * MAX_DEPTH)

typedef struct {
  /* Layout keys, the oldest first. */
  guint64 keys[MAX_TRAIL];
  int length;
  /* How many of them have really been played. The rest are the search's. */
  int n_played;
} Trail;

static inline void
trail_push(Trail *self, guint64 layout_key)
{
  if (HAS_REPETITION)
    self->keys[self->length++] = layout_key;
}

static inline void
trail_pop(Trail *self)
{
  if (HAS_REPETITION)
    self->length--;
}

/* Adds a position of the game itself. One after a flip or an attack starts the trail again. */
static inline void
trail_play(Trail *self, const State *state)
{
  if (state->quiet == 0)
    self->length = 0;
  trail_push(self, state_layout_key(state));
  self->n_played = self->length;
}

/* How often the position that follows the trail has occurred before. An occurrence within the
 * search counts twice, since whoever could repeat it once can do so again. */
static inline int
trail_count(const Trail *self, guint64 layout_key, int quiet)
{
  int count = 0;

  /* A position needs four turns to come back. */
  for (int i = self->length - 4; HAS_REPETITION && i >= MAX(self->length - quiet, 0); i -= 2)
    if (self->keys[i] == layout_key)
      count += i < self->n_played ? 1 : 2;
  return count;
}

static inline gboolean
trail_is_draw(const Trail *self, guint64 layout_key, int quiet)
{
  return trail_count(self, layout_key, quiet) >= 2;
}

/* state_is_settled(), for the position that follows the trail. */
static inline gboolean
game_is_settled(const Trail *trail, const State *state, int *value)
{
  if (state_is_settled(state, value))
    return TRUE;
  *value = 0;
  return trail_is_draw(trail, state_layout_key(state), state->quiet);
}
