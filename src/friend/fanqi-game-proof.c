/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-proof.h"

#include "fanqi-hash-chain.h"

#include <glib/gi18n.h>
#include <sodium.h>
#include <string.h>

/* Short enough that no mail program breaks a word. */
#define WORD_LENGTH 64

#define PROOF_VERSION "1"

G_STATIC_ASSERT(sizeof(FanqiSignature) == crypto_sign_BYTES);

guint64
fanqi_game_proof_make_id(const FanqiGameProof *self)
{
  guint64 digest[crypto_generichash_BYTES / sizeof(guint64)];

  crypto_generichash((guint8 *)digest, sizeof digest, (const guint8 *)self,
                     G_STRUCT_OFFSET(FanqiGameProof, signatures), NULL, 0);
  return GUINT64_FROM_BE(digest[0]);
}

FanqiKey
fanqi_game_proof_get_key(const FanqiKey *seed)
{
  guint8 private_key[crypto_sign_SECRETKEYBYTES];
  FanqiKey key;

  crypto_sign_seed_keypair(key.bytes, private_key, seed->bytes);
  return key;
}

/* Only letters and digits count, since mail and the reader may change spaces and marks. */
static void
append_name(GString *text, const char *name)
{
  g_autofree char *plain = g_utf8_normalize(name ? name : "", -1, G_NORMALIZE_NFKC);

  for (const char *rest = plain; *rest; rest = g_utf8_next_char(rest))
    if (g_unichar_isalnum(g_utf8_get_char(rest)))
      g_string_append_unichar(text, g_utf8_get_char(rest));
  g_string_append_c(text, '\n');
}

/* These numbers are signed, so they must never change. */
static int
get_ending_number(FanqiEnding ending)
{
  static const FanqiEnding endings[] = {
    [0] = FANQI_ENDING_NONE,         [1] = FANQI_ENDING_WIPE_OUT,  [2] = FANQI_ENDING_FLAG,
    [3] = FANQI_ENDING_NO_ACTION,    [4] = FANQI_ENDING_QUIET,     [5] = FANQI_ENDING_REPETITION,
    [6] = FANQI_ENDING_RESIGNATION,  [9] = FANQI_ENDING_AGREEMENT, [10] = FANQI_ENDING_TIME,
    [11] = FANQI_ENDING_ABANDONMENT,
  };

  for (gsize i = 0; i < G_N_ELEMENTS(endings); i++)
    if (endings[i] == ending)
      return (int)i;
  return -1;
}

/* What is signed: all but comments and variations, which a player may add later. */
static GString *
describe(FanqiGame *game)
{
  const FanqiVariant *variant = fanqi_game_get_variant(game);
  g_autofree char *clock = fanqi_time_control_to_string(fanqi_game_get_time_control(game));
  GString *text = g_string_new(NULL);

  g_string_printf(text, "fanqi %s %016" G_GINT64_MODIFIER "x %" G_GINT64_FORMAT " %s %d %d\n",
                  fanqi_variant_get_id(variant), fanqi_game_get_id(game), fanqi_game_get_date(game),
                  clock, get_ending_number(fanqi_game_get_ending(game)),
                  fanqi_game_get_winner(game));
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    append_name(text, fanqi_game_get_name(game, seat));
  for (int i = 0; i < fanqi_game_get_n_turns(game); i++) {
    g_autofree char *action =
        fanqi_variant_write_action(variant, &fanqi_game_get_turn(game, i)->action);

    g_string_append_printf(text, "%s\n", action);
  }
  return text;
}

FanqiSignature
fanqi_game_proof_sign(FanqiGame *game, const FanqiKey *seed)
{
  g_autoptr(GString) text = describe(game);
  guint8 private_key[crypto_sign_SECRETKEYBYTES];
  FanqiSignature signature;
  FanqiKey key;

  crypto_sign_seed_keypair(key.bytes, private_key, seed->bytes);
  crypto_sign_detached(signature.bytes, NULL, (const guint8 *)text->str, text->len, private_key);
  return signature;
}

