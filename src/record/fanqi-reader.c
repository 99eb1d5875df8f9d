/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-reader.h"

#include "fanqi-fields.h"
#include "fanqi-notation.h"
#include "fanqi-record-error.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  FanqiScanner *scanner;
  FanqiGame *game;
  const FanqiDeal *deal; /* NULL if the file gives none. */
  FanqiNode *node;       /* The turn that was read last on the present line. */
  GPtrArray *outer;      /* The same for each line that a bracket has interrupted. */
} Reader;

/* A chat may put its sender's name in front, and a title may look like the heading. */
int
fanqi_reader_find_game(FanqiScanner *scanner)
{
  FanqiScanner ahead = *scanner;
  int version = 0;

  while (*ahead.at) {
    int stated;

    if (fanqi_scanner_take(&ahead, "Fanqi game")) {
      if (!fanqi_scanner_take_number(&ahead, &stated) || stated == 0 ||
          !(ahead.starts_line || fanqi_fields_are_next(ahead)))
        continue;
      version = stated;
      *scanner = ahead;
      if (fanqi_fields_are_next(ahead))
        break;
    } else if (version != 0 && ahead.starts_line && fanqi_fields_are_next(ahead)) {
      *scanner = ahead;
      break;
    } else {
      fanqi_scanner_take_char(&ahead);
    }
  }
  return version;
}

static gboolean
is_in_variation(const Reader *self)
{
  return self->outer->len > 0;
}

/* After a flip, "b3" may be Black 3 or the next turn. Numbers, the deal, case or lines tell. */
static gboolean
is_piece_next(const Reader *self, const FanqiScanner *flip, gboolean is_numbered, FanqiPiece dealt)
{
  const FanqiVariant *variant = fanqi_game_get_variant(self->game);
  FanqiScanner past_piece = *self->scanner, past_action = *self->scanner;
  FanqiAction action;
  FanqiPiece piece;
  int number;

  if (!fanqi_notation_take_piece(&past_piece, variant, &piece))
    return FALSE;
  if (!fanqi_notation_take_action(&past_action, variant, &action))
    return TRUE;
  if (action.kind != FANQI_ACTION_FLIP)
    return FALSE;
  if (dealt == FANQI_EMPTY)
    return TRUE;
  if (fanqi_notation_take_turn_number(&past_piece, &number))
    return number != fanqi_node_get_depth(self->node) + 3;
  if (!self->scanner->starts_line && is_numbered)
    return TRUE;
  if (piece != dealt)
    return FALSE;
  if (g_ascii_isupper(*self->scanner->at) && g_ascii_islower(*flip->at))
    return TRUE;
  return !self->scanner->starts_line && flip->starts_line && past_piece.starts_line;
}

/* Finds the piece that a flip turns up. Returns what is wrong with it, or NULL. */
static const char *
take_revealed(Reader *self, const FanqiScanner *flip, gboolean is_numbered, FanqiTurn *turn)
{
  FanqiPiece dealt =
      self->deal && !is_in_variation(self) ? self->deal->pieces[turn->action.target] : FANQI_EMPTY;

  turn->revealed = dealt;
  if (is_piece_next(self, flip, is_numbered, dealt))
    fanqi_notation_take_piece(self->scanner, fanqi_game_get_variant(self->game), &turn->revealed);
  if (turn->revealed == FANQI_EMPTY)
    return _("This flip does not say which piece turned up");
  if (dealt != FANQI_EMPTY && turn->revealed != dealt)
    return _("Another piece was dealt to that point");
  if (fanqi_state_count_in_pool(fanqi_node_get_state(self->node), turn->revealed) == 0)
    return _("No such piece is still face down");
  return NULL;
}

static FanqiRefusal
check_turn(const Reader *self, const FanqiTurn *turn)
{
  FanqiRefusal refusal = fanqi_state_check(fanqi_node_get_state(self->node), &turn->action);

  if (!is_in_variation(self) && fanqi_game_is_over(self->game))
    return FANQI_REFUSAL_GAME_OVER;
  if (turn->timed_out && refusal == FANQI_REFUSAL_MUST_ACT &&
      fanqi_variant_has_rule(fanqi_game_get_variant(self->game), FANQI_RULE_PASSING))
    return FANQI_REFUSAL_NONE;
  return refusal;
}

/* Whether a space comes next, or one of the @signs that need none before them. */
static gboolean
is_next_apart(const Reader *self, const char *signs)
{
  return self->scanner->starts_word || strchr(signs, *self->scanner->at);
}

