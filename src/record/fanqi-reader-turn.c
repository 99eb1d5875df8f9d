/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads one turn: its number, its action and the piece that it turned up. */

#include "fanqi-reader-private.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
is_in_variation(const Reader *self)
{
  return self->outer->len > 0;
}

gboolean
fanqi_reader_is_number_of(const Reader *self, FanqiTurnNumber number, int depth)
{
  if (self->numbering != NUMBERING_PAIRS && number.value == depth)
    return TRUE;
  return self->numbering != NUMBERING_TURNS && number.value == (depth + 1) / 2 &&
         number.has_ellipsis == (depth % 2 == 0);
}

static gboolean
is_face_down(FanqiState *state, int point)
{
  return fanqi_state_get_piece(state, point) == FANQI_FACE_DOWN;
}

/* Also takes "a1b1", "a1:b1" and "a1*b1", and "a1-b1" for an attack, since the board tells. */
static gboolean
take_action(FanqiScanner *scanner, FanqiState *state, FanqiAction *action)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  FanqiAction attack;

  if (!fanqi_notation_take_action(scanner, variant, action))
    return FALSE;
  if (action->kind == FANQI_ACTION_FLIP && !is_face_down(state, action->origin) &&
      !scanner->starts_word) {
    if (*scanner->at == ':' || *scanner->at == '*')
      fanqi_scanner_take_char(scanner);
    if (!fanqi_notation_take_point(scanner, variant, &action->target))
      return FALSE;
    action->kind = FANQI_ACTION_STEP;
  }
  attack = (FanqiAction){ FANQI_ACTION_ATTACK, action->origin, action->target };
  if (action->kind == FANQI_ACTION_STEP && fanqi_state_check(state, &attack) == FANQI_REFUSAL_NONE)
    *action = attack;
  return TRUE;
}

/* After a flip, "b3" may be Black 3 or the next turn. Numbers, the deal, case or lines tell. */
static gboolean
is_piece_next(const Reader *self, const FanqiScanner *flip, gboolean is_numbered, FanqiPiece dealt)
{
  const FanqiVariant *variant = fanqi_game_get_variant(self->game);
  FanqiScanner past_piece = *self->scanner, past_action = *self->scanner;
  FanqiTurnNumber number;
  FanqiAction action;
  FanqiPiece piece;

  if (!fanqi_notation_take_piece(&past_piece, variant, &piece))
    return FALSE;
  if (!fanqi_notation_take_action(&past_action, variant, &action))
    return !g_ascii_isalpha(*past_piece.taken);
  if (action.kind != FANQI_ACTION_FLIP)
    return FALSE;
  if (dealt == FANQI_EMPTY)
    return TRUE;
  number = fanqi_notation_take_turn_number(&past_piece);
  if (number.is_given && self->numbering != NUMBERING_PAIRS)
    return number.value != fanqi_node_get_depth(self->node) + 3;
  if (!self->scanner->starts_line && is_numbered && self->numbering != NUMBERING_PAIRS)
    return TRUE;
  if (piece != dealt)
    return FALSE;
  if (g_ascii_isupper(*self->scanner->at) && g_ascii_islower(*flip->at))
    return TRUE;
  return !self->scanner->starts_line && flip->starts_line && past_piece.starts_line;
}

/* Takes "=RC" or "(RC)". With a deal, " (b3)" is a variation and not a piece. */
static gboolean
take_marked_piece(Reader *self, FanqiPiece dealt, FanqiPiece *piece)
{
  FanqiScanner ahead = *self->scanner;
  char mark = fanqi_scanner_take_char(&ahead);
  FanqiPiece named;

  if ((mark != '=' && mark != '(') ||
      !fanqi_notation_take_piece(&ahead, fanqi_game_get_variant(self->game), &named))
    return FALSE;
  if (mark == '(' && (!fanqi_scanner_take(&ahead, ")") || (dealt != FANQI_EMPTY && named != dealt)))
    return FALSE;
  *piece = named;
  *self->scanner = ahead;
  return TRUE;
}

