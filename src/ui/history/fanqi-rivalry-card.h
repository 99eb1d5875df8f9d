/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A person's results against one opponent. */

#pragma once

#include "fanqi-statistics.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_RIVALRY_CARD (fanqi_rivalry_card_get_type())

G_DECLARE_FINAL_TYPE(FanqiRivalryCard, fanqi_rivalry_card, FANQI, RIVALRY_CARD, GtkBox)

GtkWidget *fanqi_rivalry_card_new(const FanqiRivalry *rivalry);
