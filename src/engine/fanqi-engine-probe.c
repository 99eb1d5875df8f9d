/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-engine-probe.h"

#include "fanqi-protocol.h"
#include "fanqi-text.h"

#include <glib/gi18n.h>

#define N_PROTOCOLS 2
#define THINK_MILLISECONDS 1000

typedef struct {
  FanqiProgram *program;
  FanqiEngine *engine;
  FanqiTranscript *transcript;
  GError *error;
} Attempt;

typedef struct {
  Attempt attempts[N_PROTOCOLS]; /* By FanqiProtocol. */
  Attempt *answered;             /* The first whose greeting was answered. */
  GCancellable *stop_others;
  FanqiTranscript *transcript;
  char *name;
} Probe;

void
fanqi_engine_info_free(FanqiEngineInfo *self)
{
  fanqi_program_free(self->program);
  g_free(self->name);
  g_free(self->games);
  g_free(self->rules);
  g_free(self);
}

static void
probe_free(gpointer data)
{
  Probe *probe = data;

  for (int i = 0; i < N_PROTOCOLS; i++) {
    fanqi_program_free(probe->attempts[i].program);
    g_object_unref(probe->attempts[i].engine);
    g_object_unref(probe->attempts[i].transcript);
    g_clear_error(&probe->attempts[i].error);
  }
  g_object_unref(probe->stop_others);
  g_object_unref(probe->transcript);
  g_free(probe->name);
  g_free(probe);
}

static void
fail(GTask *task, const Attempt *attempt, GError *error)
{
  Probe *probe = g_task_get_task_data(task);

  fanqi_transcript_append(probe->transcript, attempt->transcript);
  g_task_return_error(task, error);
}

static void
on_chosen(GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(GTask) task = user_data;
  Probe *probe = g_task_get_task_data(task);
  FanqiEngine *engine = FANQI_ENGINE(object);
  const char *name = fanqi_engine_get_own_name(engine);
  GError *error = NULL;
  FanqiEngineInfo *info;
  FanqiAction action;

  if (!fanqi_engine_choose_finish(engine, result, &action, &error)) {
    fail(task, probe->answered, error);
    return;
  }

  info = g_new(FanqiEngineInfo, 1);
  *info = (FanqiEngineInfo){
    .program = fanqi_program_copy(probe->answered->program),
    .name = g_strdup(name ? name : probe->name),
    .games = g_strdup(fanqi_engine_get_games(engine)),
    .rules = g_strdup(fanqi_engine_get_rules(engine)),
  };
  fanqi_transcript_append(probe->transcript, probe->answered->transcript);
  g_task_return_pointer(task, info, (GDestroyNotify)fanqi_engine_info_free);
}

/* Asks in the first game that it plays. If there is none, the engine's refusal says so. */
static void
ask_for_action(GTask *task, FanqiEngine *engine)
{
  g_autoptr(FanqiState) start = NULL;
  int game = 0;

  while (game < FANQI_N_GAMES && !fanqi_protocol_supports(fanqi_engine_get_games(engine), NULL,
                                                          fanqi_variant_get_nth(game)))
    game++;
  start = fanqi_state_new(fanqi_variant_get_nth(game % FANQI_N_GAMES));
  fanqi_engine_choose_async(engine, start, (FanqiLimit){ THINK_MILLISECONDS },
                            g_task_get_cancellable(task), on_chosen, g_object_ref(task));
}

static gboolean
was_silent(const Attempt *attempt)
{
  return g_error_matches(attempt->error, FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_SILENT);
}

/* Any other failure says more than silence does. */
static void
fail_unanswered(GTask *task)
{
  Probe *probe = g_task_get_task_data(task);
  Attempt *native = &probe->attempts[FANQI_PROTOCOL_NATIVE];
  Attempt *reported = was_silent(native) ? &probe->attempts[FANQI_PROTOCOL_MGTP] : native;

  if (was_silent(reported))
    fail(task, reported,
         g_error_new(FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_SILENT,
                     /* Translators: %s is the name of a program. */
                     _("%s started, but answered neither in Fanqi’s protocol nor in MGTP"),
                     probe->name));
  else
    fail(task, reported, g_error_copy(reported->error));
}

static void
on_started(GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(GTask) task = user_data;
  Probe *probe = g_task_get_task_data(task);
  FanqiEngine *engine = FANQI_ENGINE(object);
  Attempt *attempt = &probe->attempts[engine == probe->attempts[0].engine ? 0 : 1];
  gboolean started = fanqi_engine_start_finish(engine, result, &attempt->error);

  if (probe->answered)
    return;
  if (started) {
    probe->answered = attempt;
    g_cancellable_cancel(probe->stop_others);
    ask_for_action(task, engine);
  } else if (probe->attempts[0].error && probe->attempts[1].error) {
    fail_unanswered(task);
  }
}

static char *
find_program(const char *text, GError **error)
{
  g_autofree char *path = g_str_has_prefix(text, "~/")
                              ? g_build_filename(g_get_home_dir(), text + 1, NULL)
                              : g_strdup(text);
  g_autofree char *name = fanqi_text_clean(text, FANQI_TEXT_REMARK);
  g_autofree char *found = g_find_program_in_path(path);

  if (found)
    return strchr(path, '/') ? g_canonicalize_filename(found, NULL) : g_steal_pointer(&path);
  g_set_error(error, FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_START,
              g_file_test(path, G_FILE_TEST_EXISTS) ? _("“%s” is not a program that you may run")
                                                    : _("There is no program “%s”"),
              name);
  return NULL;
}

static FanqiProgram *
make_program(const char *text, const char *arguments, GError **error)
{
  g_autofree char *path = find_program(text, error);
  g_autofree char *quoted = path ? g_shell_quote(path) : NULL;
  g_autofree char *command = path ? g_strjoin(" ", quoted, arguments, NULL) : NULL;
  g_autofree char *folder = path && g_path_is_absolute(path) ? g_path_get_dirname(path) : NULL;
  g_auto(GStrv) argv = NULL;

  if (!path || !g_shell_parse_argv(command, NULL, &argv, error))
    return NULL;
  return fanqi_program_new((const char *const *)argv, folder, FANQI_PROTOCOL_NATIVE);
}

void
fanqi_engine_probe_async(const char *path, const char *arguments, FanqiTranscript *transcript,
                         GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);
  GError *error = NULL;
  g_autoptr(FanqiProgram) program = make_program(path, arguments, &error);
  Probe *probe;

  if (!program) {
    g_task_return_error(task, error);
    return;
  }

  probe = g_new0(Probe, 1);
  probe->stop_others = g_cancellable_new();
  probe->transcript = g_object_ref(transcript);
  probe->name = g_filename_display_basename(program->argv[0]);
  g_task_set_task_data(task, probe, probe_free);
  if (cancellable)
    g_signal_connect_object(cancellable, "cancelled", G_CALLBACK(g_cancellable_cancel),
                            probe->stop_others, G_CONNECT_SWAPPED);

  for (int i = 0; i < N_PROTOCOLS; i++) {
    Attempt *attempt = &probe->attempts[i];

    program->protocol = i;
    attempt->program = fanqi_program_copy(program);
    attempt->engine = fanqi_engine_new_for_program(program);
    attempt->transcript = fanqi_transcript_new();
    fanqi_engine_set_transcript(attempt->engine, attempt->transcript);
    fanqi_engine_start_async(attempt->engine, probe->stop_others, on_started, g_object_ref(task));
  }
}

FanqiEngineInfo *
fanqi_engine_probe_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}
