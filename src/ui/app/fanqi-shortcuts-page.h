/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A page rather than GtkShortcutsWindow, which does not fit a phone. */

#pragma once

#include "fanqi-page.h"
#include "fanqi-services.h"

FanqiPage *fanqi_shortcuts_page_new(const FanqiServices *services);
