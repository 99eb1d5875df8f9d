/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The games of a session with a friend. */

#pragma once

#include "fanqi-page-stack.h"
#include "fanqi-page.h"
#include "fanqi-session.h"

#define FANQI_TYPE_FRIEND_PAGE (fanqi_friend_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiFriendPage, fanqi_friend_page, FANQI, FRIEND_PAGE, FanqiPage)

/* Closes @page, and shows @session in its place. It is one of the open sessions, and the new
 * page releases it when it closes. */
void fanqi_friend_page_replace(FanqiPage *page, FanqiSession *session);

/* For the launch: goes on with the game that was cut short, and with any delivery. */
void fanqi_friend_page_restore(FanqiPageStack *stack);
