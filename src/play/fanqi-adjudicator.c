/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-adjudicator.h"

#include "fanqi-adjudication.h"
#include "fanqi-analyst.h"

/* Small, since it is spent after every turn, beside the opponent's own thinking. */
#define LIMIT ((FanqiLimit){ .milliseconds = 1000, .work = 20000 })

struct _FanqiAdjudicator {
  GObject parent_instance;

  FanqiReferee *referee;
  gboolean is_binding;
  GCancellable *request; /* While the engine is at work. */

  /* Of the present game. */
  GPtrArray *analyses; /* The latest few, oldest first. */
  FanqiAdjudication adjudication;
  guint dismissed; /* A bit for each verdict. */
  gboolean has_engine_failed;

  /* As last notified. */
  FanqiVerdict verdict;
};

G_DEFINE_FINAL_TYPE(FanqiAdjudicator, fanqi_adjudicator, G_TYPE_OBJECT)

enum {
  PROP_VERDICT = 1,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static void update(FanqiAdjudicator *adjudicator);

static FanqiGame *
get_game(FanqiAdjudicator *self)
{
  return fanqi_referee_get_game(self->referee);
}

static int
count_computers(FanqiGame *game)
{
  return (fanqi_game_get_plugin(game, 0) != NULL) + (fanqi_game_get_plugin(game, 1) != NULL);
}

static void
on_analysed(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(GError) error = NULL;
  FanqiAnalysis *analysis = fanqi_analyst_ask_finish(result, &error);
  FanqiAdjudicator *self = user_data;

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object(&self->request);
  if (analysis) {
    if (self->analyses->len >= 2 * FANQI_ADJUDICATION_TURNS)
      g_ptr_array_remove_index(self->analyses, 0);
    g_ptr_array_add(self->analyses, analysis);
  } else {
    /* The game can do without verdicts, so the player is not troubled with this. */
    g_debug("No adjudication: %s", error->message);
    self->has_engine_failed = TRUE;
  }
  update(self);
}

/* NULL until the engine has answered; it is asked now, unless it is busy. */
static FanqiAnalysis *
get_analysis(FanqiAdjudicator *self, FanqiNode *node)
{
  FanqiState *state = fanqi_node_get_state(node);

  for (guint i = 0; i < self->analyses->len; i++)
    if (((FanqiAnalysis *)self->analyses->pdata[i])->state == state)
      return self->analyses->pdata[i];

  if (!self->request && !self->has_engine_failed) {
    self->request = g_cancellable_new();
    fanqi_analyst_ask_async(state, LIMIT, FANQI_PRIORITY_NORMAL, self->request, on_analysed, self);
  }
  return NULL;
}

/* Goes back from the last turn for as long as the turns agree. While an analysis is missing, the
 * adjudication stays what it was. */
static FanqiAdjudication
find_adjudication(FanqiAdjudicator *self)
{
  FanqiNode *node = fanqi_game_get_last(get_game(self));
  FanqiAdjudication latest = FANQI_ADJUDICATION_OPEN;

  for (int i = 0; i < FANQI_ADJUDICATION_TURNS; i++, node = fanqi_node_get_parent(node)) {
    FanqiAnalysis *analysis;
    FanqiAdjudication adjudication;

    if (!node || !fanqi_adjudication_can_be_settled(fanqi_node_get_state(node)))
      return FANQI_ADJUDICATION_OPEN;
    analysis = get_analysis(self, node);
    if (!analysis)
      return self->has_engine_failed ? FANQI_ADJUDICATION_OPEN : self->adjudication;

    adjudication = fanqi_adjudication_of_turn(node, analysis, self->adjudication);
    if (i == 0)
      latest = adjudication;
    if (adjudication != latest)
      return FANQI_ADJUDICATION_OPEN;
    if (latest == FANQI_ADJUDICATION_OPEN || latest == self->adjudication)
      break;
  }
  return latest;
}

static FanqiVerdict
find_verdict(FanqiAdjudicator *self)
{
  FanqiVerdict verdict = FANQI_VERDICT_COMPUTER_OFFERS_DRAW;

  if (self->adjudication == FANQI_ADJUDICATION_OPEN)
    return FANQI_VERDICT_NONE;
  if (self->adjudication != FANQI_ADJUDICATION_DRAWN)
    verdict = fanqi_game_get_plugin(get_game(self), fanqi_adjudicator_get_seat(self))
                  ? FANQI_VERDICT_COMPUTER_RESIGNS
                  : FANQI_VERDICT_PERSON_IS_LOST;
  return self->dismissed & 1U << verdict ? FANQI_VERDICT_NONE : verdict;
}

static void
notify_changes(FanqiAdjudicator *self)
{
  FanqiVerdict verdict = find_verdict(self);

  if (verdict == self->verdict)
    return;

  /* A person is told only once, even if the game turns round and is lost again. */
  if (self->verdict == FANQI_VERDICT_PERSON_IS_LOST)
    self->dismissed |= 1U << self->verdict;
  self->verdict = verdict;
  g_object_notify_by_pspec(G_OBJECT(self), props[PROP_VERDICT]);
}

static int
get_computer_seat(FanqiAdjudicator *self)
{
  return fanqi_game_get_plugin(get_game(self), 0) ? 0 : 1;
}

static gboolean
is_asked_for_draw(FanqiAdjudicator *self)
{
  return count_computers(get_game(self)) == 1 &&
         fanqi_referee_is_asked(self->referee, get_computer_seat(self), FANQI_OFFER_DRAW);
}

static void
answer_draw_offer(FanqiAdjudicator *self)
{
  FanqiNode *last = fanqi_game_get_last(get_game(self));
  gboolean can_be_drawn = fanqi_adjudication_can_be_drawn(fanqi_node_get_state(last));
  FanqiAnalysis *analysis = can_be_drawn ? get_analysis(self, last) : NULL;
  int computer = get_computer_seat(self);

  if (analysis && fanqi_adjudication_accepts_draw(last, analysis, computer))
    fanqi_referee_offer(self->referee, computer, FANQI_OFFER_DRAW);
  else if (analysis || !can_be_drawn || self->has_engine_failed)
    fanqi_referee_decline(self->referee, computer, FANQI_OFFER_DRAW);
}

static void
update(FanqiAdjudicator *adjudicator)
{
  g_autoptr(FanqiAdjudicator) self = g_object_ref(adjudicator);
  FanqiGame *game = get_game(self);

  if (fanqi_game_is_over(game) || count_computers(game) == 0)
    self->adjudication = FANQI_ADJUDICATION_OPEN;
  else if (fanqi_referee_get_pause(self->referee) == FANQI_PAUSE_NONE)
    self->adjudication = find_adjudication(self);
  notify_changes(self);

  if (is_asked_for_draw(self))
    answer_draw_offer(self);

  /* A computer that moved on would decline the draw without an answer. */
  if (self->request && (self->is_binding || is_asked_for_draw(self)))
    fanqi_referee_pause(self->referee, FANQI_PAUSE_ADJUDICATOR);
  else
    fanqi_referee_resume(self->referee, FANQI_PAUSE_ADJUDICATOR);
  if (self->is_binding)
    fanqi_adjudicator_accept(self);
}

static void
forget_game(FanqiAdjudicator *self)
{
  g_cancellable_cancel(self->request);
  g_clear_object(&self->request);
  g_ptr_array_set_size(self->analyses, 0);
  self->adjudication = FANQI_ADJUDICATION_OPEN;
  self->has_engine_failed = FALSE;
}

static void
on_replacing(FanqiAdjudicator *self)
{
  forget_game(self);
  notify_changes(self);
  self->dismissed = 0;
}

static void
fanqi_adjudicator_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_uint(value, FANQI_ADJUDICATOR(object)->verdict);
}

