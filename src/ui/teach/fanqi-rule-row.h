/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One paragraph of How to Play, with its illustration. It takes the focus, so that the keyboard
 * scrolls and a screen reader reads one rule at a time. */

#pragma once

#include "fanqi-course.h"

#include <adwaita.h>

#define FANQI_TYPE_RULE_ROW (fanqi_rule_row_get_type())

G_DECLARE_FINAL_TYPE(FanqiRuleRow, fanqi_rule_row, FANQI, RULE_ROW, AdwPreferencesRow)

GtkWidget *fanqi_rule_row_new(const FanqiVariant *variant, const char *text,
                              const FanqiParagraph *paragraph);
