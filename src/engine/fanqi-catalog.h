/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The opponents on this machine: a GListModel of FanqiOpponent, weakest first, with those of no
 * stated strength last. It follows the plugin folders and emits items-changed; an opponent whose
 * file did not change stays the same object. No plugin code is loaded. */

#pragma once

#include "fanqi-opponent.h"

#define FANQI_TYPE_CATALOG (fanqi_catalog_get_type())

G_DECLARE_FINAL_TYPE(FanqiCatalog, fanqi_catalog, FANQI, CATALOG, GObject)

FanqiCatalog *fanqi_catalog_new(void);

/* Looks at the folders now, for a caller that has just changed one. */
void fanqi_catalog_refresh(FanqiCatalog *self);

/* The catalog keeps the reference. NULL if there is no such plugin. Here and below, @id may carry
 * a rating, as in "sparring:1300". */
FanqiOpponent *fanqi_catalog_lookup(FanqiCatalog *self, const char *id);

/* The same, but it fails, saying why, unless @id can play @variant; NULL stands for any game. */
FanqiOpponent *fanqi_catalog_find_usable(FanqiCatalog *self, const char *id,
                                         const FanqiVariant *variant, GError **error);

/* The rating of @id in @variant: the one that it carries, or its file's; 0 if there is neither. */
int fanqi_catalog_get_rating(FanqiCatalog *self, const char *id, const FanqiVariant *variant);

/* The folder for the user's own plugins, created if it is missing. */
GFile *fanqi_catalog_ensure_user_folder(GError **error);
