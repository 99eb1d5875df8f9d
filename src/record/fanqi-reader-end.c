/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads a game's result, and finds its End. */

#include "fanqi-reader-private.h"

#include <glib/gi18n.h>

typedef struct {
  FanqiEnding ending; /* FANQI_ENDING_NONE for an unfinished game. */
  int winner;
} Result;

static gboolean
take_any(FanqiScanner *scanner, const char *const *choices)
{
  while (*choices && !fanqi_scanner_take_whole(scanner, *choices))
    choices++;
  return *choices != NULL;
}

#define TAKE_ANY(scanner, ...) take_any(scanner, (const char *const[]){ __VA_ARGS__, NULL })

/* A player by number, colour or name. */
static int
take_seat(FanqiScanner *scanner, FanqiGame *game)
{
  if (fanqi_scanner_take_whole(scanner, "player 1"))
    return 0;
  if (fanqi_scanner_take_whole(scanner, "player 2"))
    return 1;
  if (fanqi_scanner_take_whole(scanner, "red"))
    return fanqi_game_get_seat_of_color(game, FANQI_COLOR_RED);
  if (fanqi_scanner_take_whole(scanner, "black"))
    return fanqi_game_get_seat_of_color(game, FANQI_COLOR_BLACK);
  if (g_strcmp0(fanqi_game_get_name(game, 0), fanqi_game_get_name(game, 1)) == 0)
    return FANQI_NO_SEAT;

  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    const char *name = fanqi_game_get_name(game, seat);

    if (name && *name && fanqi_scanner_take_whole(scanner, name))
      return seat;
  }
  return FANQI_NO_SEAT;
}

static gboolean
take_winner(FanqiScanner *scanner, FanqiGame *game, Result *result)
{
  int seat;

  if (TAKE_ANY(scanner, "draw", "drawn", "1/2-1/2", "0.5-0.5", "1/2"))
    return TRUE;
  if (TAKE_ANY(scanner, "1-0", "1:0")) {
    result->winner = 0;
  } else if (TAKE_ANY(scanner, "0-1", "0:1")) {
    result->winner = 1;
  } else if (TAKE_ANY(scanner, "resigns", "resigned")) {
    *result = (Result){ FANQI_ENDING_RESIGNATION,
                        fanqi_seat_get_other(fanqi_game_get_seat_to_act(game)) };
  } else if ((seat = take_seat(scanner, game)) != FANQI_NO_SEAT) {
    if (TAKE_ANY(scanner, "wins", "won"))
      result->winner = seat;
    else if (TAKE_ANY(scanner, "loses", "lost"))
      result->winner = fanqi_seat_get_other(seat);
    else if (TAKE_ANY(scanner, "resigns", "resigned"))
      *result = (Result){ FANQI_ENDING_RESIGNATION, fanqi_seat_get_other(seat) };
  }
  return result->winner != FANQI_NO_SEAT;
}

/* "(time)", "on time" or "by resignation". Any other words are left to be a remark. */
static void
take_cause(FanqiScanner *scanner, Result *result)
{
  FanqiScanner ahead = *scanner;
  gboolean has_bracket = fanqi_scanner_take(&ahead, "(");
  FanqiEnding ending;

  TAKE_ANY(&ahead, "by", "on");
  ending = fanqi_notation_take_cause(&ahead);
  if (ending != FANQI_ENDING_UNSTATED && (!has_bracket || fanqi_scanner_take(&ahead, ")"))) {
    result->ending = ending;
    *scanner = ahead;
  }
}

static gboolean
take_result(FanqiScanner *scanner, FanqiGame *game, Result *result)
{
  *result = (Result){ FANQI_ENDING_UNSTATED, FANQI_NO_SEAT };
  if (!take_winner(scanner, game, result))
    return FALSE;
  take_cause(scanner, result);
  fanqi_scanner_take(scanner, ".");
  return TRUE;
}

