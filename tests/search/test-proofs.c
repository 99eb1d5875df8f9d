/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whatever is called proved is exact, given the earlier positions and the quiet count. The judge
 * is a brute-force solver that plays every line to the end of the game. */

#include "candidate.h"
#include "suite.h"

#define TABLE_BITS 14
#define N_ENDINGS (BY_GAME(100, 300, 200) * (g_test_thorough() ? 10 : 1))
#define MAX_TURNS BY_GAME(6, 14, 14)
#define UNDO_PERCENT 70
#define THREADED_PERCENT 2

typedef struct {
  const FanqiVariant *variant;
  RootSearch *root;
  FanqiRequest *request;
  Rng rng;
  /* Values without repetition, by position and quiet count. */
  GHashTable *known;
  KeyHistory history;
  int n_proved;
  int n_unproved;
  int n_false;
  /* Positions that an earlier position turns from a win or a loss into a draw. */
  int n_spoilt;
} Survey;

/* Minimax with no rule of repetition. */
static int
minimax(Survey *self, const State *state)
{
  Move moves[MAX_MOVES];
  guint64 key = key_with_quiet(state_layout_key(state), state->quiet);
  gpointer stored;
  int count, best = -VALUE_WIN;

  if (state_is_over(state) && state_is_settled(state, &best))
    return best;
  if (state_is_over(state))
    return 0;
  if (g_hash_table_lookup_extended(self->known, &key, NULL, &stored))
    return GPOINTER_TO_INT(stored);

  count = state_list_moves(state, moves);
  for (int i = 0; i < count && best < VALUE_WIN; i++) {
    State next;
    int value;

    state_move(state, moves[i], &next);
    value = value_for_mover(&next, minimax(self, &next));
    best = MAX(best, value);
  }
  g_hash_table_insert(self->known, g_memdup2(&key, sizeof key), GINT_TO_POINTER(best));
  return best;
}

static gboolean
is_drawn_by_repetition(const Survey *self, const State *state)
{
  int count = 0;

  for (int i = 0; i < self->history.length; i++)
    count += self->history.keys[i] == state_layout_key(state);
  return count >= 2 && !rules_have(state->rules, FANQI_OPTION_REPEATS);
}

/* How many more quiet turns could have passed with no change to a win or a loss. */
static int
count_spare_turns(Survey *self, State state)
{
  int value = minimax(self, &state), spare = 0;

  for (state.quiet++; state.quiet <= state.rules.quiet_limit && minimax(self, &state) == value;
       state.quiet++)
    spare++;
  return spare;
}

/* The value of the position that follows the history. A repetition can only turn a result into a
 * draw, and after an attack no earlier position can come back, so minimax() settles those cases.
 * Every other line is played out with its own history, the quickest wins first.
 *
 * Where a chase is barred, a draw here may really be a win or a loss, and the engine must claim
 * none. */
static int
solve(Survey *self, const State *state)
{
  int plain = minimax(self, state), best = MIN(plain, 0), count = 0;
  Move moves[MAX_MOVES];
  Candidate candidates[MAX_MOVES];
  State next;

  if (!HAS_REPETITION || plain == 0 || state_is_over(state) || state->quiet == 0)
    return plain;
  if (is_drawn_by_repetition(self, state))
    return 0;

  key_history_push(&self->history, state_layout_key(state));
  for (int i = game_list_moves(&self->history, state, moves) - 1; i >= 0; i--) {
    state_move(state, moves[i], &next);
    if (value_for_mover(&next, minimax(self, &next)) == plain)
      candidates[count++] = (Candidate){ moves[i], count_spare_turns(self, next) };
  }
  sort_candidates(candidates, count);

  for (int i = 0; i < count && best < MAX(plain, 0); i++) {
    int value;

    state_move(state, candidates[i].move, &next);
    value = value_for_mover(&next, solve(self, &next));
    best = MAX(best, value);
  }
  key_history_pop(&self->history);
  return best;
}

static int
solve_move(Survey *self, const State *state, Move move)
{
  State next;

  state_move(state, move, &next);
  return value_for_mover(&next, solve(self, &next));
}

/* Small budgets cut the proofs short at every stage. Now and then other threads join in. */
static Budget
pick_budget(Survey *self)
{
  Budget budget = BUDGET_OF_NODES(1 << rng_below(&self->rng, BY_GAME(14, 14, 16)));

  if (rng_below(&self->rng, 100) < THREADED_PERCENT) {
    budget.request = self->request;
    budget.deadline = G_MAXINT64;
    budget.n_helpers = 2;
  }
  return budget;
}

