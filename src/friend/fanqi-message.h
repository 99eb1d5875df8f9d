/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The numbered messages that two seated friends exchange, each one line of text. */

#pragma once

#include "fanqi-game-proof.h"
#include "fanqi-offers.h"

typedef enum {
  FANQI_MESSAGE_COMMIT,  /* Ready for a game: the end of a chain, a key and the date. */
  FANQI_MESSAGE_MOVE,    /* An action that turns nothing up. */
  FANQI_MESSAGE_FLIP,    /* An action that does, and a link. */
  FANQI_MESSAGE_LINK,    /* The answer to that. */
  FANQI_MESSAGE_TIMEOUT, /* The sender's own time ran out. */
  FANQI_MESSAGE_SETTLE,  /* An agreed offer takes effect. */
  FANQI_MESSAGE_SIGN,
  FANQI_MESSAGE_BYE,

  /* A side ends the game alone. These are believed only in its own journal. */
  FANQI_MESSAGE_OVERTIME,  /* The friend received a claim on time, and ignored it. */
  FANQI_MESSAGE_ABANDONED, /* Only in journals of version 1. */

  /* Remarks, which either side may send at any time. */
  FANQI_MESSAGE_OFFER,
  FANQI_MESSAGE_DECLINE,
  FANQI_MESSAGE_SAY,
  FANQI_MESSAGE_ADJOURN,
  FANQI_MESSAGE_BACK,
} FanqiMessageKind;

typedef enum {
  FANQI_PHRASE_HELLO,
  FANQI_PHRASE_LUCK,
  FANQI_PHRASE_NICE,
  FANQI_PHRASE_OOPS,
  FANQI_PHRASE_WAIT,
  FANQI_PHRASE_THANKS,
  FANQI_N_PHRASES,
} FanqiPhrase;

/* A kind uses only the fields that it needs. */
typedef struct {
  FanqiMessageKind kind;
  FanqiAction action;
  FanqiKey link;
  FanqiKey key;
  FanqiSignature signature;
  FanqiOffer offer;
  FanqiPhrase phrase;
  gint64
      time_left; /* The sender's milliseconds for the game when it acted; 0 with any other clock. */
  gint64 number; /* A date, or the revision of an offer. */
} FanqiMessage;

static inline gboolean
fanqi_message_is_remark(const FanqiMessage *message)
{
  return message->kind >= FANQI_MESSAGE_OFFER;
}

/* @text is any text at all. A take-back names a side, so these need the host's seat. */
gboolean fanqi_message_parse(const FanqiVariant *variant, int host_seat, const char *text,
                             FanqiMessage *message, GError **error);
char *fanqi_message_to_string(const FanqiVariant *variant, int host_seat,
                              const FanqiMessage *message);

/* In the player's language. */
const char *fanqi_phrase_get_text(FanqiPhrase phrase);