static void
fanqi_adjudicator_finalize(GObject *object)
{
  FanqiAdjudicator *self = FANQI_ADJUDICATOR(object);

  forget_game(self);
  g_ptr_array_unref(self->analyses);
  g_object_unref(self->referee);

  G_OBJECT_CLASS(fanqi_adjudicator_parent_class)->finalize(object);
}

static void
fanqi_adjudicator_class_init(FanqiAdjudicatorClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = fanqi_adjudicator_get_property;
  object_class->finalize = fanqi_adjudicator_finalize;

  props[PROP_VERDICT] =
      g_param_spec_uint("verdict", NULL, NULL, 0, FANQI_VERDICT_PERSON_IS_LOST, 0, flags);
  g_object_class_install_properties(object_class, N_PROPS, props);
}

static void
fanqi_adjudicator_init(FanqiAdjudicator *self)
{
  self->analyses = g_ptr_array_new_with_free_func((GDestroyNotify)fanqi_analysis_unref);
}

static FanqiAdjudicator *
follow(FanqiReferee *referee, gboolean is_binding)
{
  FanqiAdjudicator *self = g_object_new(FANQI_TYPE_ADJUDICATOR, NULL);

  self->referee = g_object_ref(referee);
  self->is_binding = is_binding;
  g_signal_connect_object(referee, "replacing", G_CALLBACK(on_replacing), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(referee, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  update(self);
  return self;
}

FanqiAdjudicator *
fanqi_adjudicator_new(FanqiReferee *referee)
{
  return follow(referee, FALSE);
}

FanqiAdjudicator *
fanqi_adjudicator_new_binding(FanqiReferee *referee)
{
  return follow(referee, TRUE);
}

FanqiVerdict
fanqi_adjudicator_get_verdict(FanqiAdjudicator *self)
{
  return self->verdict;
}

int
fanqi_adjudicator_get_seat(FanqiAdjudicator *self)
{
  if (self->adjudication == FANQI_ADJUDICATION_DRAWN)
    return get_computer_seat(self);
  return self->adjudication == FANQI_ADJUDICATION_FIRST_WINS ? 1 : 0;
}

void
fanqi_adjudicator_accept(FanqiAdjudicator *self)
{
  if (self->verdict == FANQI_VERDICT_COMPUTER_OFFERS_DRAW)
    fanqi_referee_end(self->referee, FANQI_ENDING_AGREEMENT, FANQI_NO_SEAT);
  else if (self->verdict != FANQI_VERDICT_NONE)
    fanqi_referee_end(self->referee, FANQI_ENDING_RESIGNATION,
                      fanqi_seat_get_other(fanqi_adjudicator_get_seat(self)));
}

void
fanqi_adjudicator_dismiss(FanqiAdjudicator *self)
{
  self->dismissed |= 1U << self->verdict;
  notify_changes(self);
}
