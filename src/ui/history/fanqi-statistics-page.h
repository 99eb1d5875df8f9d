/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A person's rating, results, accuracy and puzzles, under one set of rules at a time. */

#pragma once

#include "fanqi-page.h"

#define FANQI_TYPE_STATISTICS_PAGE (fanqi_statistics_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiStatisticsPage, fanqi_statistics_page, FANQI, STATISTICS_PAGE, FanqiPage)

/* It starts on the variant that was chosen last. */
FanqiPage *fanqi_statistics_page_new(void);
