/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The endgame tables are exact, and Master wins what they say is won. With `-m thorough` this is
 * also the benchmark of converted endings. */

#include "solver.h"
#include "suite.h"

#define TABLE_BITS 12
#define NODES 2000
#define N_MATERIALS (g_test_thorough() ? 400 : 12)
#define PLACINGS_TRIED 300

typedef struct {
  Evaluator *evaluator;
  Budget budget;
  Solver *solver;
  RootSearch *root;
  Rng rng;
  const FanqiVariant *variant;
} Fixture;

static void
set_up(Fixture *self, gconstpointer data)
{
  self->variant = fanqi_variant_find(data);
  self->evaluator = evaluator_new(network_for_variant(self->variant), NULL, 0);
  self->budget = BUDGET_UNLIMITED;
  self->solver = solver_new(self->evaluator, &self->budget, TABLE_BITS);
  self->root = root_search_new(self->evaluator, TABLE_BITS);
  self->rng = rng_new(9);
}

static void
tear_down(Fixture *self, gconstpointer data)
{
  root_search_free(self->root);
  solver_free(self->solver);
  evaluator_free(self->evaluator);
}

/* Four pieces, of both sides. */
static Pieces
pick_material(Rng *rng)
{
  Pieces pieces = 1U << rng_below(rng, ARMY_SIZE) | 1U << (ARMY_SIZE + rng_below(rng, ARMY_SIZE));

  while (count_bits(pieces) < TABLE_PIECES)
    pieces |= 1U << rng_below(rng, N_PIECES);
  return pieces;
}

static State
place_at_random(Fixture *self, Pieces pieces)
{
  State state, next;

  state_init_start(&state, self->variant);
  state.alive = state.pool = state.count[0] = state.count[1] = 0;
  foreach (piece, pieces) {
    int kind = kind_of_piece((int)piece);
    Pieces unused = pieces_of_kind(kind) & ~state.alive;

    int point = rng_pick_bit(&self->rng, state.face_down);

    state_reveal(&state, move_make(point, point), kind, &next);
    state = next;
    state.alive |= unused & -unused;
    state.count[kind >= N_RANKS]++;
  }
  state.face_down = 0;
  state.turn = rng_below(&self->rng, 2);
  return state;
}

static int
value_of(Fixture *self, const State *state)
{
  int value;

  if (!state_is_settled(state, &value))
    g_assert_true(solver_solve(self->solver, state, NULL, &value));
  return value;
}

/* The quiet count only rises until an attack, so values that each follow from the next turn's are
 * the true ones. */
static void
assert_follows_from_moves(Fixture *self, const State *state)
{
  Move moves[MAX_MOVES];
  int best = -VALUE_WIN;

  if (state_is_over(state))
    return;
  for (int i = state_list_moves(state, moves) - 1; i >= 0; i--) {
    State next;
    int value;

    state_move(state, moves[i], &next);
    value = value_for_mover(&next, value_of(self, &next));
    best = MAX(best, value);
  }
  g_assert_cmpint(value_of(self, state), ==, best);
}

static int
turns_of(Fixture *self, const State *state)
{
  int value, turns = 0;

  if (!state_is_over(state) && value_of(self, state) != 0)
    g_assert_true(solver_probe(self->solver, state, &value, &turns));
  return turns;
}

static void
test_tables_are_exact(Fixture *self, gconstpointer data)
{
  for (int round = 0; round < N_MATERIALS; round++) {
    Pieces pieces = pick_material(&self->rng);

    for (int i = 0; i < PLACINGS_TRIED; i++) {
      State state = place_at_random(self, i % 4 ? pieces : pieces & (pieces - 1));
      int last_in_time = state.rules.quiet_limit - turns_of(self, &state);

      assert_follows_from_moves(self, &state);
      for (state.quiet = last_in_time; state.quiet <= last_in_time + 1; state.quiet++)
        assert_follows_from_moves(self, &state);
    }
  }
}

/* The loser is Master too, which puts each loss off for as long as can be. */
static void
assert_converts(Fixture *self, State state)
{
  int winner = state.turn, value;
  KeyHistory history = { 0 };
  State next;

  for (; !game_is_settled(&history, &state, &value); state = next) {
    RootMove root_move;

    g_assert_cmpint(key_history_count(&history, state_layout_key(&state), state.quiet), ==, 0);
    key_history_play(&history, &state);
    root_move = root_search_choose(self->root, &state, &history, BUDGET_OF_NODES(NODES));
    state_move(&state, root_move.move, &next);
  }
  g_assert_cmpint(state.turn == winner ? value : -value, ==, VALUE_WIN);
}

/* Takes the longest win found for each material, with not one turn to spare. */
static void
test_converts(Fixture *self, gconstpointer data)
{
  int converted = 0, longest = 0;

  for (int round = 0; round < N_MATERIALS; round++) {
    Pieces pieces = pick_material(&self->rng);
    State hardest = { 0 };
    int most = 0;

    for (int i = 0; i < PLACINGS_TRIED; i++) {
      State state = place_at_random(self, pieces);

      if (value_of(self, &state) > 0 && turns_of(self, &state) > most) {
        most = turns_of(self, &state);
        hardest = state;
      }
    }
    if (most > 0) {
      hardest.quiet = hardest.rules.quiet_limit - most;
      assert_converts(self, hardest);
      converted++;
      longest = MAX(longest, most);
    }
  }
  g_test_message("Converted %d endings, the longest %d turns from an attack", converted, longest);
  g_assert_cmpint(converted, >, N_MATERIALS / 2);
}

void
add_ending_tests(void)
{
  static const char *const all_rules[] = { "banqi",
                                           "banqi+chain+charge+diagonal+nochase+quiet180" };

  for (gsize i = 0; i < G_N_ELEMENTS(all_rules); i++) {
    g_autofree char *exact = g_strconcat("/endings/tables-are-exact/", all_rules[i], NULL);
    g_autofree char *converts = g_strconcat("/endings/converts/", all_rules[i], NULL);

    g_test_add(exact, Fixture, all_rules[i], set_up, test_tables_are_exact, tear_down);
    g_test_add(converts, Fixture, all_rules[i], set_up, test_converts, tear_down);
  }
}
