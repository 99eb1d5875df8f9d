/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-protocol.h"
#include "fanqi-text.h"
#include "support.h"

static void
test_replies(void)
{
  static const struct {
    const char *line;
    FanqiReplyKind kind;
    int n_actions;
  } cases[] = {
    { "ready", FANQI_REPLY_READY },
    { " ready\r", FANQI_REPLY_READY },
    { "readying", FANQI_REPLY_UNKNOWN },
    { "", FANQI_REPLY_UNKNOWN },
    { "info action a1", FANQI_REPLY_UNKNOWN },
    { "action\ta1xa2\r", FANQI_REPLY_ACTION, 1 },
    { "action", FANQI_REPLY_ACTION },
    { "action z9", FANQI_REPLY_ACTION },
    { "action \xff", FANQI_REPLY_ACTION },
    { "value a1 1", FANQI_REPLY_VALUE, 1 },
    { "value a1", FANQI_REPLY_UNKNOWN },
    { "value a1 0,5", FANQI_REPLY_UNKNOWN },
    { "value a1 nan", FANQI_REPLY_UNKNOWN },
    { "value a1 1.5", FANQI_REPLY_UNKNOWN },
    { "value a1 -0.1", FANQI_REPLY_UNKNOWN },
    { "proved pass", FANQI_REPLY_PROVED, 1 },
    { "line a1-a2 pass b1 nonsense c1", FANQI_REPLY_LINE, 3 },
    { "line h4", FANQI_REPLY_UNKNOWN },
    { "games pocket banqi", FANQI_REPLY_GAMES },
    { "rules chain quiet", FANQI_REPLY_RULES },
    { "action done", FANQI_REPLY_ACTION, 1 },
    { "error", FANQI_REPLY_ERROR },
  };
  const FanqiVariant *pocket = fanqi_variant_get_default();
  const FanqiVariant *junqi = fanqi_variant_find("junqi");
  FanqiReply value = fanqi_protocol_parse_reply("value a11-b12 0.25", junqi);

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    FanqiReply reply = fanqi_protocol_parse_reply(cases[i].line, pocket);

    g_assert_cmpint(reply.kind, ==, cases[i].kind);
    g_assert_true(reply.kind == FANQI_REPLY_UNKNOWN || reply.n_actions == cases[i].n_actions);
  }
  g_assert_cmpint(value.actions[0].target, ==, 56);
  g_assert_cmpfloat(value.score, ==, 0.25);
  g_assert_cmpstr(fanqi_protocol_parse_reply("error  no ideas", pocket).text, ==, "no ideas");
}

static void
test_supports(void)
{
  const FanqiVariant *junqi = fanqi_variant_find("junqi");
  const FanqiVariant *house = fanqi_variant_find("banqi+chain+quiet40");

  g_assert_true(fanqi_protocol_supports(NULL, NULL, fanqi_variant_get_default()));
  g_assert_true(fanqi_protocol_supports("pocket  junqi\r", NULL, junqi));
  g_assert_false(fanqi_protocol_supports("pocket junqi4", NULL, junqi));
  g_assert_true(fanqi_protocol_supports("banqi", "quiet later chain\r", house));
  g_assert_true(fanqi_protocol_supports("banqi;", "chain;quiet;", house));
  g_assert_false(fanqi_protocol_supports("banqi", "chain", house));
  g_assert_false(fanqi_protocol_supports("junqi", "chain quiet", house));
}

static void
test_commands(void)
{
  static const char *const bad[] = { "go",         "go -1",      "go 1.5",       "go 99999999999",
                                     "position",   "position x", "analyse \xff", "work -1",
                                     "rating high" };
  g_autoptr(FanqiState) start = parse_state(START);
  FanqiCommand command;

  g_assert_true(fanqi_protocol_parse_command("position " START "\r", &command, NULL));
  g_assert_true(fanqi_state_equal(command.state, start));
  fanqi_state_unref(command.state);
  g_assert_true(fanqi_protocol_parse_command(" analyse  250 ", &command, NULL));
  g_assert_cmpint(command.kind, ==, FANQI_COMMAND_ANALYSE);
  g_assert_cmpint(command.number, ==, 250);
  g_assert_true(fanqi_protocol_parse_command("gone 5", &command, NULL));
  g_assert_cmpint(command.kind, ==, FANQI_COMMAND_UNKNOWN);

  for (gsize i = 0; i < G_N_ELEMENTS(bad); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_false(fanqi_protocol_parse_command(bad[i], &command, &error));
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
  }
}

static void
add_line(const char *line, gpointer lines)
{
  g_string_append_printf(lines, "[%s]", line);
}

static void
test_split(void)
{
  static const char input[] = "one\n\nt\0o\nrest";
  g_autofree char *endless = g_strnfill(100000, 'x');

  for (gsize cut = 0; cut < sizeof input; cut++) {
    g_autoptr(GString) partial = g_string_new(NULL);
    g_autoptr(GString) lines = g_string_new(NULL);

    fanqi_protocol_split(partial, input, cut, add_line, lines);
    fanqi_protocol_split(partial, input + cut, sizeof input - 1 - cut, add_line, lines);
    g_assert_cmpstr(lines->str, ==, "[one][][t o]");
    g_assert_cmpstr(partial->str, ==, "rest");

    fanqi_protocol_split(partial, endless, strlen(endless), add_line, lines);
    g_assert_cmpuint(partial->len, ==, FANQI_PROTOCOL_LINE_LIMIT);
  }
}

static void
test_tidy(void)
{
  g_autofree char *endless = g_strnfill(100000, 'x');
  g_autofree char *shortened = fanqi_text_clean(endless, FANQI_TEXT_REMARK);
  g_autofree char *cleaned = fanqi_text_clean(" a\n\033[2J\xff翻\r", FANQI_TEXT_REMARK);

  g_assert_cmpuint(strlen(shortened), <, 400);
  g_assert_cmpstr(cleaned, ==, "a  [2J\uFFFD翻");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/protocol/replies", test_replies);
  g_test_add_func("/protocol/supports", test_supports);
  g_test_add_func("/protocol/commands", test_commands);
  g_test_add_func("/protocol/split", test_split);
  g_test_add_func("/protocol/tidy", test_tidy);
  return g_test_run();
}
