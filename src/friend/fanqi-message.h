/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The numbered messages that two seated friends exchange, each one line of text. */

#pragma once

#include "fanqi-game-proof.h"

typedef enum {
  FANQI_MESSAGE_COMMIT,  /* Ready for a game: the end of a chain, a key and the date. */
  FANQI_MESSAGE_MOVE,    /* A step or an attack. */
  FANQI_MESSAGE_FLIP,    /* A point and a link. */
  FANQI_MESSAGE_LINK,    /* The answer to a flip. */
  FANQI_MESSAGE_TIMEOUT, /* The sender's own time ran out. */
  FANQI_MESSAGE_WISH,
  FANQI_MESSAGE_DECLINE,
  FANQI_MESSAGE_SETTLE, /* Carries a wish out. */
  FANQI_MESSAGE_SAY,
  FANQI_MESSAGE_SIGN,
  FANQI_MESSAGE_BYE,
} FanqiMessageKind;

typedef enum {
  /* One side's wish is enough for these. */
  FANQI_WISH_RESIGN,
  FANQI_WISH_RESUME,

  /* These need both. */
  FANQI_WISH_DRAW,
  FANQI_WISH_PAUSE,
  FANQI_WISH_UNDO_HOST, /* Takes back the host's last action. */
  FANQI_WISH_UNDO_GUEST,
  FANQI_N_WISHES,
} FanqiWish;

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
  FanqiWish wish;
  FanqiPhrase phrase;
  gint64 number; /* A date, or the moment of a wish. */
} FanqiMessage;

/* @text is any text at all. */
gboolean fanqi_message_parse(const FanqiVariant *variant, const char *text, FanqiMessage *message,
                             GError **error);
char *fanqi_message_to_string(const FanqiVariant *variant, const FanqiMessage *message);

/* In the player's language. */
const char *fanqi_phrase_get_text(FanqiPhrase phrase);
