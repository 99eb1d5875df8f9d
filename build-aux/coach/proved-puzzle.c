/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "proved-puzzle.h"

#include "puzzle-labels.h"
#include "solver.h"

#define MIN_PIECES 4
#define MAX_PIECES 7
#define MIN_ACTIONS 6
#define MAX_DEPTH FANQI_PUZZLE_MAX_LINE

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

static FanqiPosition
play(const FanqiPosition *position, const FanqiAction *action)
{
  FanqiPosition after = *position;

  fanqi_position_play(&after, action, FANQI_EMPTY);
  return after;
}

static int
count_turns_after(const Task *task, const FanqiPosition *position, const FanqiAction *action)
{
  FanqiPosition after = play(position, action);

  return solver_count_turns(task->solver, &after, task->color, task->goal);
}

/* Fills @right with up to @most of the actions that reach the goal, and returns how many. */
static int
find_right_actions(const Task *task, const FanqiPosition *position, FanqiAction *right, int most)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];
  int n_actions = fanqi_position_fill_actions(position, actions);
  int count = 0;

  for (int i = 0; i < n_actions && count < most; i++)
    if (solver_action_reaches(task->solver, position, &actions[i], task->goal))
      right[count++] = actions[i];
  return count;
}

/* How many actions reach the goal, counted no further than 2. @right is the first of them. */
static int
count_right_actions(const Task *task, const FanqiPosition *position, FanqiAction *right)
{
  FanqiAction actions[2] = { 0 };
  int count = find_right_actions(task, position, actions, G_N_ELEMENTS(actions));

  *right = actions[0];
  return count;
}

static gboolean
has_one_answer(const FanqiPosition *position, int horizon, int nodes, SolverValue *goal,
               FanqiAction *right)
{
  g_autoptr(Solver) solver = solver_new(position, nodes);
  Task task = { solver, fanqi_position_get_turn(position), SOLVER_WIN };
  int count;

  solver_set_horizon(solver, horizon);
  count = count_right_actions(&task, position, right);
  if (count == 0) {
    task.goal = SOLVER_DRAW;
    count = count_right_actions(&task, position, right);
  }
  *goal = task.goal;
  return count == 1 && !solver_gave_up(solver);
}

/* A defence is as deep as its most tempting alternative takes to fail. 0 unless two wrong moves
 * survive the next turn, since otherwise the answer is found by running away. */
static int
measure_defence(const Task *task, const FanqiPosition *position, const FanqiAction *right)
{
  Task enemy = { task->solver, fanqi_color_get_other(task->color),
                 task->goal == SOLVER_WIN ? SOLVER_DRAW : SOLVER_WIN };
  FanqiAction actions[FANQI_MAX_ACTIONS];
  int n_actions = fanqi_position_fill_actions(position, actions);
  int n_tempting = 0;
  int longest = 0;

  for (int i = 0; i < n_actions; i++) {
    int turns = fanqi_action_equal(&actions[i], right)
                    ? 0
                    : count_turns_after(&enemy, position, &actions[i]);

    n_tempting += turns > 1;
    longest = MAX(longest, turns);
  }
  return n_tempting >= 2 ? longest + 2 : 0;
}

static int
count_attacks(const FanqiPosition *position)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];
  int n_actions = fanqi_position_fill_actions(position, actions);
  int count = 0;

  for (int i = 0; i < n_actions; i++)
    count += actions[i].kind == FANQI_ACTION_ATTACK;
  return count;
}

/* How many turns one must see ahead, or 0 for a dull position. */
static int
measure_depth(const Task *task, const FanqiPosition *position, const FanqiAction *right)
{
  int turns = count_turns_after(task, position, right);

  if (turns > 0)
    return turns + 1;
  if (right->kind == FANQI_ACTION_ATTACK)
    return count_attacks(position) > 1;
  return measure_defence(task, position, right);
}

/* The solver takes the shortest way, and takes a piece when that is as good. */
static int
rate_own_action(const Task *task, const FanqiPosition *position, const FanqiAction *action)
{
  if (!solver_action_reaches(task->solver, position, action, task->goal))
    return -1;
  return 2 * (FANQI_QUIET_LIMIT - count_turns_after(task, position, action)) +
         (action->kind == FANQI_ACTION_ATTACK);
}

/* The enemy holds out longest or, with nothing to hold, tries what leaves a single answer. */
static int
rate_enemy_action(const Task *task, const FanqiPosition *position, const FanqiAction *action)
{
  FanqiPosition after = play(position, action);
  FanqiAction answer;

  if (task->goal == SOLVER_DRAW &&
      !solver_action_reaches(task->solver, position, action, SOLVER_DRAW))
    return -1;
  return 4 * count_turns_after(task, position, action) + 2 * (action->kind == FANQI_ACTION_ATTACK) +
         (count_right_actions(task, &after, &answer) == 1);
}

/* Adds the other right actions to the solver's @turn. FALSE if there is no room for them. */
static gboolean
add_answers(const Task *task, const FanqiPosition *position, FanqiPuzzleTurn *turn)
{
  FanqiAction right[FANQI_MAX_ACTIONS];
  int count = find_right_actions(task, position, right, FANQI_MAX_ACTIONS);

  if (count > FANQI_PUZZLE_MAX_ANSWERS)
    return FALSE;
  for (int i = 0; i < count; i++)
    if (!fanqi_action_equal(&right[i], &turn->answers[0]))
      turn->answers[turn->n_answers++] = right[i];
  return TRUE;
}

