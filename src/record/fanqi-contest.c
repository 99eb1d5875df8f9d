/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-contest.h"

#include "fanqi-dates.h"
#include "fanqi-scanner.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>
#include <string.h>

#define PIECE_COUNTS "* 1 2 2 2 2 2 5 1 2 2 2 2 2 5"
#define LOG_HEADING "* Comment"

/* The piece counts are in a record's fourth line. */
#define MAX_HEADER_SIZE 1000

/* The client's board stands upright, with rows 1 to 8 and columns a to d. */
#define N_ROWS 8
#define N_COLUMNS 4

gsize
fanqi_contest_measure(const char *data, gsize length)
{
  const char *counts = g_strstr_len(data, (gssize)MIN(length, MAX_HEADER_SIZE), PIECE_COUNTS);
  const char *log = counts ? g_strstr_len(data, (gssize)length, LOG_HEADING) : NULL;

  /* A comment in one of our own files could quote such a record. */
  if (!counts || g_strstr_len(data, counts - data, "Fanqi game"))
    return 0;
  return log ? (gsize)(log - data) : length;
}

static gboolean
take_point(FanqiScanner *scanner, int *point)
{
  int column = fanqi_scanner_take_char(scanner) - 'a';
  int row = fanqi_scanner_take_char(scanner) - '1';

  *point = column * N_ROWS + row;
  return column >= 0 && column < N_COLUMNS && row >= 0 && row < N_ROWS;
}

/* "a1(C)" or "a1-a3", which may be a step or an attack. */
static gboolean
take_turn(FanqiScanner *scanner, FanqiState *state, FanqiTurn *turn)
{
  FanqiAction *action = &turn->action;
  int piece;

  if (!take_point(scanner, &action->origin))
    return FALSE;
  if (fanqi_scanner_take(scanner, "-")) {
    if (!take_point(scanner, &action->target))
      return FALSE;
    action->kind = fanqi_state_get_piece(state, action->target) == FANQI_EMPTY
                       ? FANQI_ACTION_STEP
                       : FANQI_ACTION_ATTACK;
    return TRUE;
  }
  if (!fanqi_scanner_take(scanner, "("))
    return FALSE;
  piece = fanqi_variant_piece_from_char(fanqi_state_get_variant(state), *scanner->at);
  fanqi_scanner_take_char(scanner);
  *turn = (FanqiTurn){ { FANQI_ACTION_FLIP, action->origin, action->origin }, (FanqiPiece)piece };
  return piece > FANQI_EMPTY && piece != FANQI_FACE_DOWN && fanqi_scanner_take(scanner, ")");
}

static gboolean
read_turns(FanqiGame *game, FanqiScanner *scanner, GError **error)
{
  while (!scanner->starts_line) {
    FanqiState *state = fanqi_game_get_state(game);
    const FanqiScanner start = *scanner;
    FanqiTurn turn = { 0 };
    FanqiRefusal refusal;

    if (!take_turn(scanner, state, &turn))
      return fanqi_scanner_reject_unlike(&start, error, "a1(C) a3-a4");
    if (turn.revealed != FANQI_EMPTY && fanqi_state_count_in_pool(state, turn.revealed) == 0)
      return fanqi_scanner_reject(&start, error, _("No such piece is still face down"));
    refusal = fanqi_game_play(game, &turn.action, turn.revealed);
    if (refusal != FANQI_REFUSAL_NONE)
      return fanqi_scanner_reject(&start, error,
                                  fanqi_words_refusal(fanqi_game_get_variant(game), refusal));
  }
  return TRUE;
}

/* "1.000000,0.000000", in the order of the names. */
static gboolean
parse_scores(const char *text, int *winner)
{
  char *comma;
  double first = g_ascii_strtod(text, &comma);
  double second = *comma == ',' ? g_ascii_strtod(comma + 1, NULL) : 0;

  *winner = first == second ? FANQI_NO_SEAT : first < second;
  return comma > text && *comma == ',';
}

/* @line is a cause, a name, "Wins" or "Draw", and from newer clients the scores. Returns FALSE for
 * any other line. */
