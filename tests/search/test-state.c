/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The search's own rules agree with libfanqi's. */

#include "games.h"

#define N_GAMES 300

static void
assert_same_state(const State *state, const State *expected)
{
  g_assert_cmpmem(state, G_STRUCT_OFFSET(State, piece_at), expected,
                  G_STRUCT_OFFSET(State, piece_at));
  g_assert_cmpmem(state->count, 2, expected->count, 2);
  g_assert_cmpuint(state_key(state), ==, state_key(expected));
  foreach (point, state->points[0] | state->points[1])
    g_assert_cmpint(state->piece_at[point], ==, expected->piece_at[point]);
}

static int
list_checked_moves(const State *state, const FanqiPosition *position, Move *moves)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];
  gboolean seen[N_MOVE_CODES] = { 0 };
  int count = state_list_moves(state, moves);

  g_assert_cmpint(count, ==, fanqi_position_fill_actions(position, actions));
  for (int i = 0; i < count; i++) {
    FanqiAction action = move_to_action(moves[i], state);

    g_assert_cmpint(fanqi_position_check(position, &action), ==, FANQI_REFUSAL_NONE);
    g_assert_false(seen[moves[i]]);
    seen[moves[i]] = TRUE;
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

/* Returns whether the result was known before the end. */
static gboolean
play_both_ways(Dice *dice)
{
  FanqiResult foretold = FANQI_RESULT_PLAYING;
  FanqiPosition position;
  State state, next;
  int value;

  fanqi_position_init(&position);
  for (state_import(&state, &position); !state_is_over(&state); state = next) {
    Move moves[FANQI_MAX_ACTIONS];
    Move move = moves[dice_roll(dice, list_checked_moves(&state, &position, moves))];
    FanqiAction action = move_to_action(move, &state);

    if (foretold == FANQI_RESULT_PLAYING && state_is_settled(&state, &value))
      foretold = result_of(&state, value);
    dice_play(dice, &state, move, &next);
    fanqi_position_play(&position, &action, next.piece_at[action.origin] + 1);
    state_import(&state, &position);
    assert_same_state(&next, &state);
  }

  g_assert_true(state_is_settled(&state, &value));
  g_assert_cmpint(fanqi_position_get_result(&position), ==, result_of(&state, value));
  if (foretold != FANQI_RESULT_PLAYING)
    g_assert_cmpint(foretold, ==, result_of(&state, value));
  return foretold != FANQI_RESULT_PLAYING;
}

static void
test_random_games(void)
{
  Dice dice = dice_seed(1);
  int foretold = 0;

  for (int game = 0; game < N_GAMES; game++)
    foretold += play_both_ways(&dice);
  g_assert_cmpint(foretold, >, N_GAMES / 20);
}

static void
test_symmetries(void)
{
  guint32 images_of_b1 = 0;

  for (int symmetry = 0; symmetry < N_SYMMETRIES; symmetry++) {
    images_of_b1 |= 1U << point_transform(1, symmetry);
    for (int point = 0; point < FANQI_N_POINTS; point++) {
      int image = point_transform(point, symmetry);

      g_assert_cmpint(CAMPS >> image & 1, ==, fanqi_point_is_camp(point));
      g_assert_cmpuint(neighbors[point], ==, fanqi_point_get_neighbors(point));
      foreach (near, neighbors[point])
        g_assert_true(fanqi_point_is_adjacent(image, point_transform((int)near, symmetry)));
    }
  }
  g_assert_cmpint(count_bits(images_of_b1), ==, N_SYMMETRIES);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/state/random-games", test_random_games);
  g_test_add_func("/state/symmetries", test_symmetries);
  return g_test_run();
}
