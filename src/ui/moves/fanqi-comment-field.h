/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A field for a comment, which grows with its lines. Shift+Enter starts a new line.
 *
 * Signals:
 *   edited    The person changed the text.
 *   activate  Enter was pressed. */

#pragma once

#include <adwaita.h>

#define FANQI_TYPE_COMMENT_FIELD (fanqi_comment_field_get_type())

G_DECLARE_FINAL_TYPE(FanqiCommentField, fanqi_comment_field, FANQI, COMMENT_FIELD, AdwBin)

char *fanqi_comment_field_dup_text(FanqiCommentField *self);
void fanqi_comment_field_set_text(FanqiCommentField *self, const char *text);
