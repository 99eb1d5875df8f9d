/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows a friend's turn, clock and offers below any page that covers the game.
 *
 * Its buttons use the actions "friend.accept" and "friend.decline".
 *
 * Signal:
 *   return-asked  The player wants to see the game. */

#pragma once

#include "fanqi-referee.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_FRIEND_BAR (fanqi_friend_bar_get_type())

G_DECLARE_FINAL_TYPE(FanqiFriendBar, fanqi_friend_bar, FANQI, FRIEND_BAR, GtkBox)

FanqiFriendBar *fanqi_friend_bar_new(FanqiClock *clock);

/* @accept_label is NULL unless @heading is an offer. What is urgent stands out, and is spoken. */
void fanqi_friend_bar_show(FanqiFriendBar *self, const char *heading, const char *accept_label,
                           gboolean is_urgent);
