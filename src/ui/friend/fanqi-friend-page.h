/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The games of a session with a friend. */

#pragma once

#include "fanqi-page.h"
#include "fanqi-session.h"

#define FANQI_TYPE_FRIEND_PAGE (fanqi_friend_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiFriendPage, fanqi_friend_page, FANQI, FRIEND_PAGE, FanqiPage)

FanqiPage *fanqi_friend_page_new(FanqiSession *session);

/* Takes @journal. */
FanqiPage *fanqi_friend_page_resume(FanqiJournal *journal, GError **error);

/* For the launch: the session that was cut short, or NULL. */
FanqiPage *fanqi_friend_resume_page_new(void);
