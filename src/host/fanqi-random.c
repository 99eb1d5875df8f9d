/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-random.h"

struct _FanqiRandom {
  GObject parent_instance;
};

static FanqiAction *
choose(FanqiStrategy *strategy, FanqiRequest *request, GError **error)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int n_actions = fanqi_state_fill_actions(fanqi_request_get_state(request), actions);

  return fanqi_action_copy(&actions[fanqi_request_random(request, n_actions)]);
}

static void
strategy_init(FanqiStrategyInterface *iface)
{
  iface->choose = choose;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(FanqiRandom, fanqi_random, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(FANQI_TYPE_STRATEGY, strategy_init))

static void
fanqi_random_class_init(FanqiRandomClass *klass)
{
}

static void
fanqi_random_init(FanqiRandom *self)
{
}
