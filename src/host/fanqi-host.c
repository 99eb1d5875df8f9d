/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-host.h"

#include "fanqi-engine-error.h"
#include "fanqi-opponent-private.h"
#include "fanqi-peas.h"
#include "fanqi-protocol.h"
#include "fanqi-random.h"
#include "fanqi-removed-calls.h"
#include "fanqi-text.h"
#include "fanqi-watchdog.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>
#include <unistd.h>

/* A FanqiEngine at the other end should be the first to give up, since it knows the cause. */
#define EXTRA_MILLISECONDS 1000

typedef struct {
  FanqiCommand command;
  GError *error;
  GCancellable *stop;
} Job;

struct _FanqiHost {
  FanqiOpponent *opponent;
  FILE *output;
  GAsyncQueue *jobs;
  gint is_done;

  /* The main thread's. All jobs since the last `stop` share it. */
  GCancellable *stop;

  /* The worker's. */
  FanqiStrategy *strategy;
  GRand *seeds;
  FanqiState *state;
  int rating;
  gint64 work; /* For the next request only. */
};

static void
job_free(Job *job)
{
  g_clear_pointer(&job->command.state, fanqi_state_unref);
  g_clear_error(&job->error);
  g_clear_object(&job->stop);
  g_free(job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)

static void
say(FanqiHost *self, const char *word, const char *text)
{
  g_autofree char *line = fanqi_text_clean(text, FANQI_TEXT_REMARK);

  /* With nobody listening there is nothing left to do. */
  if (fprintf(self->output, "%s%s%s\n", word, *line ? " " : "", line) < 0 ||
      fflush(self->output) != 0)
    _exit(EXIT_FAILURE);
}

static const char *
get_name(FanqiHost *self)
{
  return self->opponent ? fanqi_opponent_get_name(self->opponent) : FANQI_RANDOM_ID;
}

static gboolean
plays(FanqiHost *self, const FanqiVariant *variant)
{
  return !self->opponent || fanqi_opponent_plays(self->opponent, variant);
}

/* The protocol needs no line for the pocket game alone. */
static void
say_games(FanqiHost *self)
{
  g_autoptr(GString) ids = g_string_new(NULL);
  const FanqiVariant *variant;

  for (int i = 0; (variant = fanqi_variant_get_nth(i)); i++)
    if (plays(self, variant))
      g_string_append_printf(ids, " %s", fanqi_variant_get_id(variant));
  if (!g_str_equal(ids->str, " pocket"))
    say(self, "games", ids->str);
}

static gboolean
knows_option(FanqiHost *self, FanqiOption option)
{
  const FanqiVariant *game;

  for (int i = 0; (game = fanqi_variant_get_nth(i)); i++) {
    if (!(fanqi_variant_get_allowed_options(game) & option))
      continue;
    if (plays(self, option == FANQI_OPTION_QUIET
                        ? fanqi_variant_with_quiet_limit(game, FANQI_MIN_QUIET_LIMIT)
                        : fanqi_variant_with_option(game, option, TRUE)))
      return TRUE;
  }
  return FALSE;
}

static void
say_rules(FanqiHost *self)
{
  g_autoptr(GString) ids = g_string_new(NULL);

  for (int i = 0; i < FANQI_N_OPTIONS; i++)
    if (knows_option(self, 1 << i))
      g_string_append_printf(ids, " %s", fanqi_option_get_id(1 << i));
  if (ids->len > 0)
    say(self, "rules", ids->str);
}

static char *
write_action(FanqiHost *self, const FanqiAction *action)
{
  return fanqi_variant_write_action(fanqi_state_get_variant(self->state), action);
}

static void
say_actions(FanqiHost *self, const char *word, const FanqiAction *actions, guint n_actions)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < n_actions; i++) {
    g_autofree char *name = write_action(self, &actions[i]);

    g_string_append_printf(text, " %s", name);
  }
  say(self, word, text->str);
}

static void
on_info(FanqiHost *self, const char *text)
{
  say(self, "info", text);
}

