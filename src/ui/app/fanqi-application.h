/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Owns all that outlives a window: the services, the game in progress and its autosave. */

#pragma once

#include "fanqi-referee.h"

#include <adwaita.h>

#define FANQI_TYPE_APPLICATION (fanqi_application_get_type())

G_DECLARE_FINAL_TYPE(FanqiApplication, fanqi_application, FANQI, APPLICATION, AdwApplication)

FanqiApplication *fanqi_application_new(void);

/* For an application that has started. */
FanqiReferee *fanqi_application_get_referee(FanqiApplication *self);
