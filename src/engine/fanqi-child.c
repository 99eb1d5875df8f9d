/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-child.h"

#include "fanqi-engine-error.h"
#include "fanqi-protocol.h"
#include "fanqi-watchdog.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <unistd.h>

#define CHUNK_BYTES 16384
#define PIPE_CHUNKS 4
#define LOG_BYTES 4096
#define FLOOD_BYTES ((gsize)4 << 20)
/* Contest engines log every depth, and in a decided game reach thousands of them a second. */
#define MGTP_FLOOD_BYTES ((gsize)1 << 30)
#define EXIT_MILLISECONDS 250

/* Above the descriptors that shell scripts use. */
#define LIFELINE_FD 63

enum {
  PIPE_INPUT,
  PIPE_OUTPUT,
  PIPE_ERRORS,
  PIPE_LIFELINE,
  N_PIPES,
};

enum {
  READ_END,
  WRITE_END,
};

struct _FanqiChild {
  GObject parent_instance;

  char *name;
  FanqiTranscript *transcript;
  GSubprocess *process;
  GCancellable *waiting;
  int pipes[N_PIPES][2];
  GSource *output_source;
  GSource *errors_source;
  GString *partial_line;
  GString *log;
  gsize bytes_this_turn;
  gsize most_bytes;
};

G_DEFINE_FINAL_TYPE(FanqiChild, fanqi_child, G_TYPE_OBJECT)

