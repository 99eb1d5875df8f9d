/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A row of buttons that picks one of the three games.
 *
 * Properties:
 *   variant (string)       The id of the one picked, or "" for all of them. Options are
 *                          dropped.
 *   offers-all (boolean)   Whether there is a button for all of them. */

#pragma once

#include <fanqi.h>
#include <gtk/gtk.h>

#define FANQI_TYPE_VARIANT_SWITCH (fanqi_variant_switch_get_type())

G_DECLARE_FINAL_TYPE(FanqiVariantSwitch, fanqi_variant_switch, FANQI, VARIANT_SWITCH, GtkBox)

/* NULL for all of them. */
const FanqiVariant *fanqi_variant_switch_get_variant(FanqiVariantSwitch *self);
