/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-opponent.h"
#include "fanqi-peas.h"

/* Describes the .plugin file at @path, which @listing has listed unless it is broken. */
FanqiOpponent *fanqi_opponent_new(const char *path, PeasEngine *listing);

const char *fanqi_opponent_get_folder(FanqiOpponent *self);
gboolean fanqi_opponent_is_python(FanqiOpponent *self);
gboolean fanqi_opponent_equal(FanqiOpponent *self, FanqiOpponent *other);
