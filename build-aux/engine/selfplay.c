/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "selfplay.h"

/* Twenty flips and twenty attacks, each after a full quiet count. */
#define MAX_TURNS (2 * FANQI_N_PIECES * (FANQI_QUIET_LIMIT + 1))
/* How much of a target comes from later turns: the lambda of TD(lambda). */
#define TRACE_PERCENT 78
#define EXPLORE_PERCENT 6
#define EXTRA_FLIP_PERCENT 30
#define SEARCH_DEPTH 3

typedef struct {
  State state;
  int value;
  /* How much better than the mean the flip turned out. */
  int luck;
  gboolean explored;
} Turn;

typedef struct {
  Judge *judge;
  Search *search;
  Dice *dice;
  GArray *samples;
} Table;

static int
value_after(const Table *table, const State *next)
{
  int value;

  return state_is_settled(next, &value) ? -value : -table->judge->value(table->judge, next);
}

/* Tries every outcome, and keeps the mean as a lesson in judging flips unseen. */
static int
study_flip(const Table *table, const State *state, int point)
{
  Outcome outcomes[FANQI_N_PIECES];
  int count = state_list_outcomes(state, outcomes);
  Sample sample = { *state, (gint16)point };
  int sum = 0;

  for (int i = 0; i < count; i++) {
    State next;

    state_flip(state, point, outcomes[i].piece, &next);
    sum += outcomes[i].weight * value_after(table, &next);
  }
  sample.target = (gint16)(sum / MAX(count_bits(state->pool), 1));
  g_array_append_val(table->samples, sample);
  return sample.target;
}

static Move
choose_at_a_glance(const Table *table, const State *state, int *best)
{
  Move moves[FANQI_MAX_ACTIONS], choice = MOVE_NONE;
  int count = state_list_moves(state, moves);
  int flip_values[FANQI_N_POINTS];

  if (state->pool)
    table->judge->flip_values(table->judge, state, flip_values);

  *best = -VALUE_WIN - 1;
  for (int i = 0; i < count; i++) {
    State next;
    int value;

    if (move_is_flip(moves[i])) {
      value = flip_values[move_origin(moves[i])];
    } else {
      state_move(state, moves[i], &next);
      value = value_after(table, &next);
    }
    if (value > *best) {
      *best = value;
      choice = moves[i];
    }
  }
  return choice;
}

static void
play_turn(const Table *table, Turn *turn, State *next)
{
  const State *state = &turn->state;
  Move move;

  if (table->search)
    turn->value = search_best_move(table->search, state, SEARCH_DEPTH, &move);
  else
    move = choose_at_a_glance(table, state, &turn->value);

  if (state->pool && dice_roll(table->dice, 100) < EXTRA_FLIP_PERCENT)
    study_flip(table, state, dice_pick_bit(table->dice, state->face_down));

  turn->luck = 0;
  turn->explored = dice_roll(table->dice, 100) < EXPLORE_PERCENT;
  if (turn->explored) {
    Move moves[FANQI_MAX_ACTIONS];

    move = moves[dice_roll(table->dice, state_list_moves(state, moves))];
  }
  dice_play(table->dice, state, move, next);

  if (move_is_flip(move) && !turn->explored) {
    int mean = study_flip(table, state, move_origin(move));

    turn->luck = value_after(table, next) - mean;
    if (!table->search)
      turn->value = mean;
  }
}

/* Once a game is lopsided, its remaining turns teach little. */
static gboolean
is_worth_learning(const Table *table, int target)
{
  return ABS(target) < VALUE_WIN * 96 / 100 || dice_roll(table->dice, 3) == 0;
}

void
self_play(Judge *judge, Search *search, Dice *dice, GArray *samples)
{
  const Table table = { judge, search, dice, samples };
  Turn turns[MAX_TURNS + 1];
  int count = 0, target;

  state_init_start(&turns[0].state);
  for (; !state_is_settled(&turns[count].state, &target); count++)
    play_turn(&table, &turns[count], &turns[count + 1].state);

  while (count-- > 0) {
    const Turn *turn = &turns[count];
    int later = turn->explored ? turn->value : -target - turn->luck;

    target = turn->value + (later - turn->value) * TRACE_PERCENT / 100;
    target = CLAMP(target, -VALUE_WIN, VALUE_WIN);
    if (is_worth_learning(&table, turn->value)) {
      Sample sample = { turn->state, OFF_BOARD, (gint16)target };

      g_array_append_val(samples, sample);
    }
  }
}
