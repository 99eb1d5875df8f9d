/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "proved-puzzle.h"

#include "puzzle-labels.h"
#include "solver.h"

#define MIN_PIECES 4
#define MAX_PIECES 7
#define MIN_ACTIONS 6
#define MAX_DEPTH 9
#define MAX_ANSWERS 16

/* Small enough for the test to prove every puzzle again in a few seconds. */
#define PROOF_NODES 400000
#define LINE_NODES 40000000

/* A short look ahead throws out most positions before the costly proof. */
#define GLANCE_TURNS 6
#define GLANCE_TURNS_WITH_FEWEST_PIECES 8
#define GLANCE_NODES 12000

typedef struct {
  Solver *solver;
  FanqiColor color;
  SolverValue goal;
} Task;

static void
advance(FanqiState **state, const FanqiAction *action)
{
  g_autoptr(FanqiState) before = *state;

  *state = fanqi_state_play(before, action, FANQI_EMPTY);
}

static int
count_turns_after(const Task *task, FanqiState *state, const FanqiAction *action)
{
  g_autoptr(FanqiState) after = fanqi_state_play(state, action, FANQI_EMPTY);

  return solver_count_turns(task->solver, after, task->color, task->goal);
}

/* Fills @right with up to @most of the actions that reach the goal, and returns how many. */
static int
find_right_actions(const Task *task, FanqiState *state, FanqiAction *right, int most)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int n_actions = fanqi_state_fill_actions(state, actions);
  int count = 0;

  for (int i = 0; i < n_actions && count < most; i++)
    if (solver_action_reaches(task->solver, state, &actions[i], task->goal))
      right[count++] = actions[i];
  return count;
}

/* How many actions reach the goal, counted no further than 2. @right is the first of them. */
static int
count_right_actions(const Task *task, FanqiState *state, FanqiAction *right)
{
  FanqiAction actions[2] = { 0 };
  int count = find_right_actions(task, state, actions, G_N_ELEMENTS(actions));

  *right = actions[0];
  return count;
}

static gboolean
has_one_answer(FanqiState *state, int horizon, int nodes, SolverValue *goal, FanqiAction *right)
{
  g_autoptr(Solver) solver = solver_new(state, nodes);
  Task task = { solver, fanqi_state_get_turn(state), SOLVER_WIN };
  int count;

  solver_set_horizon(solver, horizon);
  count = count_right_actions(&task, state, right);
  if (count == 0) {
    task.goal = SOLVER_DRAW;
    count = count_right_actions(&task, state, right);
  }
  *goal = task.goal;
  return count == 1 && !solver_gave_up(solver);
}

/* A defence is as deep as its most tempting alternative takes to fail. 0 unless two wrong moves
 * survive the next turn, since otherwise the answer is found by running away. */
static int
measure_defence(const Task *task, FanqiState *state, const FanqiAction *right)
{
  Task enemy = { task->solver, fanqi_color_get_other(task->color),
                 task->goal == SOLVER_WIN ? SOLVER_DRAW : SOLVER_WIN };
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int n_actions = fanqi_state_fill_actions(state, actions);
  int n_tempting = 0;
  int longest = 0;

  for (int i = 0; i < n_actions; i++) {
    int turns =
        fanqi_action_equal(&actions[i], right) ? 0 : count_turns_after(&enemy, state, &actions[i]);

    n_tempting += turns > 1;
    longest = MAX(longest, turns);
  }
  return n_tempting >= 2 ? longest + 2 : 0;
}

static int
count_attacks(FanqiState *state)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int n_actions = fanqi_state_fill_actions(state, actions);
  int count = 0;

  for (int i = 0; i < n_actions; i++)
    count += actions[i].kind == FANQI_ACTION_ATTACK;
  return count;
}

/* How many turns one must see ahead, or 0 for a dull position. */
static int
measure_depth(const Task *task, FanqiState *state, const FanqiAction *right)
{
  int turns = count_turns_after(task, state, right);

  if (turns > 0)
    return turns + 1;
  if (right->kind == FANQI_ACTION_ATTACK)
    return count_attacks(state) > 1;
  return measure_defence(task, state, right);
}

/* The solver takes the shortest way, and takes a piece when that is as good. */
static int
rate_own_action(const Task *task, FanqiState *state, const FanqiAction *action)
{
  if (!solver_action_reaches(task->solver, state, action, task->goal))
    return -1;
  return 2 * (SOLVER_QUIET_LIMIT - count_turns_after(task, state, action)) +
         (action->kind == FANQI_ACTION_ATTACK);
}

/* The enemy holds out longest or, with nothing to hold, tries what leaves a single answer. */
static int
rate_enemy_action(const Task *task, FanqiState *state, const FanqiAction *action)
{
  g_autoptr(FanqiState) after = fanqi_state_play(state, action, FANQI_EMPTY);
  FanqiAction answer;

  if (task->goal == SOLVER_DRAW && !solver_action_reaches(task->solver, state, action, SOLVER_DRAW))
    return -1;
  return 4 * count_turns_after(task, state, action) + 2 * (action->kind == FANQI_ACTION_ATTACK) +
         (count_right_actions(task, after, &answer) == 1);
}

/* Adds the other right actions to the solver's @turn. FALSE if there is no room for them. */
static gboolean
add_answers(const Task *task, FanqiState *state, FanqiExerciseStep *turn)
{
  FanqiAction right[FANQI_STATE_MAX_ACTIONS];
  int count = find_right_actions(task, state, right, FANQI_STATE_MAX_ACTIONS);

  if (count > MAX_ANSWERS)
    return FALSE;
  for (int i = 0; i < count; i++)
    fanqi_exercise_step_add_answer(turn, &right[i]);
  return TRUE;
}

