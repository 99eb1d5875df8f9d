/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a friend, or anybody on the network, can send. */

#include "fanqi-handshake.h"
#include "fanqi-packet.h"
#include "fanqi-person.h"
#include "fanqi-session-private.h"
#include "fuzz.h"

#define CODE "K7QM-2XPD-9HVA"

void
fuzz_link(const char *data, gsize length)
{
  g_autofree char *text = g_strndup(data, length);
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiInvitation) invitation = fanqi_invitation_parse(text, &error);
  g_autofree char *link = invitation ? fanqi_invitation_to_link(invitation) : NULL;
  g_autoptr(FanqiInvitation) again = link ? fanqi_invitation_parse(link, NULL) : NULL;
  g_autofree char *same = again ? fanqi_invitation_to_link(again) : NULL;

  if (!invitation)
    fuzz_check_error(error);
  g_assert_cmpstr(link, ==, same);
}

/* A line's first byte says who sent the rest: "h" is the host. */
static void
take_message(FanqiSession *session, const char *line)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *written = NULL;
  FanqiMessage message;

  if (!fanqi_message_parse(session->journal->variant, 0, line + 1, &message, &error)) {
    fuzz_check_error(error);
    return;
  }
  written = fanqi_message_to_string(session->journal->variant, 0, &message);
  g_assert_true(fanqi_message_parse(session->journal->variant, 0, written, &message, NULL));
  if (!session_apply(session, *line == 'h' ? FANQI_HOST : FANQI_GUEST, &message, &error))
    fuzz_check_error(error);
}

/* It never connects, so its journal is never saved. */
static FanqiSession *
make_session(const FanqiVariant *variant)
{
  g_autoptr(FanqiPlayer) person = fanqi_person_new();
  FanqiJournal *journal =
      fanqi_journal_new("/dev/null/unsaved", FANQI_HOST, fanqi_invitation_new(), "A");

  journal->variant = variant;
  journal->clock = fanqi_time_control_per_turn(10);
  return fanqi_session_new(journal, person, NULL);
}

void
fuzz_message(const char *data, gsize length)
{
  g_autofree char *text = g_strndup(data, length);
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  FanqiPacketHeader header;

  g_strfreev(fanqi_packet_read(text, &header));
  for (int i = 0; fanqi_variant_get_nth(i); i++) {
    g_autoptr(FanqiSession) session = make_session(fanqi_variant_get_nth(i));

    for (char **line = lines; *line; line++) {
      if (**line)
        take_message(session, *line);
    }
  }

  /* Cancelled turns end from the main loop. */
  while (g_main_context_iteration(NULL, FALSE))
    continue;
}

/* A seal is slow to make on purpose, so each side's is made once. */
static FanqiCipher
get_seal(FanqiSide side)
{
  static FanqiCipher seals[FANQI_N_SIDES];
  const FanqiKey secret = { { side + 1 } };

  if (!*seals[side].tag)
    fanqi_cipher_init(&seals[side], side, CODE, &secret);
  return seals[side];
}

static void
hear(FanqiSide side, GBytes *frame, const char *text)
{
  /* The journal is never saved. */
  g_autoptr(FanqiJournal) journal =
      fanqi_journal_new("/dev/null/unsaved", side, fanqi_invitation_new(), "A");
  FanqiCipher cipher = get_seal(side);
  g_autofree char *opened = NULL;
  g_autofree char *answer = NULL;

  fanqi_cipher_open(&cipher, frame, &opened);
  g_assert_true(!opened || g_utf8_validate(opened, -1, NULL));
  fanqi_handshake_hear(journal, &cipher, text, &answer);
  g_assert_true(g_utf8_validate(journal->names[fanqi_side_get_other(side)], -1, NULL));
}

void
fuzz_lobby(const char *data, gsize length)
{
  g_autoptr(GBytes) frame = g_bytes_new(data, length);
  g_autofree char *given = g_strndup(data, length);
  g_autoptr(GString) text = g_string_new(given);

  /* No fuzzer would find the keys that a text must name to be listened to. */
  for (FanqiSide side = FANQI_HOST; side < FANQI_N_SIDES; side++) {
    FanqiCipher cipher = get_seal(side);
    g_autofree char *key = fanqi_hex_encode(&cipher.public_key, sizeof cipher.public_key);

    g_string_replace(text, side == FANQI_HOST ? "HOST" : "GUEST", key, 0);
  }
  hear(FANQI_HOST, frame, text->str);
  hear(FANQI_GUEST, frame, text->str);
}
