/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the pages that lead to a session share. */

#pragma once

#include "fanqi-page.h"

/* The broker of the settings. With none it returns NULL, and sets no error. */
GUri *fanqi_friend_get_relay(GError **error);

/* Shows @advice in @label and speaks it, if it is new. NULL hides the label. */
void fanqi_friend_show_advice(GtkLabel *label, const char *advice);

/* Closes @page, and opens @next in its place. */
void fanqi_friend_replace_page(FanqiPage *page, FanqiPage *next);
