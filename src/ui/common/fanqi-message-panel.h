/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A heading and a line of detail that scroll if they must, so that their length never resizes the
 * board. Buttons that belong to the message go below them. */

#pragma once

#include <adwaita.h>

#define FANQI_TYPE_MESSAGE_PANEL (fanqi_message_panel_get_type())

G_DECLARE_FINAL_TYPE(FanqiMessagePanel, fanqi_message_panel, FANQI, MESSAGE_PANEL, AdwBin)

FanqiMessagePanel *fanqi_message_panel_new(void);

/* @detail may be NULL. @tone is NULL, "warning", "success" or "accent". */
void fanqi_message_panel_set(FanqiMessagePanel *self, const char *heading, const char *detail,
                             const char *tone);
void fanqi_message_panel_append(FanqiMessagePanel *self, GtkWidget *child);
