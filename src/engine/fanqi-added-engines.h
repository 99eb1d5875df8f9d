/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The engines that the player has added. Each is a file ID.engine in their plugin folder, so the
 * catalog lists it as it does a plugin. A game names only the id: the command stays in that file.
 */

#pragma once

#include "fanqi-catalog.h"
#include "fanqi-engine-probe.h"

/* Each of these refreshes @catalog, which keeps the reference to the new opponent. */
FanqiOpponent *fanqi_catalog_add_engine(FanqiCatalog *catalog, const FanqiEngineInfo *info,
                                        GError **error);
gboolean fanqi_catalog_rename_engine(FanqiCatalog *catalog, FanqiOpponent *engine, const char *name,
                                     GError **error);
gboolean fanqi_catalog_remove_engine(FanqiCatalog *catalog, FanqiOpponent *engine, GError **error);

/* True even if the file is broken, and has no program. */
gboolean fanqi_opponent_is_added_engine(FanqiOpponent *opponent);
