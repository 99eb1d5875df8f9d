/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "friend.h"

#include <string.h>

#define CODE "K7QM-2XPD-9H10"
#define LINK                                                                                       \
  "fanqi:" CODE "?at=192.0.2.7:40123&at=%5B2001:db8::7%5D:1&relay=mqtts://example.org:8883"

static void
assert_reads_as(const char *text, const char *expected)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiInvitation) invitation = fanqi_invitation_parse(text, &error);
  g_autofree char *link = NULL;

  g_assert_no_error(error);
  link = fanqi_invitation_to_link(invitation);
  g_assert_cmpstr(link, ==, expected);
}

static void
test_as_people_type(void)
{
  static const char *const codes[] = {
    CODE,
    "k7qm2xpd9h10",
    " k7qm 2xpd\t9hlo\n",
    "K7QM–2XPD–9HIO",
    "Ｋ７ＱＭ　２ＸＰＤ　９Ｈ１０",
    "FANQI:k7qm-2xpd-9h10",
    "fanqi://K7QM-2XPD-9H10/",
  };
  static const char *const links[] = {
    LINK,
    "Come and play: " LINK ". See you!",
    "<" LINK ">",
    "来下棋：" LINK "。",
    LINK "&later=1",
    "fanqi:" CODE "?at=192.0.2.7:40123&at=[2001:db8::7]:1&relay=mqtts://me:secret@example.org",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(codes); i++)
    assert_reads_as(codes[i], "fanqi:" CODE);
  for (gsize i = 0; i < G_N_ELEMENTS(links); i++)
    assert_reads_as(links[i], LINK);
}

static void
test_bad_invitations(void)
{
  g_autofree char *endless = g_strnfill(FANQI_LINK_MAX_SIZE + 1, ' ');
  const char *const cases[][2] = {
    { "", "twelve letters" },
    { "K7QM-2XPD-9H1", "twelve letters" },
    { "K7QM-2XPD-9H1U", "twelve letters" },
    { "\xff" CODE "\xff"
      "1",
      "twelve letters" },
    { "fanqi:" CODE "?at=example.org:1", "“example.org:1” is not an address" },
    { "fanqi:" CODE "?at=192.0.2.7:65536", "is not an address" },
    { "fanqi:" CODE "?relay=http://example.org", "Write a broker" },
    { "fanqi:" CODE "?relay=mqtt://a%250Ab", "Write a broker" },
    { endless, "too long" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(fanqi_invitation_parse(cases[i][0], &error));
    g_assert_nonnull(strstr(error->message, cases[i][1]));
  }
}

static void
test_logins(void)
{
  static const struct {
    const char *text, *address, *password;
    gboolean may_be_sent;
  } cases[] = {
    { "mqtts://me:1234/rest@example.org", "mqtts://example.org:8883", "1234/rest", TRUE },
    { " MQTTS://me:a@b#c?@example.org:1/", "mqtts://example.org:1", "a@b#c?", TRUE },
    { "mqtt://me:p%40ss@[::1]", "mqtt://[::1]:1883", "p@ss", TRUE },
    { "mqtt://me:100%@localhost", "mqtt://localhost:1883", "100%", TRUE },
    { "mqtt://me:word@example.org", "mqtt://example.org:1883", "word", FALSE },
    { "mqtt://example.org", "mqtt://example.org:1883", NULL, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GUri) relay = fanqi_relay_parse(cases[i].text, NULL);
    g_autoptr(GUri) bare = fanqi_relay_without_login(relay);
    g_autofree char *address = g_uri_to_string(bare);

    g_assert_cmpstr(address, ==, cases[i].address);
    g_assert_cmpstr(g_uri_get_password(relay), ==, cases[i].password);
    g_assert_cmpint(fanqi_relay_check_login(relay, NULL), ==, cases[i].may_be_sent);
  }
  g_assert_null(fanqi_relay_parse("mqtts://me:1234/rest", NULL));
}

void
add_invitation_tests(void)
{
  g_test_add_func("/invitation/logins", test_logins);
  g_test_add_func("/invitation/as-people-type", test_as_people_type);
  g_test_add_func("/invitation/bad", test_bad_invitations);
}
