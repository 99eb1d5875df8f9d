/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The first game of each kind or preset offers its tutorial, once. */

#pragma once

#include "fanqi-page.h"

/* Shows a toast on @page, unless the player has met the preset @variant before. */
void fanqi_tutorial_offer(FanqiPage *page, const FanqiVariant *variant);

/* For a player who knows @variant, or is about to learn it. */
void fanqi_tutorial_stop_offering(const FanqiVariant *variant);

/* Someone who @knows_game gets only the lessons of the house rules, if it has such lessons. */
FanqiPage *fanqi_tutorial_page_new(const FanqiVariant *variant, gboolean knows_game);
