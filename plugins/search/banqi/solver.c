/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Banqi's endings come from tables, each built when a game first needs it. */

#include "solver.h"

#include "endgame-table.h"

/* A table of four pieces takes 2 MB. */
#define MAX_BYTES (20 << 20)
/* With one piece too many, the tables that an attack could lead to are worth their time only to a
 * long search. */
#define LOOK_AHEAD_NODES 50000

struct Solver {
  Budget *budget;
  /* Both map Pieces to an EndgameTable. A search sees only those that were asked for since
   * solver_clear(), so its answer does not depend on which others happen to be left. */
  GHashTable *built;
  GHashTable *ready;
  gsize n_bytes;
  /* The tables know nothing of earlier positions. But a win in N turns passes only through quicker
   * wins, so it holds if no position that would spoil it is quicker. These are the pieces of the
   * history, and for each side the longest win that holds with them. */
  Pieces history_pieces;
  int longest_safe_win[2];
};

Solver *
solver_new(Evaluator *evaluator, Budget *budget, int table_bits)
{
  Solver *self = g_new0(Solver, 1);

  self->budget = budget;
  self->built = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)endgame_table_free);
  self->ready = g_hash_table_new(NULL, NULL);
  return self;
}

void
solver_free(Solver *self)
{
  g_hash_table_unref(self->ready);
  g_hash_table_unref(self->built);
  g_free(self);
}

void
solver_clear(Solver *self, int table_bits)
{
  g_hash_table_remove_all(self->ready);
}

static const EndgameTable *
find_table(Pieces pieces, gpointer tables)
{
  return g_hash_table_lookup(tables, GUINT_TO_POINTER(pieces));
}

/* Makes ready every table that these pieces can lead to. Building costs time but no nodes, and if
 * the time runs out it goes on at the next call. */
static gboolean
prepare(Solver *self, Rules rules, Pieces pieces)
{
  EndgameTable *table = g_hash_table_lookup(self->built, GUINT_TO_POINTER(pieces));

  if (!army_of(pieces, 0) || !army_of(pieces, 1) || find_table(pieces, self->ready))
    return TRUE;
  foreach (piece, pieces)
    if (!prepare(self, rules, pieces_without(pieces, kind_of_piece((int)piece))))
      return FALSE;
  if (count_bits(pieces) > TABLE_PIECES)
    return TRUE;

  while (!table || !endgame_table_is_finished(table)) {
    if (budget_is_late(self->budget))
      return FALSE;
    if (table) {
      endgame_table_advance(table);
    } else {
      table = endgame_table_new(rules, pieces, find_table, self->ready);
      self->n_bytes += endgame_table_get_size(table);
      g_hash_table_insert(self->built, GUINT_TO_POINTER(pieces), table);
    }
  }
  g_hash_table_insert(self->ready, GUINT_TO_POINTER(pieces), table);
  return TRUE;
}

static int
winner_of(const State *state, int value)
{
  return value > 0 ? state->turn : !state->turn;
}

static int probe_move(Solver *self, const State *state, Move move, int *turns);

/* The tables hold no position in the middle of a chain, but every link leads to one of theirs. */
G_GNUC_NO_INLINE static int
probe_chain(Solver *self, const State *state)
{
  Move moves[MAX_MOVES];
  int best = -VALUE_WIN, turns;

  for (int i = state_list_sure_moves(state, moves) - 1; i >= 0; i--) {
    int value = probe_move(self, state, moves[i], &turns);

    best = MAX(best, value);
  }
  return best;
}

gboolean
solver_probe(Solver *self, const State *state, int *value, int *turns)
{
  const EndgameTable *table = state->pool ? NULL : find_table(state->alive, self->ready);

  if (!table)
    return FALSE;
  if (state_in_chain(state)) {
    *value = probe_chain(self, state);
    *turns = 1;
    return TRUE;
  }
  *value = endgame_table_probe(table, state, turns);
  return *value == 0 || state->alive != self->history_pieces ||
         *turns <= self->longest_safe_win[winner_of(state, *value)];
}

/* Takes back the steps of the history, one by one, to look its positions up. */
void
solver_set_history(Solver *self, State state, const KeyHistory *history)
{
  const EndgameTable *table = state.pool ? NULL : find_table(state.alive, self->ready);

  self->history_pieces = state.alive;
  self->longest_safe_win[0] = self->longest_safe_win[1] = G_MAXINT;
  if (!table || state_in_chain(&state))
    return;
  for (int i = history->n_played - 1; i >= 0; i--) {
    Move step = history->steps[i];
    State earlier;
    int turns, value;

    state.quiet = 0;
    value = endgame_table_probe(table, &state, &turns);
    if (value != 0 && key_history_spoils_win(history, i)) {
      int *longest = &self->longest_safe_win[winner_of(&state, value)];

      *longest = MIN(*longest, turns);
    }
    if (i > 0) {
      state_move(&state, move_make(move_target(step), move_origin(step)), &earlier);
      state = earlier;
    }
  }
}

gboolean
solver_solve(Solver *self, const State *state, const KeyHistory *history, int *value)
{
  gboolean is_long = self->budget->node_limit - self->budget->nodes >= LOOK_AHEAD_NODES;
  int turns;
  if (count_bits(state->alive) > TABLE_PIECES + is_long)
    return FALSE;
  if (self->n_bytes > MAX_BYTES) {
    g_hash_table_remove_all(self->ready);
    g_hash_table_remove_all(self->built);
    self->n_bytes = 0;
  }
  if (!prepare(self, state->rules, state->alive))
    return FALSE;
  if (history)
    solver_set_history(self, *state, history);
  return solver_probe(self, state, value, &turns);
}

/* The value of a move for the actor, or a loss if that is unknown, and the turns up to the next
 * attack, its own included. */
static int
probe_move(Solver *self, const State *state, Move move, int *turns)
{
  State next;
  int value;

  state_move(state, move, &next);
  *turns = 0;
  if (!state_is_settled(&next, &value) && !solver_probe(self, &next, &value, turns))
    return -VALUE_WIN;
  *turns = next.quiet == 0 ? 1 : *turns + 1;
  return value_for_mover(&next, value);
}

gboolean
solver_move_reaches(Solver *self, const State *state, Move move, Goal goal)
{
  int turns;

  return probe_move(self, state, move, &turns) >= (goal == GOAL_WIN ? VALUE_WIN : 0);
}

gboolean
solver_move_wins_within(Solver *self, const State *state, Move move, int turns)
{
  int needed;

  return probe_move(self, state, move, &needed) == VALUE_WIN && needed <= turns;
}
