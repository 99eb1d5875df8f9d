/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The presets of one game, and a switch for each of its house rules. It is hidden for a game that
 * has none.
 *
 * Signal:
 *   chosen (const FanqiVariant *variant)  The player has changed the rules, which now show. */

#pragma once

#include <adwaita.h>
#include <fanqi.h>

#define FANQI_TYPE_RULES_CHOOSER (fanqi_rules_chooser_get_type())

G_DECLARE_FINAL_TYPE(FanqiRulesChooser, fanqi_rules_chooser, FANQI, RULES_CHOOSER,
                     AdwPreferencesGroup)

void fanqi_rules_chooser_show(FanqiRulesChooser *self, const FanqiVariant *variant);
