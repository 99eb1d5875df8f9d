/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The keys of the positions that led to this one, for the rule of repetition. */

#pragma once

#include "budget.h"
#include "rules.h"

/* The steps before the root, and a line and a search that go on from it. */
#define MAX_HISTORY (QUIET_LIMIT + 1 + 2 * MAX_DEPTH)

typedef struct {
  /* Layout keys, the oldest first. */
  guint64 keys[MAX_HISTORY];
  /* For the played positions, the step that led to each. */
  Move steps[MAX_HISTORY];
  int length;
  /* How many of them have really been played. The rest are the search's. */
  int n_played;
} KeyHistory;

static inline void
key_history_push(KeyHistory *self, guint64 layout_key)
{
  if (HAS_REPETITION)
    self->keys[self->length++] = layout_key;
}

static inline void
key_history_pop(KeyHistory *self)
{
  if (HAS_REPETITION)
    self->length--;
}

/* Adds a position of the game itself. One after a flip or an attack starts the history again. */
static inline void
key_history_play(KeyHistory *self, const State *state)
{
  if (state->quiet == 0)
    self->length = 0;
  self->steps[self->length] = state->last_step;
  key_history_push(self, state_layout_key(state));
  self->n_played = self->length;
}

/* How often the position that follows the history has occurred before. An occurrence within the
 * search counts twice, since whoever could repeat it once can do so again. */
static inline int
key_history_count(const KeyHistory *self, guint64 layout_key, int quiet)
{
  int count = 0;

  /* A position needs four turns to come back. */
  for (int i = self->length - 4; HAS_REPETITION && i >= MAX(self->length - quiet, 0); i -= 2)
    if (self->keys[i] == layout_key)
      count += i < self->n_played ? 1 : 2;
  return count;
}

static inline gboolean
key_history_is_draw(const KeyHistory *self, guint64 layout_key, int quiet)
{
  return key_history_count(self, layout_key, quiet) >= 2;
}

/* Whether a return to the played position at @index would spoil a forced win.
 *
 * The quickest win never comes back to a position of its own, so only positions that have already
 * occurred twice matter. A win that avoids those holds by whatever path it is reached. */
static inline gboolean
key_history_spoils_win(const KeyHistory *self, int index)
{
  for (int i = index - 4; i >= 0; i -= 2)
    if (self->keys[i] == self->keys[index])
      return TRUE;
  return FALSE;
}

/* state_is_settled(), for the position that follows the history. */
static inline gboolean
game_is_settled(const KeyHistory *history, const State *state, int *value)
{
  if (state_is_settled(state, value))
    return TRUE;
  *value = 0;
  return key_history_is_draw(history, state_layout_key(state), state->quiet);
}
