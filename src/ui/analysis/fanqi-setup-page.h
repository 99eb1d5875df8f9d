/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sets up any position, and says why one is impossible.
 *
 * Signal: done (FanqiState *state), just before the page closes. */

#pragma once

#include "fanqi-page.h"
#include "fanqi-position-edit.h"

#define FANQI_TYPE_SETUP_PAGE (fanqi_setup_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiSetupPage, fanqi_setup_page, FANQI, SETUP_PAGE, FanqiPage)

/* Starts at @start, or with the position that was last left unfinished. */
FanqiPage *fanqi_setup_page_new(FanqiState *start);

/* Shows @edit, as a change that can be undone. */
void fanqi_setup_page_load(FanqiSetupPage *self, const FanqiPositionEdit *edit);
