/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-host.h"

#include "cli-random.h"
#include "cli.h"
#include "fanqi-opponent-private.h"
#include "fanqi-protocol.h"
#include "fanqi-text.h"
#include "fanqi-watchdog.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>
#include <unistd.h>

/* A FanqiEngine at the other end should be the first to give up, since it knows the cause. */
#define EXTRA_PATIENCE 1000

typedef struct {
  FanqiCommand command;
  GError *error;
  GCancellable *stop;
} Order;

struct _CliHost {
  FanqiOpponent *opponent;
  FILE *output;
  GAsyncQueue *orders;
  gint is_done;

  /* The main thread's. All orders since the last `stop` share it. */
  GCancellable *stop;

  /* The worker's. */
  PeasEngine *engine;
  FanqiStrategy *strategy;
  GRand *seeds;
  FanqiPosition position;
  gboolean has_position;
};

static void
order_free(Order *order)
{
  g_clear_error(&order->error);
  g_clear_object(&order->stop);
  g_free(order);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Order, order_free)

static void
say(CliHost *self, const char *word, const char *text)
{
  g_autofree char *line = fanqi_text_clean(text, FANQI_TEXT_REMARK);

  /* With nobody listening there is nothing left to do. */
  if (fprintf(self->output, "%s%s%s\n", word, *line ? " " : "", line) < 0 ||
      fflush(self->output) != 0)
    _exit(EXIT_FAILURE);
}

static void
say_action(CliHost *self, const char *word, const FanqiAction *action)
{
  g_autofree char *text = fanqi_action_to_string(action);

  say(self, word, text);
}

static void
on_info(CliHost *self, const char *text)
{
  say(self, "info", text);
}

static void
on_value(CliHost *self, const FanqiAction *action, double score, gboolean proved)
{
  g_autofree char *name = fanqi_action_to_string(action);
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *text = g_strjoin(
      " ", name, g_ascii_formatd(number, sizeof number, "%.6f", CLAMP(score, 0, 1)), NULL);

  say(self, "value", text);
  if (proved)
    say_action(self, "proved", action);
}

/* A thread cannot be stopped from outside, so the process goes with it. */
static gboolean
on_overrun(gpointer user_data)
{
  say(user_data, "error", _("The opponent did not answer in time"));
  _exit(EXIT_FAILURE);
}

static FanqiStrategy *
load_strategy(CliHost *self, GError **error)
{
  PeasPluginInfo *info;
  GObject *extension = NULL;

  if (!self->opponent)
    return g_object_new(CLI_TYPE_RANDOM, NULL);

  self->engine = fanqi_peas_new_engine(fanqi_opponent_get_folder(self->opponent));
  info = peas_engine_get_plugin_info(self->engine, fanqi_opponent_get_id(self->opponent));
  if (info && !fanqi_peas_load(self->engine, info, error))
    return NULL;
  if (info && peas_engine_provides_extension(self->engine, info, FANQI_TYPE_STRATEGY))
    extension = peas_engine_create_extension(self->engine, info, FANQI_TYPE_STRATEGY, NULL);
  if (!extension)
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                        /* Translators: keep FanqiStrategy as it is. */
                        _("The plugin does not provide a FanqiStrategy"));
  return (FanqiStrategy *)extension;
}

static void
think(CliHost *self, const Order *order)
{
  int milliseconds = order->command.milliseconds;
  g_autoptr(FanqiRequest) request =
      fanqi_request_new(&self->position, milliseconds, g_rand_int(self->seeds), order->stop);
  GSource *watchdog = fanqi_watchdog_start(
      (gint64)milliseconds + FANQI_GRACE_MILLISECONDS + EXTRA_PATIENCE, on_overrun, self);
  g_autoptr(FanqiAction) action = NULL;
  g_autoptr(GError) error = NULL;

  g_signal_connect_swapped(request, "info", G_CALLBACK(on_info), self);
  if (order->command.kind == FANQI_COMMAND_ANALYSE) {
    g_signal_connect_swapped(request, "value", G_CALLBACK(on_value), self);
    action = fanqi_strategy_analyse(self->strategy, request, &error);
  } else {
    action = fanqi_strategy_choose(self->strategy, request, &error);
  }
  g_signal_handlers_disconnect_by_data(request, self);
  fanqi_source_clear(&watchdog);

  if (action)
    say_action(self, "action", action);
  else
    say(self, "error", error->message);
}

