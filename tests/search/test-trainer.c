/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs the real trainer for a moment. */

#include "suite.h"

#define FIRST_STAGE BY_GAME("--games=500", "--games=200", "--games=200")
#define SECOND_STAGE BY_GAME("--games=250", "--games=50", "--games=50")
#define RED_FAR_AHEAD                                                                              \
  BY_GAME("g...i/.A.B./..C../.D.../?...? Eh red 0",                                                \
          "banqi K.G.G.M./.M.R.R.N/C.C.N.../.P.P...p - red 0",                                     \
          "junqi l...h/...../A.B.C/...../C.D.D/E.E.F/F.G.G/...../H.H.I/...../I.J.J/KKKL. - red 0")

static char *
train(const char *trainer, const char *name, const char *games, const char *from)
{
  char *path = g_build_filename(g_get_user_cache_dir(), name, NULL);
  g_autoptr(GSubprocess) process = NULL;

  g_assert_no_errno(g_mkdir_with_parents(g_get_user_cache_dir(), 0700));
  process = g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, trainer, "--seed=5", games,
                             path, from ? "--depth=1" : NULL, "--rate=0.003", "--from", from, NULL);
  g_assert_true(g_subprocess_wait_check(process, NULL, NULL));
  return path;
}

static void
load(const char *path, Network *network)
{
  g_autofree char *bytes = NULL;
  gsize size;

  g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
  g_assert_cmpuint(size, ==, sizeof *network);
  memcpy(network, bytes, size);
}

static void
test_seeded_and_learning(gconstpointer trainer)
{
  static Network network, twin;
  g_autofree char *first = train(trainer, "first", FIRST_STAGE, NULL);
  g_autofree char *second = train(trainer, "second", SECOND_STAGE, first);
  g_autofree char *again = train(trainer, "again", SECOND_STAGE, first);
  g_autoptr(Evaluator) evaluator = evaluator_new(&network, NULL, 0);
  State state = state_of(RED_FAR_AHEAD);

  load(second, &network);
  load(again, &twin);
  g_assert_cmpmem(&network, sizeof network, &twin, sizeof twin);

  g_assert_cmpint(evaluate(evaluator, &state), >, VALUE_WIN / 8);
  state.turn = !state.turn;
  g_assert_cmpint(evaluate(evaluator, &state), <, -VALUE_WIN / 8);
}

void
add_trainer_tests(const char *trainer)
{
  g_test_add_data_func("/trainer/seeded-and-learning", trainer, test_seeded_and_learning);
}
