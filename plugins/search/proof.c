/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Play in a position whose value the solver knows. */

#include "root-search-private.h"

#include "flag-race.h"

/* What choosing among moves of one proved value may cost. */
#define FINISH_NODES 100000
#define PROBLEM_DEPTH 4
/* A proof that is sure to be found may take most of a turn. */
#define SURE_PROOF_PERCENT 92
/* The share of a turn for the race for the flag. A short search has none to spare. */
#define RACE_PERCENT 8
#define LEAST_NODES_FOR_RACE 20000

/* The solver's draws may rest on an endless chase. */
static gboolean
is_exact(const State *state, int value)
{
  return value != 0 || !rules_have(state->rules, FANQI_OPTION_NOCHASE);
}

/* Tells whether the rules or the endgame tables give the value of a move. */
static gboolean
probe_move(RootSearch *self, const State *state, Move move, int *value)
{
  State next;
  int turns;
  gboolean known;

  state_move(state, move, &next);
  known = game_is_settled(&self->history, &next, value) ||
          (TABLE_PIECES > 0 && solver_probe(self->solver, &next, value, &turns) &&
           is_exact(state, *value));
  *value = value_for_mover(&next, *value);
  return known;
}

static gboolean
move_reaches(RootSearch *self, const State *state, Move move, Goal goal)
{
  int value;

  if (TABLE_PIECES == 0)
    return HAS_SOLVER && solver_move_reaches(self->solver, state, move, goal);
  return probe_move(self, state, move, &value) && value >= (goal == GOAL_WIN ? VALUE_WIN : 0);
}

gboolean
root_search_prove(RootSearch *self, const State *state, int percent, int *value)
{
  Budget whole;
  gboolean proved;

  if (!HAS_SOLVER || state->pool != 0)
    return FALSE;
  whole = budget_narrow(&self->budget, SURE_PROOF_PERCENT);
  if (TABLE_PIECES > 0 || !solver_will_finish(self->solver, state)) {
    budget_restore(&self->budget, whole);
    budget_narrow(&self->budget, percent);
  }
  proved = solver_solve(self->solver, state, &self->history, value) && is_exact(state, *value);
  budget_restore(&self->budget, whole);
  return proved;
}

gboolean
root_search_prove_move(RootSearch *self, const State *state, Move move, int ceiling, int *value)
{
  if (TABLE_PIECES > 0)
    return probe_move(self, state, move, value);

  *value = ceiling;
  while (*value >= 0 && !move_reaches(self, state, move, *value > 0 ? GOAL_WIN : GOAL_DRAW))
    *value -= VALUE_WIN;
  return *value == ceiling || !self->budget.spent;
}

Move
root_search_race_for_flag(RootSearch *self, const State *state)
{
  Budget whole;
  Move move;

  if (!HAS_FLAG || self->budget.node_limit < LEAST_NODES_FOR_RACE)
    return MOVE_NONE;
  whole = budget_narrow(&self->budget, RACE_PERCENT);
  move = flag_race_find_win(&self->history, &self->budget, state);
  budget_restore(&self->budget, whole);
  return move;
}

/* Lists the moves, the best-looking first. */
static int
list_candidates(RootSearch *self, const State *state, Candidate *candidates)
{
  int count = search_rank_moves(self->search, state, candidates);

  /* When ahead, an attack would start the quiet count again. */
  if (COUNT_DECIDES && state->quiet > 1 && state_lead(state) > 0) {
    for (int i = 0; i < count; i++)
      candidates[i].score -= move_is_attack(candidates[i].move, state) * VALUE_WIN / 8;
    sort_candidates(candidates, count);
  }
  return count;
}

/* Keeps the moves that are shown to reach the goal. Those already in the table come at no cost, so
 * each move gets only a share, and the one that proved the position is never missed. */
