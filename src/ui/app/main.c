/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-application.h"
#include "fanqi-paths.h"
#include "fanqi-renderer.h"

#include <unistd.h>

#define LAST_SECONDS 1

static gpointer
exit_soon(gpointer status)
{
  sleep(LAST_SECONDS);
  _exit(GPOINTER_TO_INT(status));
}

int
main(int argc, char **argv)
{
  g_autoptr(FanqiApplication) application = NULL;
  int status;

  fanqi_renderer_choose("/");
  fanqi_paths_init_locale();
  application = fanqi_application_new();
  fanqi_renderer_restore_after_start(GTK_APPLICATION(application));
  status = g_application_run(G_APPLICATION(application), argc, argv);

  /* Everything is saved by now, so no library that hangs on its way out may keep the process. */
  g_thread_unref(g_thread_new("exit", exit_soon, GINT_TO_POINTER(status)));
  return status;
}
