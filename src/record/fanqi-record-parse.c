/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-record-lines.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_QUARK(fanqi - record - error - quark, fanqi_record_error)

/* A chat may put its sender's name in front. Returns 0 for any other line. */
static int
read_version(const char *bare)
{
  const char *rest = g_strrstr(bare, "fanqigame");
  int version;

  if (rest && record_take_words(&rest, "Fanqi game") && record_take_number(&rest, &version) &&
      !*rest)
    return version;
  return 0;
}

/* Stops on the first field. A title may look like the version line, so the last such line counts.
 */
static gboolean
find_start(RecordLines *lines, GError **error)
{
  int version = 0;
  gboolean found = FALSE;

  while (!found && record_lines_next(lines)) {
    int stated = read_version(lines->bare->str);

    if (stated != 0)
      version = stated;
    else
      found = version != 0 && record_is_field(lines->bare->str);
  }

  if (version == 0) {
    g_set_error_literal(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_NOT_A_GAME,
                        /* Translators: keep "Fanqi game 1" as it is. */
                        _("This is not a Fanqi game: it has no “Fanqi game 1” line"));
    return FALSE;
  }
  return record_check_version(version, FANQI_RECORD_VERSION, error) &&
         (found || record_lines_advance(lines, error));
}

static gboolean
take_action(const char **text, FanqiAction *action)
{

  gsize available = strlen(*text);
  gboolean is_move = available > 2 && strchr("-x", (*text)[2]);
  gsize length = strlen(is_move ? "a1-b2" : **text == 'p' ? "pass" : "a1");
  g_autofree char *word = g_strndup(*text, length);

  if (!fanqi_action_parse(word, action, NULL))
    return FALSE;
  *text += length;
  return TRUE;
}

/* The number is optional, as a chat may show the turns as a list and not copy the numbers. */
static gboolean
take_turn_number(const char **text, FanqiGame *game, const RecordLines *lines, GError **error)
{
  int expected = fanqi_game_get_n_turns(game) + 1;
  g_autofree char *start = NULL;
  int number;

  if (!record_take_number(text, &number))
    return TRUE;
  record_take_words(text, ".");
  if (number == expected || !**text)
    return TRUE;
  start = g_strdup_printf("%d.", expected);
  return record_lines_reject_before(lines, error, start);
}

static gboolean
read_turn(FanqiGame *game, const RecordLines *lines, GError **error)
{
  const char *rest = lines->bare->str;
  FanqiTurn turn = { 0 };
  FanqiRefusal refusal;

  if (!take_turn_number(&rest, game, lines, error))
    return FALSE;
  if (!take_action(&rest, &turn.action))
    return record_lines_reject_unknown(lines, error);
  if (turn.action.kind == FANQI_ACTION_FLIP)
    record_take_piece(&rest, &turn.revealed);
  if (turn.action.kind == FANQI_ACTION_PASS)
    turn.timed_out = record_take_words(&rest, "(out of time)");
  if (*rest)
    return record_lines_reject_unknown(lines, error);

  if (turn.timed_out && !fanqi_game_is_over(game)) {
    fanqi_game_time_out(game);
    return TRUE;
  }
  refusal = fanqi_game_play(game, &turn.action);
  if (refusal != FANQI_REFUSAL_NONE)
    return record_lines_reject(lines, error, fanqi_words_refusal(refusal));
  if (turn.revealed != FANQI_EMPTY &&
      turn.revealed != fanqi_game_get_deal(game)[turn.action.origin])
    return record_lines_reject(lines, error, _("Another piece was dealt to that point"));
  return TRUE;
}

static gboolean
parse_result(const char *text, FanqiEnding *ending, int *winner)
{
  for (*ending = FANQI_ENDING_WIPE_OUT; *ending <= FANQI_ENDING_FORFEIT; (*ending)++) {
    for (*winner = FANQI_NO_SEAT; *winner < FANQI_N_SEATS; (*winner)++) {
      g_autofree char *words = fanqi_record_result_to_string(*ending, *winner);
      const char *rest = text;

      if (record_take_words(&rest, words) && !*rest)
        return TRUE;
    }
  }
  return FALSE;
}

static gboolean
read_result(FanqiGame *game, const char *text, const RecordLines *lines, GError **error)
{
  FanqiEnding ending;
  int winner;

  if (!parse_result(text, &ending, &winner))
    return record_lines_reject_unknown(lines, error);
  if (!fanqi_game_is_over(game) && ending >= FANQI_ENDING_RESIGNATION &&
      (winner != FANQI_NO_SEAT || ending == FANQI_ENDING_PROVED))
    fanqi_game_end(game, ending, winner);
  if (fanqi_game_get_ending(game) != ending || fanqi_game_get_winner(game) != winner)
    return record_lines_reject(lines, error, _("The turns do not lead to this result"));
  return TRUE;
}

static gboolean
read_play(FanqiGame *game, RecordLines *lines, GError **error)
{
  while (!g_str_equal(lines->bare->str, "end")) {
    const char *rest = lines->bare->str;
    gboolean is_read = record_take_words(&rest, "Result:") ? read_result(game, rest, lines, error)
                                                           : read_turn(game, lines, error);

    if (!is_read || !record_lines_advance(lines, error))
      return FALSE;
  }
  return TRUE;
}

FanqiGame *
record_read_game(RecordLines *lines, GError **error)
{
  g_autoptr(FanqiGame) game = find_start(lines, error) ? record_read_fields(lines, error) : NULL;

  return game && read_play(game, lines, error) ? g_steal_pointer(&game) : NULL;
}

static FanqiGame *
parse(const char *data, gsize length, GError **error)
{
  g_auto(RecordLines) lines;

  record_lines_init(&lines, data, length);
  return record_read_game(&lines, error);
}

FanqiGame *
fanqi_record_parse(const char *data, gssize length, GError **error)
{
  gsize size = length < 0 ? strnlen(data, FANQI_RECORD_MAX_SIZE + 1) : (gsize)length;

  if (size > FANQI_RECORD_MAX_SIZE) {
    g_set_error_literal(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_TOO_LARGE,
                        _("This is too large to be a Fanqi game: the limit is 1 MB"));
    return NULL;
  }
  return parse(size > 0 ? data : "", size, error);
}
