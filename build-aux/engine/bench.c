/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times each vector path: a whole evaluation, and a node of the search.
 * It counts processor time, so other work on the machine disturbs it little. */

#include "games.h"
#include "root-search.h"

#include <time.h>

#define GAMES 20
#define REPEATS 10
#define SEARCH_STRIDE 50
#define SEARCH_NODES 20000
#define TABLE_BITS 16

static double
nanoseconds(void)
{
  struct timespec now;

  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* As in a search, the positions evaluated in a row are the results of one position's moves. */
static double
time_evaluation(Evaluator *evaluator, GArray *states, gint64 *checksum)
{
  double start = nanoseconds();
  gint64 calls = 0;

  for (guint n = 0; n < states->len * REPEATS; n++) {
    const State *state = &g_array_index(states, State, n % states->len);
    Move moves[MAX_MOVES];
    int count = state_list_sure_moves(state, moves);

    for (int i = 0; i < count; i++) {
      State next;

      state_move(state, moves[i], &next);
      *checksum += evaluate(evaluator, &next);
    }
    calls += count;
  }
  return (nanoseconds() - start) / (double)calls;
}

static double
time_search(Evaluator *evaluator, GArray *states, gint64 *checksum)
{
  g_autoptr(RootSearch) root = root_search_new(evaluator, TABLE_BITS);
  double start = nanoseconds();
  gint64 nodes = 0;

  for (guint n = 0; n < states->len; n += SEARCH_STRIDE) {
    Budget budget = BUDGET_OF_NODES(SEARCH_NODES);

    *checksum += root_search_choose(root, &g_array_index(states, State, n), NULL, budget).value;
    nodes += root_search_get_stats(root).nodes;
  }
  return (nanoseconds() - start) / (double)nodes;
}

int
main(void)
{
  const FanqiVariant *variant = fanqi_variant_find(GAME_ID);
  g_autoptr(GArray) states = collect_random_positions(variant, GAMES, 1);
  const Kernel *kernels[MAX_KERNELS];
  int count = kernel_list(kernels);
  double scalar_evaluation = 0, scalar_node = 0;

  for (int i = 0; i < count; i++) {
    g_autoptr(Evaluator) evaluator = evaluator_new(network_for_variant(variant), kernels[i], 0);
    gint64 checksum = 0;
    double evaluation = time_evaluation(evaluator, states, &checksum);
    double node = time_search(evaluator, states, &checksum);

    if (i == 0) {
      scalar_evaluation = evaluation;
      scalar_node = node;
    }
    g_print(
        "%-7s evaluation %5.0f ns (%4.1fx)   search node %5.0f ns (%4.1fx)   checksum %" G_GINT64_FORMAT
        "\n",
        kernels[i]->name, evaluation, scalar_evaluation / evaluation, node, scalar_node / node,
        checksum);
  }
  return 0;
}
