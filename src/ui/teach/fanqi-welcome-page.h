/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The first screen of the first launch: asks how well the player knows the game, and sets the
 * opponent, the clock and the threat marks to suit. */

#pragma once

#include "fanqi-page.h"

#define FANQI_TYPE_WELCOME_PAGE (fanqi_welcome_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiWelcomePage, fanqi_welcome_page, FANQI, WELCOME_PAGE, FanqiPage)

FanqiPage *fanqi_welcome_page_new(void);
