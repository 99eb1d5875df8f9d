/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz.h"

#include "fanqi-answer.h"
#include "fanqi-game-file.h"
#include "fanqi-mgtp-client.h"
#include "fanqi-save.h"
#include "fanqi-text.h"

static void
check_written_form(FanqiState *state)
{
  g_autofree char *text = fanqi_state_to_string_with_steps(state);
  g_autoptr(FanqiState) again = fanqi_state_parse(text, NULL);

  g_assert_nonnull(again);
  g_assert_true(fanqi_state_equal(state, again));
  g_assert_cmpint(fanqi_state_get_result(state), ==, fanqi_state_get_result(again));
}

/* Whatever is accepted must be playable, and lead only to states that are accepted too. */
static void
check_state(FanqiState *state)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int n_actions = fanqi_state_fill_actions(state, actions);
  int pool_size = fanqi_state_get_pool_size(state);

  check_written_form(state);
  for (int i = 0; i < n_actions; i++) {
    FanqiPiece revealed =
        pool_size ? fanqi_state_get_pool_piece(state, i % pool_size) : FANQI_EMPTY;
    g_autoptr(FanqiState) next = NULL;

    g_assert_cmpint(fanqi_state_check(state, &actions[i]), ==, FANQI_REFUSAL_NONE);
    next = fanqi_state_play(state, &actions[i], revealed);
    check_written_form(next);
  }
}

/* Plays under rules drawn from the input, so that a position of any game tries the options too. */
static void
check_with_options(FanqiState *state, guint draw)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  g_autofree char *position = fanqi_state_to_string(state);
  g_autofree char *text = NULL;
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiState) other = NULL;

  if (fanqi_variant_get_allowed_options(variant) == 0)
    return;
  for (int i = 0; i < FANQI_N_OPTIONS; i++)
    if (fanqi_variant_get_allowed_options(variant) & ~FANQI_OPTION_QUIET & 1 << i)
      variant = fanqi_variant_with_option(variant, 1 << i, draw >> i & 1);

  text = g_strconcat(fanqi_variant_get_id(variant), strchr(position, ' '), NULL);
  other = fanqi_state_parse(text, &error);
  if (other)
    check_state(other);
  else
    fuzz_check_error(error);
}

static void
fuzz_position(const char *data, gsize length)
{
  g_autofree char *text = g_strndup(data, length);
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiState) state = fanqi_state_parse(text, &error);

  if (!state) {
    fuzz_check_error(error);
    return;
  }
  check_state(state);
  check_with_options(state, g_str_hash(text));
}

static int
count_nodes(FanqiGame *game)
{
  int count = 0;

  for (FanqiNode *node = fanqi_game_get_root(game); node; node = fanqi_node_get_next(node))
    count++;
  return count;
}

static void
check_game(FanqiGame *game)
{
  g_autoptr(FanqiGame) copy = fanqi_game_copy(game);
  g_autofree char *text = fanqi_record_to_string(copy);
  g_autoptr(FanqiGame) again = fanqi_record_parse(text, -1, NULL);

  g_assert_true(g_utf8_validate(text, -1, NULL));
  g_assert_nonnull(again);
  g_assert_true(fanqi_game_leads_to(game, again) && fanqi_game_leads_to(again, game));
  g_assert_cmpint(count_nodes(game), ==, count_nodes(again));
  g_assert_cmpint(fanqi_game_get_date(game), ==, fanqi_game_get_date(again));
  g_assert_cmpint(fanqi_game_get_assists(game), ==, fanqi_game_get_assists(again));
  g_assert_cmpstr(fanqi_game_get_proof(game), ==, fanqi_game_get_proof(again));
  if (fanqi_game_get_id(game) != 0)
    g_assert_cmphex(fanqi_game_get_id(game), ==, fanqi_game_get_id(again));
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    g_assert_cmpstr(fanqi_game_get_plugin(game, seat), ==, fanqi_game_get_plugin(again, seat));
}

static void
fuzz_record(const char *data, gsize length)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GError) save_error = NULL;
  g_autoptr(FanqiGameFile) contents = fanqi_game_file_parse(data, (gssize)length, &error);
  g_autoptr(FanqiSave) save = fanqi_save_parse(data, length, &save_error);

  if (!contents)
    fuzz_check_error(error);
  for (guint i = 0; contents && i < contents->games->len; i++)
    check_game(contents->games->pdata[i]);
  if (save)
    check_game(save->game);
  else
    fuzz_check_error(save_error);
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

  if (!fanqi_protocol_parse_command(line, &command, &error)) {
    fuzz_check_error(error);
  } else if (command.kind == FANQI_COMMAND_POSITION) {
    check_state(command.state);
    fanqi_state_unref(command.state);
  } else if (command.kind == FANQI_COMMAND_GO || command.kind == FANQI_COMMAND_ANALYSE) {
    g_assert_cmpint(command.number, >=, 0);
  }
}