/* Appends the best action, unless the goal is in hand and the enemy has no try left. */
static gboolean
extend_line(const Task *task, FanqiPosition *position, FanqiPuzzle *puzzle)
{
  gboolean own = fanqi_position_get_turn(position) == task->color;
  FanqiPuzzleTurn *turn = &puzzle->line[puzzle->line_length];
  FanqiAction actions[FANQI_MAX_ACTIONS];
  int n_actions = fanqi_position_fill_actions(position, actions);
  int best_rating = own || puzzle->line_length == 1 ? -1 : 1;

  for (int i = 0; i < n_actions; i++) {
    int rating = (own ? rate_own_action : rate_enemy_action)(task, position, &actions[i]);

    if (rating > best_rating) {
      best_rating = rating;
      *turn = (FanqiPuzzleTurn){ 1, { actions[i] } };
    }
  }
  if (turn->n_answers == 0 || (own && !add_answers(task, position, turn)))
    return FALSE;
  *position = play(position, &turn->answers[0]);
  return ++puzzle->line_length < FANQI_PUZZLE_MAX_LINE;
}

/* A line ends with an attack, or with a turn that can go wrong. */
static gboolean
ends_well(FanqiPuzzle *puzzle)
{
  const FanqiPuzzleTurn *last = &puzzle->line[puzzle->line_length - 1];
  g_autoptr(FanqiState) state = fanqi_puzzle_play(puzzle, puzzle->line_length - 1);
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];

  return puzzle->line_length % 2 == 1 &&
         (last->answers[0].kind == FANQI_ACTION_ATTACK ||
          last->n_answers < fanqi_state_fill_actions(state, actions));
}

static gboolean
is_candidate(const FanqiPosition *position)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];
  int red = fanqi_position_count_pieces(position, FANQI_COLOR_RED);
  int black = fanqi_position_count_pieces(position, FANQI_COLOR_BLACK);
  int turns = red + black == MIN_PIECES ? GLANCE_TURNS_WITH_FEWEST_PIECES : GLANCE_TURNS;
  SolverValue goal;

  return fanqi_position_get_pool_size(position) == 0 && red + black >= MIN_PIECES &&
         red + black <= MAX_PIECES && ABS(red - black) <= 2 &&
         fanqi_position_fill_actions(position, actions) >= MIN_ACTIONS &&
         has_one_answer(position, turns, GLANCE_NODES, &goal, actions);
}

FanqiPuzzle *
proved_puzzle_make(FanqiState *state)
{
  g_autoptr(FanqiPuzzle) puzzle = NULL;
  g_autoptr(Solver) solver = NULL;
  Task task = { .color = fanqi_state_get_turn(state) };
  FanqiPosition position;
  FanqiAction right;
  int depth;

  if (!fanqi_state_to_position(state, &position) || !is_candidate(&position) ||
      !has_one_answer(&position, FANQI_QUIET_LIMIT, PROOF_NODES, &task.goal, &right))
    return NULL;

  task.solver = solver = solver_new(&position, LINE_NODES);
  depth = measure_depth(&task, &position, &right);
  if (depth == 0 || depth > MAX_DEPTH)
    return NULL;

  puzzle = fanqi_puzzle_new(state);
  puzzle->goal = task.goal == SOLVER_WIN ? FANQI_PUZZLE_WIN : FANQI_PUZZLE_DRAW;
  puzzle->check = FANQI_PUZZLE_PROVED;
  while (extend_line(&task, &position, puzzle))
    continue;
  if (solver_gave_up(solver))
    return NULL;
  while (!ends_well(puzzle))
    puzzle->line_length--;
  puzzle_label(puzzle, depth);
  return g_steal_pointer(&puzzle);
}

gboolean
proved_puzzle_holds(FanqiPuzzle *puzzle)
{
  g_autoptr(Solver) solver = NULL;
  Task task = { NULL, fanqi_state_get_turn(puzzle->state),
                puzzle->goal == FANQI_PUZZLE_WIN ? SOLVER_WIN : SOLVER_DRAW };
  FanqiPosition position;
  gboolean holds = fanqi_state_to_position(puzzle->state, &position);

  if (!holds || puzzle->line[0].n_answers != 1)
    return FALSE;

  task.solver = solver = solver_new(&position, LINE_NODES);
  for (int index = 0; index < puzzle->line_length; index++) {
    const FanqiPuzzleTurn *turn = &puzzle->line[index];
    FanqiAction right[FANQI_MAX_ACTIONS];

    if (index % 2 == 0) {
      holds &= find_right_actions(&task, &position, right, FANQI_MAX_ACTIONS) == turn->n_answers;
      for (int i = 0; i < turn->n_answers; i++)
        holds &= solver_action_reaches(solver, &position, &turn->answers[i], task.goal);
    }
    position = play(&position, &turn->answers[0]);
    holds &= task.goal == SOLVER_WIN || !solver_reaches(solver, &position, task.color, SOLVER_WIN);
  }
  return holds && !solver_gave_up(solver);
}
