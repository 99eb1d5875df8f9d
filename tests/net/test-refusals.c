/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each test has a game in progress, brings something that must be refused, and then plays on. */

#include "fanqi-packet.h"
#include "fanqi-session-private.h"
#include "fanqi-tcp-transport.h"
#include "friend.h"
#include "tap.h"

#include <string.h>

typedef struct {
  Friend *host;
  Friend *guest;
  Tap *tap;
} Table;

static void
set_up(Table *table, gconstpointer data)
{
  table->host = friend_host(fanqi_variant_get_default(), "0");
  table->tap = tap_new(friend_get_port(table->host));
  table->guest = friend_join(table->host, table->tap->port, NULL);
  friends_sit_down(table->host, table->guest);
  friends_play(table->host, table->guest, NULL);
}

static void
tear_down(Table *table, gconstpointer cause)
{
  wait_until(strstr(table->host->heard->str, cause));

  friends_catch_up(table->host, table->guest);
  friends_play(table->host, table->guest, NULL);
  fanqi_session_offer(table->host->session, FANQI_OFFER_RESIGN);
  friends_assert_same_record(table->host, table->guest);
  g_assert_cmpint(fanqi_game_get_n_turns(table->host->record), ==, 2);

  friend_free(table->host);
  friend_free(table->guest);
  tap_free(table->tap);
}

static void
assert_turned_away(Table *table, const char *code, const char *cause)
{
  g_autoptr(Friend) stranger = friend_join(table->host, friend_get_port(table->host), code);
  g_autofree char *advice = NULL;

  wait_until((advice = fanqi_session_advise(stranger->session)));
  g_assert_nonnull(strstr(advice, cause));
}

static void
test_wrong_code(Table *table, gconstpointer cause)
{
  assert_turned_away(table, "0000-0000-0000", "The code is wrong");
}

static void
test_third_player(Table *table, gconstpointer cause)
{
  assert_turned_away(table, NULL, "Someone else");
}

static void
send_frames(Table *table, GBytes *frame, int count, const char *cause)
{
  g_autoptr(GSocketConnection) connection = tap_connect(friend_get_port(table->host));
  g_autoptr(FanqiTransport) transport = fanqi_tcp_transport_new(connection);

  for (int i = 0; i < count; i++) {
    fanqi_transport_send(transport, frame);
    g_main_context_iteration(NULL, FALSE);
  }
  wait_until(strstr(table->host->heard->str, cause));
}

static GBytes *
get_last_frame(Table *table)
{
  return table->tap->frames->pdata[table->tap->frames->len - 1];
}

static void
test_replay(Table *table, gconstpointer cause)
{
  send_frames(table, get_last_frame(table), 1, cause);
}

static void
test_flood(Table *table, gconstpointer cause)
{
  while (!strstr(table->host->heard->str, cause))
    send_frames(table, get_last_frame(table), 2000, "");
}

static void
test_forgery(Table *table, gconstpointer cause)
{
  GByteArray *bytes = g_bytes_unref_to_array(g_bytes_ref(get_last_frame(table)));
  g_autoptr(GBytes) forged = NULL;

  bytes->data[bytes->len / 2] ^= 1;
  forged = g_byte_array_free_to_bytes(bytes);
  send_frames(table, forged, 1, cause);
}

static void
test_oversized(Table *table, gconstpointer cause)
{
  g_autoptr(GBytes) huge =
      g_bytes_new_take(g_malloc0(FANQI_FRAME_MAX_SIZE + 1), FANQI_FRAME_MAX_SIZE + 1);

  send_frames(table, huge, 1, cause);
}

static void
test_other_version(Table *table, gconstpointer cause)
{
  g_autoptr(GBytes) frame = g_bytes_new_static("\1\0", 2);

  send_frames(table, frame, 1, cause);
}

static void
test_idle_callers(Table *table, gconstpointer cause)
{
  g_autoptr(GPtrArray) callers = g_ptr_array_new_with_free_func(g_object_unref);
  char byte;

  for (int i = 0; i < 100; i++) {
    g_ptr_array_add(callers, tap_connect(friend_get_port(table->host)));
    while (g_main_context_iteration(NULL, FALSE))
      continue;
  }
  g_assert_cmpint(
      g_socket_receive(g_socket_connection_get_socket(callers->pdata[0]), &byte, 1, NULL, NULL), ==,
      0);
}

