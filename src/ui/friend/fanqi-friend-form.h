/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What both inviting and joining ask for: the player's name and broker, which are kept in the
 * settings. Below them it offers the games that were kept for later. */

#pragma once

#include <adwaita.h>

#define FANQI_TYPE_FRIEND_FORM (fanqi_friend_form_get_type())

G_DECLARE_FINAL_TYPE(FanqiFriendForm, fanqi_friend_form, FANQI, FRIEND_FORM, GtkBox)

/* Never empty. */
char *fanqi_friend_form_get_name(FanqiFriendForm *self);
