/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-message.h"

#include <glib/gi18n.h>
#include <string.h>

/* The last second of the year 9999, past which a date cannot be written. */
#define MAX_NUMBER G_GINT64_CONSTANT(253402300799)

typedef enum {
  END,
  ACTION,
  LINK,
  KEY,
  SIGNATURE,
  OFFER,
  PHRASE,
  TIME, /* Last, and left out if it is 0. */
  NUMBER
} Field;

static const struct {
  const char *verb;
  Field fields[4];
} forms[] = {
  [FANQI_MESSAGE_COMMIT] = { "commit", { LINK, KEY, NUMBER } },
  [FANQI_MESSAGE_MOVE] = { "move", { ACTION, TIME } },
  [FANQI_MESSAGE_FLIP] = { "flip", { ACTION, LINK, TIME } },
  [FANQI_MESSAGE_LINK] = { "link", { LINK } },
  [FANQI_MESSAGE_TIMEOUT] = { "timeout" },
  [FANQI_MESSAGE_OFFER] = { "wish", { OFFER, NUMBER } },
  [FANQI_MESSAGE_DECLINE] = { "decline", { OFFER, NUMBER } },
  [FANQI_MESSAGE_SETTLE] = { "settle", { OFFER } },
  [FANQI_MESSAGE_SAY] = { "say", { PHRASE } },
  [FANQI_MESSAGE_SIGN] = { "sign", { SIGNATURE } },
  [FANQI_MESSAGE_BYE] = { "bye" },
  [FANQI_MESSAGE_ADJOURN] = { "adjourn" },
  [FANQI_MESSAGE_BACK] = { "back" },
  [FANQI_MESSAGE_OVERTIME] = { "overtime" },
  [FANQI_MESSAGE_ABANDONED] = { "claim" },
};

/* As if the host had the first seat. A rematch is offered by a commit, and so ends the list. */
static const char *const offers[] = {
  [FANQI_OFFER_RESIGN] = "resign",
  [FANQI_OFFER_RESUME] = "resume",
  [FANQI_OFFER_NO_RESULT] = "no-result",
  [FANQI_OFFER_WIN_ON_TIME] = "time",
  [FANQI_OFFER_DRAW] = "draw",
  [FANQI_OFFER_PAUSE] = "pause",
  [FANQI_OFFER_TAKE_BACK_FIRST] = "undo-host",
  [FANQI_OFFER_TAKE_BACK_SECOND] = "undo-guest",
  [FANQI_OFFER_REMATCH] = NULL,
};

static const char *const phrases[FANQI_N_PHRASES + 1] = {
  [FANQI_PHRASE_HELLO] = "hello", [FANQI_PHRASE_LUCK] = "luck", [FANQI_PHRASE_NICE] = "nice",
  [FANQI_PHRASE_OOPS] = "oops",   [FANQI_PHRASE_WAIT] = "wait", [FANQI_PHRASE_THANKS] = "thanks",
};

/* Swaps the two take-backs if the host has the second seat. */
static FanqiOffer
orient(FanqiOffer offer, int host_seat)
{
  if (offer == FANQI_OFFER_TAKE_BACK_FIRST)
    return fanqi_offer_take_back(host_seat);
  return offer == FANQI_OFFER_TAKE_BACK_SECOND
             ? fanqi_offer_take_back(fanqi_seat_get_other(host_seat))
             : offer;
}

/* The index of the closing NULL if @word is not there. */
static int
find_word(const char *const *words, const char *word)
{
  int index = 0;

  while (words[index] && !g_str_equal(words[index], word))
    index++;
  return index;
}

static gboolean
read_field(const FanqiVariant *variant, Field field, const char *word, FanqiMessage *message)
{
  switch (field) {
  case ACTION:
    return fanqi_variant_parse_action(variant, word, &message->action, NULL);
  case LINK:
    return fanqi_hex_decode(word, &message->link, sizeof message->link);
  case KEY:
    return fanqi_hex_decode(word, &message->key, sizeof message->key);
  case SIGNATURE:
    return fanqi_hex_decode(word, &message->signature, sizeof message->signature);
  case OFFER:
    message->offer = find_word(offers, word);
    return offers[message->offer] != NULL;
  case PHRASE:
    message->phrase = find_word(phrases, word);
    return message->phrase < FANQI_N_PHRASES;
  case TIME:
    return g_ascii_string_to_signed(word, 10, 1, G_MAXINT, &message->time_left, NULL);
  default:
    return g_ascii_string_to_signed(word, 10, 0, MAX_NUMBER, &message->number, NULL);
  }
}

static char *
write_field(const FanqiVariant *variant, Field field, const FanqiMessage *message)
{
  switch (field) {
  case ACTION:
    return fanqi_variant_write_action(variant, &message->action);
  case LINK:
    return fanqi_hex_encode(&message->link, sizeof message->link);
  case KEY:
    return fanqi_hex_encode(&message->key, sizeof message->key);
  case SIGNATURE:
    return fanqi_hex_encode(&message->signature, sizeof message->signature);
  case OFFER:
    return g_strdup(offers[message->offer]);
  case PHRASE:
    return g_strdup(phrases[message->phrase]);
  case TIME:
    return g_strdup_printf("%" G_GINT64_FORMAT, message->time_left);
  default:
    return g_strdup_printf("%" G_GINT64_FORMAT, message->number);
  }
}

static gboolean
read_fields(const FanqiVariant *variant, char **words, FanqiMessage *message)
{
  for (const Field *field = forms[message->kind].fields; *field != END; field++, words++) {
    if (!*words)
      return *field == TIME;
    if (!read_field(variant, *field, *words, message))
      return FALSE;
  }
  return *words == NULL;
}

gboolean
fanqi_message_parse(const FanqiVariant *variant, int host_seat, const char *text,
                    FanqiMessage *message, GError **error)
{
  g_auto(GStrv) words = g_strsplit(text, " ", -1);

  for (gsize kind = 0; kind < G_N_ELEMENTS(forms); kind++) {
    *message = (FanqiMessage){ .kind = kind };
    if (g_strcmp0(words[0], forms[kind].verb) == 0 && read_fields(variant, words + 1, message)) {
      message->offer = orient(message->offer, host_seat);
      return TRUE;
    }
  }
  return fanqi_net_fail(error, FANQI_NET_ERROR_MESSAGE, _("Refused a message that cannot be read"));
}

char *
fanqi_message_to_string(const FanqiVariant *variant, int host_seat, const FanqiMessage *message)
{
  GString *text = g_string_new(forms[message->kind].verb);
  FanqiMessage oriented = *message;

  oriented.offer = orient(message->offer, host_seat);
  for (const Field *field = forms[message->kind].fields; *field != END; field++) {
    g_autofree char *word = write_field(variant, *field, &oriented);

    if (*field != TIME || message->time_left > 0)
      g_string_append_printf(text, " %s", word);
  }
  return g_string_free(text, FALSE);
}

const char *
fanqi_phrase_get_text(FanqiPhrase phrase)
{
  static const char *const texts[FANQI_N_PHRASES] = {
    [FANQI_PHRASE_HELLO] = N_("Hello!"),
    [FANQI_PHRASE_LUCK] = N_("Good luck!"),
    [FANQI_PHRASE_NICE] = N_("Well played!"),
    [FANQI_PHRASE_OOPS] = N_("Oops!"),
    [FANQI_PHRASE_WAIT] = N_("One moment, please"),
    [FANQI_PHRASE_THANKS] = N_("Thanks for the game!"),
  };

  return _(texts[phrase]);
}
