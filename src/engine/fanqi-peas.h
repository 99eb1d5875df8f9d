/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that differs between libpeas 1 and 2, and libpeas's warnings turned into causes. */

#pragma once

#include "config.h"

#if HAVE_PEAS_2
#include <libpeas.h>
#define FANQI_PYTHON_LOADER "python"
#else
#include <libpeas/peas.h>
#define FANQI_PYTHON_LOADER "python3"
#endif

/* Lists the plugins in @folder and its subfolders, leaving out broken files without a warning. */
PeasEngine *fanqi_peas_new_engine(const char *folder);

gboolean fanqi_peas_has_python(void);

/* Makes the environment fit for the Python loader. Call it before any thread starts. */
void fanqi_peas_prepare_python(void);

/* Runs the plugin's code in this process. */
gboolean fanqi_peas_load(PeasEngine *engine, PeasPluginInfo *info, GError **error);
