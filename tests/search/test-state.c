/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The search's own rules agree with libfanqi's. */

#include "suite.h"

#define N_GAMES BY_GAME(200, 100, 60)

static void
assert_same_state(const State *state, const State *expected)
{
  g_assert_cmpmem(&state->places, sizeof(Places), &expected->places, sizeof(Places));
  g_assert_cmpuint(state_turn_code(state), ==, state_turn_code(expected));
  g_assert_cmpuint(state->face_down, ==, expected->face_down);
  g_assert_cmpuint(state->pool, ==, expected->pool);
  g_assert_cmpuint(state->alive, ==, expected->alive);
  g_assert_cmpuint(state->quiet, ==, expected->quiet);
  g_assert_cmpuint(state->chain_point, ==, expected->chain_point);
  g_assert_cmpuint(state->last_step, ==, expected->last_step);
  g_assert_cmpmem(state->points, sizeof state->points, expected->points, sizeof state->points);
  g_assert_cmpmem(state->count, 2, expected->count, 2);
  g_assert_cmpuint(state_layout_key(state), ==, state_layout_key(expected));
  foreach (point, state->points[0] | state->points[1])
    g_assert_cmpint(state->kind_at[point], ==, expected->kind_at[point]);
}

static int
list_checked_moves(const KeyHistory *history, const State *state, FanqiState *model, Move *moves)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  guint8 seen[N_MOVE_CODES] = { 0 };
  int count = game_list_moves(history, state, moves);

  g_assert_cmpint(count, ==, fanqi_state_fill_actions(model, actions));
  for (int i = 0; i < count; i++) {
    FanqiAction action = move_to_action(moves[i], state);

    g_assert_cmpint(fanqi_state_check(model, &action), ==, FANQI_REFUSAL_NONE);
    g_assert_cmpint(seen[moves[i]]++, ==, 0);
  }
  return count;
}

static FanqiResult
result_of(const State *state, int value)
{
  if (value == 0)
    return FANQI_RESULT_DRAW;
  return (value > 0) == (state->turn == 0) ? FANQI_RESULT_RED : FANQI_RESULT_BLACK;
}

/* Attacks come first in the list and so, often, does a step back. Leaning to the first few makes
 * games end in every way. */
static Move
pick_move(Rng *rng, const Move *moves, int count, int leaning)
{
  return moves[rng_below(rng, rng_below(rng, 4) < leaning ? MIN(count, 2) : count)];
}

static FanqiState *
play_in_model(FanqiState *model, const State *state, Move move, int kind)
{
  FanqiAction action = move_to_action(move, state);
  FanqiPiece revealed =
      kind < 0 ? FANQI_EMPTY
               : fanqi_variant_get_piece(fanqi_state_get_variant(model),
                                         kind < N_RANKS ? FANQI_COLOR_RED : FANQI_COLOR_BLACK,
                                         rank_of(kind) + 1);

  return fanqi_state_play(model, &action, revealed);
}

/* Returns the cause of the end, or none if the result was known before it. */
static FanqiCause
play_both_ways(const FanqiVariant *variant, Rng *rng, int leaning)
{
  g_autoptr(FanqiState) model = fanqi_state_new(variant);
  FanqiResult foretold = FANQI_RESULT_PLAYING;
  KeyHistory history = { 0 };
  State state, next;
  int value;

  state_import(&state, model);
  while (fanqi_state_get_result(model) == FANQI_RESULT_PLAYING) {
    g_autoptr(FanqiState) before = model;
    Move moves[MAX_MOVES], move;

    g_assert_false(state_is_over(&state));
    if (foretold == FANQI_RESULT_PLAYING && game_is_settled(&history, &state, &value))
      foretold = result_of(&state, value);
    key_history_play(&history, &state);
    move = pick_move(rng, moves, list_checked_moves(&history, &state, before, moves), leaning);
    model = play_in_model(before, &state, move, play_with_rng(rng, &state, move, &next));
    state_import(&state, model);
    assert_same_state(&next, &state);
  }

  g_assert_true(game_is_settled(&history, &state, &value));
  g_assert_cmpint(fanqi_state_get_result(model), ==, result_of(&state, value));
  if (foretold == FANQI_RESULT_PLAYING)
    return fanqi_state_get_cause(model);
  g_assert_true(COUNT_DECIDES);
  g_assert_cmpint(foretold, ==, result_of(&state, value));
  return FANQI_CAUSE_NONE;
}