enum {
  SIGNAL_LINE,
  SIGNAL_FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
stop_listening(FanqiChild *self)
{
  g_cancellable_cancel(self->waiting);
  fanqi_source_clear(&self->output_source);
  fanqi_source_clear(&self->errors_source);
}

static void
fanqi_child_finalize(GObject *object)
{
  FanqiChild *self = FANQI_CHILD(object);

  stop_listening(self);
  if (self->process)
    g_subprocess_force_exit(self->process);
  for (int i = N_PIPES - 1; i >= 0; i--)
    for (int end = READ_END; end <= WRITE_END; end++)
      if (self->pipes[i][end] >= 0)
        close(self->pipes[i][end]);
  g_free(self->name);
  g_clear_object(&self->transcript);
  g_clear_object(&self->process);
  g_object_unref(self->waiting);
  g_string_free(self->partial_line, TRUE);
  g_string_free(self->log, TRUE);

  G_OBJECT_CLASS(fanqi_child_parent_class)->finalize(object);
}

static void
fanqi_child_class_init(FanqiChildClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_child_finalize;

  signals[SIGNAL_LINE] = g_signal_new("line", FANQI_TYPE_CHILD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_FAILED] = g_signal_new("failed", FANQI_TYPE_CHILD, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
fanqi_child_init(FanqiChild *self)
{
  for (int i = 0; i < N_PIPES; i++)
    self->pipes[i][READ_END] = self->pipes[i][WRITE_END] = -1;
  self->waiting = g_cancellable_new();
  self->partial_line = g_string_new(NULL);
  self->log = g_string_new(NULL);
}

/* Takes @failure. */
static void
fail(FanqiChild *self, GError *failure)
{
  g_autoptr(GError) error = failure;

  stop_listening(self);
  g_signal_emit(self, signals[SIGNAL_FAILED], 0, error);
}

static void
emit_line(const char *line, gpointer user_data)
{
  FanqiChild *self = user_data;

  if (self->transcript)
    fanqi_transcript_add(self->transcript, FANQI_TRANSCRIPT_RECEIVED, line);
  g_signal_emit(self, signals[SIGNAL_LINE], 0, line);
}

/* Returns what read() did. */
static gssize
read_chunk(FanqiChild *self, int fd)
{
  char chunk[CHUNK_BYTES];
  gssize length = read(fd, chunk, sizeof chunk);

  if (length <= 0)
    return length;

  self->bytes_this_turn += length;
  if (fd == self->pipes[PIPE_OUTPUT][READ_END]) {
    fanqi_protocol_split(self->partial_line, chunk, length, emit_line, self);
  } else {
    g_string_append_len(self->log, chunk, length);
    if (self->log->len > LOG_BYTES)
      g_string_erase(self->log, 0, (gssize)(self->log->len - LOG_BYTES));
  }
  return length;
}

/* Reads no more than a pipe holds, because the writer may never stop. */
static void
drain(FanqiChild *self, int pipe)
{
  for (int i = 0; i < PIPE_CHUNKS; i++)
    if (read_chunk(self, self->pipes[pipe][READ_END]) <= 0)
      break;
}

static gboolean
on_readable(int fd, GIOCondition condition, gpointer user_data)
{
  g_autoptr(FanqiChild) self = g_object_ref(user_data);
  gssize length = read_chunk(self, fd);
  gboolean is_open = length > 0 || (length < 0 && (errno == EAGAIN || errno == EINTR));

  /* A pipe that is never empty would keep the window from drawing. */
  if (self->bytes_this_turn > FLOOD_BYTES)
    g_source_set_priority(g_main_current_source(), G_PRIORITY_DEFAULT_IDLE);
  if (self->bytes_this_turn > self->most_bytes)
    fail(self, g_error_new(FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_FLOOD,
                           /* Translators: %s is the name of a computer opponent. */
                           _("%s wrote too much output"), self->name));
  return is_open;
}

static void
on_exited(GObject *object, GAsyncResult *result, gpointer user_data)
{
  GSubprocess *process = G_SUBPROCESS(object);
  g_autoptr(FanqiChild) self = NULL;

  if (!g_subprocess_wait_finish(process, result, NULL))
    return;

  self = g_object_ref(user_data);
  drain(self, PIPE_OUTPUT);
  if (g_subprocess_get_if_signaled(process))
    fail(self, g_error_new(FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_DIED,
                           /* Translators: "Classic crashed (Segmentation fault)". */
                           _("%s crashed (%s)"), self->name,
                           g_strsignal(g_subprocess_get_term_sig(process))));
  else
    fail(self, g_error_new(FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_DIED,
                           /* Translators: %s is the name of a computer opponent. */
                           _("%s exited with status %d"), self->name,
                           g_subprocess_get_exit_status(process)));
}

/* Runs in the child. Nothing is ever written to the lifeline, so its only event is the closing of
 * our end, and then the kernel itself kills the child's whole process group. That needs no help
 * from a hung child and, unlike PR_SET_PDEATHSIG, reaches what the child has started. */
static void
arm_kill_on_close(gpointer user_data)
{
  setpgid(0, 0);
  fcntl(LIFELINE_FD, F_SETOWN, -getpid());
  fcntl(LIFELINE_FD, F_SETSIG, SIGKILL);
  fcntl(LIFELINE_FD, F_SETFL, O_ASYNC);
}

static GSource *
listen_to(FanqiChild *self, int pipe)
{
  int fd = self->pipes[pipe][READ_END];
  GSource *source = g_unix_fd_source_new(fd, G_IO_IN | G_IO_HUP | G_IO_ERR);

  g_unix_set_fd_nonblocking(fd, TRUE, NULL);
  g_source_set_callback(source, G_SOURCE_FUNC(on_readable), self, NULL);
  g_source_attach(source, g_main_context_get_thread_default());
  return source;
}

static GSubprocess *
spawn(FanqiChild *self, const FanqiProgram *program, GError **error)
{
  g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);

  /* With a reader of the input always here, writing to a dead child raises no SIGPIPE. */
  g_subprocess_launcher_take_stdin_fd(launcher,
                                      fcntl(self->pipes[PIPE_INPUT][READ_END], F_DUPFD_CLOEXEC, 0));
  g_subprocess_launcher_take_stdout_fd(launcher, g_steal_fd(&self->pipes[PIPE_OUTPUT][WRITE_END]));
  g_subprocess_launcher_take_stderr_fd(launcher, g_steal_fd(&self->pipes[PIPE_ERRORS][WRITE_END]));
  g_subprocess_launcher_take_fd(launcher, g_steal_fd(&self->pipes[PIPE_LIFELINE][READ_END]),
                                LIFELINE_FD);
  g_subprocess_launcher_set_child_setup(launcher, arm_kill_on_close, NULL, NULL);
  if (program->folder)
    g_subprocess_launcher_set_cwd(launcher, program->folder);
  return g_subprocess_launcher_spawnv(launcher, (const char *const *)program->argv, error);
}

FanqiChild *
fanqi_child_new(const FanqiProgram *program, const char *name, FanqiTranscript *transcript,
                GError **error)
{
  g_autoptr(FanqiChild) self = g_object_new(FANQI_TYPE_CHILD, NULL);

  self->name = g_strdup(name);
  self->most_bytes = program->protocol == FANQI_PROTOCOL_MGTP ? MGTP_FLOOD_BYTES : FLOOD_BYTES;
  g_set_object(&self->transcript, transcript);
  for (int i = 0; i < N_PIPES; i++)
    if (!g_unix_open_pipe(self->pipes[i], FD_CLOEXEC, error))
      return NULL;
  self->process = spawn(self, program, error);
  if (!self->process)
    return NULL;

  g_unix_set_fd_nonblocking(self->pipes[PIPE_INPUT][WRITE_END], TRUE, NULL);
  self->output_source = listen_to(self, PIPE_OUTPUT);
  self->errors_source = listen_to(self, PIPE_ERRORS);
  g_subprocess_wait_async(self->process, self->waiting, on_exited, self);
  return g_steal_pointer(&self);
}

void
fanqi_child_send(FanqiChild *self, const char *text)
{
  if (self->transcript)
    fanqi_transcript_add(self->transcript, FANQI_TRANSCRIPT_SENT, text);
  if (write(self->pipes[PIPE_INPUT][WRITE_END], text, strlen(text)) < 0)
    g_debug("An engine does not read its input: %s", g_strerror(errno));
}

void
fanqi_child_ask_to_exit(FanqiChild *self, const char *text)
{
  /* A pipe with no reader left reports an error. */
  GPollFD lifeline = { self->pipes[PIPE_LIFELINE][WRITE_END], G_IO_ERR };

  fanqi_child_send(self, text);
  g_poll(&lifeline, 1, EXIT_MILLISECONDS);
}

void
fanqi_child_begin_turn(FanqiChild *self)
{
  drain(self, PIPE_ERRORS);
  g_string_truncate(self->log, 0);
  self->bytes_this_turn = 0;
}

char *
fanqi_child_read_log(FanqiChild *self)
{
  char *log;

  drain(self, PIPE_ERRORS);
  log = g_utf8_make_valid(self->log->str, (gssize)self->log->len);
  for (char *byte = log; *byte; byte++)
    if (g_ascii_iscntrl(*byte) && *byte != '\n')
      *byte = ' ';
  return g_strchomp(log);
}
