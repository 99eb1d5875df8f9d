/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks for a code or a link, connects when told to, and shows who invites the player to what. */

#pragma once

#include "fanqi-page.h"

#define FANQI_TYPE_JOIN_PAGE (fanqi_join_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiJoinPage, fanqi_join_page, FANQI, JOIN_PAGE, FanqiPage)

/* @link only fills the form in, and may be NULL. */
FanqiPage *fanqi_join_page_new(const char *link);