/* The tables carry over between turns. */
static void
check_position(Survey *self, const State *state)
{
  Budget budget = pick_budget(self);
  RootMove moves[MAX_MOVES + 1];
  int count = root_search_analyse(self->root, state, &self->history, budget, moves);
  int values[MAX_MOVES + 1], best = -VALUE_WIN;

  moves[count] = root_search_choose(self->root, state, &self->history, budget);
  for (int i = 0; i <= count; i++) {
    values[i] = solve_move(self, state, moves[i].move);
    best = MAX(best, values[i]);
  }
  self->n_spoilt += best != minimax(self, state);

  for (int i = 0; i <= count; i++) {
    gboolean speaks_for_position = i == 0 || i == count;

    self->n_proved += moves[i].proved;
    self->n_unproved += !moves[i].proved;
    self->n_false += moves[i].proved &&
                     (moves[i].value != values[i] || (speaks_for_position && values[i] != best));
  }
}

static State
random_ending(const FanqiVariant *variant, Rng *rng)
{
  static const char *const materials[][6] = {
    { "ABc", "Bac", "BCa", "AJb", "Cbj", "BCb" },
    { "Gp", "Gp", "Kg", "RNg", "Kpp", "CGm" },
    { "Ag", "Ag", "Ag", "Gc", "Gc", "Ic" },
  };
  char text[] = BY_GAME(
      "...../...../...../...../..... - red 0", "banqi ......../......../......../........ - red 0",
      "junqi .l.../...../...../...../...../...../...../...../...../...../...../...L. - red 0");
  State state;

  for (const char *piece = materials[BY_GAME(0, 1, 2)][rng_below(rng, 6)]; *piece;) {
    int place = rng_below(rng, sizeof text - 1);

    if (text[place] == '.')
      text[place] = *piece++;
  }
  state = state_of(text);
  state.turn = rng_below(rng, 2);
  state.rules =
      (Rules){ fanqi_variant_get_options(variant), fanqi_variant_get_quiet_limit(variant) };
  state.quiet = state.rules.quiet_limit - 1 - rng_below(rng, BY_GAME(20, 20, 13));
  return state;
}

/* Both players mostly take their last step back, so that positions come round. */
static Move
pick_step(Rng *rng, const State *state, Move last)
{
  Move steps[MAX_MOVES], back = move_make(move_target(last), move_origin(last));
  int count = state_list_steps(state, steps);

  for (int i = 0; i < count; i++)
    if (steps[i] == back && rng_below(rng, 100) < UNDO_PERCENT)
      return back;
  return count > 0 ? steps[rng_below(rng, count)] : MOVE_NONE;
}

static void
check_ending(Survey *self)
{
  State state = random_ending(self->variant, &self->rng), next;
  Move last[2] = { MOVE_NONE, MOVE_NONE };

  self->history.length = 0;
  for (int turn = 0; turn < MAX_TURNS; turn++, state = next) {
    if (state_is_over(&state) || is_drawn_by_repetition(self, &state))
      return;
    key_history_play(&self->history, &state);
    check_position(self, &state);
    last[state.turn] = pick_step(&self->rng, &state, last[state.turn]);
    if (last[state.turn] == MOVE_NONE || key_history_bars(&self->history, &state, last[state.turn]))
      return;
    state_move(&state, last[state.turn], &next);
  }
}

static void
test_proofs_are_exact(gconstpointer variant)
{
  g_autoptr(Evaluator) evaluator = evaluator_new(network_for_variant(variant), NULL, 0);
  g_autoptr(RootSearch) root = root_search_new(evaluator, TABLE_BITS);
  g_autoptr(GHashTable) known = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr(FanqiState) start = fanqi_state_new(variant);
  g_autoptr(FanqiRequest) request = fanqi_request_new_for_state(start, G_MAXINT, 0, NULL);
  Survey survey = { variant, root, request, rng_new(6), known };

  for (int i = 0; i < N_ENDINGS / (variant == STANDARD ? 1 : 3); i++)
    check_ending(&survey);
  g_test_message("%d proofs, %d false; %d values unproved; %d positions spoilt by repetition",
                 survey.n_proved, survey.n_false, survey.n_unproved, survey.n_spoilt);
  g_assert_cmpint(survey.n_false, ==, 0);
  g_assert_cmpint(survey.n_proved, >, 100);
  if (variant == STANDARD) {
    g_assert_cmpint(survey.n_proved, >, 1000);
    g_assert_cmpint(survey.n_unproved, >, 0);
    g_assert_cmpint(survey.n_spoilt > 0, ==, HAS_REPETITION);
  }
}

void
add_proof_tests(void)
{
  add_test_for_rules("/proofs/are-exact", test_proofs_are_exact);
}
