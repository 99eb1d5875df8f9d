/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One of several choices, with any child and no indicator. A screen reader hears whether it is the
 * chosen one, which GTK 4.8 does not say of a plain toggle button. */

#pragma once

#include <gtk/gtk.h>

#define FANQI_TYPE_RADIO_BUTTON (fanqi_radio_button_get_type())

G_DECLARE_FINAL_TYPE(FanqiRadioButton, fanqi_radio_button, FANQI, RADIO_BUTTON, GtkToggleButton)