gboolean
fanqi_game_proof_is_signed(const FanqiGameProof *self, int seat)
{
  return !sodium_is_zero(self->signatures[seat].bytes, sizeof(FanqiSignature));
}

gboolean
fanqi_game_proof_check_signature(const FanqiGameProof *self, FanqiGame *game, int seat,
                                 const FanqiSignature *signature)
{
  g_autoptr(GString) text = describe(game);

  return crypto_sign_verify_detached(signature->bytes, (const guint8 *)text->str, text->len,
                                     self->keys[seat].bytes) == 0;
}

void
fanqi_game_proof_attach(const FanqiGameProof *self, FanqiGame *game)
{
  g_autofree char *encoded = g_base64_encode((const guint8 *)self, sizeof *self);
  g_autoptr(GString) proof = g_string_new(PROOF_VERSION);

  for (gsize i = 0; i < strlen(encoded); i += WORD_LENGTH)
    g_string_append_printf(proof, " %.*s", WORD_LENGTH, encoded + i);
  fanqi_game_set_proof(game, proof->str);
}

static gboolean
read_proof(FanqiGameProof *self, const char *proof)
{
  static const char prefix[] = PROOF_VERSION " ";
  size_t size;

  return proof && g_str_has_prefix(proof, prefix) &&
         sodium_base642bin((guint8 *)self, sizeof *self, proof + strlen(prefix),
                           strlen(proof) - strlen(prefix), " ", &size, NULL,
                           sodium_base64_VARIANT_ORIGINAL) == 0 &&
         size == sizeof *self;
}

/* Walks back from the last flip, which leaves the ends of the chains in @self. */
static gboolean
verify_flips(FanqiGameProof *self, FanqiGame *game, GError **error)
{
  for (int i = fanqi_game_get_n_turns(game) - 1; i >= 0; i--) {
    const FanqiTurn *turn = fanqi_game_get_turn(game, i);

    if (turn->revealed == FANQI_EMPTY)
      continue;
    if (turn->revealed != fanqi_hash_chain_pick(fanqi_game_get_id(game), self->links,
                                                fanqi_game_get_state_at(game, i))) {
      g_set_error(error, FANQI_NET_ERROR, FANQI_NET_ERROR_PROOF,
                  _("The game was altered: the flip of turn %d does not match its proof"), i + 1);
      return FALSE;
    }
    for (int seat = 0; seat < FANQI_N_SEATS; seat++)
      self->links[seat] = fanqi_hash_chain_go_back(&self->links[seat], 1);
  }
  return TRUE;
}

gboolean
fanqi_game_proof_verify(FanqiGame *game, int *n_signatures, GError **error)
{

  FanqiGameProof proof;
  gboolean intact;

  *n_signatures = 0;
  if (!fanqi_game_get_proof(game))
    return TRUE;
  if (sodium_init() < 0 || !read_proof(&proof, fanqi_game_get_proof(game)))
    return fanqi_net_fail(error, FANQI_NET_ERROR_PROOF,
                          _("The game was altered: its proof is damaged"));
  if (!verify_flips(&proof, game, error))
    return FALSE;

  intact = fanqi_game_has_usual_start(game) &&
           fanqi_game_proof_make_id(&proof) == fanqi_game_get_id(game);
  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    if (!fanqi_game_proof_is_signed(&proof, seat))
      continue;
    intact =
        intact && fanqi_game_proof_check_signature(&proof, game, seat, &proof.signatures[seat]);
    ++*n_signatures;
  }
  if (!intact || *n_signatures == 0)
    return fanqi_net_fail(error, FANQI_NET_ERROR_PROOF,
                          _("The game was altered: it is not the one that its players signed"));
  return TRUE;
}

const char *
fanqi_game_proof_describe(int n_signatures)
{
  if (n_signatures == 0)
    return _("Flips unverified");
  return n_signatures == 1 ? _("Flips verified, signed by one player") : _("Flips verified");
}
