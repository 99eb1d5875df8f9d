/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Splits "sparring:1300" into the plugin's id, which is returned, and @rating, which may be NULL.
 * Any other @id comes back whole, with a rating of 0. */
char *fanqi_opponent_split_id(const char *id, int *rating);
