/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the program's own parts are, in the build tree or under any prefix. */

#pragma once

#include <glib.h>

typedef enum {
  FANQI_PATH_CLI,
  FANQI_PATH_ENGINE,
  FANQI_PATH_PICTURE,
  FANQI_PATH_MODULES,
  FANQI_PATH_LIBRARIES,
  FANQI_PATH_TYPELIBS,
  FANQI_PATH_PLUGINS,
  FANQI_PATH_LOCALES,
  FANQI_PATH_SCHEMAS,
} FanqiPath;

char *fanqi_paths_get(FanqiPath path);

/* Sets the locale and finds the translations. Call it first in main(). */
void fanqi_paths_init_locale(void);
