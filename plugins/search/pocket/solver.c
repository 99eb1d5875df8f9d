/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Until the next attack, the count suits one player, the holder, who wants the quiet turns to run
 * out; the other is the chaser. Fewer turns left can only help the holder, so one entry of the
 * table answers for a layout at every quiet count. */

#include "solver.h"

#include "candidate.h"
#include "retrograde.h"

#define ANY_LENGTH G_MAXINT
#define EVALUATED_TURNS_LEFT 4
#define NEVER (QUIET_LIMIT + 1)
/* Most endings are one-sided, so a search first gets this share of a retrograde analysis's cost. */
#define TRIAL_PERCENT 4

typedef struct {
  guint64 check : 54;
  /* The holder succeeds with this many quiet turns left, or fewer. */
  guint64 held : 5;
  /* The chaser succeeds with this many, or more. */
  guint64 broken : 5;
} Entry;

struct Solver {
  Evaluator *evaluator;
  Budget *budget;
  Entry *table;
  gsize table_size;
};

/* Can the actor reach the goal? With a limit on the turns, a win must come within them. */
typedef struct {
  State state;
  Goal goal;
  int turns;
  guint64 key;
} Question;

typedef enum {
  ANSWER_NO,
  ANSWER_YES,
  ANSWER_UNKNOWN,
} Answer;

Solver *
solver_new(Evaluator *evaluator, Budget *budget, int table_bits)
{
  Solver *self = g_new(Solver, 1);
  gsize size = (gsize)1 << table_bits;

  *self = (Solver){ evaluator, budget, g_new0(Entry, size), size };
  return self;
}

void
solver_free(Solver *self)
{
  g_free(self->table);
  g_free(self);
}

void
solver_clear(Solver *self, int table_bits)
{
  self->table_size = (gsize)1 << table_bits;
  memset(self->table, 0, self->table_size * sizeof(Entry));
}

static int
turns_left(const Question *question)
{
  return QUIET_LIMIT - question->state.quiet;
}

static gboolean
actor_holds(const Question *question)
{
  return state_lead(&question->state) >= (int)question->goal;
}

static Entry *
find_pair(Solver *self, const Question *question)
{
  return &self->table[question->key & (self->table_size - 2)];
}

static void
init_question(Solver *self, Question *question, Goal goal, int turns)
{
  question->goal = goal;
  question->turns = turns;
  question->key =
      turns == ANY_LENGTH
          ? state_layout_key(&question->state)
          : hash_mix(key_with_quiet(state_layout_key(&question->state), question->state.quiet) +
                     turns);
  question->key ^= goal == GOAL_WIN ? G_MAXUINT64 : 0;
  __builtin_prefetch(find_pair(self, question));
}

/* The actor reaches a goal exactly when the other player misses the opposite one. */
static void
init_reply(Solver *self, const State *state, Goal goal, int turns, Move move, Question *reply)
{
  state_move(state, move, &reply->state);
  init_question(self, reply, goal == GOAL_WIN ? GOAL_DRAW : GOAL_WIN,
                turns - (turns != ANY_LENGTH));
}

static Entry
probe(Solver *self, const Question *question)
{
  const Entry *pair = find_pair(self, question);
  Entry blank = { question->key >> 10, 0, NEVER };

  if (pair[0].check == blank.check)
    return pair[0];
  return pair[1].check == blank.check ? pair[1] : blank;
}

static void
store(Solver *self, const Question *question, gboolean reached)
{
  Entry *pair = find_pair(self, question);
  Entry entry = probe(self, question);

  if (reached == actor_holds(question))
    entry.held = MAX(turns_left(question), (int)entry.held);
  else
    entry.broken = MIN(turns_left(question), (int)entry.broken);
  if (pair[0].check != entry.check)
    pair[1] = pair[0];
  pair[0] = entry;
}

static Answer
answer_by_counting(const Question *question)
{
  const State *state = &question->state;
  int goal = (int)question->goal;

  if (state_is_over(state))
    return actor_holds(question);

  if (question->turns != ANY_LENGTH) {
    int defender = state->turn ^ goal;
    int wipe_out = 2 * state->count[defender] - goal;

    /* Too few turns for either ending: only a draw, or the lack of a win, is reached. */
    if (question->turns < MIN(wipe_out, turns_left(question)))
      return goal == GOAL_DRAW;
  } else if (actor_holds(question)) {
    if (state_sure_lead(state, state->turn) >= goal)
      return ANSWER_YES;
  } else if (state_sure_lead(state, !state->turn) > -goal) {
    return ANSWER_NO;
  }
  return ANSWER_UNKNOWN;
}

static Answer
answer_at_once(Solver *self, const Question *question)
{
  Answer answer = answer_by_counting(question);
  Entry entry;

  if (answer != ANSWER_UNKNOWN)
    return answer;
  entry = probe(self, question);
  if (turns_left(question) <= (int)entry.held)
    return actor_holds(question);
  if (turns_left(question) >= (int)entry.broken)
    return !actor_holds(question);
  return ANSWER_UNKNOWN;
}

/* Order matters only where some move succeeds. */
static gboolean
is_worth_ordering(Solver *self, const Question *question)
{
  int hopeless = question->goal == GOAL_WIN ? VALUE_WIN / 8 : -VALUE_WIN * 7 / 8;

  return turns_left(question) >= EVALUATED_TURNS_LEFT &&
         evaluate(self->evaluator, &question->state) > hopeless;
}

