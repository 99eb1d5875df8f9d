/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The program that `fanqi-cli engine ID` becomes. It is given that same command line. */

#include "fanqi-host.h"
#include "fanqi-opponent-private.h"
#include "fanqi-paths.h"
#include "fanqi-peas.h"
#include "fanqi-plugins.h"
#include "fanqi-protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <unistd.h>

typedef struct {
  FanqiHost *host;
  GString *partial_line;
} Reader;

static void
on_line(const char *line, gpointer host)
{
  fanqi_host_take_line(host, line);
}

static gboolean
on_input(int fd, GIOCondition condition, gpointer user_data)
{
  Reader *reader = user_data;
  char chunk[FANQI_PROTOCOL_LINE_LIMIT];
  gssize length = read(fd, chunk, sizeof chunk);

  if (length > 0) {
    fanqi_protocol_split(reader->partial_line, chunk, length, on_line, reader->host);
  } else if (length == 0 || (errno != EINTR && errno != EAGAIN)) {
    fanqi_host_take_line(reader->host, reader->partial_line->str);
    fanqi_host_take_end(reader->host);
    return G_SOURCE_REMOVE;
  }
  return G_SOURCE_CONTINUE;
}

/* Moves the protocol to descriptors of its own. A plugin then prints to standard error and reads
 * nothing, so it cannot disturb the protocol by accident. */
static FILE *
take_standard_streams(int *input)
{
  int output = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);

  *input = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  if (output < 0 || *input < 0 || dup2(STDERR_FILENO, STDOUT_FILENO) < 0 ||
      !freopen("/dev/null", "r", stdin) || setvbuf(stdout, NULL, _IOLBF, 0) != 0)
    return NULL;
  return fdopen(output, "w");
}

static int
fail(const char *message)
{
  g_printerr("%s\n", message);
  return EXIT_FAILURE;
}

/* An added engine speaks for itself. */
static int
become(FanqiOpponent *engine)
{
  const FanqiProgram *program = fanqi_opponent_get_program(engine);

  if (program->protocol == FANQI_PROTOCOL_MGTP) {
    /* Translators: %s is the name of a computer opponent. */
    g_autofree char *message =
        g_strdup_printf(_("%s speaks only MGTP"), fanqi_opponent_get_name(engine));

    return fail(message);
  }
  if (!program->folder || chdir(program->folder) == 0)
    execvp(program->argv[0], program->argv);
  return fail(g_strerror(errno));
}

static int
run(const char *id)
{
  g_autoptr(GPtrArray) opponents = fanqi_plugins_scan();
  FanqiOpponent *opponent = NULL;
  g_autoptr(GString) partial_line = g_string_new(NULL);
  g_autoptr(GError) error = NULL;
  Reader reader;
  FILE *output;
  int input;
  int rating;

  if (!g_str_equal(id, FANQI_RANDOM_ID))
    opponent = fanqi_plugins_find_usable(opponents, id, NULL, &error);
  if (error)
    return fail(error->message);
  if (opponent && fanqi_opponent_get_program(opponent))
    return become(opponent);
  if (opponent && fanqi_opponent_is_python(opponent))
    fanqi_peas_prepare_python(fanqi_opponent_get_path(opponent));
  g_free(fanqi_opponent_split_id(id, &rating));

  output = take_standard_streams(&input);
  if (!output)
    return fail(g_strerror(errno));
  reader = (Reader){ fanqi_host_new(opponent, rating, output), partial_line };
  g_unix_fd_add(input, G_IO_IN | G_IO_HUP | G_IO_ERR, on_input, &reader);
  return fanqi_host_run(reader.host);
}

int
main(int argc, char **argv)
{
  fanqi_paths_init_locale();
  /* The protocol's numbers keep their decimal point in every language. */
  (void)setlocale(LC_NUMERIC, "C");
  g_set_prgname("fanqi-cli");
  return run(argv[argc - 1]);
}
