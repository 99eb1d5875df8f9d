/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-review-private.h"

#include "fanqi-recheck.h"

#include <math.h>

/* In nodes. docs/measurements.md has what it costs in time. */
#define USUAL_WORK 80000
#define USUAL_MILLISECONDS 75

/* A game has hundreds of outcomes of flips to judge, so the pieces of a pool share the work of a
 * few positions. */
#define POOL_SHARE 4.0
#define LEAST_OUTCOME_SHARE 0.25

/* How many times more work each further look at a position gets. */
#define DEEPENING 4

/* The share of the progress that is left which the first round stands for, and each later one. */
#define FIRST_ROUND_SHARE 0.65
#define LATER_ROUND_SHARE 0.5

typedef enum {
  QUESTION_LOOK,    /* A position of the game. */
  QUESTION_OUTCOME, /* What would follow if the action played there turned up @outcome. */
  QUESTION_RECHECK, /* What would follow from a move there. */
} QuestionKind;

typedef struct {
  QuestionKind kind;
  int index;
  double share; /* Of the review's limit. */
  FanqiAction action;
  FanqiPiece outcome;
  gboolean answered;
} Question;

struct _FanqiReview {
  GObject parent_instance;

  FanqiGame *game;
  GArray *positions;
  FanqiLimit limit;
  int n_ready;

  GArray *questions; /* Of the present round, in the order of the game. */
  guint n_answered;  /* How many from the start, without a gap. */
  int round;
};

G_DEFINE_FINAL_TYPE(FanqiReview, fanqi_review, G_TYPE_OBJECT)

enum {
  PROP_PROGRESS = 1,
  PROP_COMPLETE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static void
fanqi_review_finalize(GObject *object)
{
  FanqiReview *self = FANQI_REVIEW(object);

  g_array_unref(self->questions);
  g_clear_pointer(&self->positions, g_array_unref);
  g_clear_object(&self->game);

  G_OBJECT_CLASS(fanqi_review_parent_class)->finalize(object);
}

static void
fanqi_review_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_PROGRESS)
    g_value_set_double(value, fanqi_review_get_progress(FANQI_REVIEW(object)));
  else
    g_value_set_boolean(value, fanqi_review_is_complete(FANQI_REVIEW(object)));
}

