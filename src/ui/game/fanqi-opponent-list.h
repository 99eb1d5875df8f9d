/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The opponents to choose from, following the catalog.
 *
 * Signal: chosen (const char *id), when the person picks one. */

#pragma once

#include "fanqi-catalog.h"

#include <adwaita.h>

#define FANQI_TYPE_OPPONENT_LIST (fanqi_opponent_list_get_type())

G_DECLARE_FINAL_TYPE(FanqiOpponentList, fanqi_opponent_list, FANQI, OPPONENT_LIST, GtkBox)

FanqiOpponentList *fanqi_opponent_list_new(FanqiCatalog *catalog);
void fanqi_opponent_list_set_current(FanqiOpponentList *self, const char *id);
