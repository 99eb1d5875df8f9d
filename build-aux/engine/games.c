/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games.h"

GArray *
collect_random_positions(int games, guint64 seed)
{
  GArray *states = g_array_new(FALSE, FALSE, sizeof(State));
  Rng rng = rng_new(seed);

  for (int game = 0; game < games; game++) {
    State state, next;

    for (state_init_start(&state); !state_is_over(&state); state = next) {
      Move moves[MAX_MOVES];

      g_array_append_val(states, state);
      play_with_rng(&rng, &state, moves[rng_below(&rng, state_list_moves(&state, moves))], &next);
    }
  }
  return states;
}
