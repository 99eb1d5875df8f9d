/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The look that the settings and the desktop ask for. */

#pragma once

#include "fanqi-look.h"

#include <glib-object.h>

FanqiLook fanqi_look_get(void);

/* Calls @changed with @object, for as long as that lives, whenever the look may have changed. */
void fanqi_look_watch(GCallback changed, gpointer object);
