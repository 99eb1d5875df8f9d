/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What both inviting and joining ask for: the player's name, where the friend is, and the port or
 * the broker for that. Below them it offers the games that were kept for later. */

#pragma once

#include "fanqi-journal.h"

#include <adwaita.h>

#define FANQI_TYPE_FRIEND_FORM (fanqi_friend_form_get_type())

G_DECLARE_FINAL_TYPE(FanqiFriendForm, fanqi_friend_form, FANQI, FRIEND_FORM, GtkBox)

/* The form is a host's until this is called. A link says itself where the friend is, so with one
 * that is not asked. @invitation may be NULL. */
void fanqi_friend_form_show_invitation(FanqiFriendForm *self, const FanqiInvitation *invitation);

/* For a game that has begun: leaves out the name and the kept games. */
void fanqi_friend_form_show_place_only(FanqiFriendForm *self);

/* Never empty. */
char *fanqi_friend_form_get_name(FanqiFriendForm *self);

/* Writes the chosen way into @journal, and keeps the choices for the next time. @login is set as
 * fanqi_session_connect() needs it. */
gboolean fanqi_friend_form_apply(FanqiFriendForm *self, FanqiJournal *journal, GUri **login,
                                 GError **error);

/* Shows @advice in @label and speaks it, if it is new. NULL hides the label. */
void fanqi_friend_show_advice(GtkLabel *label, const char *advice);
