/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "choices.h"

#define N_SEEDS 300

static FanqiState *
read_state(const char *position)
{
  g_autoptr(GError) error = NULL;
  FanqiState *state = fanqi_state_parse(position, &error);

  g_assert_no_error(error);
  return state;
}

static char *
choose_in_words(const char *name, FanqiState *state, guint32 seed)
{
  FanqiAction action = opponent_choose(name, state, seed);

  return fanqi_variant_write_action(fanqi_state_get_variant(state), &action);
}

static int
compare_strings(gconstpointer first, gconstpointer second)
{
  return g_strcmp0(*(const char *const *)first, *(const char *const *)second);
}

char *
list_choices(const char *name, const char *position)
{
  g_autoptr(GPtrArray) choices = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  g_autoptr(FanqiState) state = read_state(position);

  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autofree char *text = choose_in_words(name, state, seed);

    if (!g_ptr_array_find_with_equal_func(choices, text, g_str_equal, NULL))
      g_ptr_array_add(choices, g_steal_pointer(&text));
  }
  g_ptr_array_sort(choices, compare_strings);
  return g_strjoinv(" ", (char **)choices->pdata);
}

double
get_share(const char *name, const char *position, const char *action)
{
  g_autoptr(FanqiState) state = read_state(position);
  double count = 0;

  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autofree char *text = choose_in_words(name, state, seed);

    count += g_str_equal(text, action);
  }
  return count / N_SEEDS;
}

double
get_score(const char *name, const char *rival, const char *position, int games)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(FanqiState) start = read_state(position);
  double points = 0;

  for (int game = 0; game < games; game++)
    points += opponent_play_out(name, rival, start, random);
  return points / games;
}