static void
on_value(FanqiHost *self, const FanqiAction *action, double score, gboolean proved)
{
  g_autofree char *name = write_action(self, action);
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *text = g_strjoin(
      " ", name, g_ascii_formatd(number, sizeof number, "%.6f", CLAMP(score, 0, 1)), NULL);

  say(self, "value", text);
  if (proved)
    say_actions(self, "proved", action, 1);
}

static void
on_line(FanqiHost *self, GArray *actions)
{
  say_actions(self, "line", (FanqiAction *)(gpointer)actions->data,
              MIN(actions->len, FANQI_MAX_LINE));
}

/* A thread cannot be stopped from outside, so the process goes with it. */
static gboolean
on_overrun(gpointer user_data)
{
  g_autoptr(GError) error = fanqi_engine_error_new_silent(get_name(user_data));

  say(user_data, "error", error->message);
  _exit(EXIT_FAILURE);
}

/* A removed call explains a failure better than the loader's or Python's own words. */
static void
blame_removed_call(FanqiHost *self, GError **error)
{
  GError *cause = self->opponent ? fanqi_find_removed_call(self->opponent) : NULL;

  if (cause) {
    g_clear_error(error);
    *error = cause;
  }
}

static FanqiStrategy *
load_strategy(FanqiHost *self, GError **error)
{
  FanqiStrategy *strategy;

  if (!self->opponent)
    return g_object_new(FANQI_TYPE_RANDOM, NULL);

  /* A library that lacks a symbol may load, and end the process at its first call. */
  if (!fanqi_opponent_is_python(self->opponent))
    blame_removed_call(self, error);
  if (*error)
    return NULL;

  strategy = fanqi_peas_load(fanqi_opponent_get_path(self->opponent),
                             fanqi_opponent_get_id(self->opponent), error);
  if (!strategy)
    blame_removed_call(self, error);
  return strategy;
}

static FanqiAction *
think(FanqiHost *self, const Job *job, GError **error)
{
  int milliseconds = fanqi_allow_for_work((int)job->command.number, self->work);
  g_autoptr(FanqiRequest) request =
      fanqi_request_new_for_state(self->state, milliseconds, g_rand_int(self->seeds), job->stop);
  GSource *watchdog = fanqi_watchdog_start(
      (gint64)milliseconds + FANQI_GRACE_MILLISECONDS + EXTRA_MILLISECONDS, on_overrun, self);
  FanqiAction *action;

  fanqi_request_set_rating(request, self->rating);
  fanqi_request_set_work(request, self->work);
  g_signal_connect_swapped(request, "info", G_CALLBACK(on_info), self);
  if (job->command.kind == FANQI_COMMAND_ANALYSE) {
    g_signal_connect_swapped(request, "value", G_CALLBACK(on_value), self);
    g_signal_connect_swapped(request, "line", G_CALLBACK(on_line), self);
    action = fanqi_strategy_analyse(self->strategy, request, error);
  } else {
    action = fanqi_strategy_choose(self->strategy, request, error);
  }
  g_signal_handlers_disconnect_by_data(request, self);
  fanqi_source_clear(&watchdog);
  return action;
}

static void
answer(FanqiHost *self, const Job *job)
{
  g_autoptr(FanqiAction) action = NULL;
  g_autoptr(GError) error = NULL;

  if (!self->state)
    say(self, "error", _("No position has been given"));
  else if (fanqi_state_get_result(self->state) != FANQI_RESULT_PLAYING)
    say(self, "error",
        fanqi_words_refusal(fanqi_state_get_variant(self->state), FANQI_REFUSAL_GAME_OVER));
  else
    action = think(self, job, &error);

  if (g_error_matches(error, FANQI_ERROR, FANQI_ERROR_NO_ACTION))
    blame_removed_call(self, &error);
  if (action)
    say_actions(self, "action", action, 1);
  else if (error)
    say(self, "error", error->message);
  self->work = 0;
}

