/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Compares the scores that `analyse` shows with the points then scored in Master's self-play. */

#include "games.h"
#include "root-search.h"

#include <math.h>
#include <stdlib.h>

#define N_BINS 11
#define TABLE_BITS 16
#define TURNS_BETWEEN_SAMPLES 3

typedef struct {
  double positions;
  double shown;
  double scored;
} Tally;

/* Positions of one game share a result, so the error is worked out from whole games. */
typedef struct {
  Tally total;
  double squared_misses;
} Bin;

typedef struct {
  const FanqiVariant *variant;
  RootSearch *players[2];
  RootSearch *analyst;
  int nodes;
  Rng rng;
  Bin bins[N_BINS];
} Study;

/* Returns the first player's points, and tallies the scores shown for that player. */
static double
play_game(Study *self, Tally *tallies)
{
  RootMove root_moves[MAX_MOVES], choice = { 0 };
  State state, next;
  KeyHistory history = { 0 };
  int seat = 0;

  state_init_start(&state, self->variant);
  for (; !game_is_settled(&history, &state, &choice.value);
       state = next, seat ^= !state_in_chain(&next)) {
    key_history_play(&history, &state);
    choice =
        root_search_choose(self->players[seat], &state, &history, BUDGET_OF_NODES(self->nodes));
    if (choice.proved)
      break;

    if (rng_below(&self->rng, TURNS_BETWEEN_SAMPLES) == 0) {
      double shown;
      Tally *tally;

      root_search_analyse(self->analyst, &state, &history, BUDGET_OF_NODES(self->nodes),
                          root_moves);
      shown = fabs(seat - root_move_get_score(&root_moves[0]));
      tally = &tallies[lround(shown * (N_BINS - 1))];
      tally->positions++;
      tally->shown += shown;
    }
    play_with_rng(&self->rng, &state, choice.move, &next);
  }
  return fabs(seat - (0.5 + 0.5 * choice.value / VALUE_WIN));
}

/* 30% for one player is 70% for the other, so the halves are folded. */
static void
add_game(Study *self)
{
  Tally tallies[N_BINS] = { 0 };
  double points = play_game(self, tallies);

  for (int i = N_BINS / 2; i < N_BINS; i++) {
    Tally ahead = tallies[i], behind = i == N_BINS / 2 ? (Tally){ 0 } : tallies[N_BINS - 1 - i];
    double shown = ahead.shown + behind.positions - behind.shown;
    double scored = ahead.positions * points + behind.positions * (1 - points);
    Bin *bin = &self->bins[i];

    bin->total.positions += ahead.positions + behind.positions;
    bin->total.shown += shown;
    bin->total.scored += scored;
    bin->squared_misses += (scored - shown) * (scored - shown);
  }
}

static void
print_table(const Study *self)
{
  g_print("| Shown about | Positions | Mean shown | Scored | 95%% interval |\n");
  for (int i = N_BINS / 2; i < N_BINS; i++) {
    const Bin *bin = &self->bins[i];
    double percent = 100 / MAX(bin->total.positions, 1);

    g_print("| %d%% | %.0f | %.1f%% | %.1f%% | +-%.1f |\n", i * 100 / (N_BINS - 1),
            bin->total.positions, bin->total.shown * percent, bin->total.scored * percent,
            1.96 * sqrt(bin->squared_misses) * percent);
  }
}

int
main(int argc, char **argv)
{
  guint64 games, nodes, seed;
  const FanqiVariant *variant = parse_rules(argc > 4 ? argv[4] : GAME_ID, NULL);
  g_autoptr(Evaluator) evaluator =
      evaluator_new(network_for_variant(variant ?: fanqi_variant_find(GAME_ID)), NULL, 0);
  g_autoptr(RootSearch) first = root_search_new(evaluator, TABLE_BITS);
  g_autoptr(RootSearch) second = root_search_new(evaluator, TABLE_BITS);
  g_autoptr(RootSearch) analyst = root_search_new(evaluator, TABLE_BITS);
  Study study = { variant, { first, second }, analyst };

  if (argc < 4 || argc > 5 || !variant ||
      !g_ascii_string_to_unsigned(argv[1], 10, 1, G_MAXINT, &games, NULL) ||
      !g_ascii_string_to_unsigned(argv[2], 10, 1, G_MAXINT, &nodes, NULL) ||
      !g_ascii_string_to_unsigned(argv[3], 10, 0, G_MAXUINT64, &seed, NULL)) {
    g_printerr("Usage: %s GAMES NODES SEED [RULES]\n", argv[0]);
    return EXIT_FAILURE;
  }

  study.nodes = (int)nodes;
  study.rng = rng_new(seed);
  for (guint64 game = 0; game < games; game++)
    add_game(&study);
  print_table(&study);
  return EXIT_SUCCESS;
}
