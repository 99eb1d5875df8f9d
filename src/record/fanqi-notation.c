/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-notation.h"

#include <string.h>

static const struct {
  FanqiAssist mark;
  const char *name;
} marks[] = {
  { FANQI_ASSIST_UNDO, "undo" },           { FANQI_ASSIST_HINT, "hint" },
  { FANQI_ASSIST_SWAP, "swap" },           { FANQI_ASSIST_REMATCH, "rematch" },
  { FANQI_ASSIST_CONTINUED, "continued" }, { FANQI_ASSIST_STUDY, "study" },
};

static const char *const causes[] = {
  [FANQI_ENDING_NONE] = "unfinished",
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
  [FANQI_ENDING_UNSTATED] = "",
  [FANQI_ENDING_RULING] = "ruling",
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

gboolean
fanqi_notation_take_point(FanqiScanner *scanner, const FanqiVariant *variant, int *point)
{
  FanqiScanner ahead = *scanner;
  int n_columns = fanqi_variant_get_n_columns(variant);
  int column = fanqi_scanner_take_char(&ahead) - 'a';
  int row = 0;

  if (column < 0 || column >= n_columns || !fanqi_scanner_take_number(&ahead, &row) || row < 1 ||
      row > fanqi_variant_get_n_rows(variant))
    return FALSE;
  *point = (row - 1) * n_columns + column;
  *scanner = ahead;
  return TRUE;
}

static gboolean
is_point_after(FanqiScanner scanner, const char *sign, const FanqiVariant *variant)
{
  int point;

  return fanqi_scanner_take(&scanner, sign) && fanqi_notation_take_point(&scanner, variant, &point);
}

gboolean
fanqi_notation_take_action(FanqiScanner *scanner, const FanqiVariant *variant, FanqiAction *action)
{
  FanqiScanner ahead = *scanner;

  *action = (FanqiAction){ FANQI_ACTION_PASS, 0, 0 };
  if (fanqi_scanner_take_whole(scanner, "pass"))
    return TRUE;
  action->kind = FANQI_ACTION_DONE;
  if (fanqi_scanner_take_whole(scanner, "done"))
    return TRUE;
  if (!fanqi_notation_take_point(&ahead, variant, &action->origin))
    return FALSE;

  action->target = action->origin;
  action->kind = FANQI_ACTION_FLIP;
  /* A dash that starts a line is the bullet of the next turn. */
  if (!ahead.starts_line && is_point_after(ahead, "-", variant))
    action->kind = FANQI_ACTION_STEP;
  else if (is_point_after(ahead, "x", variant))
    action->kind = FANQI_ACTION_ATTACK;
  if (action->kind != FANQI_ACTION_FLIP) {
    fanqi_scanner_take_char(&ahead);
    fanqi_notation_take_point(&ahead, variant, &action->target);
  }
  *scanner = ahead;
  return TRUE;
}

FanqiTurnNumber
fanqi_notation_take_turn_number(FanqiScanner *scanner)
{
  FanqiTurnNumber number = { 0 };

  number.is_given = fanqi_scanner_take_number(scanner, &number.value);
  if (!number.is_given)
    return number;
  /* Markdown escapes the mark, so as not to start a list. */
  fanqi_scanner_take(scanner, "\\");
  if (*scanner->at && strchr(".):", *scanner->at))
    fanqi_scanner_take_char(scanner);
  while (fanqi_scanner_take(scanner, "."))
    number.has_ellipsis = TRUE;
  return number;
}

gboolean
fanqi_notation_sees_turn(FanqiScanner scanner, const FanqiVariant *variant, FanqiTurnNumber *number)
{
  FanqiAction action;

  *number = fanqi_notation_take_turn_number(&scanner);
  return fanqi_notation_take_action(&scanner, variant, &action);
}

gboolean
fanqi_notation_sees_heading(FanqiScanner scanner)
{
  return fanqi_scanner_take(&scanner, "Fanqi game") && g_ascii_isdigit(*scanner.at);
}

void
fanqi_notation_append_time(GString *text, int milliseconds)
{
  int seconds = milliseconds / 1000;

  g_string_append_printf(text, "[%d:%02d.%03d]", seconds / 60, seconds % 60, milliseconds % 1000);
}

int
fanqi_notation_take_time(FanqiScanner *scanner)
{
  FanqiScanner ahead = *scanner;
  int minutes, seconds, thousandths;
  gint64 milliseconds;

  if (!fanqi_scanner_take(&ahead, "[") || !fanqi_scanner_take_number(&ahead, &minutes) ||
      !fanqi_scanner_take(&ahead, ":") || !fanqi_scanner_take_number(&ahead, &seconds) ||
      !fanqi_scanner_take(&ahead, ".") || strspn(ahead.at, G_CSET_DIGITS) != 3 ||
      !fanqi_scanner_take_number(&ahead, &thousandths) || !fanqi_scanner_take(&ahead, "]"))
    return 0;
  *scanner = ahead;
  milliseconds = ((gint64)minutes * 60 + seconds) * 1000 + thousandths;
  return (int)MIN(milliseconds, G_MAXINT);
}

void
fanqi_notation_append_assists(GString *text, FanqiAssist assists)
{
  for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
    if (assists & marks[i].mark)
      g_string_append_printf(text, " %s", marks[i].name);
  }
}

static FanqiAssist
take_assist(FanqiScanner *scanner)
{
  for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
    if (fanqi_scanner_take(scanner, marks[i].name))
      return marks[i].mark;
  }
  return FANQI_ASSIST_NONE;
}

FanqiAssist
fanqi_notation_take_assists(FanqiScanner *scanner)
{
  FanqiAssist assists = FANQI_ASSIST_NONE;

  for (FanqiAssist one = take_assist(scanner); one; one = take_assist(scanner)) {
    assists |= one;
    fanqi_scanner_take(scanner, ",");
  }
  return assists;
}

const char *
fanqi_notation_get_cause(FanqiEnding ending)
{
  return causes[ending];
}

gboolean
fanqi_notation_find_cause(const char *cause, FanqiEnding *ending)
{
  for (*ending = 0; *ending < G_N_ELEMENTS(causes); (*ending)++) {
    if (g_str_equal(causes[*ending], cause))
      return TRUE;
  }
  return FALSE;
}

FanqiEnding
fanqi_notation_take_cause(FanqiScanner *scanner)
{
  for (FanqiEnding ending = 0; ending < G_N_ELEMENTS(causes); ending++) {
    if (ending != FANQI_ENDING_NONE && *causes[ending] &&
        fanqi_scanner_take_whole(scanner, causes[ending]))
      return ending;
  }
  return FANQI_ENDING_UNSTATED;
}
