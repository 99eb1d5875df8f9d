/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle-maker.h"

#include "solver.h"

#define MIN_PIECES 4
#define MAX_PIECES 7
#define MIN_ACTIONS 6
#define MAX_DEPTH FANQI_PUZZLE_MAX_LINE

/* Small enough for the test to prove every puzzle again in a few seconds. */
#define PROOF_NODES 400000
#define LINE_NODES 4000000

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

/* How many actions reach the goal, counted no further than 2. @right is the last of them. */
static int
count_right_actions(const Task *task, const FanqiPosition *position, FanqiAction *right)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];
  int n_actions = fanqi_position_fill_actions(position, actions);
  int count = 0;

  for (int i = 0; i < n_actions && count < 2; i++) {
    if (solver_action_reaches(task->solver, position, &actions[i], task->goal)) {
      *right = actions[i];
      count++;
    }
  }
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

/* Leaves the depth at 0 for a dull position. */
static void
classify(const Task *task, const FanqiPosition *position, const FanqiAction *right, Find *find)
{
  int turns = count_turns_after(task, position, right);

  if (right->kind == FANQI_ACTION_ATTACK) {
    find->theme = THEME_ATTACK;
    if (turns > 0 || count_attacks(position) > 1)
      find->depth = turns + 1;
  } else if (turns > 0) {
    find->theme = THEME_HUNT;
    find->depth = turns + 1;
  } else {
    find->theme = THEME_HOLD;
    find->depth = measure_defence(task, position, right);
  }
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

/* Appends the best action, unless the goal is in hand and the enemy has no try left. */
static gboolean
extend_line(const Task *task, FanqiPosition *position, FanqiPuzzle *puzzle)
{
  gboolean own = fanqi_position_get_turn(position) == task->color;
  FanqiAction actions[FANQI_MAX_ACTIONS];
  int n_actions = fanqi_position_fill_actions(position, actions);
  int best_rating = own || puzzle->line_length == 1 ? -1 : 1;
  const FanqiAction *best = NULL;

  for (int i = 0; i < n_actions; i++) {
    int rating = (own ? rate_own_action : rate_enemy_action)(task, position, &actions[i]);

    if (rating > best_rating) {
      best_rating = rating;
      best = &actions[i];
    }
  }
  if (!best)
    return FALSE;
  puzzle->line[puzzle->line_length++] = *best;
  *position = play(position, best);
  return puzzle->line_length < FANQI_PUZZLE_MAX_LINE;
}

int
count_all_pieces(const FanqiPosition *position)
{
  return fanqi_position_count_pieces(position, FANQI_COLOR_RED) +
         fanqi_position_count_pieces(position, FANQI_COLOR_BLACK);
}

static gboolean
is_candidate(const FanqiPosition *position)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];
  int pieces = count_all_pieces(position);
  int lead = 2 * fanqi_position_count_pieces(position, FANQI_COLOR_RED) - pieces;
  int turns = pieces == MIN_PIECES ? GLANCE_TURNS_WITH_FEWEST_PIECES : GLANCE_TURNS;
  SolverValue goal;

  return fanqi_position_get_pool_size(position) == 0 && pieces >= MIN_PIECES &&
         pieces <= MAX_PIECES && ABS(lead) <= 2 &&
         fanqi_position_fill_actions(position, actions) >= MIN_ACTIONS &&
         has_one_answer(position, turns, GLANCE_NODES, &goal, actions);
}

gboolean
make_puzzle(const FanqiPosition *position, Find *find)
{
  g_autoptr(Solver) solver = NULL;
  Task task = { .color = fanqi_position_get_turn(position) };
  FanqiPosition walk = *position;
  FanqiAction right;

  if (!is_candidate(position) ||
      !has_one_answer(position, FANQI_QUIET_LIMIT, PROOF_NODES, &task.goal, &right))
    return FALSE;

  task.solver = solver = solver_new(position, LINE_NODES);
  *find = (Find){ .puzzle.position = *position };
  classify(&task, position, &right, find);
  if (find->depth == 0 || find->depth > MAX_DEPTH)
    return FALSE;

  find->puzzle.goal = task.goal == SOLVER_WIN ? FANQI_PUZZLE_WIN : FANQI_PUZZLE_DRAW;
  find->puzzle.level = MAX(0, MIN((find->depth - 2) / 2, FANQI_PUZZLE_HARD));
  while (extend_line(&task, &walk, &find->puzzle))
    continue;
  return !solver_gave_up(solver);
}
