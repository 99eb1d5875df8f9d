/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes a game file apart word by word, whatever editors, mail and chats have done to it.
 *
 * Letter case, the kind of space, line breaks, a reply's ">", backticks, lines that start with "#",
 * invisible characters and look-alikes of ASCII make no difference. */

#pragma once

#include <glib.h>

/* Text, with each visible character also as one ASCII byte. */
typedef struct _FanqiSource FanqiSource;

/* @text is UTF-8, and must outlast the source. */
FanqiSource *fanqi_source_new(const char *text);
void fanqi_source_free(FanqiSource *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiSource, fanqi_source_free)

/* A place in a source, at the start of something to read or at the end. Copy it to look ahead. */
typedef struct {
  const FanqiSource *source;
  const char *at;    /* In the ASCII. */
  const char *taken; /* Just past what was read last, and before any space. */
  gboolean starts_paragraph;
  gboolean starts_line;
  gboolean starts_word;
  gboolean is_rewrapped; /* Mail has moved the line breaks, so they tell nothing. */
} FanqiScanner;

FanqiScanner fanqi_scanner_new(const FanqiSource *source);

/* Where in the UTF-8 text the ASCII character @at comes from. */
gsize fanqi_scanner_locate(const FanqiScanner *self, const char *at);

/* Whether fanqi_scanner_take() would succeed. */
gboolean fanqi_scanner_sees(FanqiScanner self, const char *words);

/* Each of these moves past what it reads, and only on success. */

/* Spaces may be missing from @words, or stand anywhere within them. */
gboolean fanqi_scanner_take(FanqiScanner *self, const char *words);

/* The same, but not from the start of a longer word. */
gboolean fanqi_scanner_take_whole(FanqiScanner *self, const char *words);
gboolean fanqi_scanner_take_number(FanqiScanner *self, int *number);

/* The mark of an item in a list. */
gboolean fanqi_scanner_take_bullet(FanqiScanner *self);

/* One character, in lower case; 0 at the end. */
char fanqi_scanner_take_char(FanqiScanner *self);

/* All up to the next space, in its own case; "" at the end. */
char *fanqi_scanner_take_word(FanqiScanner *self);

/* The next @length characters as they were written, with no space around them. */
char *fanqi_scanner_take_text(FanqiScanner *self, gsize length);

/* Text in braces as it was written, where "}}" stands for "}". NULL unless they close. */
char *fanqi_scanner_take_braces(FanqiScanner *self);

/* Each sets @error about what stands at the scanner, and returns FALSE. */
gboolean fanqi_scanner_reject(const FanqiScanner *self, GError **error, const char *cause);
gboolean fanqi_scanner_reject_unlike(const FanqiScanner *self, GError **error, const char *example);
gboolean fanqi_scanner_reject_missing(const FanqiScanner *self, GError **error,
                                      const char *expected);