gboolean
fanqi_reader_sees_bare_result(const Reader *self)
{
  FanqiScanner ahead = *self->scanner;
  Result result;

  return take_result(&ahead, self->game, &result) &&
         (*ahead.at == '{' || fanqi_scanner_sees(ahead, "Result:") ||
          fanqi_scanner_take_whole(&ahead, "End"));
}

/* Ends @game with @result if it can, and tells whether the two then agree. */
static gboolean
apply_result(FanqiGame *game, Result result)
{
  /* A result may be given twice, the second time with its cause. */
  if (fanqi_game_get_ending(game) == FANQI_ENDING_UNSTATED &&
      fanqi_game_get_winner(game) == result.winner)
    fanqi_game_set_last(game, fanqi_game_get_last(game));
  if (!fanqi_game_is_over(game) && fanqi_ending_can_be_declared(result.ending, result.winner))
    fanqi_game_end(game, result.ending, result.winner);
  return fanqi_game_get_winner(game) == result.winner &&
         (result.ending == FANQI_ENDING_UNSTATED || fanqi_game_get_ending(game) == result.ending);
}

gboolean
fanqi_reader_read_result(Reader *self, FanqiScanner *scanner, GError **error)
{
  const FanqiScanner start = *scanner;
  Result result;

  fanqi_scanner_take(scanner, "Result:");
  if (TAKE_ANY(scanner, "*", "unfinished"))
    return TRUE;
  if (!take_result(scanner, self->game, &result))
    return fanqi_scanner_reject_unlike(&start, error, "Result: player 1 wins (resignation)");
  return apply_result(self->game, result) ||
         fanqi_scanner_reject(&start, error, _("The turns do not lead to this result"));
}

static gboolean
take_end(FanqiScanner *scanner)
{
  if (!TAKE_ANY(scanner, "End of game", "End of the game", "End"))
    return FALSE;
  fanqi_scanner_take(scanner, ".");
  return TRUE;
}

static gboolean
sees_more_of_game(const Reader *self, FanqiScanner scanner)
{
  FanqiTurnNumber number;

  if (!fanqi_notation_sees_turn(scanner, fanqi_game_get_variant(self->game), &number))
    return fanqi_scanner_sees(scanner, "Result:");
  return number.is_given
             ? fanqi_reader_is_number_of(self, number, fanqi_game_get_n_turns(self->game) + 1)
             : self->numbering == NUMBERING_UNKNOWN;
}

static gboolean
sees_end_line(const Reader *self, FanqiScanner scanner)
{
  return (scanner.starts_line || scanner.is_rewrapped) && take_end(&scanner) &&
         (scanner.starts_line || scanner.is_rewrapped);
}

/* Moves word by word to where @sees holds, but not into another game. */
static gboolean
skip_to(const Reader *self, FanqiScanner *scanner, gboolean (*sees)(const Reader *, FanqiScanner))
{
  while (*scanner->at && !fanqi_notation_sees_heading(*scanner)) {
    if (sees(self, *scanner))
      return TRUE;
    do
      fanqi_scanner_take_char(scanner);
    while (!scanner->starts_word);
  }
  return FALSE;
}

/* Whether the next turn or a result comes, and then another End. */
static gboolean
does_game_go_on(Reader *self, FanqiScanner scanner)
{
  if (self->later_turn && scanner.at <= self->later_turn)
    return TRUE;
  if (!skip_to(self, &scanner, sees_more_of_game))
    return FALSE;
  if (!self->later_end || scanner.at > self->later_end) {
    FanqiScanner end = scanner;

    if (!skip_to(self, &end, sees_end_line))
      return FALSE;
    self->later_end = end.at;
  }
  self->later_turn = scanner.at;
  return TRUE;
}

gboolean
fanqi_reader_sees_end(Reader *self, FanqiScanner scanner)
{
  if (self->outer->len > 0 || !take_end(&scanner))
    return FALSE;
  if (fanqi_game_get_ending(self->game) >= FANQI_ENDING_RESIGNATION)
    return TRUE;
  if (!scanner.starts_line && !scanner.is_rewrapped && !fanqi_notation_sees_heading(scanner))
    return fanqi_game_is_over(self->game);
  return !does_game_go_on(self, scanner);
}
