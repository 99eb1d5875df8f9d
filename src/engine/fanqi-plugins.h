/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where plugins are kept, and what is there right now. */

#pragma once

#include "fanqi-opponent.h"

char *fanqi_plugins_get_user_folder(void);

/* FANQI_PLUGIN_PATH, the system's folder, then the user's. Of two plugins with one id the first
 * counts, so nothing dropped into the user's folder can break a shipped opponent. */
GStrv fanqi_plugins_get_search_path(void);

/* The paths in @folder, sorted and without hidden ones. */
GPtrArray *fanqi_plugins_list_folder(const char *folder);

/* Every FanqiOpponent, in the order of FanqiCatalog. */
GPtrArray *fanqi_plugins_scan(void);

/* These look in the result of a scan, which keeps the reference. @id may carry a rating. */
FanqiOpponent *fanqi_plugins_lookup(GPtrArray *opponents, const char *id);

/* Fails, saying why, unless @id can play @variant; NULL stands for any game. */
FanqiOpponent *fanqi_plugins_find_usable(GPtrArray *opponents, const char *id,
                                         const FanqiVariant *variant, GError **error);
