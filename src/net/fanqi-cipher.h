/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The keys of one side, and the sealed frames that pass between two. */

#pragma once

#include "fanqi-net.h"

#define FANQI_FRAME_HEADER_SIZE 2
#define FANQI_FRAME_MAX_SIZE 4096

/* The longest text that fits in a frame. */
#define FANQI_FRAME_MAX_TEXT 4000

#define FANQI_TAG_LENGTH 32

typedef enum {
  FANQI_FRAME_HANDSHAKE,  /* Sealed with the code, until the guest is seated. */
  FANQI_FRAME_PACKET,     /* Sealed with keys that only the two players have. */
  FANQI_FRAME_UNREADABLE, /* Not sealed: says that a frame could not be opened. */

  /* These are not sent. They say why a frame could not be opened. */
  FANQI_FRAME_OLDER,
  FANQI_FRAME_NEWER,
  FANQI_FRAME_FORGED,
} FanqiFrameKind;

/* What a side's secret is used for. Each use has keys of its own. */
typedef enum {
  FANQI_USE_EXCHANGE,
  FANQI_USE_SIGNATURE,
  FANQI_USE_CHAIN,
} FanqiKeyUse;

typedef struct {
  FanqiSide side;
  char tag[FANQI_TAG_LENGTH + 1]; /* Names the game in public, and does not give the code away. */
  FanqiKey handshake_key;
  FanqiKey public_key;
  FanqiKey private_key;
  FanqiKey receiving_key;
  FanqiKey sending_key;
  gboolean is_paired;
} FanqiCipher;

FanqiKey fanqi_secret_new(void);
FanqiKey fanqi_secret_derive(const FanqiKey *secret, FanqiKeyUse use, guint64 number);

/* Takes some milliseconds, on purpose: that is what makes guessing codes slow. */
void fanqi_cipher_init(FanqiCipher *self, FanqiSide side, const char *code, const FanqiKey *secret);

/* Works out the two players' own keys. Fails for a key that no honest player would have. */
gboolean fanqi_cipher_pair(FanqiCipher *self, const FanqiKey *friend_key);

GBytes *fanqi_cipher_seal(const FanqiCipher *self, FanqiFrameKind kind, const char *text);

/* @frame is any bytes at all. @text is set for the two sealed kinds, and is valid UTF-8. */
FanqiFrameKind fanqi_cipher_open(const FanqiCipher *self, GBytes *frame, char **text);
