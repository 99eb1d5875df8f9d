/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-page.h"

/* @page shows the stored game @shown in place of its @copy. If that hides any comment of the copy,
 * this offers to show the copy by itself, as soon as the page is on the screen. */
void fanqi_offer_hidden_comments(FanqiPage *page, FanqiGame *shown, FanqiGame *copy);
