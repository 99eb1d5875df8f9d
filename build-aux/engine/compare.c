/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays two files of weights against each other in the same search, limited by work. */

#include "games.h"
#include "root-search.h"

#include <math.h>
#include <stdlib.h>

#define TABLE_BITS 14
/* The first flips are random, so that the games differ from the start. */
#define RANDOM_TURNS 2

/* Returns the points of the first player. */
static double
play_game(const FanqiVariant *variant, RootSearch **players, int seat, int nodes, Rng rng)
{
  RootMove choice = { 0 };
  KeyHistory history = { 0 };
  State state, next;

  state_init_start(&state, variant);
  for (int turn = 0; !game_is_settled(&history, &state, &choice.value); turn++, state = next) {
    int point = rng_pick_bit(&rng, turn < RANDOM_TURNS ? state.face_down : 1);

    key_history_play(&history, &state);
    choice.move = move_make(point, point);
    if (turn >= RANDOM_TURNS)
      choice = root_search_choose(players[seat], &state, &history, BUDGET_OF_NODES(nodes));
    if (choice.proved)
      break;
    play_with_rng(&rng, &state, choice.move, &next);
    seat ^= !state_in_chain(&next);
  }
  return fabs(seat - (0.5 + 0.5 * choice.value / VALUE_WIN));
}

static void
play_match(const FanqiVariant *variant, const Network *networks, int games, int nodes, int seed)
{
  g_autoptr(Evaluator) first_evaluator = evaluator_new(&networks[0], NULL, 0);
  g_autoptr(Evaluator) second_evaluator = evaluator_new(&networks[1], NULL, 0);
  g_autoptr(RootSearch) first = root_search_new(first_evaluator, TABLE_BITS);
  g_autoptr(RootSearch) second = root_search_new(second_evaluator, TABLE_BITS);
  RootSearch *players[] = { first, second };
  double sum = 0, squares = 0, draws = 0, score;

  for (int game = 0; game < games; game++) {
    double points =
        play_game(variant, players, game % 2, nodes, rng_new((guint64)seed << 32 | game / 2));

    sum += points;
    squares += points * points;
    draws += points == 0.5;
  }
  score = sum / games;
  g_print("%.1f%% +- %.1f, %.0f%% drawn\n", 100 * score,
          196 * sqrt((squares / games - score * score) / games), 100 * draws / games);
}

int
main(int argc, char **argv)
{
  static Network networks[2];
  g_autoptr(GError) error = NULL;
  const FanqiVariant *variant;
  guint64 numbers[3];

  if (argc != 7) {
    g_printerr("Usage: %s RULES GAMES NODES SEED FIRST.bin SECOND.bin\n", argv[0]);
    return EXIT_FAILURE;
  }
  variant = parse_rules(argv[1], &error);
  for (int i = 0; i < 3 && !error; i++)
    g_ascii_string_to_unsigned(argv[2 + i], 10, 1, G_MAXINT, &numbers[i], &error);
  for (int i = 0; i < 2 && !error; i++)
    load_network(argv[5 + i], &networks[i], &error);
  if (error) {
    g_printerr("%s\n", error->message);
    return EXIT_FAILURE;
  }
  play_match(variant, networks, (int)numbers[0], (int)numbers[1], (int)numbers[2]);
  return EXIT_SUCCESS;
}
