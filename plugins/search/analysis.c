/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The value of every move, for hints and reviews. */

#include "thinker-private.h"

#include "tuning.h"

#include <math.h>

#define POSITION_PROOF_PERCENT (TABLE_PIECES > 0 ? 80 : 40)
/* The rest is kept for breaking ties and for the lines. */
#define VALUES_PERCENT 95
#define MOVE_PROOFS_PERCENT 50
#define LEAST_DOUBT 0.001
/* Where the hash table has nothing, a line goes on by short searches: to this length, and then for
 * as long as the best move is an attack. */
#define SHORTEST_LINE 4
#define LINE_DEPTH 2
#define LINE_MOVE_NODES 400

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
  int values[MAX_MOVES];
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

    while (value >= 0 &&
           !thinker_move_reaches(self, state, verdicts[i].move, value > 0 ? GOAL_WIN : GOAL_DRAW))
      value -= VALUE_WIN;
    if (value == position_value || TABLE_PIECES > 0 || !self->budget.spent)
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

/* No move is worth more than @ceiling. */
static void
sort_verdicts(Verdict *verdicts, int count, int ceiling)
{
  gboolean all_proved = TRUE;

  for (int i = 0; i < count; i++) {
    Verdict verdict = verdicts[i];
    int place = i;

    verdict.value = MIN(verdict.value, ceiling);
    all_proved &= verdict.proved;
    for (; place > 0 && is_better(&verdict, &verdicts[place - 1]); place--)
      verdicts[place] = verdicts[place - 1];
    verdicts[place] = verdict;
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
  Move choice = thinker_choose(self, state, &self->trail, self->budget).move;

  self->depth = effort.depth;
  for (int i = 1; i < count; i++) {
    if (verdicts[i].move == choice && !is_better(&verdicts[0], &verdicts[i])) {
      verdicts[i].move = verdicts[0].move;
      verdicts[0].move = choice;
    }
  }
}

int
thinker_analyse(Thinker *self, const State *state, const Trail *trail, Budget budget,
                Verdict *verdicts)
{
  Candidate candidates[MAX_MOVES];
  int count, value, ceiling = VALUE_WIN;
  Budget whole;

  /* The first depth costs microseconds, and without it there would be no answer. */
  thinker_begin_turn(self, state, trail, BUDGET_UNLIMITED);
  count = search_rank_moves(self->search, state, candidates);
  for (int i = 0; i < count; i++)
    verdicts[i] = (Verdict){ candidates[i].move };
  deepen(self, state, verdicts, count);
  budget_restore(&self->budget, budget);
  whole = budget_narrow(&self->budget, VALUES_PERCENT);

  if (thinker_prove(self, state, POSITION_PROOF_PERCENT, &value)) {
    ceiling = value;
    prove_moves(self, state, value, verdicts, count);
  }
  while (budget_allows_depth(&self->budget, self->depth + 1) &&
         deepen(self, state, verdicts, count))
    continue;
  budget_restore(&self->budget, whole);

  sort_verdicts(verdicts, count, ceiling);
  if (verdicts[0].proved)
    break_proved_tie(self, state, verdicts, count);
  return count;
}

static gboolean
is_legal(const State *state, Move move)
{
  Move moves[MAX_MOVES];

  for (int i = state_list_moves(state, moves) - 1; i >= 0; i--)
    if (moves[i] == move)
      return TRUE;
  return FALSE;
}

static gboolean
has_solver_for(const State *state)
{
  return HAS_SOLVER && state->pool == 0 &&
         (TABLE_PIECES == 0 || count_bits(state->alive) <= TABLE_PIECES);
}

/* The move after a line of @length moves, or MOVE_NONE to end the line there. */
static Move
continue_line(Thinker *self, const State *state, Verdict *verdict, gboolean thorough, int length)
{
  Move move = MOVE_NONE;

  self->budget.node_limit = self->budget.nodes + LINE_MOVE_NODES;
  self->budget.spent = budget_is_late(&self->budget);
  verdict->value = -verdict->value;
  if (thorough && verdict->proved && has_solver_for(state))
    move = thinker_choose_with_proof(self, state, verdict->value);
  if (move == MOVE_NONE)
    move = search_probe_move(self->search, state);
  if (move != MOVE_NONE || !thorough || self->budget.spent)
    return move;

  search_best_move(self->search, state, LINE_DEPTH, &move);
  return move != MOVE_NONE && (length < SHORTEST_LINE || move_is_attack(move, state)) ? move
                                                                                      : MOVE_NONE;
}

int
thinker_find_line(Thinker *self, const State *state, Verdict verdict, gboolean thorough,
                  FanqiAction *line)
{
  const Trail root = self->trail;
  State now = *state, next;
  int length = 0;

  for (Move move = verdict.move; is_legal(&now, move);
       move = continue_line(self, &now, &verdict, thorough, length)) {
    line[length++] = move_to_action(move, &now);
    if (move_is_flip(move) || length == MAX_LINE)
      break;
    state_move(&now, move, &next);
    now = next;
    if (state_is_over(&now) || trail_is_draw(&self->trail, state_layout_key(&now), now.quiet))
      break;
    trail_play(&self->trail, &now);
    search_set_trail(self->search, &self->trail);
  }
  self->trail = root;
  return length;
}
