/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-services.h"

#include <gtk/gtk.h>

GtkWindow *fanqi_preferences_new(const FanqiServices *services);
GtkWindow *fanqi_about_new(void);
