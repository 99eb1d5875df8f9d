/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A button with an icon, which a screen reader calls by its tooltip. Set "icon-name" and
 * "tooltip-text". */

#pragma once

#include <gtk/gtk.h>

#define FANQI_TYPE_ICON_BUTTON (fanqi_icon_button_get_type())

G_DECLARE_FINAL_TYPE(FanqiIconButton, fanqi_icon_button, FANQI, ICON_BUTTON, GtkButton)
