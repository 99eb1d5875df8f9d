/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The built-in player `random`: every legal action is equally likely. */

#pragma once

#include <fanqi.h>

#define FANQI_TYPE_RANDOM (fanqi_random_get_type())

G_DECLARE_FINAL_TYPE(FanqiRandom, fanqi_random, FANQI, RANDOM, GObject)
