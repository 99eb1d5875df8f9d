/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The opponents on this machine: a GListModel of FanqiOpponent, weakest first, with those of no
 * stated strength last. It follows the plugin folders and emits items-changed; an opponent whose
 * file did not change stays the same object. No plugin code is loaded. */

#pragma once

#include "fanqi-opponent.h"

#define FANQI_TYPE_CATALOG (fanqi_catalog_get_type())

G_DECLARE_FINAL_TYPE(FanqiCatalog, fanqi_catalog, FANQI, CATALOG, GObject)

FanqiCatalog *fanqi_catalog_new(void);

/* The catalog keeps the reference. NULL if there is no such plugin. */
FanqiOpponent *fanqi_catalog_lookup(FanqiCatalog *self, const char *id);

/* The folder for the user's own plugins, created if it is missing. */
GFile *fanqi_catalog_ensure_user_folder(GError **error);