static void
run_job(FanqiHost *self, Job *job)
{
  FanqiCommand *command = &job->command;

  if (command->kind == FANQI_COMMAND_POSITION)
    g_clear_pointer(&self->state, fanqi_state_unref);
  if (command->state && !plays(self, fanqi_state_get_variant(command->state)))
    job->error =
        fanqi_engine_error_new_game(get_name(self), fanqi_state_get_variant(command->state));

  if (job->error)
    say(self, "error", job->error->message);
  else if (command->kind == FANQI_COMMAND_POSITION)
    self->state = g_steal_pointer(&command->state);
  else if (command->kind == FANQI_COMMAND_SEED)
    g_rand_set_seed(self->seeds, (guint32)command->number);
  else if (command->kind == FANQI_COMMAND_RATING)
    self->rating = (int)command->number;
  else if (command->kind == FANQI_COMMAND_WORK)
    self->work = command->number;
  else
    answer(self, job);
}

static void
serve(FanqiHost *self)
{
  say_games(self);
  say_rules(self);
  say(self, "ready", "");
  for (;;) {
    g_autoptr(Job) job = g_async_queue_pop(self->jobs);

    if (job->command.kind == FANQI_COMMAND_QUIT)
      return;
    run_job(self, job);
  }
}

/* The plugin is loaded here too: sys.exit() hangs in any thread but the one that started Python. */
static gpointer
work(gpointer user_data)
{
  FanqiHost *self = user_data;
  GSource *watchdog =
      fanqi_watchdog_start(FANQI_START_MILLISECONDS + EXTRA_MILLISECONDS, on_overrun, self);
  GError *error = NULL;

  self->strategy = load_strategy(self, &error);
  fanqi_source_clear(&watchdog);
  if (self->strategy)
    serve(self);

  g_atomic_int_set(&self->is_done, TRUE);
  g_main_context_wakeup(NULL);
  return error;
}

FanqiHost *
fanqi_host_new(FanqiOpponent *opponent, int rating, FILE *output)
{
  FanqiHost *self = g_new0(FanqiHost, 1);

  g_set_object(&self->opponent, opponent);
  self->rating = rating;
  self->output = output;
  self->jobs = g_async_queue_new_full((GDestroyNotify)job_free);
  self->stop = g_cancellable_new();
  self->seeds = g_rand_new();
  return self;
}

void
fanqi_host_take_line(FanqiHost *self, const char *line)
{
  g_autoptr(Job) job = g_new0(Job, 1);
  FanqiCommandKind kind;

  fanqi_protocol_parse_command(line, &job->command, &job->error);
  kind = job->command.kind;
  job->stop = g_object_ref(self->stop);

  if (kind == FANQI_COMMAND_STOP || kind == FANQI_COMMAND_QUIT) {
    g_cancellable_cancel(self->stop);
    g_object_unref(self->stop);
    self->stop = g_cancellable_new();
  }
  if (kind != FANQI_COMMAND_STOP && kind != FANQI_COMMAND_UNKNOWN)
    g_async_queue_push(self->jobs, g_steal_pointer(&job));
}

void
fanqi_host_take_end(FanqiHost *self)
{
  Job *job = g_new0(Job, 1);

  job->command.kind = FANQI_COMMAND_QUIT;
  g_async_queue_push(self->jobs, job);
}

int
fanqi_host_run(FanqiHost *self)
{
  GThread *worker = g_thread_new("strategy", work, self);
  g_autoptr(GError) error = NULL;

  while (!g_atomic_int_get(&self->is_done))
    g_main_context_iteration(NULL, TRUE);
  error = g_thread_join(worker);

  g_clear_object(&self->strategy);
  g_clear_pointer(&self->state, fanqi_state_unref);
  g_clear_object(&self->opponent);
  g_async_queue_unref(self->jobs);
  g_object_unref(self->stop);
  g_rand_free(self->seeds);
  g_free(self);
  if (error)
    g_printerr("%s\n", error->message);
  return error ? EXIT_FAILURE : EXIT_SUCCESS;
}