/* Appends the best action, unless the goal is in hand and the enemy has no try left. */
static gboolean
extend_line(const Task *task, FanqiState **reached, FanqiPuzzle *puzzle)
{
  FanqiState *state = *reached;
  gboolean own = fanqi_state_get_turn(state) == task->color;
  const FanqiAction *best = NULL;
  FanqiExerciseStep *turn;
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int n_actions = fanqi_state_fill_actions(state, actions);
  int best_rating = own || puzzle->exercise->length == 1 ? -1 : 1;

  for (int i = 0; i < n_actions; i++) {
    int rating = (own ? rate_own_action : rate_enemy_action)(task, state, &actions[i]);

    if (rating > best_rating) {
      best_rating = rating;
      best = &actions[i];
    }
  }
  if (!best)
    return FALSE;
  turn = fanqi_exercise_append(puzzle->exercise, best, FANQI_EMPTY);
  if (own && !add_answers(task, state, turn)) {
    fanqi_exercise_truncate(puzzle->exercise, puzzle->exercise->length - 1);
    return FALSE;
  }
  advance(reached, &turn->answers[0]);
  return puzzle->exercise->length < MAX_DEPTH;
}

/* A line ends with an attack, or with a turn that can go wrong. */
static gboolean
ends_well(FanqiPuzzle *puzzle)
{
  const FanqiExerciseStep *last = &puzzle->exercise->line[puzzle->exercise->length - 1];
  g_autoptr(FanqiState) state = fanqi_exercise_play(puzzle->exercise, puzzle->exercise->length - 1);
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];

  return puzzle->exercise->length % 2 == 1 &&
         (last->answers[0].kind == FANQI_ACTION_ATTACK ||
          last->n_answers < fanqi_state_fill_actions(state, actions));
}

static gboolean
is_candidate(FanqiState *state)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int red = fanqi_state_count_pieces(state, FANQI_COLOR_RED);
  int black = fanqi_state_count_pieces(state, FANQI_COLOR_BLACK);
  int turns = red + black == MIN_PIECES ? GLANCE_TURNS_WITH_FEWEST_PIECES : GLANCE_TURNS;
  SolverValue goal;

  return fanqi_state_get_pool_size(state) == 0 && red + black >= MIN_PIECES &&
         red + black <= MAX_PIECES && ABS(red - black) <= 2 &&
         fanqi_state_fill_actions(state, actions) >= MIN_ACTIONS &&
         has_one_answer(state, turns, GLANCE_NODES, &goal, actions);
}

FanqiPuzzle *
proved_puzzle_make(FanqiState *state)
{
  g_autoptr(FanqiPuzzle) puzzle = NULL;
  g_autoptr(Solver) solver = NULL;
  Task task = { .color = fanqi_state_get_turn(state) };
  g_autoptr(FanqiState) reached = fanqi_state_ref(state);
  FanqiAction right;
  int depth;

  if (fanqi_state_get_variant(state) != fanqi_variant_get_default() || !is_candidate(state) ||
      !has_one_answer(state, SOLVER_QUIET_LIMIT, PROOF_NODES, &task.goal, &right))
    return NULL;

  task.solver = solver = solver_new(state, LINE_NODES);
  depth = measure_depth(&task, state, &right);
  if (depth == 0 || depth > MAX_DEPTH)
    return NULL;

  puzzle = fanqi_puzzle_new(state, task.goal == SOLVER_WIN ? FANQI_PUZZLE_WIN : FANQI_PUZZLE_DRAW,
                            FANQI_PUZZLE_PROVED);
  while (extend_line(&task, &reached, puzzle))
    continue;
  if (solver_gave_up(solver))
    return NULL;
  while (!ends_well(puzzle))
    fanqi_exercise_truncate(puzzle->exercise, puzzle->exercise->length - 1);
  return puzzle_label(puzzle, puzzle_estimate_rating(puzzle, depth)) ? g_steal_pointer(&puzzle)
                                                                     : NULL;
}

gboolean
proved_puzzle_holds(FanqiPuzzle *puzzle)
{
  g_autoptr(Solver) solver = NULL;
  Task task = { NULL, fanqi_state_get_turn(puzzle->exercise->state),
                puzzle->goal == FANQI_PUZZLE_WIN ? SOLVER_WIN : SOLVER_DRAW };
  g_autoptr(FanqiState) state = fanqi_state_ref(puzzle->exercise->state);
  gboolean holds = fanqi_state_get_variant(state) == fanqi_variant_get_default();

  if (!holds || puzzle->exercise->line[0].n_answers != 1)
    return FALSE;

  task.solver = solver = solver_new(state, LINE_NODES);
  for (int index = 0; index < puzzle->exercise->length; index++) {
    const FanqiExerciseStep *turn = &puzzle->exercise->line[index];
    FanqiAction right[FANQI_STATE_MAX_ACTIONS];

    if (index % 2 == 0) {
      holds &= find_right_actions(&task, state, right, FANQI_STATE_MAX_ACTIONS) == turn->n_answers;
      for (int i = 0; i < turn->n_answers; i++)
        holds &= solver_action_reaches(solver, state, &turn->answers[i], task.goal);
    }
    advance(&state, &turn->answers[0]);
    holds &= task.goal == SOLVER_WIN || !solver_reaches(solver, state, task.color, SOLVER_WIN);
  }
  return holds && !solver_gave_up(solver);
}
