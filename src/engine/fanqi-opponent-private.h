/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-opponent.h"

/* Describes the .plugin file at @path, however broken it is. */
FanqiOpponent *fanqi_opponent_new(const char *path);

const char *fanqi_opponent_get_path(FanqiOpponent *self);
gboolean fanqi_opponent_is_python(FanqiOpponent *self);
gboolean fanqi_opponent_equal(FanqiOpponent *self, FanqiOpponent *other);
