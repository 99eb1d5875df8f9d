/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The opponents that play one game, each with its strength. It follows the catalog.
 *
 * Signal: chosen (const char *id), when the person picks one. */

#pragma once

#include <fanqi.h>
#include <gtk/gtk.h>

#define FANQI_TYPE_OPPONENT_LIST (fanqi_opponent_list_get_type())

G_DECLARE_FINAL_TYPE(FanqiOpponentList, fanqi_opponent_list, FANQI, OPPONENT_LIST, GtkBox)

/* Ticks @current, which may carry a rating. */
void fanqi_opponent_list_show(FanqiOpponentList *self, const FanqiVariant *variant,
                              const char *current);
