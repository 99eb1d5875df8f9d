/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks for the terms, and then shows the code and the link until a friend accepts. */

#pragma once

#include "fanqi-page.h"
#include "fanqi-session.h"

#define FANQI_TYPE_INVITE_PAGE (fanqi_invite_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiInvitePage, fanqi_invite_page, FANQI, INVITE_PAGE, FanqiPage)

FanqiPage *fanqi_invite_page_new(void);

/* Gives a game that has begun a new link, and closes once the friend is back. */
FanqiPage *fanqi_invite_page_new_for_session(FanqiSession *session);
