/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lines of a record, and errors that point at one. */

#pragma once

#include "fanqi-record-private.h"

typedef struct {
  char *buffer;
  char *rest;
  int number;
  const char *text; /* The line as it was written. */
  GString *bare;    /* The same in lower case and without spaces, for matching. */
} RecordLines;

void record_lines_init(RecordLines *self, const char *data, gsize length);
void record_lines_clear(RecordLines *self);

/* Moves to the next line that says anything. At the end it stays on the last one. */
gboolean record_lines_next(RecordLines *self);

/* The same, where the text must go on. */
gboolean record_lines_advance(RecordLines *self, GError **error);

/* All three set @error about the present line, and return FALSE. */
gboolean record_lines_reject_before(const RecordLines *self, GError **error, const char *expected);
gboolean record_lines_reject(const RecordLines *self, GError **error, const char *cause);
gboolean record_lines_reject_unknown(const RecordLines *self, GError **error);

gboolean record_check_version(int version, int latest_known, GError **error);

/* Each of these moves @text past what it reads, and only on success. The spaces in @words are not
 * looked for, as a bare line has none. */
gboolean record_take_words(const char **text, const char *words);
gboolean record_take_number(const char **text, int *number);
gboolean record_take_piece(const char **text, FanqiPiece *piece);

/* Reads from the present line up to the first that is not a field, and stays on that. */
FanqiGame *record_read_fields(RecordLines *lines, GError **error);
gboolean record_is_field(const char *bare);

/* Reads the next whole record, and stays on its last line. */
FanqiGame *record_read_game(RecordLines *lines, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RecordLines, record_lines_clear)