static void
obey(CliHost *self, const Order *order)
{
  const FanqiCommand *command = &order->command;

  if (command->kind == FANQI_COMMAND_POSITION)
    self->has_position = !order->error;

  if (order->error)
    say(self, "error", order->error->message);
  else if (command->kind == FANQI_COMMAND_POSITION)
    self->position = command->position;
  else if (command->kind == FANQI_COMMAND_SEED)
    g_rand_set_seed(self->seeds, command->seed);
  else if (!self->has_position)
    say(self, "error", _("No position has been given"));
  else if (fanqi_position_get_result(&self->position) != FANQI_RESULT_PLAYING)
    say(self, "error", fanqi_words_refusal(FANQI_REFUSAL_GAME_OVER));
  else
    think(self, order);
}

static void
serve(CliHost *self)
{
  say(self, "ready", "");
  for (;;) {
    g_autoptr(Order) order = g_async_queue_pop(self->orders);

    if (order->command.kind == FANQI_COMMAND_QUIT)
      return;
    obey(self, order);
  }
}

/* The plugin is loaded here too: sys.exit() hangs in any thread but the one that started Python. */
static gpointer
work(gpointer user_data)
{
  CliHost *self = user_data;
  GSource *watchdog =
      fanqi_watchdog_start(FANQI_START_MILLISECONDS + EXTRA_PATIENCE, on_overrun, self);
  GError *error = NULL;

  self->strategy = load_strategy(self, &error);
  fanqi_source_clear(&watchdog);
  if (self->strategy)
    serve(self);

  g_atomic_int_set(&self->is_done, TRUE);
  g_main_context_wakeup(NULL);
  return error;
}

CliHost *
cli_host_new(FanqiOpponent *opponent, FILE *output)
{
  CliHost *self = g_new0(CliHost, 1);

  g_set_object(&self->opponent, opponent);
  self->output = output;
  self->orders = g_async_queue_new_full((GDestroyNotify)order_free);
  self->stop = g_cancellable_new();
  self->seeds = g_rand_new();
  return self;
}

void
cli_host_take_line(CliHost *self, const char *line)
{
  g_autoptr(Order) order = g_new0(Order, 1);
  FanqiCommandKind kind;

  fanqi_protocol_parse_command(line, &order->command, &order->error);
  kind = order->command.kind;
  order->stop = g_object_ref(self->stop);

  if (kind == FANQI_COMMAND_STOP || kind == FANQI_COMMAND_QUIT) {
    g_cancellable_cancel(self->stop);
    g_object_unref(self->stop);
    self->stop = g_cancellable_new();
  }
  if (kind != FANQI_COMMAND_STOP && kind != FANQI_COMMAND_UNKNOWN)
    g_async_queue_push(self->orders, g_steal_pointer(&order));
}

void
cli_host_take_end(CliHost *self)
{
  Order *order = g_new0(Order, 1);

  order->command.kind = FANQI_COMMAND_QUIT;
  g_async_queue_push(self->orders, order);
}

int
cli_host_run(CliHost *self)
{
  GThread *worker = g_thread_new("strategy", work, self);
  g_autoptr(GError) error = NULL;

  while (!g_atomic_int_get(&self->is_done))
    g_main_context_iteration(NULL, TRUE);
  error = g_thread_join(worker);

  g_clear_object(&self->strategy);
  g_clear_object(&self->engine);
  g_clear_object(&self->opponent);
  g_async_queue_unref(self->orders);
  g_object_unref(self->stop);
  g_rand_free(self->seeds);
  g_free(self);
  return error ? cli_fail(error->message) : EXIT_SUCCESS;
}
