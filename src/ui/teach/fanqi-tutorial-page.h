/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes the player through the lessons on the real board. */

#pragma once

#include "fanqi-page.h"

#define FANQI_TYPE_TUTORIAL_PAGE (fanqi_tutorial_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiTutorialPage, fanqi_tutorial_page, FANQI, TUTORIAL_PAGE, FanqiPage)

FanqiPage *fanqi_tutorial_page_new(const FanqiVariant *variant);
