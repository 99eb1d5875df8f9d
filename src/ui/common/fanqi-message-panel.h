/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A heading and a line of detail that scroll if they must, so that their length never resizes the
 * board. Children from a template, such as buttons that belong to the message, go below them.
 *
 * Properties: heading, detail, and tone, which is "", "warning", "success" or "accent". */

#pragma once

#include <adwaita.h>

#define FANQI_TYPE_MESSAGE_PANEL (fanqi_message_panel_get_type())

G_DECLARE_FINAL_TYPE(FanqiMessagePanel, fanqi_message_panel, FANQI, MESSAGE_PANEL, AdwBin)

/* @detail and @tone may be NULL. */
void fanqi_message_panel_set(FanqiMessagePanel *self, const char *heading, const char *detail,
                             const char *tone);

/* The height below which it scrolls; 54 at first. */
void fanqi_message_panel_set_least_height(FanqiMessagePanel *self, int height);

/* Shows a warning in place of the message for a few seconds, or until a new message with a tone
 * comes. A NULL @heading ends it, and @detail may be NULL. */
void fanqi_message_panel_show_notice(FanqiMessagePanel *self, const char *heading,
                                     const char *detail);
