/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How to Play: all the rules of each game, with diagrams. */

#pragma once

#include "fanqi-page.h"

#define FANQI_TYPE_RULES_PAGE (fanqi_rules_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiRulesPage, fanqi_rules_page, FANQI, RULES_PAGE, FanqiPage)

FanqiPage *fanqi_rules_page_new(const FanqiVariant *variant);
