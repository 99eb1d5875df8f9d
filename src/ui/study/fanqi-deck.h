/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Panels with tabs to choose between them. Given the height, the first panel needs no tab: it stays
 * in view above the others. A panel that is not visible has no tab either.
 *
 * Signal "chosen" (GtkWidget *panel): its tab was clicked. Show it, here or elsewhere. */

#pragma once

#include <gtk/gtk.h>

#define FANQI_TYPE_DECK (fanqi_deck_get_type())

G_DECLARE_FINAL_TYPE(FanqiDeck, fanqi_deck, FANQI, DECK, GtkWidget)

FanqiDeck *fanqi_deck_new(void);

/* A deck holds two or three panels, of which the first two are always visible. */
void fanqi_deck_add(FanqiDeck *self, GtkWidget *panel, const char *title);
void fanqi_deck_show(FanqiDeck *self, GtkWidget *panel);

/* Whether the first panel is in view above the others. */
gboolean fanqi_deck_is_roomy(FanqiDeck *self);
