/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The value of every move, for hints and reviews. */

#include "root-search-private.h"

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
root_move_get_score(const RootMove *self)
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
deepen(RootSearch *self, const State *state, RootMove *root_moves, int count)
{
  int values[MAX_MOVES];
  gboolean any_open = FALSE;

  for (int i = 0; i < count; i++) {
    values[i] = root_moves[i].proved ? root_moves[i].value
                                     : search_move(self->search, state, root_moves[i].move,
                                                   self->depth + 1, -VALUE_WIN, VALUE_WIN);
    if (self->budget.spent)
      return FALSE;
  }

  self->depth++;
  for (int i = 0; i < count; i++) {
    root_moves[i].value = values[i];
    root_moves[i].proved |= ABS(values[i]) == VALUE_WIN;
    any_open |= !root_moves[i].proved;
  }
  return any_open;
}

/* Proves what it can of the moves, in a position whose own value is proved. */
static void
prove_moves(RootSearch *self, const State *state, int position_value, RootMove *root_moves,
            int count)
{
  Budget all_moves = budget_narrow(&self->budget, MOVE_PROOFS_PERCENT);

  for (int i = 0; i < count; i++) {
    Budget whole = budget_narrow(&self->budget, MAX(100 / (count - i), 25));
    int value;

    if (root_search_prove_move(self, state, root_moves[i].move, position_value, &value))
      root_moves[i] = (RootMove){ root_moves[i].move, value, TRUE };
    budget_restore(&self->budget, whole);
  }
  budget_restore(&self->budget, all_moves);
}

static gboolean
is_better(const RootMove *root_move, const RootMove *other)
{
  return root_move->value != other->value ? root_move->value > other->value
                                          : root_move->proved > other->proved;
}

/* No move is worth more than @ceiling. */
static void
sort_root_moves(RootMove *root_moves, int count, int ceiling)
{
  gboolean all_proved = TRUE;

  for (int i = 0; i < count; i++) {
    RootMove root_move = root_moves[i];
    int place = i;

    root_move.value = MIN(root_move.value, ceiling);
    all_proved &= root_move.proved;
    for (; place > 0 && is_better(&root_move, &root_moves[place - 1]); place--)
      root_moves[place] = root_moves[place - 1];
    root_moves[place] = root_move;
  }
  /* A proved best stands for the position, so it may not leave room for a better move. */
  if (!all_proved && root_moves[0].value < ceiling)
    root_moves[0].proved = FALSE;
}

/* Of moves with the same proved value, the best is the one that play would pick. */
static void
break_proved_tie(RootSearch *self, const State *state, RootMove *root_moves, int count)
{
  SearchStats stats = root_search_get_stats(self);
  Move choice = root_search_choose(self, state, &self->history, self->budget).move;

  self->depth = stats.depth;
  for (int i = 1; i < count; i++) {
    if (root_moves[i].move == choice && !is_better(&root_moves[0], &root_moves[i])) {
      root_moves[i].move = root_moves[0].move;
      root_moves[0].move = choice;
    }
  }
}

int
root_search_analyse(RootSearch *self, const State *state, const KeyHistory *history, Budget budget,
                    RootMove *root_moves)
{
  Candidate candidates[MAX_MOVES];
  int count, value, ceiling = VALUE_WIN;
  Budget whole;
  Move winner;

  /* The first depth costs microseconds, and without it there would be no answer. */
  root_search_begin_turn(self, state, history, BUDGET_UNLIMITED);
  count = search_rank_moves(self->search, state, candidates);
  for (int i = 0; i < count; i++)
    root_moves[i] = (RootMove){ candidates[i].move };
  deepen(self, state, root_moves, count);
  budget_restore(&self->budget, budget);
  whole = budget_narrow(&self->budget, VALUES_PERCENT);

  winner = root_search_race_for_flag(self, state);
  for (int i = 0; i < count; i++)
    if (root_moves[i].move == winner)
      root_moves[i] = (RootMove){ winner, VALUE_WIN, TRUE };
  if (root_search_prove(self, state, POSITION_PROOF_PERCENT, &value)) {
    ceiling = value;
    prove_moves(self, state, value, root_moves, count);
  }
  helpers_start(&self->helpers, self->search, self->evaluator, &self->budget, state, TRUE);
  while (budget_allows_depth(&self->budget, self->depth + 1) &&
         deepen(self, state, root_moves, count))
    helpers_set_depth(&self->helpers, self->depth + 1);
  self->budget.nodes += helpers_stop(&self->helpers);
  budget_restore(&self->budget, whole);

  sort_root_moves(root_moves, count, ceiling);
  if (root_moves[0].proved)
    break_proved_tie(self, state, root_moves, count);
  return count;
}

static gboolean
is_legal(RootSearch *self, const State *state, Move move)
{
  Move moves[MAX_MOVES];

  for (int i = game_list_moves(&self->history, state, moves) - 1; i >= 0; i--)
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
continue_line(RootSearch *self, const State *state, RootMove *root_move, gboolean thorough,
              int length)
{
  Move move = MOVE_NONE;

  self->budget.node_limit = self->budget.nodes + LINE_MOVE_NODES;
  self->budget.spent = budget_is_late(&self->budget);
  root_move->value = value_for_mover(state, root_move->value);
  if (thorough && root_move->proved && has_solver_for(state))
    move = root_search_choose_with_proof(self, state, root_move->value);
  if (move == MOVE_NONE)
    move = search_probe_move(self->search, state);
  if (move != MOVE_NONE || !thorough || self->budget.spent)
    return move;

  search_best_move(self->search, state, LINE_DEPTH, &move);
  return move != MOVE_NONE && (length < SHORTEST_LINE || move_is_attack(move, state)) ? move
                                                                                      : MOVE_NONE;
}

int
root_search_find_line(RootSearch *self, const State *state, RootMove root_move, gboolean thorough,
                      FanqiAction *line)
{
  const KeyHistory root = self->history;
  State now = *state, next;
  int length = 0;

  for (Move move = root_move.move; is_legal(self, &now, move);
       move = continue_line(self, &now, &root_move, thorough, length)) {
    line[length++] = move_to_action(move, &now);
    if (move_reveals(move, &now) || length == MAX_LINE)
      break;
    state_move(&now, move, &next);
    now = next;
    if (state_is_over(&now) ||
        key_history_is_draw(&self->history, state_layout_key(&now), now.quiet))
      break;
    key_history_play(&self->history, &now);
    search_set_history(self->search, &self->history);
  }
  self->history = root;
  return length;
}
