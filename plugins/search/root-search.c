/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "root-search-private.h"

#include "tuning.h"

/* The solver's share of a turn. Endgame tables get more, since they are kept for later turns. */
#define PROOF_PERCENT (TABLE_PIECES > 0 ? 80 : 25)
/* So far ahead, a flip that costs next to nothing is better than waiting. */
#define FAR_AHEAD (VALUE_WIN * 94 / 100)

RootSearch *
root_search_new(Evaluator *evaluator, int table_bits)
{
  RootSearch *self = g_new0(RootSearch, 1);

  self->evaluator = evaluator;
  if (HAS_SOLVER)
    self->solver = solver_new(evaluator, &self->budget, table_bits + 1);
  self->search = search_new(evaluator, self->solver, &self->budget, table_bits, TRUE);
  return self;
}

void
root_search_free(RootSearch *self)
{
  helpers_clear(&self->helpers);
  search_free(self->search);
  if (HAS_SOLVER)
    solver_free(self->solver);
  g_free(self);
}

void
root_search_clear(RootSearch *self, int table_bits)
{
  search_clear(self->search, table_bits);
  if (HAS_SOLVER)
    solver_clear(self->solver, table_bits + 1);
}

SearchStats
root_search_get_stats(const RootSearch *self)
{
  return (SearchStats){ self->depth, self->budget.nodes };
}

void
root_search_begin_turn(RootSearch *self, const State *state, const KeyHistory *history,
                       Budget budget)
{
  if (history) {
    self->history = *history;
  } else {
    self->history.length = 0;
    key_history_play(&self->history, state);
  }
  search_set_history(self->search, &self->history);
  if (TABLE_PIECES > 0)
    solver_set_history(self->solver, *state, &self->history);
  search_set_contempt(self->search, state->turn, 0);
  self->budget = budget;
  self->depth = 0;
  search_begin_turn(self->search);
}

static void
prefer_flip(RootSearch *self, const State *state, RootMove *best)
{
  Candidate candidates[MAX_MOVES];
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

static RootMove
choose_by_search(RootSearch *self, const State *state)
{
  Candidate candidates[MAX_MOVES];
  int count = search_rank_moves(self->search, state, candidates);
  RootMove best = { candidates[0].move, candidates[0].score };

  if (count == 1)
    return best;

  helpers_start(&self->helpers, self->search, self->evaluator, &self->budget, state, FALSE);
  while (budget_allows_depth(&self->budget, self->depth + 1) && !best.proved) {
    Move move;
    int value;

    helpers_set_depth(&self->helpers, self->depth + 1);
    value = search_best_move(self->search, state, self->depth + 1, &move);

    if (self->budget.spent) {
      /* The old best is searched first, so any other that was named has beaten it. */
      if (move != MOVE_NONE && value > -VALUE_WIN && best.value < FAR_AHEAD)
        best.move = move;
      break;
    }
    self->depth++;
    /* Once all moves lose, the last that seemed not to is the hardest to beat. */
    best = (RootMove){ value == -VALUE_WIN ? best.move : move, value, ABS(value) == VALUE_WIN };
    if (value >= FAR_AHEAD && state->pool != 0 && state_lead(state) > 0 &&
        !move_reveals(move, state) && !move_is_attack(move, state))
      prefer_flip(self, state, &best);
  }
  self->budget.nodes += helpers_stop(&self->helpers);
  return best;
}

RootMove
root_search_choose(RootSearch *self, const State *state, const KeyHistory *history, Budget budget)
{
  Move moves[MAX_MOVES], move;
  int value;

  root_search_begin_turn(self, state, history, budget);
  move = root_search_race_for_flag(self, state);
  if (move != MOVE_NONE)
    return (RootMove){ move, VALUE_WIN, TRUE };
  if (state_list_moves(state, moves) > 1 && root_search_prove(self, state, PROOF_PERCENT, &value)) {
    move = root_search_choose_with_proof(self, state, value);
    if (move != MOVE_NONE)
      return (RootMove){ move, value, TRUE };
  }
  search_set_contempt(self->search, state->turn, CONTEMPT);
  return choose_by_search(self, state);
}
