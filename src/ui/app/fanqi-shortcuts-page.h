/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-page.h"

#define FANQI_TYPE_SHORTCUTS_PAGE (fanqi_shortcuts_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiShortcutsPage, fanqi_shortcuts_page, FANQI, SHORTCUTS_PAGE, FanqiPage)

/* Lists the keys that the widget classes @owners gave to fanqi_shortcuts_install(). */
GtkWidget *fanqi_shortcuts_page_new(const GType *owners, gsize n_owners);