static int
keep_reaching(RootSearch *self, const State *state, Goal goal, Candidate *candidates, int count)
{
  int kept = 0;

  for (int i = 0; i < count; i++) {
    Budget whole = budget_narrow(&self->budget, 25);

    if (move_reaches(self, state, candidates[i].move, goal))
      candidates[kept++] = candidates[i];
    budget_restore(&self->budget, whole);
  }
  return kept;
}

static Move
find_quickest_win(RootSearch *self, const State *state, const Candidate *candidates, int count)
{
  int by_waiting = !COUNT_DECIDES || state_lead(state) > 0
                       ? rules_quiet_limit(state->rules) - state->quiet
                       : 2 * QUIET_LIMIT;

  for (int turns = 1; turns <= by_waiting && (TABLE_PIECES > 0 || !self->budget.spent); turns++)
    for (int i = 0; i < count; i++)
      if (solver_move_wins_within(self->solver, state, candidates[i].move, turns))
        return candidates[i].move;
  return candidates[0].move;
}

/* The share of the replies that would throw away the other player's result, times VALUE_WIN. */
static int
measure_traps(RootSearch *self, const State *next, Goal their_goal)
{
  Move replies[MAX_MOVES];
  int count, traps = 0;

  if (state_is_over(next) || state_in_chain(next))
    return 0;
  count = state_list_moves(next, replies);
  for (int i = 0; i < count; i++)
    traps +=
        !solver_move_reaches(self->solver, next, replies[i], their_goal) && !self->budget.spent;
  return traps * VALUE_WIN / count;
}

/* Where no move wins, prefers the one that is hardest to answer: by how it looks to a short
 * search, such as a fallible player's, and by how many replies go wrong. */
static Move
find_hardest_to_answer(RootSearch *self, const State *state, int value, Candidate *candidates,
                       int count)
{
  for (int i = 0; i < count; i++) {
    int look =
        search_move(self->search, state, candidates[i].move, PROBLEM_DEPTH, -VALUE_WIN, VALUE_WIN);

    if (self->budget.spent)
      return candidates[0].move;
    candidates[i].score = candidates[i].score / 4 + look;
  }
  sort_candidates(candidates, count);

  for (int i = 0; i < count; i++) {
    State next;

    state_move(state, candidates[i].move, &next);
    candidates[i].score += measure_traps(self, &next, value < 0 ? GOAL_WIN : GOAL_DRAW) / 2;
  }
  sort_candidates(candidates, count);
  return candidates[0].move;
}

/* Keeps the moves that put a loss off for longest, since the limit may yet come first. */
static int
keep_slowest(RootSearch *self, const State *state, Candidate *candidates, int count)
{
  int kept = 0, longest = 0;

  for (int i = 0; i < count; i++) {
    State next;
    int value, turns = 0;

    state_move(state, candidates[i].move, &next);
    if (!state_is_over(&next))
      solver_probe(self->solver, &next, &value, &turns);
    if (turns > longest)
      kept = 0;
    if (turns >= longest)
      candidates[kept++] = candidates[i];
    longest = MAX(longest, turns);
  }
  return kept;
}

Move
root_search_choose_with_proof(RootSearch *self, const State *state, int value)
{
  Candidate candidates[MAX_MOVES];
  Budget whole = self->budget;
  int count = list_candidates(self, state, candidates);
  Move move = MOVE_NONE;

  self->budget.node_limit = MIN(whole.node_limit, whole.nodes + FINISH_NODES);
  if (value >= 0)
    count = keep_reaching(self, state, value > 0 ? GOAL_WIN : GOAL_DRAW, candidates, count);
  else if (TABLE_PIECES > 0)
    count = keep_slowest(self, state, candidates, count);
  if (HAS_SOLVER && count > 0)
    move = value > 0 ? find_quickest_win(self, state, candidates, count)
                     : find_hardest_to_answer(self, state, value, candidates, count);
  budget_restore(&self->budget, whole);
  return move;
}
