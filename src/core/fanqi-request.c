/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-private.h"

/**
 * FanqiRequest:
 *
 * One question to a [iface@Strategy]: a position, a deadline and a source of random numbers.
 *
 * This is all that a strategy is ever given.
 */
struct _FanqiRequest {
  GObject parent_instance;

  FanqiState *state;
  int rating;
  gint64 work;
  gint64 deadline;
  GRand *random;
  GCancellable *stop;
};

G_DEFINE_FINAL_TYPE(FanqiRequest, fanqi_request, G_TYPE_OBJECT)

enum {
  SIGNAL_INFO,
  SIGNAL_VALUE,
  SIGNAL_LINE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
fanqi_request_finalize(GObject *object)
{
  FanqiRequest *self = FANQI_REQUEST(object);

  g_clear_pointer(&self->state, fanqi_state_unref);
  g_rand_free(self->random);
  g_clear_object(&self->stop);

  G_OBJECT_CLASS(fanqi_request_parent_class)->finalize(object);
}

static void
fanqi_request_class_init(FanqiRequestClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_request_finalize;

  /**
   * FanqiRequest::info:
   * @self: the request
   * @text: the remark
   *
   * Emitted by [method@Request.report_info], in the strategy's thread.
   */
  signals[SIGNAL_INFO] = g_signal_new("info", FANQI_TYPE_REQUEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  /**
   * FanqiRequest::value:
   * @self: the request
   * @action: the action
   * @score: the actor's expected score after it
   * @proved: whether the score is exact
   *
   * Emitted by [method@Request.report_value], in the strategy's thread.
   */
  signals[SIGNAL_VALUE] =
      g_signal_new("value", FANQI_TYPE_REQUEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                   3, FANQI_TYPE_ACTION, G_TYPE_DOUBLE, G_TYPE_BOOLEAN);

  /**
   * FanqiRequest::line:
   * @self: the request
   * @actions: (type GArray(FanqiAction)): the line
   *
   * Emitted by [method@Request.report_line], in the strategy's thread.
   */
  signals[SIGNAL_LINE] = g_signal_new("line", FANQI_TYPE_REQUEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 1, G_TYPE_ARRAY);
}

static void
fanqi_request_init(FanqiRequest *self)
{
  self->random = g_rand_new_with_seed(0);
}

/**
 * fanqi_request_new_for_state:
 * @state: a state in which the game goes on
 * @milliseconds: the time to think, from now
 * @seed: fixes the results of [method@Request.random]
 * @stop: (nullable): cancel it to ask for the answer at once
 *
 * Creates a request. Only hosts and tests need to.
 *
 * Returns: (transfer full): the request
 */
FanqiRequest *
fanqi_request_new_for_state(FanqiState *state, int milliseconds, guint32 seed, GCancellable *stop)
{
  FanqiRequest *self;

  g_return_val_if_fail(state != NULL, NULL);

  self = g_object_new(FANQI_TYPE_REQUEST, NULL);
  self->state = fanqi_state_ref(state);
  self->deadline = g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;
  g_rand_set_seed(self->random, seed);
  g_set_object(&self->stop, stop);
  return self;
}

/**
 * fanqi_request_get_state:
 * @self: a request
 *
 * Gets the state to act in. It has at least one legal action.
 *
 * Returns: (transfer none): the state
 */
FanqiState *
fanqi_request_get_state(FanqiRequest *self)
{
  g_return_val_if_fail(FANQI_IS_REQUEST(self), NULL);

  return self->state;
}

/**
 * fanqi_request_get_rating:
 * @self: a request
 *
 * Gets the strength at which to play, on the scale where Classic is 1500. A strategy may ignore it.
 *
 * Returns: the rating, or 0 if none was asked for
 */
int
fanqi_request_get_rating(FanqiRequest *self)
{
  g_return_val_if_fail(FANQI_IS_REQUEST(self), 0);

  return self->rating;
}

/**
 * fanqi_request_set_rating:
 * @self: a request
 * @rating: as for [method@Request.get_rating]
 *
 * Asks for a strength. Only hosts and tests need to.
 */
void
fanqi_request_set_rating(FanqiRequest *self, int rating)
{
  g_return_if_fail(FANQI_IS_REQUEST(self));

  self->rating = rating;
}

/**
 * fanqi_request_get_work:
 * @self: a request
 *
 * Gets how many positions to search, so that the answer is the same on any machine.
 *
 * Returns: the count, or 0 if only the deadline limits the search
 */
gint64
fanqi_request_get_work(FanqiRequest *self)
{
  g_return_val_if_fail(FANQI_IS_REQUEST(self), 0);

  return self->work;
}

/**
 * fanqi_request_set_work:
 * @self: a request
 * @nodes: as for [method@Request.get_work]
 *
 * Limits the search by work. Only hosts and tests need to.
 */
void
fanqi_request_set_work(FanqiRequest *self, gint64 nodes)
{
  g_return_if_fail(FANQI_IS_REQUEST(self));

  self->work = nodes;
}

/**
 * fanqi_request_get_deadline:
 * @self: a request
 *
 * Gets the moment by which to answer.
 *
 * Returns: microseconds, on the clock of `g_get_monotonic_time()`
 */
gint64
fanqi_request_get_deadline(FanqiRequest *self)
{
  g_return_val_if_fail(FANQI_IS_REQUEST(self), 0);

  return self->deadline;
}

/**
 * fanqi_request_should_stop:
 * @self: a request
 *
 * Tells whether to answer now. A strategy that thinks for long asks about every millisecond.
 *
 * Returns: %TRUE once the deadline has come or the host has asked for the answer
 */
gboolean
fanqi_request_should_stop(FanqiRequest *self)
{
  g_return_val_if_fail(FANQI_IS_REQUEST(self), TRUE);

  return g_cancellable_is_cancelled(self->stop) || g_get_monotonic_time() >= self->deadline;
}

/**
 * fanqi_request_random:
 * @self: a request
 * @bound: the number of choices, at least 1
 *
 * Draws a random number that follows the host's seed, so that matches can be repeated.
 *
 * Returns: a number from 0 to @bound − 1
 */
int
fanqi_request_random(FanqiRequest *self, int bound)
{
  g_return_val_if_fail(FANQI_IS_REQUEST(self), 0);
  g_return_val_if_fail(bound > 0, 0);

  return g_rand_int_range(self->random, 0, bound);
}

/**
 * fanqi_request_report_info:
 * @self: a request
 * @text: one line
 *
 * Sends a remark, such as the depth searched, as an `info` line of the protocol.
 */
void
fanqi_request_report_info(FanqiRequest *self, const char *text)
{
  g_return_if_fail(FANQI_IS_REQUEST(self));
  g_return_if_fail(text != NULL);

  g_signal_emit(self, signals[SIGNAL_INFO], 0, text);
}

/**
 * fanqi_request_report_value:
 * @self: a request
 * @action: a legal action
 * @score: the actor's expected score after it: 0 for a loss, 0.5 for a draw, 1 for a win
 * @proved: %TRUE if @score is exact against best play
 *
 * Gives the value of one action, during [vfunc@Strategy.analyse].
 */
void
fanqi_request_report_value(FanqiRequest *self, const FanqiAction *action, double score,
                           gboolean proved)
{
  g_return_if_fail(FANQI_IS_REQUEST(self));
  g_return_if_fail(action != NULL);

  g_signal_emit(self, signals[SIGNAL_VALUE], 0, action, score, proved);
}

/**
 * fanqi_request_report_line:
 * @self: a request
 * @actions: (array length=n_actions): a legal action, and the best play after it, until a piece
 * would turn up
 * @n_actions: at least 1
 *
 * Gives the play that is expected after one action, during [vfunc@Strategy.analyse].
 */
void
fanqi_request_report_line(FanqiRequest *self, const FanqiAction *actions, int n_actions)
{
  g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(FanqiAction));

  g_return_if_fail(FANQI_IS_REQUEST(self));
  g_return_if_fail(actions != NULL && n_actions > 0);

  g_array_append_vals(line, actions, n_actions);
  g_signal_emit(self, signals[SIGNAL_LINE], 0, line);
}
