/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an engine is sent does not depend on the pieces that are face down. */

#include "fanqi-paths.h"
#include "support.h"

#include <glib/gstdio.h>

#define N_TURNS 14

/* The linker takes this instead of the real one, which puts a wiretap on the session's engines. */
char *
fanqi_paths_get(FanqiPath path)
{
  if (path == FANQI_PATH_CLI)
    return g_test_build_filename(G_TEST_DIST, "engine", "wiretap", NULL);
  return g_build_filename(g_getenv("FANQI_BUILD_DIR"), "plugins", NULL);
}

/* Plays the opening of @deal against Classic, and returns what the engine was given. */
static char *
listen_in(const FanqiPiece *deal, guint32 seed, FanqiPosition *reached)
{
  g_autoptr(FanqiCatalog) catalog = fanqi_catalog_new();
  g_autoptr(FanqiSession) session = fanqi_session_new(catalog, g_get_monotonic_time);
  g_autoptr(FanqiGame) game = fanqi_game_new_with_deal(deal);
  char *heard;

  g_random_set_seed(seed);
  fanqi_game_set_player(game, 1, "floyd", NULL);
  fanqi_session_set_pace(session, 0);
  fanqi_session_load(session, game);
  fanqi_session_resume(session);
  support_play_until(session, N_TURNS);
  *reached = *fanqi_game_get_position(fanqi_session_get_game(session));

  g_assert_true(g_file_get_contents(g_getenv("FANQI_WIRETAP"), &heard, NULL, NULL));
  g_assert_no_errno(g_remove(g_getenv("FANQI_WIRETAP")));
  return heard;
}

/* Moves every piece that is face down in @position to the place of the next. */
static void
rotate_hidden(FanqiPiece *deal, const FanqiPosition *position)
{
  int first = -1;

  for (int point = 0; point < FANQI_N_POINTS; point++) {
    FanqiPiece piece = deal[point];

    if (fanqi_position_get_piece(position, point) != FANQI_FACE_DOWN)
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
  for (guint32 seed = 1; seed <= 5; seed++) {
    g_autoptr(FanqiGame) game = fanqi_game_new_from_seed(seed);
    g_autofree FanqiPiece *deal = g_memdup2(fanqi_game_get_deal(game), FANQI_N_POINTS);
    FanqiPosition reached;
    g_autofree char *original = listen_in(deal, seed, &reached);
    g_autofree char *permuted = NULL;
    g_autofree char *different = NULL;

    assert_contains(original, "\nposition ");
    g_assert_cmpint(fanqi_position_get_pool_size(&reached), >=, FANQI_N_PIECES - N_TURNS);
    rotate_hidden(deal, &reached);
    g_assert_cmpint(memcmp(deal, fanqi_game_get_deal(game), FANQI_N_POINTS), !=, 0);
    permuted = listen_in(deal, seed, &reached);
    g_assert_true(g_str_equal(original, permuted));

    /* The wiretap does notice a change in what has been flipped. */
    fanqi_position_init(&reached);
    rotate_hidden(deal, &reached);
    different = listen_in(deal, seed, &reached);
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
