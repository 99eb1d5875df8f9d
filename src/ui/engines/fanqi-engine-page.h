/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One added engine: its name, its command and its latest lines. */

#pragma once

#include "fanqi-opponent.h"
#include "fanqi-page.h"

#define FANQI_TYPE_ENGINE_PAGE (fanqi_engine_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiEnginePage, fanqi_engine_page, FANQI, ENGINE_PAGE, FanqiPage)

FanqiPage *fanqi_engine_page_new(FanqiOpponent *engine);

/* "MGTP · Banqi", or why it cannot play. */
char *fanqi_describe_engine(FanqiOpponent *engine);
