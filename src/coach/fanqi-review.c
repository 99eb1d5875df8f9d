/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-review-private.h"

#define DEFAULT_THINK_TIME 75

/* A game has up to 209 outcomes of flips to judge, so each gets a share of a position's time. */
#define OUTCOME_SHARE 3

#define FINE_COST 0.01
#define MISTAKE_COST 0.08
#define BLUNDER_COST 0.2

/* A position of the game, or the one that would follow if its flip turned up @outcome. */
typedef struct {
  int index;
  FanqiPiece outcome;
  gboolean answered;
  double score; /* For the seat to act in position @index. */
} Question;

/* A position of the game and the turn played in it. */
typedef struct {
  FanqiAnalysis analysis;
  FanqiReviewTurn turn;
  guint question; /* About the position. Those about the turn's outcomes follow it. */
} Moment;

struct _FanqiReview {
  GObject parent_instance;

  FanqiGame *game;
  Moment *moments; /* One more than the game has turns. */
  GArray *questions;
  guint n_answered; /* How many from the start, without a gap. */
  int n_ready;
  int think_time;
};

G_DEFINE_FINAL_TYPE(FanqiReview, fanqi_review, G_TYPE_OBJECT)

enum {
  PROP_PROGRESS = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint turn_reviewed_signal;

static void
fanqi_review_finalize(GObject *object)
{
  FanqiReview *self = FANQI_REVIEW(object);

  g_clear_object(&self->game);
  g_free(self->moments);
  g_array_unref(self->questions);

  G_OBJECT_CLASS(fanqi_review_parent_class)->finalize(object);
}

static void
fanqi_review_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_PROGRESS)
    g_value_set_double(value, fanqi_review_get_progress(FANQI_REVIEW(object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void
fanqi_review_class_init(FanqiReviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->finalize = fanqi_review_finalize;
  object_class->get_property = fanqi_review_get_property;

  properties[PROP_PROGRESS] = g_param_spec_double("progress", NULL, NULL, 0, 1, 0,
                                                  G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  turn_reviewed_signal = g_signal_new("turn-reviewed", FANQI_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
fanqi_review_init(FanqiReview *self)
{
  self->questions = g_array_new(FALSE, FALSE, sizeof(Question));
  self->think_time = DEFAULT_THINK_TIME;
}

static Question *
get_question(FanqiReview *self, guint number)
{
  return &g_array_index(self->questions, Question, number);
}

static void
add_position_question(FanqiReview *self, int index)
{
  const FanqiPosition *position = fanqi_game_get_position_at(self->game, index);
  Question question = { .index = index };

  if (fanqi_position_get_result(position) != FANQI_RESULT_PLAYING) {
    question.answered = TRUE;
    question.score = fanqi_review_get_final_score(self->game, fanqi_seat_of_turn(index));
  }
  self->moments[index].question = self->questions->len;
  g_array_append_val(self->questions, question);
}

static void
add_outcome_questions(FanqiReview *self, int index)
{
  const FanqiPosition *position = fanqi_game_get_position_at(self->game, index);

  if (fanqi_game_get_turn(self->game, index)->action.kind != FANQI_ACTION_FLIP ||
      fanqi_position_get_pool_size(position) == 1)
    return;

  for (FanqiPiece piece = 1; piece <= FANQI_N_PIECES; piece++) {
    Question question = { .index = index, .outcome = piece };

    if (fanqi_position_is_in_pool(position, piece))
      g_array_append_val(self->questions, question);
  }
}

FanqiReview *
fanqi_review_new(FanqiGame *game)
{
  FanqiReview *self = g_object_new(FANQI_TYPE_REVIEW, NULL);
  int n_turns = fanqi_game_get_n_turns(game);

  self->game = fanqi_game_copy(game);
  self->moments = g_new0(Moment, n_turns + 1);
  for (int index = 0; index < n_turns; index++) {
    add_position_question(self, index);
    add_outcome_questions(self, index);
  }
  add_position_question(self, n_turns);
  return self;
}

FanqiGame *
fanqi_review_get_game(FanqiReview *self)
{
  return self->game;
}

void
fanqi_review_set_think_time(FanqiReview *self, int milliseconds)
{
  g_return_if_fail(milliseconds > 0);

  self->think_time = milliseconds;
}

int
fanqi_review_get_n_questions(FanqiReview *self)
{
  return (int)self->questions->len;
}

gboolean
fanqi_review_get_question(FanqiReview *self, int number, FanqiPosition *position, int *milliseconds)
{
  const Question *question = get_question(self, number);

  *position = *fanqi_game_get_position_at(self->game, question->index);
  *milliseconds = self->think_time;
  if (question->outcome != FANQI_EMPTY) {
    fanqi_position_play(position, &fanqi_game_get_turn(self->game, question->index)->action,
                        question->outcome);
    *milliseconds = MAX(1, self->think_time / OUTCOME_SHARE);
  }
  return !question->answered;
}

static FanqiGrade
grade_cost(double cost)
{
  if (cost < FINE_COST)
    return FANQI_GRADE_BEST;
  if (cost < MISTAKE_COST)
    return FANQI_GRADE_FINE;
  return cost < BLUNDER_COST ? FANQI_GRADE_MISTAKE : FANQI_GRADE_BLUNDER;
}

static double
get_cost(const FanqiAnalysis *analysis, const FanqiAction *action)
{
  for (int i = 0; i < analysis->n_values; i++)
    if (fanqi_action_equal(&analysis->values[i].action, action))
      return MAX(0, analysis->values[0].score - analysis->values[i].score);
  g_return_val_if_reached(0);
}

/* The piece that came up is judged just as the rest of the pool is, so that luck has no bias. */
static double
get_luck(FanqiReview *self, int index)
{
  guint first = self->moments[index].question + 1;
  guint end = self->moments[index + 1].question;
  double luck = 0;

  for (guint number = first; number < end; number++) {
    const Question *question = get_question(self, number);

    if (question->outcome == fanqi_game_get_turn(self->game, index)->revealed)
      luck += question->score;
    luck -= question->score / (end - first);
  }
  return luck;
}

static void
judge_turn(FanqiReview *self, int index)
{
  const FanqiTurn *played = fanqi_game_get_turn(self->game, index);
  const FanqiAnalysis *analysis = &self->moments[index].analysis;
  FanqiReviewTurn *turn = &self->moments[index].turn;

  turn->before = get_question(self, self->moments[index].question)->score;
  turn->after = 1 - get_question(self, self->moments[index + 1].question)->score;
  turn->luck = get_luck(self, index);
  turn->best = analysis->values[0].action;

  /* A pass on time is no legal action, so only the next position has its value. */
  turn->cost =
      played->timed_out ? MAX(0, turn->before - turn->after) : get_cost(analysis, &played->action);
  turn->grade = grade_cost(turn->cost);
  turn->forced = analysis->n_values == 1 && !played->timed_out;
  if (turn->grade == FANQI_GRADE_BEST && !played->timed_out)
    turn->best = played->action;
}

void
fanqi_review_answer(FanqiReview *self, int number, const FanqiAnalysis *analysis)
{
  Question *question = get_question(self, number);
  guint n_answered = self->n_answered;

  if (question->answered)
    return;
  question->answered = TRUE;
  if (question->outcome == FANQI_EMPTY) {
    question->score = analysis->values[0].score;
    self->moments[question->index].analysis = *analysis;
  } else {
    question->score = 1 - analysis->values[0].score;
  }

  while (self->n_answered < self->questions->len && get_question(self, self->n_answered)->answered)
    self->n_answered++;
  while (self->n_ready < fanqi_game_get_n_turns(self->game) &&
         self->moments[self->n_ready + 1].question < self->n_answered) {
    int index = self->n_ready++;

    judge_turn(self, index);
    g_signal_emit(self, turn_reviewed_signal, 0, index);
  }
  if (self->n_answered != n_answered)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PROGRESS]);
}

/* The time that the first @count questions take, in that of one outcome. */
static double
get_work(FanqiReview *self, guint count)
{
  int n_positions = count > 0 ? get_question(self, count - 1)->index + 1 : 0;

  return count + (OUTCOME_SHARE - 1.0) * n_positions;
}

double
fanqi_review_get_progress(FanqiReview *self)
{
  return get_work(self, self->n_answered) / get_work(self, self->questions->len);
}

gboolean
fanqi_review_is_complete(FanqiReview *self)
{
  return self->n_answered == self->questions->len;
}

int
fanqi_review_get_n_turns(FanqiReview *self)
{
  return self->n_ready;
}

const FanqiReviewTurn *
fanqi_review_get_turn(FanqiReview *self, int index)
{
  return index >= 0 && index < self->n_ready ? &self->moments[index].turn : NULL;
}

double
fanqi_review_get_chances(FanqiReview *self, int seat, int n_turns)
{
  const Question *question;

  g_return_val_if_fail(n_turns >= 0 && n_turns <= self->n_ready, 0.5);

  question = get_question(self, self->moments[n_turns].question);
  if (!question->answered)
    return 0.5;
  return seat == fanqi_seat_of_turn(n_turns) ? question->score : 1 - question->score;
}

FanqiGrade
fanqi_review_grade_action(FanqiReview *self, int index, const FanqiAction *action, double *cost)
{
  double lost;

  g_return_val_if_fail(index >= 0 && index < self->n_ready, FANQI_GRADE_BEST);

  lost = get_cost(&self->moments[index].analysis, action);
  if (cost)
    *cost = lost;
  return grade_cost(lost);
}
