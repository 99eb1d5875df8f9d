/* SPDX-License-Identifier: GPL-3.0-or-later */

/* After a run of wins or losses, a button that offers a harder or an easier opponent. It is hidden
 * otherwise, and activates "game.challenge" with that opponent's id. */

#pragma once

#include "fanqi-referee.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_SUGGESTION (fanqi_suggestion_get_type())

G_DECLARE_FINAL_TYPE(FanqiSuggestion, fanqi_suggestion, FANQI, SUGGESTION, GtkButton)

/* Call it once. */
void fanqi_suggestion_follow(FanqiSuggestion *self, FanqiReferee *referee);