/* A holder first tries attacks, which simplify, and then layouts that have held before. Both keep
 * the proof small. */
static int
rate_reply(Solver *self, const Question *reply, gboolean evaluated)
{
  if (!actor_holds(reply)) {
    int held = reply->state.quiet == 0 ? NEVER : (int)probe(self, reply).held;

    if (held > 0)
      return VALUE_WIN + held;
  }
  if (!evaluated)
    return 0;
  self->budget->nodes++;
  return -evaluate(self->evaluator, &reply->state);
}

static gboolean reaches(Solver *self, const Question *question);

static gboolean
some_move_reaches(Solver *self, const Question *question)
{
  Move moves[MAX_MOVES];
  Question replies[MAX_MOVES];
  /* Here a candidate's move is an index into the replies. */
  Candidate open[MAX_MOVES];
  int count = state_list_moves(&question->state, moves), n_open = 0;
  gboolean evaluated;

  for (int i = 0; i < count; i++)
    init_reply(self, &question->state, question->goal, question->turns, moves[i], &replies[i]);
  for (int i = 0; i < count; i++) {
    Answer answer = answer_at_once(self, &replies[i]);

    if (answer == ANSWER_NO)
      return TRUE;
    if (answer == ANSWER_UNKNOWN)
      open[n_open++].move = i;
  }

  evaluated = n_open > 1 && is_worth_ordering(self, question);
  for (int i = 0; i < n_open; i++)
    open[i].score = rate_reply(self, &replies[open[i].move], evaluated);
  sort_candidates(open, n_open);

  for (int i = 0; i < n_open && !self->budget->spent; i++)
    if (!reaches(self, &replies[open[i].move]))
      return TRUE;
  return FALSE;
}

static gboolean
reaches(Solver *self, const Question *question)
{
  Answer answer = answer_at_once(self, question);
  gboolean reached;

  if (answer != ANSWER_UNKNOWN || budget_spend(self->budget))
    return answer == ANSWER_YES;
  reached = some_move_reaches(self, question);
  if (!self->budget->spent)
    store(self, question, reached);
  return reached;
}

static gboolean
affords_retrograde(Solver *self, const State *state, int percent)
{
  return count_bits(state->alive) <= RETROGRADE_PIECES &&
         budget_affords(self->budget, retrograde_count_nodes(state) * percent / 100);
}

static gboolean
is_easy(Solver *self, const Question *question)
{
  Budget whole = *self->budget;
  gboolean answered;

  self->budget->node_limit =
      whole.nodes + retrograde_count_nodes(&question->state) * TRIAL_PERCENT / 100;
  reaches(self, question);
  answered = !self->budget->spent;
  budget_restore(self->budget, whole);
  return answered;
}

/* Puts the answer for every move into the table. */
static void
solve_by_retrograde(Solver *self, const Question *question)
{
  Move moves[MAX_MOVES];
  gboolean reached[MAX_MOVES];
  int count = state_list_moves(&question->state, moves);

  if (!retrograde_solve(&question->state, question->goal, self->budget, moves, count, reached))
    return;
  self->budget->nodes += retrograde_count_nodes(&question->state);
  for (int i = 0; i < count; i++) {
    Question reply;

    init_reply(self, &question->state, question->goal, ANY_LENGTH, moves[i], &reply);
    store(self, &reply, !reached[i]);
  }
}

gboolean
solver_will_finish(Solver *self, const State *state)
{
  /* There are two goals to ask about. */
  return affords_retrograde(self, state, 2 * (100 + 2 * TRIAL_PERCENT));
}

static gboolean
position_reaches(Solver *self, const State *state, Goal goal)
{
  Question question = { *state };

  init_question(self, &question, goal, ANY_LENGTH);
  if (affords_retrograde(self, state, 100 + 2 * TRIAL_PERCENT) && !is_easy(self, &question))
    solve_by_retrograde(self, &question);
  return reaches(self, &question);
}

gboolean
solver_solve(Solver *self, const State *state, const KeyHistory *history, int *value)
{
  /* Asking the likelier end first often saves the second proof. */
  if (state_is_over(state) || evaluate(self->evaluator, state) > 0)
    *value = position_reaches(self, state, GOAL_WIN)    ? VALUE_WIN
             : position_reaches(self, state, GOAL_DRAW) ? 0
                                                        : -VALUE_WIN;
  else
    *value = !position_reaches(self, state, GOAL_DRAW) ? -VALUE_WIN
             : position_reaches(self, state, GOAL_WIN) ? VALUE_WIN
                                                       : 0;
  return !self->budget->spent;
}

static gboolean
move_reaches(Solver *self, const State *state, Move move, Goal goal, int turns)
{
  Question reply;

  init_reply(self, state, goal, turns, move, &reply);
  return !reaches(self, &reply) && !self->budget->spent;
}

gboolean
solver_move_reaches(Solver *self, const State *state, Move move, Goal goal)
{
  return move_reaches(self, state, move, goal, ANY_LENGTH);
}

gboolean
solver_move_wins_within(Solver *self, const State *state, Move move, int turns)
{
  return move_reaches(self, state, move, GOAL_WIN, turns);
}
