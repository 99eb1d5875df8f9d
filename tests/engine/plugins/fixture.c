/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One library under many names. The name that it is loaded by says how it behaves. */

#include "fanqi-plugin.h"

#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <unistd.h>

G_DECLARE_FINAL_TYPE(TestFixture, test_fixture, TEST, FIXTURE, GObject)

struct _TestFixture {
  GObject parent_instance;
};

static const char *behavior;

static gboolean
is(const char *name)
{
  return g_str_equal(behavior, name);
}

static void
misbehave(FanqiRequest *request)
{
  if (is("crashes")) {
    /* Neither a core file nor a sanitizer's report. */
    prctl(PR_SET_DUMPABLE, 0);
    (void)signal(SIGSEGV, SIG_DFL);
    (void)raise(SIGSEGV);
  }
  if (is("exits"))
    _exit(3);
  if (is("hangs")) {
    fanqi_request_report_info(request, "hanging");
    for (;;)
      pause();
  }
  while (is("floods"))
    (void)printf("%1000s\n", "more");
  while (is("babbles"))
    fanqi_request_report_info(request, "Here is a little more of what I have been thinking about");
  if (is("chatty")) {
    (void)printf("action pass\nerror just chatting, and read %d\n", getchar());
    fanqi_request_report_info(request, "one\naction pass");
  }
  if (fanqi_request_get_rating(request) > 0 || fanqi_request_get_work(request) > 0) {
    g_autofree char *text =
        g_strdup_printf("rating %d work %" G_GINT64_FORMAT, fanqi_request_get_rating(request),
                        fanqi_request_get_work(request));

    fanqi_request_report_info(request, text);
  }
  while (is("patient") && !fanqi_request_should_stop(request))
    g_usleep(1000);
}

static FanqiAction *
choose(FanqiStrategy *strategy, FanqiRequest *request, GError **error)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];

  misbehave(request);
  if (is("refuses")) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, "<b>100%s</b> out of ideas");
    return NULL;
  }
  if (is("cheats"))
    return fanqi_action_copy(&(FanqiAction){ FANQI_ACTION_ATTACK, 0, 24 });
  fanqi_state_fill_actions(fanqi_request_get_state(request), actions);
  return fanqi_action_copy(&actions[0]);
}

/* Later actions score more, the last is proved, and yet the first is chosen. */
static FanqiAction *
analyse(FanqiStrategy *strategy, FanqiRequest *request, GError **error)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int n_actions = fanqi_state_fill_actions(fanqi_request_get_state(request), actions);

  for (int i = 0; i < n_actions; i++)
    fanqi_request_report_value(request, &actions[i], (i + 1.0) / n_actions, i == n_actions - 1);
  fanqi_request_report_line(request, actions, 2);
  return choose(strategy, request, error);
}

static void
strategy_init(FanqiStrategyInterface *iface)
{
  iface->choose = choose;
  iface->analyse = analyse;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(TestFixture, test_fixture, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(FANQI_TYPE_STRATEGY, strategy_init))

static void
test_fixture_class_init(TestFixtureClass *klass)
{
}

static void
test_fixture_init(TestFixture *self)
{
}

void
peas_register_types(PeasObjectModule *module)
{
  behavior = peas_object_module_get_module_name(module);
  if (!is("empty"))
    peas_object_module_register_extension_type(module, FANQI_TYPE_STRATEGY,
                                               test_fixture_get_type());
}
