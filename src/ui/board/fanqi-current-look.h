/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The look that the settings and the desktop ask for. */

#pragma once

#include "fanqi-look.h"

#include <glib-object.h>

FanqiLook fanqi_look_get(void);

/* Calls @changed with @object, for as long as that lives, whenever the look may have changed. */
void fanqi_look_watch(GCallback changed, gpointer object);

/* The quarter turns clockwise that the player has given the board of @variant's game. */
int fanqi_look_get_turns(const FanqiVariant *variant);
void fanqi_look_set_turns(const FanqiVariant *variant, int turns);
