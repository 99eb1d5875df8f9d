/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sound against a private PulseAudio server that restarts, is suspended or freezes. */

#include "fanqi-sound.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>

typedef struct {
  char *socket;
  GSubprocess *server;
  FanqiSound *sound;
} Fixture;

/* What pactl printed, or NULL if it failed. */
static char *
control(const char *arguments)
{
  g_autofree char *command = g_strconcat("pactl ", arguments, NULL);
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  int status;

  g_assert_true(g_spawn_command_line_sync(command, &output, &errors, &status, NULL));
  return status == 0 ? g_steal_pointer(&output) : NULL;
}

static void
wait_until_listed(const char *list)
{
  for (;;) {
    g_autofree char *listed = control(list);

    if (listed && *listed)
      return;
    while (g_main_context_iteration(NULL, FALSE))
      continue;
    g_usleep(100 * G_TIME_SPAN_MILLISECOND);
  }
}

static void
start_server(Fixture *fixture)
{
  g_autofree char *protocol =
      g_strconcat("module-native-protocol-unix auth-anonymous=1 socket=", fixture->socket, NULL);

  /* The server must not outlive a test that fails. */
  fixture->server = g_subprocess_new(
      G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "setpriv", "--pdeathsig=KILL", "pulseaudio", "-n",
      "--use-pid-file=no", "--exit-idle-time=-1", "-L", protocol, "-L", "module-null-sink", NULL);
  g_assert_nonnull(fixture->server);
  wait_until_listed("list short sinks");
}

static void
kill_server(Fixture *fixture)
{
  g_subprocess_force_exit(fixture->server);
  g_subprocess_wait(fixture->server, NULL, NULL);
  g_clear_object(&fixture->server);
  g_unlink(fixture->socket);
}

static void
set_up(Fixture *fixture, gconstpointer folder)
{
  fixture->socket = g_build_filename(folder, "socket", NULL);
  start_server(fixture);
  fixture->sound = fanqi_sound_new();
  wait_until_listed("list short sink-inputs");
}

static void
tear_down(Fixture *fixture, gconstpointer data)
{
  g_clear_object(&fixture->sound);
  kill_server(fixture);
  g_free(fixture->socket);
}

static void
test_restart(Fixture *fixture, gconstpointer data)
{
  g_autofree char *streams = NULL;

  kill_server(fixture);
  start_server(fixture);
  wait_until_listed("list short sink-inputs");

  streams = control("list short sink-inputs");
  g_assert_nonnull(strstr(streams, "48000Hz"));
}

/* The tear-down frees the sound, and would hang if it waited for the device. */
static void
test_quit_while_suspended(Fixture *fixture, gconstpointer data)
{
  g_autofree char *output = control("suspend-sink 0 1");
  g_autofree char *sinks = control("list short sinks");

  g_assert_nonnull(strstr(sinks, "SUSPENDED"));
}

static void
test_quit_while_frozen(Fixture *fixture, gconstpointer data)
{
  FanqiSound *watched = fixture->sound;

  g_object_add_weak_pointer(G_OBJECT(watched), (gpointer *)&watched);
  g_subprocess_send_signal(fixture->server, SIGSTOP);
  g_clear_object(&fixture->sound);
  g_assert_null(watched);
}

int
main(int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp("fanqi-pulse-XXXXXX", NULL);
  g_autofree char *address = g_strconcat("unix:", folder, "/socket", NULL);
  const char *remove[] = { "rm", "-rf", folder, NULL };
  int status;

  g_setenv("PULSE_SERVER", address, TRUE);
  g_setenv("HOME", folder, TRUE);
  g_setenv("XDG_RUNTIME_DIR", folder, TRUE);
  g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  /* While the server is away, no other device may stand in for it. */
  g_setenv("GST_PLUGIN_FEATURE_RANK",
           "alsasink:0,osssink:0,oss4sink:0,jackaudiosink:0,openalsink:0", TRUE);

  g_test_init(&argc, &argv, NULL);
  g_test_add("/server/restart", Fixture, folder, set_up, test_restart, tear_down);
  g_test_add("/server/quit-while-suspended", Fixture, folder, set_up, test_quit_while_suspended,
             tear_down);
  g_test_add("/server/quit-while-frozen", Fixture, folder, set_up, test_quit_while_frozen,
             tear_down);
  status = g_test_run();

  g_spawn_sync(NULL, (char **)remove, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
               NULL);
  return status;
}