static void
fanqi_review_class_init(FanqiReviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = fanqi_review_finalize;
  object_class->get_property = fanqi_review_get_property;

  properties[PROP_PROGRESS] = g_param_spec_double("progress", NULL, NULL, 0, 1, 0, flags);
  properties[PROP_COMPLETE] = g_param_spec_boolean("complete", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  changed_signal = g_signal_new("changed", FANQI_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
fanqi_review_init(FanqiReview *self)
{
  self->questions = g_array_new(FALSE, FALSE, sizeof(Question));
  self->limit = (FanqiLimit){ USUAL_MILLISECONDS, USUAL_WORK };
}

static FanqiReviewPosition *
get_position(FanqiReview *self, int index)
{
  return &g_array_index(self->positions, FanqiReviewPosition, index);
}

static Question *
get_question(FanqiReview *self, guint number)
{
  return &g_array_index(self->questions, Question, number);
}

static FanqiState *
make_state(FanqiReview *self, const Question *question)
{
  FanqiState *state = fanqi_game_get_state_at(self->game, question->index);

  if (question->kind == QUESTION_LOOK)
    return fanqi_state_ref(state);
  return fanqi_state_play(state, &question->action, question->outcome);
}

/* A finished game needs no engine. */
static void
add_question(FanqiReview *self, Question question)
{
  FanqiReviewPosition *position = get_position(self, question.index);
  g_autoptr(FanqiState) state = make_state(self, &question);

  if (fanqi_state_get_result(state) == FANQI_RESULT_PLAYING)
    g_array_append_val(self->questions, question);
  else if (question.kind == QUESTION_OUTCOME)
    position->outcomes[question.outcome] =
        fanqi_review_position_get_final_score(fanqi_node_get_state(position->node), state);
}

static void
add_look(FanqiReview *self, int index)
{
  double share = pow(DEEPENING, get_position(self, index)->n_looks);

  add_question(self, (Question){ QUESTION_LOOK, index, share });
}

static void
add_outcomes(FanqiReview *self, int index)
{
  const FanqiReviewPosition *position = get_position(self, index);
  FanqiState *state = fanqi_node_get_state(position->node);
  int n_pieces = fanqi_state_get_pool_size(state);
  double share = MAX(POOL_SHARE / n_pieces, LEAST_OUTCOME_SHARE);

  for (int i = 0; i < n_pieces; i++) {
    FanqiPiece piece = fanqi_state_get_pool_piece(state, i);

    if (i == 0 || piece != fanqi_state_get_pool_piece(state, i - 1))
      add_question(self,
                   (Question){ QUESTION_OUTCOME, index, share, position->played->action, piece });
  }
}

/* A recheck must be able to see what a second look at the next position saw. After a gamble,
 * though, that look hangs on a piece that the player could not know. */
static void
add_recheck(FanqiReview *self, int index)
{
  const FanqiReviewPosition *position = get_position(self, index);
  const FanqiAction *move = fanqi_recheck_choose(position);
  gboolean deep =
      get_position(self, index + 1)->n_looks > 1 && !fanqi_review_position_is_gamble(position);

  if (move)
    add_question(self, (Question){ QUESTION_RECHECK, index, deep ? DEEPENING : 1, *move });
}

FanqiReview *
fanqi_review_new(FanqiGame *game)
{
  FanqiReview *self = g_object_new(FANQI_TYPE_REVIEW, NULL);

  self->game = fanqi_game_copy(game);
  self->positions = fanqi_review_positions_new(self->game);
  for (int index = 0; index < (int)self->positions->len; index++) {
    add_look(self, index);
    if (fanqi_review_position_is_gamble(get_position(self, index)))
      add_outcomes(self, index);
  }
  if (fanqi_review_is_complete(self))
    fanqi_review_restore(self);
  return self;
}

FanqiGame *
fanqi_review_get_game(FanqiReview *self)
{
  return self->game;
}

GArray *
fanqi_review_get_positions(FanqiReview *self)
{
  return self->positions;
}

void
fanqi_review_set_think_time(FanqiReview *self, int milliseconds)
{
  g_return_if_fail(milliseconds > 0);

  self->limit = (FanqiLimit){ milliseconds };
}

void
fanqi_review_set_work(FanqiReview *self, gint64 nodes)
{
  g_return_if_fail(nodes > 0);

  self->limit = (FanqiLimit){ USUAL_MILLISECONDS, nodes };
}

int
fanqi_review_get_n_questions(FanqiReview *self)
{
  return (int)self->questions->len;
}

FanqiState *
fanqi_review_get_question(FanqiReview *self, int number, FanqiLimit *limit)
{
  const Question *question = get_question(self, number);

  limit->milliseconds = (int)ceil(self->limit.milliseconds * question->share);
  limit->work = (gint64)ceil((double)self->limit.work * question->share);
  return question->answered ? NULL : make_state(self, question);
}

static void
judge(FanqiReview *self, int n_turns)
{
  self->n_ready = n_turns;
  fanqi_review_positions_judge(self->positions, n_turns);
  g_signal_emit(self, changed_signal, 0);
}

/* A turn is ready once the position after it is answered. */
static void
judge_ready_turns(FanqiReview *self)
{
  const Question *open = get_question(self, self->n_answered);
  int n_turns = open->index - (open->kind == QUESTION_LOOK);

  if (n_turns > self->n_ready)
    judge(self, n_turns);
}

void
fanqi_review_answer(FanqiReview *self, int number, FanqiAnalysis *analysis)
{
  Question *question = get_question(self, number);
  FanqiReviewPosition *position = get_position(self, question->index);
  guint n_answered = self->n_answered;

  if (question->answered)
    return;
  question->answered = TRUE;
  if (question->kind == QUESTION_LOOK)
    fanqi_review_position_add_look(position, analysis);
  else if (question->kind == QUESTION_RECHECK)
    fanqi_recheck_end(position, &question->action, analysis);
  else
    position->outcomes[question->outcome] = fanqi_review_position_get_score_after(analysis);

  while (self->n_answered < self->questions->len && get_question(self, self->n_answered)->answered)
    self->n_answered++;
  if (self->n_answered < self->questions->len)
    judge_ready_turns(self);
  if (self->n_answered != n_answered)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PROGRESS]);
}

/* Only whole rounds decide what is asked next, so the order of the answers makes no difference. */
void
fanqi_review_end_round(FanqiReview *self)
{
  g_return_if_fail(self->n_answered == self->questions->len);

  self->n_ready = fanqi_game_get_n_turns(self->game);
  fanqi_review_positions_judge(self->positions, self->n_ready);
  self->round++;
  self->n_answered = 0;
  g_array_set_size(self->questions, 0);
  for (int index = 0; index < self->n_ready; index++)
    if (fanqi_review_position_needs_look(get_position(self, index)))
      add_look(self, index);
    else
      add_recheck(self, index);

  g_signal_emit(self, changed_signal, 0);
  if (fanqi_review_is_complete(self)) {
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PROGRESS]);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_COMPLETE]);
  }
}

void
fanqi_review_restore(FanqiReview *self)
{
  g_array_set_size(self->questions, 0);
  judge(self, fanqi_game_get_n_turns(self->game));
}

double
fanqi_review_get_progress(FanqiReview *self)
{
  double done;

  if (fanqi_review_is_complete(self))
    return 1;
  done = (double)self->n_answered / self->questions->len;
  if (self->round == 0)
    return FIRST_ROUND_SHARE * done;
  return 1 - (1 - FIRST_ROUND_SHARE) * pow(1 - LATER_ROUND_SHARE, self->round - 1 + done);
}

gboolean
fanqi_review_is_complete(FanqiReview *self)
{
  return self->questions->len == 0;
}

int
fanqi_review_get_n_turns(FanqiReview *self)
{
  return self->n_ready;
}

const FanqiReviewTurn *
fanqi_review_get_turn(FanqiReview *self, int index)
{
  return index >= 0 && index < self->n_ready ? &get_position(self, index)->turn : NULL;
}

double
fanqi_review_get_chances(FanqiReview *self, int seat, int n_turns)
{
  const FanqiReviewPosition *position;

  g_return_val_if_fail(n_turns >= 0 && n_turns <= self->n_ready, 0.5);

  position = get_position(self, n_turns);
  return seat == fanqi_node_get_seat_to_act(position->node) ? position->score : 1 - position->score;
}

FanqiGrade
fanqi_review_grade_action(FanqiReview *self, int index, const FanqiAction *action, double *cost)
{
  double lost;

  g_return_val_if_fail(index >= 0 && index < self->n_ready, FANQI_GRADE_BEST);

  lost = fanqi_review_position_get_cost(get_position(self, index), action);
  if (cost)
    *cost = lost;
  return fanqi_review_position_grade(get_position(self, index), lost);
}
