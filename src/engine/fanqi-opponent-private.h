/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-opponent.h"

/* An added engine's file has a plugin's keys, and these in place of the code. */
#define FANQI_ENGINE_SUFFIX ".engine"
#define FANQI_PLUGIN_GROUP "Plugin"
#define FANQI_KEY_COMMAND "X-Fanqi-Command"
#define FANQI_KEY_FOLDER "X-Fanqi-Folder"
#define FANQI_KEY_PROTOCOL "X-Fanqi-Protocol"

/* Describes the .plugin or .engine file at @path, however broken it is. */
FanqiOpponent *fanqi_opponent_new(const char *path);

const char *fanqi_opponent_get_path(FanqiOpponent *self);

/* The path of its library or Python module, or NULL if that is missing. */
char *fanqi_opponent_find_code(FanqiOpponent *self);

gboolean fanqi_opponent_is_python(FanqiOpponent *self);
gboolean fanqi_opponent_equal(FanqiOpponent *self, FanqiOpponent *other);
