/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Owns all that outlives a window: the settings, the sound, the stored games and the session. */

#pragma once

#include "fanqi-session.h"

#include <adwaita.h>

#define FANQI_TYPE_APPLICATION (fanqi_application_get_type())

G_DECLARE_FINAL_TYPE(FanqiApplication, fanqi_application, FANQI, APPLICATION, AdwApplication)

FanqiApplication *fanqi_application_new(void);

/* NULL until the application has started. */
FanqiSession *fanqi_application_get_session(FanqiApplication *self);