/* Sends the guest's next message as a changed program would: properly sealed and numbered. */
static void
cheat(Table *table, const char *message, const char *cause)
{
  const FanqiJournal *journal = fanqi_session_get_journal(table->guest->session);
  g_autoptr(GPtrArray) messages = g_ptr_array_new();
  FanqiPacketHeader header = { journal->n_launches, table->tap->frames->len + 1,
                               .readers_launch =
                                   fanqi_session_get_journal(table->host->session)->n_launches };
  g_autofree char *packet = NULL;
  g_autoptr(GBytes) frame = NULL;
  FanqiCipher cipher;

  for (guint i = 0; i < journal->entries->len; i++)
    header.first += g_array_index(journal->entries, FanqiEntry, i).sender == FANQI_GUEST;
  g_ptr_array_set_size(messages, (int)header.first);
  g_ptr_array_add(messages, (char *)message);
  packet = fanqi_packet_write(&header, messages);

  fanqi_cipher_init(&cipher, FANQI_GUEST, journal->invitation->code, &journal->secret);
  fanqi_cipher_pair(&cipher, &journal->friend_key);
  frame = fanqi_cipher_seal(&cipher, FANQI_FRAME_PACKET, packet);
  send_frames(table, frame, 1, cause);
  friend_restart(table->guest);
}

#define ZEROS "0000000000000000000000000000000000000000000000000000000000000000"

static const char *const cheats[][2] = {
  { "move a1-a2", "illegal action: The colours are not decided" },
  { "flip e5 " ZEROS, "rig a flip" },
  { "link " ZEROS, "out of turn" },
  { "timeout", "out of turn" },
  { "claim", "out of turn" },
  { "overtime", "out of turn" },
  { "settle time", "not agreed" },
  { "settle draw", "not agreed" },
  { "move e5", "cannot be read" },
  { "say %n<b>", "cannot be read" },
};

static void
test_cheat(Table *table, gconstpointer cause)
{
  for (gsize i = 0; i < G_N_ELEMENTS(cheats); i++) {
    g_string_truncate(table->host->heard, 0);
    cheat(table, cheats[i][0], cheats[i][1]);

    /* Each cause is told once, so the host starts afresh too. */
    friend_restart(table->host);
    friends_catch_up(table->host, table->guest);
  }
}

static void
test_chatter(Table *table, gconstpointer cause)
{
  FanqiSession *session = table->host->session;
  g_autoptr(GError) error = NULL;
  int n_taken = 0;

  while (session_apply(session, FANQI_GUEST, &(FanqiMessage){ FANQI_MESSAGE_SAY }, &error))
    g_assert_cmpint(++n_taken, <=, 200);
  g_assert_nonnull(strstr(error->message, "flood"));
}

/* A packet that was seen before a restart must not pass for the friend's presence after it. */
static void
test_replay_after_restart(Table *table, gconstpointer cause)
{
  g_autoptr(GBytes) frame = g_bytes_ref(get_last_frame(table));

  table->tap->is_down = TRUE;
  friend_restart(table->host);
  send_frames(table, frame, 2, cause);
  g_assert_false(fanqi_session_is_connected(table->host->session));
  table->tap->is_down = FALSE;
}

/* The first address of the link is a host with another code, and the second answers late. */
static void
test_wrong_first_address(void)
{
  g_autoptr(Friend) host = friend_host(fanqi_variant_get_default(), "0");
  g_autoptr(Friend) other = friend_host(fanqi_variant_get_default(), "0");
  g_autoptr(Tap) tap = tap_new(friend_get_port(host));
  g_autoptr(Friend) guest = friend_join(host, friend_get_port(other), NULL);

  tap->is_down = TRUE;
  g_ptr_array_add(fanqi_session_get_journal(guest->session)->invitation->addresses,
                  g_inet_socket_address_new_from_string("127.0.0.1", tap->port));
  g_assert_true(fanqi_session_connect(guest->session, NULL, NULL));
  wait_until(strstr(other->heard->str, "wrong code"));
  tap->is_down = FALSE;
  friends_sit_down(host, guest);
}

void
add_refusal_tests(void)
{
  static const struct {
    const char *path;
    void (*run)(Table *, gconstpointer);
    const char *cause;
  } tests[] = {
    { "/refusals/wrong-code", test_wrong_code, "wrong code" },
    { "/refusals/third-player", test_third_player, "third player" },
    { "/refusals/replay", test_replay, "sent before" },
    { "/refusals/replay-after-restart", test_replay_after_restart, "sent before" },
    { "/refusals/chatter", test_chatter, "" },
    { "/refusals/flood", test_flood, "flood" },
    { "/refusals/forgery", test_forgery, "forged" },
    { "/refusals/oversized", test_oversized, "too large" },
    { "/refusals/other-version", test_other_version, "older Fanqi" },
    { "/refusals/idle-callers", test_idle_callers, "" },
    { "/refusals/cheats", test_cheat, "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(tests); i++)
    g_test_add(tests[i].path, Table, tests[i].cause, set_up, tests[i].run, tear_down);
  g_test_add_func("/refusals/wrong-first-address", test_wrong_first_address);
}
