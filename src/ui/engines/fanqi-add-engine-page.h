/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks for a program, tries it, and adds it as an opponent or says what went wrong. */

#pragma once

#include "fanqi-page.h"

#define FANQI_TYPE_ADD_ENGINE_PAGE (fanqi_add_engine_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiAddEnginePage, fanqi_add_engine_page, FANQI, ADD_ENGINE_PAGE, FanqiPage)

FanqiPage *fanqi_add_engine_page_new(void);