/* The number is optional, as a chat may show the turns as a list and not copy the numbers. */
static gboolean
read_turn(Reader *self, GError **error)
{
  const FanqiVariant *variant = fanqi_game_get_variant(self->game);
  const FanqiScanner start = *self->scanner;
  int expected = fanqi_node_get_depth(self->node) + 1, number = expected;
  gboolean is_numbered = fanqi_notation_take_turn_number(self->scanner, &number);
  const FanqiScanner action = *self->scanner;
  FanqiTurn turn = { 0 };
  FanqiRefusal refusal;
  const char *cause = NULL;

  if (!fanqi_notation_take_action(self->scanner, variant, &turn.action) ||
      !is_next_apart(self, "(){RrBb"))
    return fanqi_scanner_reject_unknown(&start, error);
  if (number != expected) {
    g_autofree char *missing = g_strdup_printf("%d.", expected);

    return fanqi_scanner_reject_missing(&start, error, missing);
  }

  turn.timed_out =
      turn.action.kind == FANQI_ACTION_PASS && fanqi_scanner_take(self->scanner, "(out of time)");
  refusal = check_turn(self, &turn);
  if (refusal != FANQI_REFUSAL_NONE)
    cause = fanqi_words_refusal(variant, refusal);
  else if (fanqi_state_reveals(fanqi_node_get_state(self->node), &turn.action))
    cause = take_revealed(self, &action, is_numbered, &turn);
  if (cause)
    return fanqi_scanner_reject(&start, error, cause);
  if (!is_next_apart(self, "(){"))
    return fanqi_scanner_reject_unknown(&start, error);

  self->node = fanqi_game_add(self->game, self->node, &turn.action, turn.revealed);
  if (!is_in_variation(self))
    fanqi_game_set_last(self->game, self->node);
  return TRUE;
}

/* A variation replaces the turn before it, unless its number says that it follows that turn. */
static gboolean
open_variation(Reader *self, GError **error)
{
  FanqiScanner ahead = *self->scanner;
  int number = 0;

  g_ptr_array_add(self->outer, self->node);
  fanqi_notation_take_turn_number(&ahead, &number);
  if (number <= fanqi_node_get_depth(self->node) && fanqi_node_get_parent(self->node))
    self->node = fanqi_node_get_parent(self->node);
  return read_turn(self, error);
}

static gboolean
read_comment(Reader *self, GError **error)
{
  const FanqiScanner start = *self->scanner;
  /* One that was cut to the limit has an ellipsis more. */
  g_autofree char *comment = fanqi_scanner_take_braces(self->scanner, FANQI_MAX_COMMENT + 1);

  if (!comment)
    return fanqi_scanner_reject(&start, error,
                                _("This comment has no closing brace within 1,000 characters"));
  if (*fanqi_node_get_comment(self->node))
    return fanqi_scanner_reject_unknown(&start, error);
  fanqi_game_set_comment(self->game, self->node, comment);
  return TRUE;
}

static gboolean
read_result(Reader *self, const FanqiScanner *start, GError **error)
{
  FanqiEnding ending;
  int winner;

  if (!fanqi_notation_take_result(self->scanner, &ending, &winner))
    return fanqi_scanner_reject_unknown(start, error);
  if (!fanqi_game_is_over(self->game) && fanqi_ending_can_be_declared(ending, winner))
    fanqi_game_end(self->game, ending, winner);
  if (fanqi_game_get_ending(self->game) != ending || fanqi_game_get_winner(self->game) != winner)
    return fanqi_scanner_reject(start, error, _("The turns do not lead to this result"));
  return TRUE;
}

static gboolean
read_item(Reader *self, GError **error)
{
  const FanqiScanner start = *self->scanner;

  if (*start.at == '{')
    return read_comment(self, error);
  if (fanqi_scanner_take(self->scanner, "("))
    return open_variation(self, error);
  if (is_in_variation(self) && fanqi_scanner_take(self->scanner, ")")) {
    self->node = g_ptr_array_steal_index(self->outer, self->outer->len - 1);
    return TRUE;
  }
  if (!is_in_variation(self) && fanqi_scanner_take(self->scanner, "Result:"))
    return read_result(self, &start, error);
  return read_turn(self, error);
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
  g_autoptr(FanqiGame) game = NULL;
  gboolean has_deal = FALSE;
  FanqiDeal given;
  Reader self;

  if (fanqi_record_check_version(version, FANQI_NOTATION_VERSION, error))
    game = fanqi_fields_read(scanner, version, &given, &has_deal, error);
  if (!game)
    return NULL;

  self = (Reader){ scanner, game, has_deal ? &given : NULL, fanqi_game_get_root(game), outer };
  while (is_in_variation(&self) || !fanqi_scanner_take(scanner, "End")) {
    if (!read_item(&self, error))
      return NULL;
  }

  if (fanqi_game_get_id(game) == 0)
    fanqi_game_set_id(game, derive_id(game, self.deal));
  if (has_deal)
    fanqi_game_set_deal(game, &given);
  if (has_deal && deal)
    *deal = g_memdup2(&given, sizeof given);
  return g_steal_pointer(&game);
}
