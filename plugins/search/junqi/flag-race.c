/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A race for the flag is made of steps that look pointless to the evaluation, so the main search
 * finds it late. This one uses no evaluation, and tries only moves that make a threat. */

#include "flag-race.h"

typedef struct {
  KeyHistory *history;
  Budget *budget;
} Race;

static gboolean move_wins(const Race *self, const State *state, Move move, int turns);

/* Every mine must be attacked, and then the flag. */
static int
count_attacks_needed(const State *state)
{
  if (state_ranks(state, !state->turn)[FLAG_RANK] == 0)
    return G_MAXINT;
  return count_bits(army_of(state->alive, !state->turn) & rank_masks[MINE_RANK]) + 1;
}

/* Whether the actor wins within @turns turns of their own. @state follows the history. */
static gboolean
wins(const Race *self, const State *state, int turns)
{
  Move moves[MAX_MOVES];
  gboolean found = FALSE;
  int needed = count_attacks_needed(state), count, value;

  if (game_is_settled(self->history, state, &value))
    return value > 0;
  if (needed > turns || budget_spend(self->budget))
    return FALSE;

  key_history_push(self->history, state_layout_key(state));
  count = needed == turns ? state_list_attacks(state, moves)
                          : game_list_sure_moves(self->history, state, moves);
  for (int i = 0; i < count && !found; i++)
    found = move_wins(self, state, moves[i], turns);
  key_history_pop(self->history);
  return found;
}

static gboolean
reply_loses(const Race *self, const State *state, Move reply, int turns)
{
  Outcome outcomes[N_KINDS];
  State next;

  if (!move_is_flip(reply)) {
    state_move(state, reply, &next);
    return wins(self, &next, turns);
  }
  for (int i = state_list_outcomes(state, outcomes) - 1; i >= 0; i--) {
    state_reveal(state, reply, outcomes[i].kind, &next);
    if (!wins(self, &next, turns))
      return FALSE;
  }
  return TRUE;
}

static gboolean
move_wins(const Race *self, const State *state, Move move, int turns)
{
  Move replies[MAX_MOVES];
  State next;
  gboolean holds;
  int value, count;

  state_move(state, move, &next);
  if (game_is_settled(self->history, &next, &value))
    return value < 0;
  if (turns == 1)
    return FALSE;

  key_history_push(self->history, state_layout_key(&next));
  /* A move that would not win even if the other player passed makes no threat. */
  holds = reply_loses(self, &next, MOVE_PASS, turns - 1);
  count = holds ? game_list_moves(self->history, &next, replies) : 0;
  for (int i = 0; i < count && holds; i++)
    holds = reply_loses(self, &next, replies[i], turns - 1);
  key_history_pop(self->history);
  return holds;
}

Move
flag_race_find_win(KeyHistory *history, Budget *budget, const State *state)
{
  const Race race = { history, budget };
  Move moves[MAX_MOVES];
  int count = game_list_sure_moves(history, state, moves);

  for (int turns = count_attacks_needed(state); turns <= MAX_RACE_TURNS; turns++)
    for (int i = 0; i < count && !budget->spent; i++)
      if (move_wins(&race, state, moves[i], turns))
        return moves[i];
  return MOVE_NONE;
}
