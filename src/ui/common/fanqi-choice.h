/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Binds a row of strings to a setting. @values is an array with the setting's value for each item,
 * and may be floating. */
void fanqi_choice_bind(AdwComboRow *row, GSettings *settings, const char *key, GVariant *values);

/* Tells a screen reader what @row is set to, and shows long choices whole, neither of which
 * libadwaita 1.2 does. Binding does this too. */
void fanqi_choice_set_up(AdwComboRow *row);
