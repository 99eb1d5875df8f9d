/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules and the clock that the settings hold. Each takes the settings, or a delayed copy. */

#pragma once

#include "fanqi-time-control.h"

#include <fanqi.h>
#include <gio/gio.h>

/* The game that was chosen last, with its options. Setting it also remembers the options for that
 * game. */
const FanqiVariant *fanqi_settings_get_variant(GSettings *settings);
void fanqi_settings_set_variant(GSettings *settings, const FanqiVariant *variant);

/* The rules last chosen for the game of @variant; at first the standard ones. */
const FanqiVariant *fanqi_settings_get_rules(GSettings *settings, const FanqiVariant *variant);

/* The pocket game has one clock, and the games where a late turn loses share another. */
FanqiTimeControl fanqi_settings_get_clock(GSettings *settings, const FanqiVariant *variant);
void fanqi_settings_set_clock(GSettings *settings, const FanqiVariant *variant,
                              FanqiTimeControl clock);

/* Whether @key is one that holds the clock for @variant. */
gboolean fanqi_settings_is_clock_key(const char *key, const FanqiVariant *variant);
