/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The value of every move, for hints and reviews. */

#include "thinker-private.h"

#include <math.h>

#define POSITION_PROOF_PERCENT 40
#define MOVE_PROOFS_PERCENT 50
/* The network learned from weaker play than it now guides, so it understates a lead. This
 * stretches its log odds to fit the results of the full search against itself. */
#define CONFIDENCE 1.0
#define LEAST_DOUBT 0.001

double
verdict_get_score(const Verdict *self)
{
  double score = 0.5 + 0.5 * self->value / VALUE_WIN;
  double for_win, for_loss;

  if (self->proved)
    return score;
  for_win = pow(score, CONFIDENCE);
  for_loss = pow(1 - score, CONFIDENCE);
  return CLAMP(for_win / (for_win + for_loss), LEAST_DOUBT, 1 - LEAST_DOUBT);
}

/* Searches every unproved move to one depth, and keeps the values only if all were reached. */
static gboolean
deepen(Thinker *self, const State *state, Verdict *verdicts, int count)
{
  int values[FANQI_MAX_ACTIONS];
  gboolean any_open = FALSE;

  for (int i = 0; i < count; i++) {
    values[i] = verdicts[i].proved ? verdicts[i].value
                                   : search_move(self->search, state, verdicts[i].move,
                                                 self->depth + 1, -VALUE_WIN, VALUE_WIN);
    if (self->budget.spent)
      return FALSE;
  }

  self->depth++;
  for (int i = 0; i < count; i++) {
    verdicts[i].value = values[i];
    verdicts[i].proved |= ABS(values[i]) == VALUE_WIN;
    any_open |= !verdicts[i].proved;
  }
  return any_open;
}

/* Proves what it can of the moves, in a position whose own value is proved. */
static void
prove_moves(Thinker *self, const State *state, int position_value, Verdict *verdicts, int count)
{
  Budget all_moves = budget_narrow(&self->budget, MOVE_PROOFS_PERCENT);

  for (int i = 0; i < count; i++) {
    Budget whole = budget_narrow(&self->budget, MAX(100 / (count - i), 25));
    int value = position_value;

    while (value >= 0 && !solver_move_reaches(self->solver, state, verdicts[i].move,
                                              value > 0 ? GOAL_WIN : GOAL_DRAW))
      value -= VALUE_WIN;
    if (value == position_value || !self->budget.spent)
      verdicts[i] = (Verdict){ verdicts[i].move, value, TRUE };
    budget_restore(&self->budget, whole);
  }
  budget_restore(&self->budget, all_moves);
}

static gboolean
is_better(const Verdict *verdict, const Verdict *other)
{
  return verdict->value != other->value ? verdict->value > other->value
                                        : verdict->proved > other->proved;
}

static void
put_best_first(Verdict *verdicts, int count, int ceiling)
{
  gboolean all_proved = TRUE;

  for (int i = 0; i < count; i++) {
    Verdict verdict = verdicts[i];

    verdict.value = MIN(verdict.value, ceiling);
    all_proved &= verdict.proved;
    verdicts[i] = verdict;
    if (is_better(&verdict, &verdicts[0])) {
      verdicts[i] = verdicts[0];
      verdicts[0] = verdict;
    }
  }
  /* A proved best stands for the position, so it may not leave room for a better move. */
  if (!all_proved && verdicts[0].value < ceiling)
    verdicts[0].proved = FALSE;
}

/* Of moves with the same proved value, the best is the one that play would pick. */
static void
break_proved_tie(Thinker *self, const State *state, Verdict *verdicts, int count)
{
  Effort effort = thinker_get_effort(self);
  Move choice = thinker_choose(self, state, self->budget).move;

  self->depth = effort.depth;
  for (int i = 1; i < count; i++) {
    if (verdicts[i].move == choice && !is_better(&verdicts[0], &verdicts[i])) {
      verdicts[i].move = verdicts[0].move;
      verdicts[0].move = choice;
    }
  }
}

int
thinker_analyse(Thinker *self, const State *state, Budget budget, Verdict *verdicts)
{
  Candidate candidates[FANQI_MAX_ACTIONS];
  int count, value, ceiling = VALUE_WIN;

  /* The first depth costs microseconds, and without it there would be no answer. */
  thinker_begin_turn(self, BUDGET_UNLIMITED);
  count = search_rank_moves(self->search, state, candidates);
  for (int i = 0; i < count; i++)
    verdicts[i] = (Verdict){ candidates[i].move };
  deepen(self, state, verdicts, count);
  budget_restore(&self->budget, budget);

  if (thinker_prove(self, state, POSITION_PROOF_PERCENT, &value)) {
    ceiling = value;
    prove_moves(self, state, value, verdicts, count);
  }
  while (self->depth < MAX_DEPTH && deepen(self, state, verdicts, count))
    continue;

  put_best_first(verdicts, count, ceiling);
  if (verdicts[0].proved)
    break_proved_tie(self, state, verdicts, count);
  return count;
}
