/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "selfplay.h"

#include "tuning.h"

/* A flip and an attack for each piece, each after a full quiet count. */
#define MAX_TURNS (2 * N_PIECES * (MAX_QUIET_LIMIT + 2))
/* How much of a target comes from later turns: the lambda of TD(lambda). Games that the count does
 * not end are longer, so they look further ahead, and need fewer random turns. */
#define TRACE_PERCENT BY_GAME(78, 85, 85)
#define EXPLORE_PERCENT BY_GAME(6, 3, 3)
/* How often a turn also studies a reveal that it did not choose. Blind attacks have more to learn.
 */
#define EXTRA_FLIP_PERCENT BY_GAME(30, 20, 20)
#define EXTRA_BLIND_PERCENT 70
/* Where a win must be hunted down, each step costs one part in this many, so that a nearer win is
 * worth more than a distant one. */
#define STEP_DISCOUNT 768

typedef struct {
  State state;
  int value;
  Move best;
  /* How much better than the mean the reveal turned out. */
  int luck;
  gboolean explored;
} Turn;

static int
value_after(const SelfPlay *self, const State *next)
{
  int value;

  if (state_in_chain(next))
    return search_evaluate(self->search, next);
  return state_is_settled(next, &value) ? -value : -evaluate(self->evaluator, next);
}

/* Tries every outcome, and keeps the mean as a sample for the estimate of a reveal. */
static int
study_reveal(const SelfPlay *self, const State *state, Move move)
{
  Outcome outcomes[N_KINDS];
  int count = state_list_outcomes(state, outcomes);
  Sample sample = { *state, move, .best = MOVE_NONE };
  int sum = 0;

  for (int i = 0; i < count; i++) {
    State next;

    state_reveal(state, move, outcomes[i].kind, &next);
    sum += outcomes[i].weight * value_after(self, &next);
  }
  sample.target = (gint16)(sum / MAX(count_bits(state->pool), 1));
  g_array_append_val(self->samples, sample);
  return sample.target;
}

static Move
choose_by_evaluation(const SelfPlay *self, const State *state, const KeyHistory *history,
                     int *chosen_value)
{
  Move moves[MAX_MOVES], choice = MOVE_NONE;
  int n_sure = game_list_sure_moves(history, state, moves);
  int count = n_sure + state_list_reveals(state, moves + n_sure);
  int estimates[MAX_MOVES] = { 0 };
  int best = -VALUE_WIN - 1;

  if (count > n_sure)
    evaluate_reveals(self->evaluator, state, moves + n_sure, count - n_sure, estimates + n_sure);

  for (int i = 0; i < count; i++) {
    State next;
    int value, appeal, repeats = 0;

    if (i >= n_sure) {
      value = estimates[i];
    } else {
      state_move(state, moves[i], &next);
      repeats = key_history_count(history, state_layout_key(&next), next.quiet);
      value = repeats >= 2 && !rules_have(state->rules, FANQI_OPTION_REPEATS)
                  ? 0
                  : value_after(self, &next);
    }
    /* With no search to see the draw coming, the player ahead must shun the first repetition. */
    appeal = repeats > 0 && value > 0 ? value / 4 : value;
    if (appeal > best) {
      best = appeal;
      choice = moves[i];
      *chosen_value = value;
    }
  }
  return choice;
}

static void
play_turn(const SelfPlay *self, const KeyHistory *history, Turn *turn, State *next)
{
  const State *state = &turn->state;
  int extra =
      rules_have(state->rules, FANQI_OPTION_BLIND) ? EXTRA_BLIND_PERCENT : EXTRA_FLIP_PERCENT;
  Move moves[MAX_MOVES], move;
  int n_reveals = state_list_reveals(state, moves);

  if (self->depth > 0) {
    search_set_history(self->search, history);
    turn->value = search_best_move(self->search, state, self->depth, &move);
  } else {
    move = choose_by_evaluation(self, state, history, &turn->value);
  }

  if (n_reveals > 0 && rng_below(self->rng, 100) < extra)
    study_reveal(self, state, moves[rng_below(self->rng, n_reveals)]);

  turn->best = move;
  turn->luck = 0;
  turn->explored = rng_below(self->rng, 100) < EXPLORE_PERCENT;
  if (turn->explored)
    move = moves[rng_below(self->rng, game_list_moves(history, state, moves))];
  play_with_rng(self->rng, state, move, next);

  if (move_reveals(move, state) && !turn->explored) {
    int mean = study_reveal(self, state, move);

    turn->luck = value_after(self, next) - mean;
    if (self->depth == 0)
      turn->value = mean;
  }
}

/* Once a game is lopsided, its remaining turns teach little. */
static gboolean
is_worth_learning(const SelfPlay *self, int target)
{
  return ABS(target) < VALUE_WIN * 96 / 100 || rng_below(self->rng, 3) == 0;
}

/* Works back from the result, which is @target for the player after the last turn. */
static void
add_samples(SelfPlay *self, const Turn *turns, int count, int target)
{
  while (count-- > 0) {
    const Turn *turn = &turns[count];
    int later = turn->explored ? turn->value : value_for_mover(&turn[1].state, target) - turn->luck;

    target = turn->value + (later - turn->value) * TRACE_PERCENT / 100;
    target = CLAMP(target, -VALUE_WIN, VALUE_WIN);
    if (!COUNT_DECIDES && turn[1].state.quiet > 0)
      target -= target / STEP_DISCOUNT;
    if (!state_in_chain(&turn->state) && is_worth_learning(self, turn->value)) {
      Sample sample = { turn->state, MOVE_NONE, (gint16)target, turn->best };

      g_array_append_val(self->samples, sample);
    }
  }
}

void
self_play(SelfPlay *self)
{
  g_autofree Turn *turns = g_new(Turn, MAX_TURNS + 1);
  KeyHistory history = { 0 };
  int count = 0, result;

  state_init_start(&turns[0].state, self->variant);
  for (; !game_is_settled(&history, &turns[count].state, &result); count++) {
    key_history_play(&history, &turns[count].state);
    play_turn(self, &history, &turns[count], &turns[count + 1].state);
  }

  self->n_turns += count;
  self->n_draws += result == 0;
  if (result == 0)
    result = CLAMP(state_lead(&turns[count].state) * self->lead_value, -VALUE_WIN, VALUE_WIN);
  add_samples(self, turns, count, result);
}
