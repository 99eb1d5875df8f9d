/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lists the engines that the player has added. */

#pragma once

#include "fanqi-page.h"

#define FANQI_TYPE_ENGINES_PAGE (fanqi_engines_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiEnginesPage, fanqi_engines_page, FANQI, ENGINES_PAGE, FanqiPage)

FanqiPage *fanqi_engines_page_new(void);