/* Finds the piece that the action at @action turns up. Returns what is wrong with it, or NULL. */
static const char *
take_revealed(Reader *self, const FanqiScanner *action, gboolean is_numbered, FanqiTurn *turn)
{
  FanqiPiece dealt = self->has_deal && !is_in_variation(self)
                         ? self->deal.pieces[turn->action.target]
                         : FANQI_EMPTY;

  turn->revealed = dealt;
  if (!take_marked_piece(self, dealt, &turn->revealed) &&
      is_piece_next(self, action, is_numbered, dealt))
    fanqi_notation_take_piece(self->scanner, fanqi_game_get_variant(self->game), &turn->revealed);
  if (turn->revealed == FANQI_EMPTY)
    return _("This turn does not say which piece turned up: R or B, and then its kind");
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

static gboolean
reject_spelling(const FanqiScanner *start, int depth, GError **error)
{
  g_autofree char *example = g_strdup_printf("%d. a1-b1", depth);

  return fanqi_scanner_reject_unlike(start, error, example);
}

static gboolean
check_number(Reader *self, FanqiTurnNumber number, int depth, const FanqiScanner *start,
             GError **error)
{
  g_autofree char *expected = NULL;

  if (!number.is_given)
    return TRUE;
  if (fanqi_reader_is_number_of(self, number, depth)) {
    if (depth > 1)
      self->numbering = number.value == depth ? NUMBERING_TURNS : NUMBERING_PAIRS;
    return TRUE;
  }
  expected = self->numbering == NUMBERING_PAIRS
                 ? g_strdup_printf("%d%s", (depth + 1) / 2, depth % 2 ? "." : "...")
                 : g_strdup_printf("%d.", depth);
  return fanqi_scanner_reject_missing(start, error, expected);
}

/* Whether what was read last runs on into something else, as in "a1xa" or "a1-z9". */
static gboolean
runs_on(const FanqiScanner *scanner)
{
  const char *next = scanner->taken;

  return g_ascii_isalnum(*next) || (*next == '-' && g_ascii_isalnum(next[1]));
}

/* The number is optional, as a chat may show the turns as a list and not copy the numbers. */
gboolean
fanqi_reader_read_turn(Reader *self, GError **error)
{
  FanqiState *state = fanqi_node_get_state(self->node);
  int depth = fanqi_node_get_depth(self->node) + 1;
  const FanqiScanner start = *self->scanner;
  FanqiTurnNumber number = fanqi_notation_take_turn_number(self->scanner);
  const FanqiScanner action = *self->scanner;
  g_autofree char *glyph = NULL;
  FanqiTurn turn = { 0 };
  FanqiRefusal refusal;
  const char *cause = NULL;

  if (!take_action(self->scanner, state, &turn.action) ||
      (runs_on(self->scanner) && !strchr("RrBb", *self->scanner->at)))
    return reject_spelling(&start, depth, error);
  if (!check_number(self, number, depth, &start, error))
    return FALSE;
  if (*self->scanner->at == '!' || *self->scanner->at == '?')
    glyph = fanqi_reader_take_glyph(self->scanner);

  turn.timed_out =
      turn.action.kind == FANQI_ACTION_PASS && fanqi_scanner_take(self->scanner, "(out of time)");
  refusal = check_turn(self, &turn);
  if (refusal != FANQI_REFUSAL_NONE)
    cause = fanqi_words_refusal(fanqi_state_get_variant(state), refusal);
  else if (fanqi_state_reveals(state, &turn.action))
    cause = take_revealed(self, &action, number.is_given, &turn);
  if (cause)
    return fanqi_scanner_reject(&start, error, cause);
  if (runs_on(self->scanner))
    return reject_spelling(&start, depth, error);

  self->node = fanqi_game_add(self->game, self->node, &turn.action, turn.revealed);
  fanqi_game_set_time_left(self->game, self->node, fanqi_notation_take_time(self->scanner));
  if (!is_in_variation(self))
    fanqi_game_set_last(self->game, self->node);
  return !glyph || fanqi_reader_add_comment(self, glyph, &start, error);
}
