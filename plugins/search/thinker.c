/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "thinker-private.h"

#define PROOF_PERCENT 25
/* What choosing among moves of one proved value may cost. */
#define FINISH_NODES 100000
#define PROBLEM_DEPTH 4
/* So far ahead, a flip that costs next to nothing is better than waiting. */
#define FAR_AHEAD (VALUE_WIN * 94 / 100)

Thinker *
thinker_new(Judge *judge, int table_bits)
{
  Thinker *self = g_new0(Thinker, 1);

  self->judge = judge;
  self->search = search_new(judge, &self->budget, table_bits, TRUE);
  self->solver = solver_new(judge, &self->budget, table_bits + 1);
  return self;
}

void
thinker_free(Thinker *self)
{
  search_free(self->search);
  solver_free(self->solver);
  g_free(self);
}

void
thinker_forget(Thinker *self)
{
  search_forget(self->search);
  solver_forget(self->solver);
}

Effort
thinker_get_effort(const Thinker *self)
{
  return (Effort){ self->depth, self->budget.nodes };
}

void
thinker_begin_turn(Thinker *self, Budget budget)
{
  self->budget = budget;
  self->depth = 0;
  search_begin_turn(self->search);
}

gboolean
thinker_prove(Thinker *self, const State *state, int percent, int *value)
{
  Budget whole;
  gboolean proved;

  if (state->pool != 0)
    return FALSE;
  whole = budget_narrow(&self->budget, percent);
  proved = solver_solve(self->solver, state, value);
  budget_restore(&self->budget, whole);
  return proved;
}

/* Lists the moves, the best-looking first. */
static int
list_candidates(Thinker *self, const State *state, Candidate *candidates)
{
  int count = search_rank_moves(self->search, state, candidates);

  /* When ahead, an attack would start the quiet count again. */
  if (state->quiet > 1 && state_lead(state) > 0) {
    for (int i = 0; i < count; i++)
      candidates[i].score -= move_is_attack(candidates[i].move, state) * VALUE_WIN / 8;
    sort_candidates(candidates, count);
  }
  return count;
}

/* Keeps the moves that are shown to reach the goal. Those already in the table come at no cost, so
 * each move gets only a share, and the one that proved the position is never missed. */
static int
keep_reaching(Thinker *self, const State *state, Goal goal, Candidate *candidates, int count)
{
  int kept = 0;

  for (int i = 0; i < count; i++) {
    Budget whole = budget_narrow(&self->budget, 25);

    if (solver_move_reaches(self->solver, state, candidates[i].move, goal))
      candidates[kept++] = candidates[i];
    budget_restore(&self->budget, whole);
  }
  return kept;
}

static Move
find_quickest_win(Thinker *self, const State *state, const Candidate *candidates, int count)
{
  int by_waiting = state_lead(state) > 0 ? FANQI_QUIET_LIMIT - state->quiet : 2 * FANQI_QUIET_LIMIT;

  for (int turns = 1; turns <= by_waiting && !self->budget.spent; turns++)
    for (int i = 0; i < count; i++)
      if (solver_move_wins_within(self->solver, state, candidates[i].move, turns))
        return candidates[i].move;
  return candidates[0].move;
}

/* The share of the replies that would throw away the other player's result, times VALUE_WIN. */
static int
measure_traps(Thinker *self, const State *next, Goal their_goal)
{
  Move replies[FANQI_MAX_ACTIONS];
  int count, traps = 0;

  if (state_is_over(next))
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
find_hardest_problem(Thinker *self, const State *state, int value, Candidate *candidates, int count)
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

static Move
choose_with_proof(Thinker *self, const State *state, int value)
{
  Candidate candidates[FANQI_MAX_ACTIONS];
  Budget whole = self->budget;
  int count = list_candidates(self, state, candidates);
  Move move = MOVE_NONE;

  self->budget.node_limit = MIN(whole.node_limit, whole.nodes + FINISH_NODES);
  if (value >= 0)
    count = keep_reaching(self, state, value > 0 ? GOAL_WIN : GOAL_DRAW, candidates, count);
  if (count > 0)
    move = value > 0 ? find_quickest_win(self, state, candidates, count)
                     : find_hardest_problem(self, state, value, candidates, count);
  budget_restore(&self->budget, whole);
  return move;
}

static void
prefer_flip(Thinker *self, const State *state, Verdict *best)
{
  Candidate candidates[FANQI_MAX_ACTIONS];
  int count = search_rank_moves(self->search, state, candidates);
  int enough = best->value - (VALUE_WIN - best->value) / 4;

  for (int i = 0; i < count; i++) {
    Move move = candidates[i].move;

    if (!move_is_flip(move))
      continue;
    if (search_move(self->search, state, move, self->depth, enough - 1, enough) >= enough &&
        !self->budget.spent)
      best->move = move;
    return;
  }
}

static Verdict
choose_by_search(Thinker *self, const State *state)
{
  Candidate candidates[FANQI_MAX_ACTIONS];
  int count = search_rank_moves(self->search, state, candidates);
  Verdict best = { candidates[0].move, candidates[0].score };

  while (count > 1 && self->depth < MAX_DEPTH && !best.proved) {
    Move move;
    int value = search_best_move(self->search, state, self->depth + 1, &move);

    if (self->budget.spent) {
      /* The old best is searched first, so any other that was named has beaten it. */
      if (move != MOVE_NONE && value > -VALUE_WIN && best.value < FAR_AHEAD)
        best.move = move;
      break;
    }
    self->depth++;
    /* Once all moves lose, the last that seemed not to is the hardest to beat. */
    best = (Verdict){ value == -VALUE_WIN ? best.move : move, value, ABS(value) == VALUE_WIN };
    if (value >= FAR_AHEAD && state->pool != 0 && state_lead(state) > 0 && !move_is_flip(move) &&
        !move_is_attack(move, state))
      prefer_flip(self, state, &best);
  }
  return best;
}

Verdict
thinker_choose(Thinker *self, const State *state, Budget budget)
{
  Move moves[FANQI_MAX_ACTIONS];
  int value;

  thinker_begin_turn(self, budget);
  if (state_list_moves(state, moves) > 1 && thinker_prove(self, state, PROOF_PERCENT, &value)) {
    Move move = choose_with_proof(self, state, value);

    if (move != MOVE_NONE)
      return (Verdict){ move, value, TRUE };
  }
  return choose_by_search(self, state);
}
