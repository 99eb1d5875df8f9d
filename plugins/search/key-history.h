/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The keys of the positions that led to this one, for the rules of repetition and chasing. */

#pragma once

#include "budget.h"
#include "rules.h"

/* The steps before the root, and a line and a search that go on from it. */
#define MAX_HISTORY (MAX_QUIET_LIMIT + 1 + 2 * MAX_DEPTH)

typedef struct {
  /* Layout keys, the oldest first. */
  guint64 keys[MAX_HISTORY];
  /* For the played positions, the step that led to each. */
  Move steps[MAX_HISTORY];
  int length;
  /* How many of them have really been played. The rest are the search's. */
  int n_played;
  Rules rules;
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
  self->rules = state->rules;
  self->steps[self->length] = state->last_step;
  key_history_push(self, state_layout_key(state));
  self->n_played = self->length;
}

/* Adds up the earlier occurrences of the position that follows the history. */
static inline int
key_history_weigh(const KeyHistory *self, guint64 layout_key, int quiet, int played_weight,
                  int searched_weight)
{
  int sum = 0;

  /* A position needs four turns to come back. */
  for (int i = self->length - 4; HAS_REPETITION && i >= MAX(self->length - quiet, 0); i -= 2)
    if (self->keys[i] == layout_key)
      sum += i < self->n_played ? played_weight : searched_weight;
  return sum;
}

static inline int
key_history_count(const KeyHistory *self, guint64 layout_key, int quiet)
{
  return key_history_weigh(self, layout_key, quiet, 1, 1);
}

/* One repetition within the search is enough, since whoever could force it can do so again. That
 * fails only where a chase is barred. */
static inline gboolean
key_history_is_draw(const KeyHistory *self, guint64 layout_key, int quiet)
{
  int played = !rules_have(self->rules, FANQI_OPTION_REPEATS);
  int searched = rules_have(self->rules, FANQI_OPTION_NOCHASE) ? played : 2;

  return key_history_weigh(self, layout_key, quiet, played, searched) >= 2;
}

/* Whether a return to the played position at @index could spoil a forced win.
 *
 * The quickest win never comes back to a position of its own, so only played positions matter:
 * those that have occurred twice or, where a chase is barred, at all. A win that avoids them holds
 * by whatever path it is reached. */
static inline gboolean
key_history_spoils_win(const KeyHistory *self, int index)
{
  if (rules_have(self->rules, FANQI_OPTION_NOCHASE | FANQI_OPTION_REPEATS))
    return rules_have(self->rules, FANQI_OPTION_NOCHASE);
  for (int i = index - 4; i >= 0; i -= 2)
    if (self->keys[i] == self->keys[index])
      return TRUE;
  return FALSE;
}

static inline gboolean
key_history_may_bar(const State *state)
{
  return rules_have(state->rules, FANQI_OPTION_NOCHASE) && state->quiet >= 3;
}

/* In these, the history ends with @state. */

/* Sets both from libfanqi's state. */
void key_history_import(KeyHistory *self, State *state, FanqiState *source);
/* Whether a move is a chase that brings back an earlier position. */
gboolean key_history_bars(const KeyHistory *self, const State *state, Move move);
/* state_list_sure_moves() and state_list_moves(), less the barred chases. */
int game_list_sure_moves(const KeyHistory *history, const State *state, Move *moves);
int game_list_moves(const KeyHistory *history, const State *state, Move *moves);

/* state_is_settled(), for the position that follows the history. */
static inline gboolean
game_is_settled(const KeyHistory *history, const State *state, int *value)
{
  if (state_is_settled(state, value))
    return TRUE;
  *value = 0;
  return key_history_is_draw(history, state_layout_key(state), state->quiet);
}
