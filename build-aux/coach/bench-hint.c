/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times hints from the request to the sentence, over games in which both players follow them. */

#include "fanqi-game.h"
#include "fanqi-hint.h"

#define N_HINTS 100

static void
on_hint(GObject *source, GAsyncResult *result, gpointer slot)
{
  g_autoptr(GError) error = NULL;
  FanqiHint *hint = fanqi_hint_find_finish(result, &error);

  if (!hint)
    g_error("%s", error->message);
  *(FanqiHint **)slot = hint;
}

/* Returns the milliseconds that the hint took. */
static double
follow_hint(FanqiGame *game)
{
  gint64 start = g_get_monotonic_time();
  g_autoptr(FanqiHint) hint = NULL;
  g_autofree char *action = NULL;
  double milliseconds;

  fanqi_hint_find_async(fanqi_game_get_position(game), NULL, on_hint, &hint);
  while (!hint)
    g_main_context_iteration(NULL, TRUE);
  milliseconds = (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND;

  action = fanqi_action_to_string(&hint->action);
  g_print("%4.0f ms  %-6s %s\n", milliseconds, action, hint->reason);
  fanqi_game_play(game, &hint->action);
  return milliseconds;
}

int
main(void)
{
  double total = 0;
  double longest = 0;
  int count = 0;

  for (guint32 seed = 1; count < N_HINTS; seed++) {
    g_autoptr(FanqiGame) game = fanqi_game_new_from_seed(seed);

    for (; count < N_HINTS && !fanqi_game_is_over(game); count++) {
      double milliseconds = follow_hint(game);

      total += milliseconds;
      longest = MAX(longest, milliseconds);
    }
  }
  g_print("%d hints: mean %.0f ms, longest %.0f ms\n", count, total / count, longest);
  return 0;
}
