/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A card with a title, one large figure and a line about it. A screen reader says all three when it
 * has the focus. Children from a template go below them.
 *
 * Properties, all strings: title, figure, margin (which stands small beside the figure), detail. */

#pragma once

#include <gtk/gtk.h>

#define FANQI_TYPE_FIGURE_CARD (fanqi_figure_card_get_type())

G_DECLARE_FINAL_TYPE(FanqiFigureCard, fanqi_figure_card, FANQI, FIGURE_CARD, GtkBox)
