/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-private.h"

#include <glib/gi18n-lib.h>

/**
 * FanqiStrategy:
 *
 * What an opponent plugin implements.
 *
 * The host makes one instance in a process of its own, and calls it from a worker thread, one
 * request at a time. The calls may block until the request's deadline.
 */
G_DEFINE_INTERFACE(FanqiStrategy, fanqi_strategy, G_TYPE_OBJECT)

typedef FanqiAction *(*Answer)(FanqiStrategy *self, FanqiRequest *request, GError **error);

static void
fanqi_strategy_default_init(FanqiStrategyInterface *iface)
{
}

static FanqiAction *
ask(FanqiStrategy *self, Answer answer, FanqiRequest *request, GError **error)
{
  GError *failure = NULL;
  g_autoptr(FanqiAction) action = answer ? answer(self, request, &failure) : NULL;

  if (failure) {
    g_propagate_error(error, failure);
    return NULL;
  }
  /* A Python exception arrives as no action and no error. */
  if (!action)
    g_set_error_literal(error, FANQI_ERROR, FANQI_ERROR_NO_ACTION,
                        _("The plugin returned no action"));
  return g_steal_pointer(&action);
}

/**
 * fanqi_strategy_choose:
 * @self: a strategy
 * @request: the position and the time
 * @error: where to put the cause of a failure
 *
 * Picks the action to play.
 *
 * Returns: (transfer full): a legal action, or %NULL on failure
 */
FanqiAction *
fanqi_strategy_choose(FanqiStrategy *self, FanqiRequest *request, GError **error)
{
  g_return_val_if_fail(FANQI_IS_STRATEGY(self), NULL);
  g_return_val_if_fail(FANQI_IS_REQUEST(request), NULL);

  return ask(self, FANQI_STRATEGY_GET_IFACE(self)->choose, request, error);
}

/**
 * fanqi_strategy_analyse:
 * @self: a strategy
 * @request: the position and the time
 * @error: where to put the cause of a failure
 *
 * Calls [method@Request.report_value] once for each legal action.
 *
 * Returns: (transfer full): the best action, or %NULL on failure
 */
FanqiAction *
fanqi_strategy_analyse(FanqiStrategy *self, FanqiRequest *request, GError **error)
{
  g_return_val_if_fail(FANQI_IS_STRATEGY(self), NULL);
  g_return_val_if_fail(FANQI_IS_REQUEST(request), NULL);

  if (!FANQI_STRATEGY_GET_IFACE(self)->analyse) {
    g_set_error_literal(error, FANQI_ERROR, FANQI_ERROR_UNSUPPORTED,
                        _("This opponent cannot analyse"));
    return NULL;
  }
  return ask(self, FANQI_STRATEGY_GET_IFACE(self)->analyse, request, error);
}
