/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pages that the action "win.show-page" opens by name. */

#pragma once

#include "fanqi-page-stack.h"

/* Returns to the page if it is open, and does nothing for a name that is no page's. */
void fanqi_page_table_show(FanqiPageStack *stack, const char *name);
