/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every puzzle by level, with the solved ones marked. */

#pragma once

#include "fanqi-page.h"
#include "fanqi-services.h"

#define FANQI_TYPE_PUZZLES_PAGE (fanqi_puzzles_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiPuzzlesPage, fanqi_puzzles_page, FANQI, PUZZLES_PAGE, FanqiPage)

FanqiPage *fanqi_puzzles_page_new(const FanqiServices *services);
