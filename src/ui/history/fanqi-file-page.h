/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Offers several games that were opened together. Choosing one opens its replay. */

#pragma once

#include "fanqi-page.h"

#define FANQI_TYPE_FILE_PAGE (fanqi_file_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiFilePage, fanqi_file_page, FANQI, FILE_PAGE, FanqiPage)

/* @games holds FanqiGame, and is not kept. */
FanqiPage *fanqi_file_page_new(GPtrArray *games);
