/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games.h"

const FanqiVariant *
parse_rules(const char *text, GError **error)
{
  const FanqiVariant *variant = fanqi_variant_parse(text, error);

  if (variant && fanqi_variant_get_standard(variant) != fanqi_variant_find(GAME_ID)) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s is not " GAME_ID, text);
    return NULL;
  }
  return variant;
}

gboolean
load_network(const char *path, Network *network, GError **error)
{
  g_autofree char *bytes = NULL;
  gsize size;

  if (!g_file_get_contents(path, &bytes, &size, error))
    return FALSE;
  if (size != sizeof *network) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s is not weights for " GAME_ID, path);
    return FALSE;
  }
  memcpy(network, bytes, size);
  return TRUE;
}

GArray *
collect_random_positions(const FanqiVariant *variant, int games, guint64 seed)
{
  GArray *states = g_array_new(FALSE, FALSE, sizeof(State));
  Rng rng = rng_new(seed);

  for (int game = 0; game < games; game++) {
    State state, next;

    for (state_init_start(&state, variant); !state_is_over(&state); state = next) {
      Move moves[MAX_MOVES];

      g_array_append_val(states, state);
      play_with_rng(&rng, &state, moves[rng_below(&rng, state_list_moves(&state, moves))], &next);
    }
  }
  return states;
}
