/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an engine is sent does not depend on the pieces that are face down. */

#include "fanqi-fixed-dealer.h"
#include "fanqi-paths.h"
#include "support.h"

#include <glib/gstdio.h>

#define N_TURNS 14

/* The linker takes this instead of the real one, which puts a wiretap on the referee's engines. */
char *
fanqi_paths_get(FanqiPath path)
{
  if (path == FANQI_PATH_CLI)
    return g_test_build_filename(G_TEST_DIST, "engine", "wiretap", NULL);
  return g_build_filename(g_getenv("FANQI_BUILD_DIR"), "plugins", NULL);
}

/* Plays the opening of @deal against Classic, and returns what the engine was given. */
static char *
listen_in(const FanqiVariant *variant, const FanqiDeal *deal, guint32 seed, FanqiState **reached)
{
  g_autoptr(FanqiCatalog) catalog = fanqi_catalog_new();
  g_autoptr(FanqiReferee) referee = fanqi_referee_new(catalog, NULL);
  g_autoptr(FanqiDealer) dealer = fanqi_fixed_dealer_new(deal);
  g_autoptr(FanqiGame) game = fanqi_game_new(variant);
  char *heard;

  g_random_set_seed(seed);
  fanqi_game_set_player(game, 1, "floyd", NULL);
  fanqi_referee_set_pace(referee, 0);
  fanqi_referee_start_with(referee, game, NULL, NULL, dealer);
  support_play_until(referee, N_TURNS);
  if (reached)
    *reached = fanqi_state_ref(fanqi_game_get_state(game));

  g_assert_true(g_file_get_contents(g_getenv("FANQI_WIRETAP"), &heard, NULL, NULL));
  g_assert_no_errno(g_remove(g_getenv("FANQI_WIRETAP")));
  return heard;
}

/* Moves every piece that is face down in @state to the place of the next. */
static void
rotate_hidden(FanqiPiece *deal, FanqiState *state)
{
  int first = -1;

  for (int point = 0; point < fanqi_variant_get_n_points(fanqi_state_get_variant(state)); point++) {
    FanqiPiece piece = deal[point];

    if (fanqi_state_get_piece(state, point) != FANQI_FACE_DOWN)
      continue;
    if (first < 0)
      first = point;
    deal[point] = deal[first];
    deal[first] = piece;
  }
}

static void
test_permuted_deal(void)
{
  for (guint32 seed = 0; seed < 6; seed++) {
    const FanqiVariant *variant = fanqi_variant_get_nth((int)seed % 3);
    g_autoptr(FanqiState) start = fanqi_state_new(variant);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    const FanqiDeal first_deal = fanqi_deal_shuffle(start, random);
    FanqiDeal deal = first_deal;
    g_autoptr(FanqiState) reached = NULL;
    g_autofree char *original = listen_in(variant, &deal, seed, &reached);
    g_autofree char *permuted = NULL;
    g_autofree char *different = NULL;

    assert_contains(original, "\nposition ");
    rotate_hidden(deal.pieces, reached);
    g_assert_cmpint(memcmp(&deal, &first_deal, sizeof deal), !=, 0);
    permuted = listen_in(variant, &deal, seed, NULL);
    g_assert_true(g_str_equal(original, permuted));

    /* The wiretap does notice a change in what has been flipped. */
    rotate_hidden(deal.pieces, start);
    different = listen_in(variant, &deal, seed, NULL);
    g_assert_false(g_str_equal(original, different));
  }
}

int
main(int argc, char **argv)
{
  g_autofree char *log = NULL;

  support_init(&argc, &argv);
  log = g_build_filename(g_get_user_data_dir(), "wiretap", NULL);
  g_setenv("FANQI_WIRETAP", log, TRUE);
  g_test_add_func("/fairness/permuted-deal", test_permuted_deal);
  return support_run();
}
