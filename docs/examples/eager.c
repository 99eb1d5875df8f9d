/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <fanqi.h>

#if __has_include(<libpeas.h>)
#include <libpeas.h>
#else
#include <libpeas/peas.h>
#endif

G_DECLARE_FINAL_TYPE(MyEager, my_eager, MY, EAGER, GObject)

struct _MyEager {
  GObject parent_instance;
};

static FanqiAction *
choose(FanqiStrategy *strategy, FanqiRequest *request, GError **error)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int n_actions = fanqi_state_fill_actions(fanqi_request_get_state(request), actions);

  for (int i = 0; i < n_actions; i++)
    if (actions[i].kind == FANQI_ACTION_ATTACK)
      return fanqi_action_copy(&actions[i]);
  return fanqi_action_copy(&actions[fanqi_request_random(request, n_actions)]);
}

static void
strategy_init(FanqiStrategyInterface *iface)
{
  iface->choose = choose;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(MyEager, my_eager, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(FANQI_TYPE_STRATEGY, strategy_init))

static void
my_eager_class_init(MyEagerClass *klass)
{
}

static void
my_eager_init(MyEager *self)
{
}

G_MODULE_EXPORT void peas_register_types(PeasObjectModule *module);

void
peas_register_types(PeasObjectModule *module)
{
  peas_object_module_register_extension_type(module, FANQI_TYPE_STRATEGY, my_eager_get_type());
}