static gboolean
parse_winner(FanqiGame *game, const char *line, int *winner)
{
  g_autoptr(GRegex) regex =
      g_regex_new("^\\S+ +(.*?) *\\b(wins|draws?)\\b *(\\S*)$", G_REGEX_CASELESS, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_auto(GStrv) parts =
      g_regex_match(regex, line, 0, &match) ? g_match_info_fetch_all(match) : NULL;
  gboolean is_first, is_second;

  *winner = FANQI_NO_SEAT;
  if (!parts || g_ascii_tolower(*parts[2]) == 'd')
    return parts != NULL;
  is_first = g_strcmp0(parts[1], fanqi_game_get_name(game, 0)) == 0;
  is_second = g_strcmp0(parts[1], fanqi_game_get_name(game, 1)) == 0;
  *winner = is_second;
  return is_first != is_second || (parts[3] && parse_scores(parts[3], winner));
}

/* The line is one that heads the record, or its result. Others say nothing that we keep. */
static gboolean
read_fact(FanqiGame *game, FanqiScanner *scanner, GError **error)
{
  const FanqiScanner start = *scanner;
  g_autofree char *line = fanqi_scanner_take_text(scanner, strcspn(scanner->at, "\n"));
  char *versus = strstr(line, " vs ");
  guint64 seconds;
  int winner;

  if (versus && !fanqi_game_get_name(game, 0)) {
    *versus = '\0';
    fanqi_game_set_person(game, 0, line);
    fanqi_game_set_person(game, 1, versus + strlen(" vs "));
  } else if (g_ascii_isalpha(*line) && parse_winner(game, line, &winner)) {
    gboolean is_time = g_str_has_prefix(line, "TimeOut") && winner != FANQI_NO_SEAT;

    if (!fanqi_game_is_over(game))
      fanqi_game_end(game, is_time ? FANQI_ENDING_TIME : FANQI_ENDING_RULING, winner);
    if (fanqi_game_get_winner(game) != winner)
      return fanqi_scanner_reject(&start, error, _("The turns do not lead to this result"));
  } else if (g_str_has_prefix(line, "time ") &&
             g_ascii_string_to_unsigned(line + strlen("time "), 10, 1, FANQI_MAX_GAME_SECONDS,
                                        &seconds, NULL)) {
    fanqi_game_set_time_control(game, fanqi_time_control_per_game((int)seconds, 0));
  } else if (fanqi_game_get_date(game) == 0 && strchr(line, ':')) {
    fanqi_game_set_date(game, MAX(fanqi_date_parse(line), 0));
  }
  return TRUE;
}

static gboolean
read_line(FanqiGame *game, FanqiScanner *scanner, GError **error)
{
  gboolean is_starred = fanqi_scanner_take(scanner, "*");
  FanqiScanner ahead = *scanner;
  int number;

  if (is_starred && fanqi_scanner_take_number(&ahead, &number) && fanqi_scanner_take(&ahead, ".") &&
      (ahead.starts_word || fanqi_game_get_n_turns(game) > 0)) {
    *scanner = ahead;
    return read_turns(game, scanner, error);
  }
  if (is_starred)
    return scanner->starts_line || read_fact(game, scanner, error);
  g_free(fanqi_scanner_take_text(scanner, strcspn(scanner->at, "\n")));
  return TRUE;
}

static FanqiGame *
read_under(const FanqiSource *source, const char *rules, GError **error)
{
  g_autoptr(FanqiGame) game = fanqi_game_new(fanqi_variant_find(rules));
  FanqiScanner scanner = fanqi_scanner_new(source);

  fanqi_game_set_date(game, 0);
  while (*scanner.at) {
    if (!read_line(game, &scanner, error))
      return NULL;
  }
  return g_steal_pointer(&game);
}

/* A record must be the same game each time that it is opened. */
static guint64
derive_id(const char *text)
{
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);

  digest[2 * sizeof(guint64)] = '\0';
  return g_ascii_strtoull(digest, NULL, 16);
}

FanqiGame *
fanqi_contest_read(const char *text, GError **error)
{
  g_autoptr(FanqiSource) source = fanqi_source_new(text);
  /* The client counts repetitions in its own way, and a contest may allow more quiet turns. */
  FanqiGame *game = read_under(source, "banqi+repeats", NULL);

  if (!game)
    game = read_under(source, "banqi+repeats+quiet180", error);
  if (game)
    fanqi_game_set_id(game, derive_id(text));
  return game;
}
