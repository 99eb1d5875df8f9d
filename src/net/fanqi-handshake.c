/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-handshake.h"

#include "fanqi-text.h"

#include <string.h>

enum {
  VERB,
  GUEST_KEY,
  HOST_KEY,
  REST,
  N_WORDS
};

static gboolean
is_key(const char *text, const FanqiKey *key)
{
  FanqiKey read;

  return text && fanqi_hex_decode(text, &read, sizeof read) && memcmp(&read, key, sizeof read) == 0;
}

/* From here on, only the holder of that key is the friend. */
static gboolean
meet(FanqiJournal *journal, FanqiCipher *cipher, const char *key, const char *name)
{
  FanqiSide other = fanqi_side_get_other(journal->side);
  g_autofree char *clean = fanqi_text_clean(name, FANQI_TEXT_QUOTE);

  if (!*clean || !fanqi_hex_decode(key, &journal->friend_key, sizeof(FanqiKey)) ||
      !fanqi_cipher_pair(cipher, &journal->friend_key))
    return FALSE;

  g_free(journal->names[other]);
  journal->names[other] = g_steal_pointer(&clean);
  return TRUE;
}

char *
fanqi_handshake_greet(const FanqiJournal *journal, const FanqiCipher *cipher)
{
  g_autofree char *own_key = fanqi_hex_encode(&cipher->public_key, sizeof(FanqiKey));
  g_autofree char *host_key = fanqi_hex_encode(&journal->friend_key, sizeof(FanqiKey));

  if (!journal->is_seated)
    return g_strdup_printf("knock %s", own_key);
  return g_strdup_printf("join %s %s %s", own_key, host_key, journal->names[FANQI_GUEST]);
}

char *
fanqi_handshake_make_will(const FanqiCipher *cipher)
{
  g_autofree char *own_key = fanqi_hex_encode(&cipher->public_key, sizeof(FanqiKey));

  return g_strdup_printf("gone %s", own_key);
}

static FanqiHandshakeEvent
hear_guest(FanqiJournal *journal, FanqiCipher *cipher, char **words, char **answer)
{
  g_autofree char *own_key = fanqi_hex_encode(&cipher->public_key, sizeof(FanqiKey));
  gboolean knocks = g_str_equal(words[VERB], "knock");
  gboolean joins = g_str_equal(words[VERB], "join") &&
                   is_key(words[HOST_KEY], &cipher->public_key) && words[REST];

  if ((!knocks && !joins) || strlen(words[GUEST_KEY]) != strlen(own_key))
    return FANQI_HANDSHAKE_NOTHING;

  if (journal->is_seated && !is_key(words[GUEST_KEY], &journal->friend_key)) {
    *answer = g_strdup_printf("taken %s", words[GUEST_KEY]);
    return FANQI_HANDSHAKE_TAKEN;
  }
  if (knocks) {
    g_autofree char *clock = fanqi_time_control_to_string(journal->clock);

    *answer =
        g_strdup_printf("offer %s %s %s %s %s", words[GUEST_KEY], own_key,
                        fanqi_variant_get_id(journal->variant), clock, journal->names[FANQI_HOST]);
    return FANQI_HANDSHAKE_NOTHING;
  }

  if (!journal->is_seated)
    journal->is_seated = meet(journal, cipher, words[GUEST_KEY], words[REST]);
  return journal->is_seated ? FANQI_HANDSHAKE_JOINED : FANQI_HANDSHAKE_NOTHING;
}

static FanqiHandshakeEvent
hear_offer(FanqiJournal *journal, FanqiCipher *cipher, char **words)
{
  enum {
    GAME,
    CLOCK,
    NAME,
    N_TERMS
  };
  g_auto(GStrv) terms = g_strsplit(words[REST], " ", N_TERMS);
  FanqiTimeControl clock;

  /* The first offer stays, so that what is accepted is what was shown. */
  if (cipher->is_paired)
    return is_key(words[HOST_KEY], &journal->friend_key) ? FANQI_HANDSHAKE_OFFERED
                                                         : FANQI_HANDSHAKE_NOTHING;
  if (g_strv_length(terms) != N_TERMS)
    return FANQI_HANDSHAKE_NOTHING;
  if (!fanqi_variant_find(terms[GAME]) || !fanqi_time_control_parse(terms[CLOCK], &clock, NULL))
    return FANQI_HANDSHAKE_UNKNOWN_GAME;
  if (!meet(journal, cipher, words[HOST_KEY], terms[NAME]))
    return FANQI_HANDSHAKE_NOTHING;

  journal->variant = fanqi_variant_find(terms[GAME]);
  journal->clock = clock;
  return FANQI_HANDSHAKE_OFFERED;
}

FanqiHandshakeEvent
fanqi_handshake_hear(FanqiJournal *journal, FanqiCipher *cipher, const char *text, char **answer)
{
  g_auto(GStrv) words = g_strsplit(text, " ", N_WORDS);
  guint n_words = g_strv_length(words);

  if (n_words <= GUEST_KEY)
    return FANQI_HANDSHAKE_NOTHING;
  if (g_str_equal(words[VERB], "gone"))
    return is_key(words[1], &journal->friend_key) ? FANQI_HANDSHAKE_GONE : FANQI_HANDSHAKE_NOTHING;
  if (journal->side == FANQI_HOST)
    return hear_guest(journal, cipher, words, answer);

  /* Through a broker, a guest also hears what is said to others. */
  if (!is_key(words[GUEST_KEY], &cipher->public_key))
    return FANQI_HANDSHAKE_NOTHING;
  if (g_str_equal(words[VERB], "taken"))
    return FANQI_HANDSHAKE_TAKEN;
  return g_str_equal(words[VERB], "offer") && n_words == N_WORDS
             ? hear_offer(journal, cipher, words)
             : FANQI_HANDSHAKE_NOTHING;
}
