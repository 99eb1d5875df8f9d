/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a .plugin file says about one opponent. It never changes: a changed file makes a new one.
 * Its texts come from outside, so never show them as markup. */

#pragma once

#include <gio/gio.h>

#define FANQI_TYPE_OPPONENT (fanqi_opponent_get_type())

G_DECLARE_FINAL_TYPE(FanqiOpponent, fanqi_opponent, FANQI, OPPONENT, GObject)

const char *fanqi_opponent_get_id(FanqiOpponent *self);
const char *fanqi_opponent_get_name(FanqiOpponent *self);

/* One line; empty if the file gives none. */
const char *fanqi_opponent_get_description(FanqiOpponent *self);

/* Higher is stronger; 0 if the file does not say. */
int fanqi_opponent_get_strength(FanqiOpponent *self);

/* How long to let it think, in milliseconds. */
int fanqi_opponent_get_think_time(FanqiOpponent *self);

/* Why it cannot play, in the player's language; NULL if it can. */
const char *fanqi_opponent_get_problem(FanqiOpponent *self);