static void
test_random_games(gconstpointer variant)
{
  Rng rng = rng_new(1);
  int causes[FANQI_CAUSE_REPETITION + 1] = { 0 };

  for (int game = 0; game < N_GAMES; game++)
    causes[play_both_ways(variant, &rng, game % 5)]++;
  g_assert_cmpint(causes[FANQI_CAUSE_QUIET], >, 0);
  g_assert_cmpint(causes[BY_GAME(FANQI_CAUSE_NONE, FANQI_CAUSE_WIPE_OUT, FANQI_CAUSE_FLAG)], >, 0);
  g_assert_cmpint(causes[FANQI_CAUSE_REPETITION] > 0, ==,
                  HAS_REPETITION && !fanqi_variant_has_option(variant, FANQI_OPTION_REPEATS));
}

/* The vectors hold what random games seldom reach, such as a player with no action. */
static void
test_vectors(gconstpointer name)
{
  g_autofree char *text = NULL;
  g_auto(GStrv) lines = NULL;

  g_assert_true(
      g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data", name, NULL), &text, NULL, NULL));
  lines = g_strsplit(g_strstrip(text), "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), >, 50);
  for (char **line = lines + 1; *line; line++) {
    g_autofree char *position = g_strndup(*line, strcspn(*line, "\t"));
    g_autoptr(FanqiState) model = fanqi_state_parse(position, NULL);
    KeyHistory history;
    State state;
    Move moves[MAX_MOVES];
    int value;

    if (fanqi_variant_get_standard(fanqi_state_get_variant(model)) != STANDARD)
      continue;
    key_history_import(&history, &state, model);
    if (fanqi_state_get_result(model) == FANQI_RESULT_PLAYING) {
      g_assert_false(state_is_over(&state));
      list_checked_moves(&history, &state, model, moves);
    } else if (fanqi_state_get_cause(model) != FANQI_CAUSE_REPETITION) {
      g_assert_true(state_is_settled(&state, &value));
      g_assert_cmpint(fanqi_state_get_result(model), ==, result_of(&state, value));
    }
  }
}

static void
test_symmetries(void)
{
  const FanqiVariant *variant = fanqi_variant_find(GAME_ID);
  guint64 camps = fanqi_variant_get_camps(variant), images_of_b1 = 0;

  for (int symmetry = 0; symmetry < N_SYMMETRIES; symmetry++) {
    images_of_b1 |= POINT(point_transform(1, symmetry));
    for (int point = 0; point < N_POINTS; point++) {
      int image = point_transform(point, symmetry);

      g_assert_cmpint(camps >> image & 1, ==, camps >> point & 1);
      foreach (near, fanqi_variant_get_neighbors(variant, point))
        g_assert_true(fanqi_variant_get_neighbors(variant, image) &
                      POINT(point_transform((int)near, symmetry)));
    }
  }
  g_assert_cmpint(count_bits(images_of_b1), ==, N_SYMMETRIES);
}

void
add_state_tests(void)
{
  add_test_for_rules("/state/random-games", test_random_games);
  g_test_add_data_func("/state/vectors", BY_GAME("positions.tsv", "banqi.tsv", "junqi.tsv"),
                       test_vectors);
  if (GAME_OPTIONS != 0)
    g_test_add_data_func("/state/house-vectors", "house-rules.tsv", test_vectors);
  g_test_add_func("/state/symmetries", test_symmetries);
}
