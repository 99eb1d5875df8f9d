/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Loads a plugin with libpeas 1 or 2, and turns libpeas's warnings into causes. */

#pragma once

#include <fanqi.h>

gboolean fanqi_peas_has_python(void);

/* Makes the environment fit for the Python plugin whose file is @path. Call it before any thread
 * starts. */
void fanqi_peas_prepare_python(const char *path);

/* Runs the code of the plugin @id, whose file is @path, in this process. */
FanqiStrategy *fanqi_peas_load(const char *path, const char *id, GError **error);
