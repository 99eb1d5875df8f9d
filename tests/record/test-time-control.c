/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-time-control.h"

#include <gio/gio.h>

static void
test_reading(void)
{
  static const char *const cases[][3] = {
    { "0", "0", "No clock" },
    { "10", "10", "10 seconds a turn" },
    { "600+5", "600+5", "10 min + 5 s" },
    { " 90 + 0 ", "90+0", "90 s + 0 s" },
    { "10800+180", "10800+180", "180 min + 180 s" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    FanqiTimeControl control;
    g_autofree char *text = NULL;
    g_autofree char *words = NULL;

    g_assert_true(fanqi_time_control_parse(cases[i][0], &control, NULL));
    text = fanqi_time_control_to_string(control);
    words = fanqi_time_control_describe(control);
    g_assert_cmpstr(text, ==, cases[i][1]);
    g_assert_cmpstr(words, ==, cases[i][2]);
  }
}

static void
test_refusing(void)
{
  static const char *const texts[] = { "",      "+",   "-1",      "3601",  "0+5",        "600+",
                                       "1+2+3", "1.5", "10801+0", "1+181", "99999999999" };

  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(GError) error = NULL;
    FanqiTimeControl control;

    g_assert_false(fanqi_time_control_parse(texts[i], &control, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
  }
}

/* Each answer takes its whole budget, and 5 ms more. */
static void
test_a_budget_lasts(void)
{
  static const int clocks[][2] = { { 10, 0 }, { 1, 1 }, { 180, 2 }, { 600, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS(clocks); i++) {
    FanqiTimeControl control = fanqi_time_control_per_game(clocks[i][0], clocks[i][1]);
    gint64 left = control.seconds * G_TIME_SPAN_SECOND;

    for (int turn = 0; turn < 400; turn++) {
      left -= fanqi_time_control_get_budget(control, left) + 5 * G_TIME_SPAN_MILLISECOND;
      g_assert_cmpint(left, >, 0);
      left += control.increment * G_TIME_SPAN_SECOND;
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/time-control/reading", test_reading);
  g_test_add_func("/time-control/refusing", test_refusing);
  g_test_add_func("/time-control/budget", test_a_budget_lasts);
  return g_test_run();
}
