/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-hash-chain.h"
#include "fanqi-record.h"
#include "friend.h"

#include <string.h>

#define N_PIECES 20 /* In the pocket game. */
#define N_DRAWS 100000

/* With 19 degrees of freedom, a fair dealer stays under this 999 times in 1,000. */
#define CHI_SQUARE_LIMIT 43.8

static FanqiKey
make_link(GRand *random)
{
  FanqiKey link;

  for (gsize i = 0; i < sizeof link; i++)
    link.bytes[i] = (guint8)g_rand_int(random);
  return link;
}

static FanqiPiece
draw(FanqiState *state, const FanqiKey links[2])
{
  FanqiGameProof proof = { { fanqi_hash_chain_go_back(&links[0], 1),
                             fanqi_hash_chain_go_back(&links[1], 1) } };

  return fanqi_hash_chain_pick(fanqi_game_proof_make_id(&proof), links, state);
}

typedef enum {
  HONEST,
  CONSTANT,
  GRINDING
} Opponent;

/* The second to commit has seen the other's end, and can try many seeds against it. */
static FanqiKey
choose_link(Opponent opponent, const FanqiKey *seen_end, FanqiState *state, GRand *random)
{
  FanqiKey guess[2] = { *seen_end };

  if (opponent == CONSTANT)
    return guess[1];
  for (int tries = 0; tries < (opponent == GRINDING ? 4 : 1); tries++) {
    guess[1] = make_link(random);
    if (opponent == GRINDING && fanqi_piece_get_number(draw(state, guess)) <= 3)
      break;
  }
  return guess[1];
}

static void
test_uniform(gconstpointer opponent)
{
  g_autoptr(FanqiState) state = fanqi_state_new(fanqi_variant_get_default());
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  const double expected = (double)N_DRAWS / N_PIECES;
  int counts[N_PIECES + 1] = { 0 };
  double chi_square = 0;

  for (int i = 0; i < N_DRAWS; i++) {
    FanqiKey links[2] = { make_link(random) };
    FanqiKey end = fanqi_hash_chain_go_back(&links[0], 1);

    links[1] = choose_link(GPOINTER_TO_INT(opponent), &end, state, random);
    counts[draw(state, links)]++;
  }
  for (int piece = 1; piece <= N_PIECES; piece++)
    chi_square += (counts[piece] - expected) * (counts[piece] - expected) / expected;
  g_test_message("chi-square %.1f", chi_square);
  g_assert_cmpfloat(chi_square, <, CHI_SQUARE_LIMIT);
}

static void
assert_rejected(const char *text, const char *pattern, const char *replacement, const char *cause)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *altered = g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiGame) game = fanqi_record_parse(altered, -1, &error);
  int n_signatures;

  g_assert_no_error(error);
  g_assert_false(fanqi_game_proof_verify(game, &n_signatures, &error));
  g_assert_nonnull(strstr(error->message, cause));
}

static void
test_altered_records(void)
{
  g_autoptr(Friend) host = friend_host(fanqi_variant_get_default(), "0");
  g_autoptr(Friend) guest = friend_join(host, friend_get_port(host), NULL);
  g_autofree char *text = NULL;
  int n_signatures;

  friends_sit_down(host, guest);
  friends_play(host, guest, NULL);
  fanqi_session_offer(guest->session, FANQI_OFFER_RESIGN);
  friends_assert_same_record(host, guest);
  text = fanqi_record_to_string(host->record);

  assert_rejected(text, "^1\\. a1 \\w+", strstr(text, "a1 R3") ? "1. a1 R4" : "1. a1 R3",
                  "flip of turn 1");
  assert_rejected(text, "^1\\. a1", "1. b1", "signed");
  assert_rejected(text, "player 1 wins", "player 2 wins", "signed");
  assert_rejected(text, "Host", "Ghost", "signed");
  assert_rejected(text, "^Date: \\d", "Date: 3", "signed");
  assert_rejected(text, "^Proof: 1 ", "Proof: 1 AAAA", "damaged");

  fanqi_game_set_proof(host->record, NULL);
  g_assert_true(fanqi_game_proof_verify(host->record, &n_signatures, NULL));
  g_assert_cmpint(n_signatures, ==, 0);
}

void
add_fairness_tests(void)
{
  g_test_add_data_func("/fairness/honest", GINT_TO_POINTER(HONEST), test_uniform);
  g_test_add_data_func("/fairness/constant-seed", GINT_TO_POINTER(CONSTANT), test_uniform);
  g_test_add_data_func("/fairness/chosen-seed", GINT_TO_POINTER(GRINDING), test_uniform);
  g_test_add_func("/fairness/altered-records", test_altered_records);
}