static void
fuzz_command(const char *data, gsize length)
{
  feed_lines(data, length, take_command, NULL);
}

typedef struct {
  FanqiState *state;
  FanqiAnalysis *analysis;
  gboolean wants_values;
} Request;

static void
check_value(FanqiState *start, const FanqiValue *value)
{
  g_autoptr(FanqiState) state = fanqi_state_ref(start);

  g_assert_true(value->score >= 0 && value->score <= 1);
  g_assert_true(fanqi_action_equal(&value->action, &value->line[0]));
  for (int i = 0; i < value->line_length; i++) {
    g_autoptr(FanqiState) before = g_steal_pointer(&state);

    g_assert_cmpint(fanqi_state_check(before, &value->line[i]), ==, FANQI_REFUSAL_NONE);
    if (i + 1 < value->line_length)
      state = fanqi_state_play(before, &value->line[i], FANQI_EMPTY);
  }
}

static void
close_request(Request *request, const FanqiReply *reply)
{
  g_autoptr(FanqiAnalysis) analysis = request->analysis;
  g_autoptr(GError) error = NULL;

  if (!fanqi_answer_close(analysis, reply, request->wants_values, "Engine", &error))
    fuzz_check_error(error);
  for (int i = 0; !error && request->wants_values && i < analysis->n_values; i++)
    check_value(request->state, &analysis->values[i]);
  request->analysis = fanqi_analysis_new(request->state);
  request->wants_values = !request->wants_values;
}

static void
take_reply(const char *line, gpointer data)
{
  Request *request = data;
  const FanqiVariant *variant = fanqi_state_get_variant(request->state);
  FanqiReply reply = fanqi_protocol_parse_reply(line, variant);
  g_autofree char *tidy = fanqi_text_clean(line, FANQI_TEXT_REMARK);

  g_assert_true(g_utf8_validate(tidy, -1, NULL));
  if (reply.kind == FANQI_REPLY_ACTION)
    close_request(request, &reply);
  else if (reply.kind == FANQI_REPLY_GAMES || reply.kind == FANQI_REPLY_RULES)
    fanqi_protocol_supports(reply.text, reply.text, variant);
  else
    fanqi_answer_add(request->analysis, &reply);
}

static void
fuzz_reply(const char *data, gsize length)
{
  static const char *const endings[] = {
    "....?/...../...../f..../C.... j red 1",
    "banqi .......?/......../g......./K....... c red 0",
    "banqi+chain+blind+fatal .......?/......../?......./Kg...... cP red:a1 0",
    "junqi l...?/...../...../...../...../...../...../...../...../...../f..../C...L j red 0",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
    g_autoptr(FanqiState) state = fanqi_state_parse(endings[i], NULL);
    Request request = { state, fanqi_analysis_new(state), TRUE };

    feed_lines(data, length, take_reply, &request);
    fanqi_analysis_unref(request.analysis);
  }
}

static void
take_mgtp_answer(const char *line, gpointer client)
{
  g_autoptr(FanqiState) start = fanqi_state_new(fanqi_variant_find("banqi"));
  FanqiReply reply;

  g_free(fanqi_mgtp_client_take_command(client));
  reply = fanqi_mgtp_client_read(client, line);
  g_assert_true(g_utf8_validate(fanqi_mgtp_client_get_name(client), -1, NULL));
  if (reply.n_actions > 0)
    g_assert_cmpint(fanqi_state_get_piece(start, reply.actions[0].target), ==, FANQI_FACE_DOWN);
  if (reply.kind != FANQI_REPLY_UNKNOWN)
    g_assert_true(fanqi_mgtp_client_ask(client, start, 1000));
}

static void
fuzz_mgtp(const char *data, gsize length)
{
  FanqiMgtpClient *client = fanqi_mgtp_client_new();

  feed_lines(data, length, take_mgtp_answer, client);
  fanqi_mgtp_client_free(client);
}

FuzzTarget
fuzz_find_target(const char *name)
{
  static const struct {
    const char *name;
    FuzzTarget target;
  } targets[] = {
    { "position", fuzz_position }, { "record", fuzz_record }, { "command", fuzz_command },
    { "reply", fuzz_reply },       { "link", fuzz_link },     { "message", fuzz_message },
    { "lobby", fuzz_lobby },       { "mgtp", fuzz_mgtp },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
    if (g_strcmp0(targets[i].name, name) == 0)
      return targets[i].target;
  }
  return NULL;
}
