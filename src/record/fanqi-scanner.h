/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes a game file apart word by word, whatever editors, mail and chats have done to it.
 *
 * Letter case, the kind of space, line breaks, a reply's ">", backticks, lines that start with "#",
 * invisible characters and look-alikes of ASCII make no difference. */

#pragma once

#include <glib.h>

/* Text, with each visible character also as one ASCII byte. */
typedef struct _FanqiSource FanqiSource;

/* @data is in any encoding that ICU can tell. */
FanqiSource *fanqi_source_new(const char *data, gsize length);
void fanqi_source_free(FanqiSource *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiSource, fanqi_source_free)

/* A place in a source, at the start of something to read or at the end. Copy it to look ahead. */
typedef struct {
  const FanqiSource *source;
  const char *at; /* In the ASCII. */
  gboolean starts_line;
  gboolean starts_word;
} FanqiScanner;

FanqiScanner fanqi_scanner_new(const FanqiSource *source);

/* Each of these moves past what it reads, and only on success. */

/* Spaces may be missing from @words, or stand anywhere within them. */
gboolean fanqi_scanner_take(FanqiScanner *self, const char *words);
gboolean fanqi_scanner_take_number(FanqiScanner *self, int *number);

/* One character, in lower case; 0 at the end. */
char fanqi_scanner_take_char(FanqiScanner *self);

/* All up to the next space, in its own case; "" at the end. */
char *fanqi_scanner_take_word(FanqiScanner *self);

/* Text in braces, exactly as it was written but for line breaks; "}}" stands for "}". NULL
 * unless they close within @limit characters. */
char *fanqi_scanner_take_braces(FanqiScanner *self, int limit);

/* Each sets @error about what stands at the scanner, and returns FALSE. */
gboolean fanqi_scanner_reject(const FanqiScanner *self, GError **error, const char *cause);
gboolean fanqi_scanner_reject_unknown(const FanqiScanner *self, GError **error);
gboolean fanqi_scanner_reject_missing(const FanqiScanner *self, GError **error,
                                      const char *expected);
