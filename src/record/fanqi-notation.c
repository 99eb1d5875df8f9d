/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-notation.h"

#include <string.h>

/* Indexed by the number of the flag's bit. */
static const char *const assist_names[] = {
  "undo", "hint", "swap", "rematch", "continued", "study"
};

static const char *const causes[] = {
  [FANQI_ENDING_WIPE_OUT] = "wipe-out",
  [FANQI_ENDING_FLAG] = "flag",
  [FANQI_ENDING_NO_ACTION] = "no action",
  [FANQI_ENDING_QUIET] = "quiet count",
  [FANQI_ENDING_REPETITION] = "repetition",
  [FANQI_ENDING_RESIGNATION] = "resignation",
  [FANQI_ENDING_PROVED] = "finished early as proved",
  [FANQI_ENDING_FORFEIT] = "forfeit",
  [FANQI_ENDING_AGREEMENT] = "agreement",
  [FANQI_ENDING_TIME] = "time",
  [FANQI_ENDING_ABANDONMENT] = "abandonment",
};

/* The letter that a piece goes by; 0 for one that goes by its number. */
static char
get_letter(FanqiPiece piece)
{
  if (fanqi_piece_get_game(piece) == FANQI_GAME_BANQI)
    return g_ascii_toupper(fanqi_piece_to_char(piece));
  if (fanqi_piece_get_role(piece) == FANQI_ROLE_MINE)
    return 'M';
  return fanqi_piece_get_role(piece) == FANQI_ROLE_FLAG ? 'F' : 0;
}

void
fanqi_notation_append_piece(GString *text, FanqiPiece piece)
{
  g_string_append_c(text, fanqi_piece_get_color(piece) == FANQI_COLOR_RED ? 'R' : 'B');
  if (get_letter(piece))
    g_string_append_c(text, get_letter(piece));
  else
    g_string_append_printf(text, "%d", fanqi_piece_get_number(piece));
}

gboolean
fanqi_notation_take_piece(FanqiScanner *scanner, const FanqiVariant *variant, FanqiPiece *piece)
{
  FanqiScanner ahead = *scanner;
  char color = fanqi_scanner_take_char(&ahead);
  char letter = 0;
  int number = 0;

  if (color != 'r' && color != 'b')
    return FALSE;
  if (!fanqi_scanner_take_number(&ahead, &number))
    letter = g_ascii_toupper(fanqi_scanner_take_char(&ahead));

  for (int kind = 1; kind <= fanqi_variant_get_n_kinds(variant); kind++) {
    FanqiPiece candidate =
        fanqi_variant_get_piece(variant, color == 'r' ? FANQI_COLOR_RED : FANQI_COLOR_BLACK, kind);

    if (get_letter(candidate) == letter && (letter || kind == number)) {
      *piece = candidate;
      *scanner = ahead;
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
take_point(FanqiScanner *scanner, const FanqiVariant *variant, int *point)
{
  int n_columns = fanqi_variant_get_n_columns(variant);
  int column = fanqi_scanner_take_char(scanner) - 'a';
  int row = 0;

  if (column < 0 || column >= n_columns || !fanqi_scanner_take_number(scanner, &row) || row < 1 ||
      row > fanqi_variant_get_n_rows(variant))
    return FALSE;
  *point = (row - 1) * n_columns + column;
  return TRUE;
}

gboolean
fanqi_notation_take_action(FanqiScanner *scanner, const FanqiVariant *variant, FanqiAction *action)
{
  FanqiScanner ahead = *scanner;

  *action = (FanqiAction){ FANQI_ACTION_PASS, 0, 0 };
  if (fanqi_scanner_take(scanner, "pass"))
    return TRUE;
  action->kind = FANQI_ACTION_DONE;
  if (fanqi_scanner_take(scanner, "done"))
    return TRUE;
  if (!take_point(&ahead, variant, &action->origin))
    return FALSE;

  action->target = action->origin;
  action->kind = FANQI_ACTION_FLIP;
  if (fanqi_scanner_take(&ahead, "-"))
    action->kind = FANQI_ACTION_STEP;
  else if (fanqi_scanner_take(&ahead, "x"))
    action->kind = FANQI_ACTION_ATTACK;
  if (action->kind != FANQI_ACTION_FLIP && !take_point(&ahead, variant, &action->target))
    return FALSE;
  *scanner = ahead;
  return TRUE;
}

gboolean
fanqi_notation_take_turn_number(FanqiScanner *scanner, int *number)
{
  if (!fanqi_scanner_take_number(scanner, number))
    return FALSE;
  /* Markdown escapes the mark, so as not to start a list. */
  fanqi_scanner_take(scanner, "\\");
  if (*scanner->at && strchr(".):", *scanner->at))
    fanqi_scanner_take_char(scanner);
  return TRUE;
}

void
fanqi_notation_append_assists(GString *text, FanqiAssist assists)
{
  for (guint bit = 0; bit < G_N_ELEMENTS(assist_names); bit++) {
    if (assists & 1U << bit)
      g_string_append_printf(text, " %s", assist_names[bit]);
  }
}

static FanqiAssist
take_assist(FanqiScanner *scanner)
{
  for (guint bit = 0; bit < G_N_ELEMENTS(assist_names); bit++) {
    if (fanqi_scanner_take(scanner, assist_names[bit]))
      return 1U << bit;
  }
  return FANQI_ASSIST_NONE;
}

FanqiAssist
fanqi_notation_take_assists(FanqiScanner *scanner)
{
  FanqiAssist assists = FANQI_ASSIST_NONE;

  for (FanqiAssist one = take_assist(scanner); one; one = take_assist(scanner))
    assists |= one;
  return assists;
}

void
fanqi_notation_append_result(GString *text, FanqiEnding ending, int winner)
{
  if (winner == FANQI_NO_SEAT)
    g_string_append_printf(text, "draw (%s)", causes[ending]);
  else
    g_string_append_printf(text, "player %d wins (%s)", winner + 1, causes[ending]);
}

gboolean
fanqi_notation_take_result(FanqiScanner *scanner, FanqiEnding *ending, int *winner)
{
  g_autoptr(GString) words = g_string_new(NULL);

  for (*ending = FANQI_ENDING_WIPE_OUT; *ending < G_N_ELEMENTS(causes); (*ending)++) {
    for (*winner = FANQI_NO_SEAT; *winner < FANQI_N_SEATS; (*winner)++) {
      fanqi_notation_append_result(g_string_truncate(words, 0), *ending, *winner);
      if (fanqi_scanner_take(scanner, words->str))
        return TRUE;
    }
  }
  return FALSE;
}
