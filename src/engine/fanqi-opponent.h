/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a .plugin or .engine file says about one opponent. It never changes: a changed file makes a
 * new one. Its texts come from outside, so never show them as markup.
 *
 * Properties, all read-only strings: id, name, description, problem. */

#pragma once

#include "fanqi-program.h"

#include "fanqi-opponent-id.h"

#include <fanqi.h>

/* Classic: the default opponent, and the stand-in for one that fails. */
#define FANQI_CLASSIC_ID "floyd"

/* The one player that is no plugin. */
#define FANQI_RANDOM_ID "random"

#define FANQI_TYPE_OPPONENT (fanqi_opponent_get_type())

G_DECLARE_FINAL_TYPE(FanqiOpponent, fanqi_opponent, FANQI, OPPONENT, GObject)

const char *fanqi_opponent_get_id(FanqiOpponent *self);
const char *fanqi_opponent_get_name(FanqiOpponent *self);

/* One line; empty if the file gives none. */
const char *fanqi_opponent_get_description(FanqiOpponent *self);

/* Whether X-Fanqi-Games names the game, and X-Fanqi-Rules each of its options. A file that names
 * no game plays the pocket game. */
gboolean fanqi_opponent_plays(FanqiOpponent *self, const FanqiVariant *variant);

/* What to run for an engine that the player added; NULL for a plugin. */
const FanqiProgram *fanqi_opponent_get_program(FanqiOpponent *self);

/* Its place in the list: higher is stronger; 0 if the file does not say. */
int fanqi_opponent_get_strength(FanqiOpponent *self);

/* X-Fanqi-Rating-RULES, with "-" for each "+", on the scale where Classic is 1500; 0 if the file
 * does not say. */
int fanqi_opponent_get_rating(FanqiOpponent *self, const FanqiVariant *variant);

/* Whether it plays at a rating that it is given, and within what bounds; either may be NULL. Its
 * file says so with a line like X-Fanqi-Rating-Range=500;2100; */
gboolean fanqi_opponent_get_rating_range(FanqiOpponent *self, int *lowest, int *highest);

/* The id that seats it: "sparring:1300", with @rating brought within its range, or the plain id of
 * an opponent that has no range. */
char *fanqi_opponent_make_id(FanqiOpponent *self, int rating);

/* How long to let it think, in milliseconds. */
int fanqi_opponent_get_think_time(FanqiOpponent *self);

/* Why it cannot play, in the player's language; NULL if it can. */
const char *fanqi_opponent_get_problem(FanqiOpponent *self);
