/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tutorial and the rules of each game and preset. */

#pragma once

#include "fanqi-page.h"

#define FANQI_TYPE_LEARN_PAGE (fanqi_learn_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiLearnPage, fanqi_learn_page, FANQI, LEARN_PAGE, FanqiPage)

FanqiPage *fanqi_learn_page_new(void);
