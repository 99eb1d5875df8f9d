/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

GtkWindow *fanqi_preferences_new(void);
GtkWindow *fanqi_about_new(void);
