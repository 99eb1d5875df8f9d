/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the parts of the reader share. Each call that fails sets @error about the line at fault. */

#pragma once

#include "fanqi-notation.h"
#include "fanqi-reader.h"

typedef enum {
  NUMBERING_UNKNOWN,
  NUMBERING_TURNS,
  NUMBERING_PAIRS, /* As in chess, with one number for a turn of each player. */
} Numbering;

typedef struct {
  FanqiScanner *scanner;
  FanqiGame *game;
  gboolean has_deal;
  FanqiDeal deal;
  FanqiScanner early_result; /* A Result that stands among the fields; `at` is NULL if none does. */

  FanqiNode *node;  /* The turn that was read last on the present line. */
  GPtrArray *outer; /* The same for each line that a bracket has interrupted. */
  Numbering numbering;

  /* What looking past an End has found, so that no text is looked through twice. */
  const char *later_turn;
  const char *later_end;
} Reader;

/* fanqi-reader-fields.c */

gboolean fanqi_reader_sees_field(FanqiScanner scanner);

/* Whether a field such as "Event:" comes next, which is kept as a comment. */
gboolean fanqi_reader_sees_description(FanqiScanner scanner);

/* Makes the game, with no turns yet. Its id is 0 if the fields give none. */
gboolean fanqi_reader_read_fields(Reader *self, int version, GError **error);

/* fanqi-reader-turn.c */

/* Whether @number can be that of the turn at @depth. */
gboolean fanqi_reader_is_number_of(const Reader *self, FanqiTurnNumber number, int depth);
gboolean fanqi_reader_read_turn(Reader *self, GError **error);

/* fanqi-reader-comment.c */

/* Each returns NULL if no such thing comes next. A comment is marked as one by braces, square
 * brackets, ";" or "//". A glyph is "!?", "+-" or "$4". A remark is any other words. */
char *fanqi_reader_take_comment(FanqiScanner *scanner, const FanqiVariant *variant);
char *fanqi_reader_take_glyph(FanqiScanner *scanner);
char *fanqi_reader_take_remark(Reader *self);

/* Adds @words, which stood at @start, to the comment of the present turn. */
gboolean fanqi_reader_add_comment(Reader *self, const char *words, const FanqiScanner *start,
                                  GError **error);

/* fanqi-reader-end.c */

/* Whether a result comes next that has no "Result:" before it, and is no part of a remark. */
gboolean fanqi_reader_sees_bare_result(const Reader *self);
gboolean fanqi_reader_read_result(Reader *self, FanqiScanner *scanner, GError **error);

/* Whether the End of the game comes next, and not a remark that starts with that word. */
gboolean fanqi_reader_sees_end(Reader *self, FanqiScanner scanner);
