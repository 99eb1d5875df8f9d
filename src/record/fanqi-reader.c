/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-reader-private.h"
#include "fanqi-record-error.h"

#include <glib/gi18n.h>
#include <string.h>

/* A chat may put its sender's name in front, and a title may look like the heading. */
FanqiHeading
fanqi_reader_find_game(FanqiScanner *scanner)
{
  FanqiScanner ahead = *scanner;
  FanqiHeading heading = { 0 };

  while (*ahead.at && !heading.has_fields) {
    const char *start = ahead.at;
    int version;

    if (fanqi_scanner_take(&ahead, "Fanqi game")) {
      if (!fanqi_scanner_take_number(&ahead, &version) || version == 0 ||
          !(ahead.starts_line || fanqi_reader_sees_field(ahead)))
        continue;
      heading = (FanqiHeading){ version, fanqi_scanner_locate(&ahead, start),
                                fanqi_reader_sees_field(ahead) };
      *scanner = ahead;
    } else if (heading.version != 0 && ahead.starts_line && fanqi_reader_sees_field(ahead)) {
      heading.has_fields = TRUE;
      /* A title under the heading is skipped, but a description of the game is kept. */
      if (!strchr("{[", *scanner->at) && !fanqi_reader_sees_description(*scanner))
        *scanner = ahead;
    } else {
      fanqi_scanner_take_char(&ahead);
    }
  }
  return heading;
}

/* A variation replaces the turn before it, unless its number says that it follows that turn. */
static gboolean
open_variation(Reader *self, GError **error)
{
  const FanqiScanner start = *self->scanner;
  g_autofree char *comment = fanqi_scanner_take_braces(self->scanner);
  FanqiScanner ahead = *self->scanner;
  FanqiTurnNumber number = fanqi_notation_take_turn_number(&ahead);
  int depth = fanqi_node_get_depth(self->node);

  if (comment && fanqi_scanner_take(self->scanner, ")"))
    return fanqi_reader_add_comment(self, comment, &start, error);
  g_ptr_array_add(self->outer, self->node);
  if (depth > 0 && (fanqi_reader_is_number_of(self, number, depth) ||
                    !fanqi_reader_is_number_of(self, number, depth + 1)))
    self->node = fanqi_node_get_parent(self->node);
  return fanqi_reader_read_turn(self, error) &&
         (!comment || fanqi_reader_add_comment(self, comment, &start, error));
}

/* Whether nothing can be missing before @next, which is the next turn's number or the result. */
static gboolean
follows_on(const Reader *self, FanqiScanner next)
{
  FanqiTurnNumber number;

  while (fanqi_scanner_take_bullet(&next))
    continue;
  if (fanqi_notation_sees_turn(next, fanqi_game_get_variant(self->game), &number))
    return number.is_given;
  return !fanqi_scanner_take_whole(&next, "End") || fanqi_game_is_over(self->game);
}

/* Words with no mark around them could hide a turn or a result, if they have a digit or a colon. */
static gboolean
add_remark(Reader *self, const char *remark, const FanqiScanner *start, GError **error)
{
  if (*start->at != '(' && strpbrk(remark, G_CSET_DIGITS ":") && !follows_on(self, *self->scanner))
    return fanqi_scanner_reject(
        start, error,
        _("A turn or a result was expected here. A remark goes in braces, {like this}"));
  return fanqi_reader_add_comment(self, remark, start, error);
}

static gboolean
reject_cut(const Reader *self, GError **error)
{
  return fanqi_scanner_reject(self->scanner, error,
                              self->outer->len > 0
                                  ? _("A variation has no closing bracket")
                                  /* Translators: keep End as it is. */
                                  : _("The game is cut short, with no “End” line"));
}

static gboolean
read_item(Reader *self, GError **error)
{
  const FanqiScanner start = *self->scanner;
  gboolean in_variation = self->outer->len > 0;
  g_autofree char *words = NULL;

  if (!*start.at || fanqi_notation_sees_heading(start))
    return reject_cut(self, error);
  if (fanqi_scanner_sees(start, "Result:") ||
      (!in_variation && fanqi_reader_sees_bare_result(self)))
    return in_variation ? reject_cut(self, error)
                        : fanqi_reader_read_result(self, self->scanner, error);
  if (fanqi_scanner_take_bullet(self->scanner) || fanqi_scanner_take(self->scanner, ",") ||
      fanqi_scanner_take(self->scanner, "."))
    return TRUE;
  if (in_variation && fanqi_scanner_take(self->scanner, ")")) {
    self->node = g_ptr_array_steal_index(self->outer, self->outer->len - 1);
    return TRUE;
  }
  if (start.starts_line && fanqi_reader_sees_field(start))
    return fanqi_scanner_reject(&start, error, _("This field belongs above the turns"));

  if ((words = fanqi_reader_take_comment(self->scanner, fanqi_game_get_variant(self->game))) ||
      (words = fanqi_reader_take_glyph(self->scanner)))
    return fanqi_reader_add_comment(self, words, &start, error);
  if (*start.at == '{')
    return fanqi_scanner_reject(&start, error,
                                _("This comment has no closing brace within 1,000 characters"));
  if ((words = fanqi_reader_take_remark(self)))
    return add_remark(self, words, &start, error);
  if (fanqi_scanner_take(self->scanner, "("))
    return open_variation(self, error);
  return fanqi_reader_read_turn(self, error);
}

static gboolean
read_turns(Reader *self, GError **error)
{
  while (!fanqi_reader_sees_end(self, *self->scanner)) {
    if (!read_item(self, error))
      return FALSE;
  }
  fanqi_scanner_take(self->scanner, "End");
  return !self->early_result.at || fanqi_reader_read_result(self, &self->early_result, error);
}

/* A file without an id must still be the same game each time that it is opened. */
static guint64
derive_id(FanqiGame *game, const FanqiDeal *deal)
{
  const FanqiVariant *variant = fanqi_game_get_variant(game);
  int base = 2 * fanqi_variant_get_n_kinds(variant) + 1;
  guint64 id = 0;

  for (int point = 0; deal && point < fanqi_variant_get_n_points(variant); point++)
    id = id * base + deal->pieces[point];
  for (int i = 0; !deal && i <= fanqi_game_get_n_turns(game); i++) {
    g_autofree char *state = fanqi_state_to_string(fanqi_game_get_state_at(game, i));

    id = id * base + g_str_hash(state);
  }
  return id;
}

FanqiGame *
fanqi_reader_read_game(FanqiScanner *scanner, int version, FanqiDeal **deal, GError **error)
{
  g_autoptr(GPtrArray) outer = g_ptr_array_new();
  Reader self = { .scanner = scanner, .outer = outer };

  scanner->is_rewrapped = FALSE;
  if (!fanqi_record_check_version(version, FANQI_NOTATION_VERSION, error) ||
      !fanqi_reader_read_fields(&self, version, error) || !read_turns(&self, error)) {
    g_clear_object(&self.game);
    return NULL;
  }

  if (fanqi_game_get_id(self.game) == 0)
    fanqi_game_set_id(self.game, derive_id(self.game, self.has_deal ? &self.deal : NULL));
  if (self.has_deal)
    fanqi_game_set_deal(self.game, &self.deal);
  if (self.has_deal && deal)
    *deal = g_memdup2(&self.deal, sizeof self.deal);
  return self.game;
}
