/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz.h"

#include "fanqi-answer.h"
#include "fanqi-record.h"
#include "fanqi-save.h"
#include "fanqi-text.h"

#define ENDGAME "....?/...../...../f..../C.... j red 1"

static void
check_error(const GError *error)
{
  g_assert_nonnull(error);
  g_assert_true(g_utf8_validate(error->message, -1, NULL));
}

static void
check_written_form(const FanqiPosition *position)
{
  g_autofree char *text = fanqi_position_to_string(position);
  FanqiPosition again;

  g_assert_true(fanqi_position_parse(text, &again, NULL));
  g_assert_true(fanqi_position_equal(position, &again));
}

/* Whatever is accepted must be playable, and lead only to positions that are accepted too. */
static void
check_position(const FanqiPosition *position)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];
  int n_actions = fanqi_position_fill_actions(position, actions);
  FanqiPiece revealed = 1;

  check_written_form(position);
  while (revealed < FANQI_N_PIECES && !fanqi_position_is_in_pool(position, revealed))
    revealed++;
  for (int i = 0; i < n_actions; i++) {
    FanqiPosition next = *position;

    g_assert_cmpint(fanqi_position_check(position, &actions[i]), ==, FANQI_REFUSAL_NONE);
    fanqi_position_play(&next, &actions[i], revealed);
    check_written_form(&next);
  }
}

static void
fuzz_position(const char *data, gsize length)
{
  g_autofree char *text = g_strndup(data, length);
  g_autoptr(GError) error = NULL;
  FanqiPosition position;

  if (fanqi_position_parse(text, &position, &error))
    check_position(&position);
  else
    check_error(error);
}

static void
check_game(FanqiGame *game)
{
  g_autofree char *text = fanqi_record_to_string(game);
  g_autoptr(FanqiGame) again = fanqi_record_parse(text, -1, NULL);

  g_assert_true(g_utf8_validate(text, -1, NULL));
  g_assert_nonnull(again);
  g_assert_true(fanqi_game_leads_to(game, again) && fanqi_game_leads_to(again, game));
  g_assert_cmphex(fanqi_game_get_id(game), ==, fanqi_game_get_id(again));
  g_assert_cmpint(fanqi_game_get_date(game), ==, fanqi_game_get_date(again));
  g_assert_cmpint(fanqi_game_get_assists(game), ==, fanqi_game_get_assists(again));
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    g_assert_cmpstr(fanqi_game_get_plugin(game, seat), ==, fanqi_game_get_plugin(again, seat));
}

static void
fuzz_record(const char *data, gsize length)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GError) save_error = NULL;
  g_autoptr(FanqiGame) game = fanqi_record_parse(data, (gssize)length, &error);
  g_autoptr(FanqiSave) save = fanqi_save_parse(data, length, &save_error);

  if (game)
    check_game(game);
  else
    check_error(error);
  if (save)
    check_game(save->game);
  else
    check_error(save_error);
}

/* In two pieces, as a pipe may deliver it. */
static void
feed_lines(const char *data, gsize length, FanqiLineFunc func, gpointer user_data)
{
  g_autoptr(GString) partial = g_string_new(NULL);

  fanqi_protocol_split(partial, data, length / 2, func, user_data);
  fanqi_protocol_split(partial, data + length / 2, length - length / 2, func, user_data);
  g_assert_cmpuint(partial->len, <=, FANQI_PROTOCOL_LINE_LIMIT);
}

static void
take_command(const char *line, gpointer user_data)
{
  g_autoptr(GError) error = NULL;
  FanqiCommand command;

  if (!fanqi_protocol_parse_command(line, &command, &error))
    check_error(error);
  else if (command.kind == FANQI_COMMAND_POSITION)
    check_position(&command.position);
  else if (command.kind == FANQI_COMMAND_GO || command.kind == FANQI_COMMAND_ANALYSE)
    g_assert_cmpint(command.milliseconds, >=, 0);
}

static void
fuzz_command(const char *data, gsize length)
{
  feed_lines(data, length, take_command, NULL);
}

static void
close_answer(FanqiAnswer *answer, const FanqiReply *reply)
{
  FanqiPosition position = answer->position;
  g_autoptr(GError) error = NULL;

  if (fanqi_answer_close(answer, reply, &error)) {
    for (int i = 0; i < answer->analysis.n_values; i++) {
      const FanqiValue *value = &answer->analysis.values[i];

      g_assert_cmpint(fanqi_position_check(&position, &value->action), ==, FANQI_REFUSAL_NONE);
      g_assert_true(!answer->wants_values || (value->score >= 0 && value->score <= 1));
    }
  } else {
    check_error(error);
  }
  fanqi_answer_init(answer, &position, !answer->wants_values);
}

static void
take_reply(const char *line, gpointer answer)
{
  FanqiReply reply = fanqi_protocol_parse_reply(line);
  g_autofree char *tidy = fanqi_text_clean(line, FANQI_TEXT_REMARK);

  g_assert_true(g_utf8_validate(tidy, -1, NULL));
  if (reply.kind == FANQI_REPLY_VALUE || reply.kind == FANQI_REPLY_PROVED)
    fanqi_answer_add(answer, &reply);
  else if (reply.kind == FANQI_REPLY_ACTION || reply.kind == FANQI_REPLY_BAD_ACTION)
    close_answer(answer, &reply);
}

static void
fuzz_reply(const char *data, gsize length)
{
  FanqiPosition position;
  FanqiAnswer answer;

  g_assert_true(fanqi_position_parse(ENDGAME, &position, NULL));
  fanqi_answer_init(&answer, &position, TRUE);
  feed_lines(data, length, take_reply, &answer);
}

FuzzTarget
fuzz_find_target(const char *name)
{
  static const struct {
    const char *name;
    FuzzTarget target;
  } targets[] = {
    { "position", fuzz_position },
    { "record", fuzz_record },
    { "command", fuzz_command },
    { "reply", fuzz_reply },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
    if (g_strcmp0(targets[i].name, name) == 0)
      return targets[i].target;
  }
  return NULL;
}
