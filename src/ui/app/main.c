/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-application.h"
#include "fanqi-paths.h"
#include "fanqi-renderer.h"

int
main(int argc, char **argv)
{
  g_autoptr(FanqiApplication) application = NULL;

  fanqi_renderer_choose("/dev");
  fanqi_paths_init_locale();
  application = fanqi_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
