/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-cipher.h"

#include <sodium.h>
#include <string.h>

/* A frame is its version and its kind, a random nonce, and the sealed text. */
#define NONCE_SIZE crypto_aead_xchacha20poly1305_ietf_NPUBBYTES
#define OVERHEAD (FANQI_FRAME_HEADER_SIZE + NONCE_SIZE + crypto_aead_xchacha20poly1305_ietf_ABYTES)

G_STATIC_ASSERT(FANQI_FRAME_MAX_TEXT + OVERHEAD <= FANQI_FRAME_MAX_SIZE);

/* Argon2id's cost for each guess at a code. The salt is fixed, as a guest has only the code. */
#define STRETCH_PASSES 3
#define STRETCH_BYTES ((size_t)8 << 20)
static const char stretch_salt[crypto_pwhash_SALTBYTES] = "fanqi code 1";

enum {
  SUBKEY_TAG,
  SUBKEY_HANDSHAKE
};

static void
start_sodium(void)
{
  if (sodium_init() < 0)
    g_error("libsodium cannot start");
}

FanqiKey
fanqi_secret_new(void)
{
  FanqiKey secret;

  start_sodium();
  crypto_kdf_keygen(secret.bytes);
  return secret;
}

FanqiKey
fanqi_secret_derive(const FanqiKey *secret, FanqiKeyUse use, guint64 number)
{
  static const char contexts[][crypto_kdf_CONTEXTBYTES + 1] = {
    [FANQI_USE_EXCHANGE] = "exchange",
    [FANQI_USE_SIGNATURE] = "signing_",
    [FANQI_USE_CHAIN] = "chain___",
  };
  FanqiKey key;

  crypto_kdf_derive_from_key(key.bytes, sizeof key, number, contexts[use], secret->bytes);
  return key;
}

void
fanqi_cipher_init(FanqiCipher *self, FanqiSide side, const char *code, const FanqiKey *secret)
{
  guint8 tag[FANQI_TAG_LENGTH / 2];
  FanqiKey stretched, seed;

  start_sodium();
  *self = (FanqiCipher){ .side = side };
  if (crypto_pwhash(stretched.bytes, sizeof stretched, code, strlen(code),
                    (const guint8 *)stretch_salt, STRETCH_PASSES, STRETCH_BYTES,
                    crypto_pwhash_ALG_ARGON2ID13) != 0)
    g_error("No memory to make the keys");

  crypto_kdf_derive_from_key(tag, sizeof tag, SUBKEY_TAG, "fanqi___", stretched.bytes);
  crypto_kdf_derive_from_key(self->handshake_key.bytes, FANQI_KEY_SIZE, SUBKEY_HANDSHAKE,
                             "fanqi___", stretched.bytes);
  sodium_bin2hex(self->tag, sizeof self->tag, tag, sizeof tag);

  seed = fanqi_secret_derive(secret, FANQI_USE_EXCHANGE, 0);
  crypto_kx_seed_keypair(self->public_key.bytes, self->private_key.bytes, seed.bytes);
}

gboolean
fanqi_cipher_pair(FanqiCipher *self, const FanqiKey *friend_key)
{
  int status =
      (self->side == FANQI_HOST ? crypto_kx_server_session_keys : crypto_kx_client_session_keys)(
          self->receiving_key.bytes, self->sending_key.bytes, self->public_key.bytes,
          self->private_key.bytes, friend_key->bytes);

  self->is_paired = status == 0;
  return self->is_paired;
}

GBytes *
fanqi_cipher_seal(const FanqiCipher *self, FanqiFrameKind kind, const char *text)
{
  const FanqiKey *key = kind == FANQI_FRAME_HANDSHAKE ? &self->handshake_key : &self->sending_key;
  gsize length = strlen(text);
  guint8 *frame = g_malloc(OVERHEAD + length);
  guint8 *nonce = frame + FANQI_FRAME_HEADER_SIZE;

  frame[0] = FANQI_NET_VERSION;
  frame[1] = (guint8)kind;
  if (kind == FANQI_FRAME_UNREADABLE)
    return g_bytes_new_take(frame, FANQI_FRAME_HEADER_SIZE);

  randombytes_buf(nonce, NONCE_SIZE);
  crypto_aead_xchacha20poly1305_ietf_encrypt(nonce + NONCE_SIZE, NULL, (const guint8 *)text, length,
                                             frame, FANQI_FRAME_HEADER_SIZE, NULL, nonce,
                                             key->bytes);
  return g_bytes_new_take(frame, OVERHEAD + length);
}

FanqiFrameKind
fanqi_cipher_open(const FanqiCipher *self, GBytes *frame, char **text)
{
  gsize size;
  const guint8 *bytes = g_bytes_get_data(frame, &size);
  g_autofree char *opened = NULL;
  const FanqiKey *key;

  if (size < FANQI_FRAME_HEADER_SIZE)
    return FANQI_FRAME_FORGED;
  if (bytes[0] != FANQI_NET_VERSION)
    return bytes[0] < FANQI_NET_VERSION ? FANQI_FRAME_OLDER : FANQI_FRAME_NEWER;
  if (bytes[1] == FANQI_FRAME_UNREADABLE)
    return FANQI_FRAME_UNREADABLE;
  if (size < OVERHEAD ||
      !(bytes[1] == FANQI_FRAME_HANDSHAKE || (bytes[1] == FANQI_FRAME_PACKET && self->is_paired)))
    return FANQI_FRAME_FORGED;

  key = bytes[1] == FANQI_FRAME_HANDSHAKE ? &self->handshake_key : &self->receiving_key;
  opened = g_malloc0(size - OVERHEAD + 1);
  if (crypto_aead_xchacha20poly1305_ietf_decrypt(
          (guint8 *)opened, NULL, NULL, bytes + FANQI_FRAME_HEADER_SIZE + NONCE_SIZE,
          size - FANQI_FRAME_HEADER_SIZE - NONCE_SIZE, bytes, FANQI_FRAME_HEADER_SIZE,
          bytes + FANQI_FRAME_HEADER_SIZE, key->bytes) != 0 ||
      !g_utf8_validate_len(opened, size - OVERHEAD, NULL))
    return FANQI_FRAME_FORGED;

  *text = g_steal_pointer(&opened);
  return bytes[1];
}
