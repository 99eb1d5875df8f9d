/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-review-report.h"
#include "cli.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define MAX_THINK_TIME 60000
#define MAX_WORK 100000000

static void
on_progress(FanqiReview *review, GParamSpec *spec, gpointer user_data)
{
  g_printerr("%3.0f%%\r", 100 * fanqi_review_get_progress(review));
}

static void
on_finished(GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **)user_data = g_object_ref(result);
}

static gboolean
run(FanqiReview *review, GError **error)
{
  g_autoptr(GAsyncResult) result = NULL;
  gboolean terminal = isatty(STDERR_FILENO);

  if (terminal)
    g_signal_connect(review, "notify::progress", G_CALLBACK(on_progress), NULL);
  fanqi_review_run_async(review, NULL, on_finished, &result);
  while (!result)
    g_main_context_iteration(NULL, TRUE);
  if (terminal)
    g_printerr("    \r");
  return fanqi_review_run_finish(review, result, error);
}

static FanqiReview *
review_file(const char *path, const char *think_time, const char *work, GError **error)
{
  g_autoptr(FanqiGame) game = NULL;
  g_autoptr(FanqiReview) review = NULL;
  gint64 milliseconds = 0, nodes = 0;

  if (!cli_parse_number("--ms", think_time, 1, MAX_THINK_TIME, &milliseconds, error) ||
      !cli_parse_number("--work", work, 1, MAX_WORK, &nodes, error))
    return NULL;
  game = cli_load_game(path, error);
  if (!game)
    return NULL;

  review = fanqi_review_new(game);
  if (nodes > 0)
    fanqi_review_set_work(review, nodes);
  else if (milliseconds > 0)
    fanqi_review_set_think_time(review, (int)milliseconds);
  return run(review, error) ? g_steal_pointer(&review) : NULL;
}

int
cli_review(int argc, char **argv)
{
  g_autofree char *think_time = NULL;
  g_autofree char *work = NULL;
  gboolean json = FALSE;
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print the review as JSON") },
    { "ms", 0, 0, G_OPTION_ARG_STRING, &think_time, N_("Milliseconds for each turn"), "MS" },
    { "work", 0, 0, G_OPTION_ARG_STRING, &work, N_("Positions to search for each turn"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr(FanqiReview) review = NULL;
  g_autoptr(GError) error = NULL;

  if (!cli_parse(&argc, &argv, options, 1, 1))
    return CLI_EXIT_USAGE;

  review = review_file(argv[1], think_time, work, &error);
  if (!review)
    return cli_fail(error->message);

  if (json)
    cli_review_print_json(review);
  else
    cli_review_print_text(review);
  return EXIT_SUCCESS;
}
