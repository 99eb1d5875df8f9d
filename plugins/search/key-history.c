/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "key-history.h"

void
key_history_import(KeyHistory *self, State *state, FanqiState *source)
{
  if (HAS_REPETITION && fanqi_state_get_previous(source) && fanqi_state_get_quiet(source) > 0)
    key_history_import(self, state, fanqi_state_get_previous(source));
  else
    self->length = 0;
  state_import(state, source);
  key_history_play(self, state);
}

gboolean
key_history_bars(const KeyHistory *self, const State *state, Move move)
{
  State next;

  if (!key_history_may_bar(state) || move_reveals(move, state) || move_is_attack(move, state))
    return FALSE;
  state_move(state, move, &next);
  return key_history_count(self, state_layout_key(&next), next.quiet) > 0 &&
         state_is_chase(state, move);
}

int
game_list_sure_moves(const KeyHistory *history, const State *state, Move *moves)
{
  int count = state_list_sure_moves(state, moves), kept = 0;

  if (!key_history_may_bar(state))
    return count;
  for (int i = 0; i < count; i++)
    if (!key_history_bars(history, state, moves[i]))
      moves[kept++] = moves[i];
  /* A player with no other action may chase. */
  return kept == 0 && state->face_down == 0 ? count : kept;
}

int
game_list_moves(const KeyHistory *history, const State *state, Move *moves)
{
  int count = game_list_sure_moves(history, state, moves);

  return count + state_list_reveals(state, moves + count);
}
