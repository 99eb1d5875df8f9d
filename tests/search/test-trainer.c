/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs the real trainer, whose path is the first argument, for a moment. */

#include "judge.h"
#include "opponent.h"

static GBytes *
train(const char *trainer, const char *seed)
{
  g_autofree char *path = g_build_filename(g_get_user_cache_dir(), "weights.bin", NULL);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GSubprocess) process = NULL;

  g_assert_no_errno(g_mkdir_with_parents(g_get_user_cache_dir(), 0700));
  process = g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, trainer, "--seed", seed,
                             "--games=500", "--searched-games=250", path, NULL);
  g_assert_true(g_subprocess_wait_check(process, NULL, NULL));
  return g_file_load_bytes(file, NULL, NULL, NULL);
}

static void
test_seeded_and_learning(gconstpointer trainer)
{
  g_autoptr(GBytes) first = train(trainer, "5");
  g_autoptr(GBytes) again = train(trainer, "5");
  FanqiPosition position = parse_position("g...i/.A.B./..C../.D.../?...? Eh red 0");
  static Network network;
  g_autoptr(Judge) judge = network_judge_new(&network, NULL, 0);
  State state;

  g_assert_true(g_bytes_equal(first, again));
  g_assert_cmpuint(g_bytes_get_size(first), ==, sizeof network);
  memcpy(&network, g_bytes_get_data(first, NULL), sizeof network);

  state_import(&state, &position);
  g_assert_cmpint(judge->value(judge, &state), >, VALUE_WIN / 3);
  state.turn = !state.turn;
  g_assert_cmpint(judge->value(judge, &state), <, -VALUE_WIN / 3);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func("/trainer/seeded-and-learning", argv[1], test_seeded_and_learning);
  return g_test_run();
}
