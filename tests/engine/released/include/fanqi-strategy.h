/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-request.h"

G_BEGIN_DECLS

/**
 * FANQI_PLUGIN_ABI:
 *
 * The value that a `.plugin` file must give for `X-Fanqi-ABI`.
 */
#define FANQI_PLUGIN_ABI 1

#define FANQI_TYPE_STRATEGY (fanqi_strategy_get_type())

FANQI_API
G_DECLARE_INTERFACE(FanqiStrategy, fanqi_strategy, FANQI, STRATEGY, GObject)

/**
 * FanqiStrategyInterface:
 * @parent_iface: the parent interface
 * @choose: picks the action to play; required
 * @analyse: reports the value of every legal action and returns the best; optional
 *
 * The virtual functions of [iface@Strategy].
 */
struct _FanqiStrategyInterface {
  GTypeInterface parent_iface;

  FanqiAction *(*choose)(FanqiStrategy *self, FanqiRequest *request, GError **error);
  FanqiAction *(*analyse)(FanqiStrategy *self, FanqiRequest *request, GError **error);

  /*< private >*/
  gpointer padding[8];
};

FANQI_API FanqiAction *fanqi_strategy_choose(FanqiStrategy *self, FanqiRequest *request,
                                             GError **error);
FANQI_API FanqiAction *fanqi_strategy_analyse(FanqiStrategy *self, FanqiRequest *request,
                                              GError **error);

G_END_DECLS
