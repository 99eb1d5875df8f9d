/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Only playing well may raise a rating. */

#include "fanqi-disk.h"
#include "fanqi-status.h"
#include "fixture.h"

#define POCKET (fanqi_variant_get_default())
#define FIRST_GUESS 1200

/* The person has just moved in seat 0, and is to act again. */
static const char *const lost[] = { "abcd./...../...../...../....I - red 0", "e1-d1 a5-a4" };
static const char *const even[] = { "A..../...../...../...../....a - red 0", "a5-a4 e1-d1" };

static FanqiGame *
make_game_against(const char *plugin, const char *const *position_and_turns)
{
  g_autoptr(FanqiState) start = parse_state(position_and_turns[0]);
  FanqiGame *game = fanqi_game_new_from_state(start);

  fanqi_game_set_player(game, 1, plugin, NULL);
  play_turns(game, position_and_turns[1]);
  return game;
}

static FanqiGame *
begin(Fixture *f, const char *const *position_and_turns)
{
  FanqiGame *game = make_game_against("floyd", position_and_turns);

  fanqi_referee_start_with(f->referee, game, NULL, NULL, NULL);
  return game;
}

static const FanqiRatedGame *
find(Fixture *f, FanqiGame *game)
{
  return fanqi_ratings_find(f->ratings, fanqi_game_get_id(game), fanqi_game_get_date(game));
}

static void
assert_note(Fixture *f, FanqiGame *game, const char *expected)
{
  g_autofree char *note = NULL;

  wait_until(!find(f, game) || find(f, game)->by != FANQI_RATED_LATER);
  note = fanqi_status_get_rating_note(game, f->ratings);
  g_assert_cmpstr(note, ==, expected);
}

static void
start_another(FanqiReferee *referee)
{
  fanqi_referee_rematch(referee, FALSE);
}

static void
open_a_file(FanqiReferee *referee)
{
  g_autoptr(FanqiGame) game = make_game(POCKET, 1, 4);

  fanqi_referee_load(referee, game);
}

static void
change_opponent(FanqiReferee *referee)
{
  fanqi_referee_set_player(referee, 1, "novice");
}

static void
test_a_coming_loss_cannot_be_escaped(Fixture *f, gconstpointer data)
{
  static void (*const escapes[])(FanqiReferee *) = { start_another, open_a_file, change_opponent,
                                                     fanqi_referee_undo,
                                                     fanqi_referee_mark_assisted };

  for (int i = 0; i < (int)G_N_ELEMENTS(escapes); i++) {
    g_autoptr(FanqiGame) game = begin(f, lost);
    int before = fanqi_ratings_get_value(f->ratings, POCKET);

    escapes[i](f->referee);
    fanqi_referee_end(f->referee, FANQI_ENDING_RESIGNATION, 0);
    assert_note(f, game, "Rated as a loss, as the game stood after turn 2");
    g_assert_cmpint(find(f, game)->opponent, ==, 1500);
    g_assert_cmpint(fanqi_ratings_get_value(f->ratings, POCKET), <, before);
    g_assert_cmpint(fanqi_ratings_get(f->ratings, POCKET).n_games, ==, i + 1);
  }
}

static void
test_an_open_game_is_not_counted(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) game = begin(f, even);

  fanqi_referee_mark_assisted(f->referee);
  fanqi_referee_resign(f->referee);
  assert_note(f, game, "Assisted, so not rated");
  g_assert_cmpint(fanqi_ratings_get_value(f->ratings, POCKET), ==, FIRST_GUESS);
}

static void
test_quitting_before_master_answers(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) game = begin(f, lost);

  start_another(f->referee);
  g_assert_cmpint(find(f, game)->by, ==, FANQI_RATED_LATER);
  for (int i = 0; i < 2; i++) {
    fixture_relaunch(f);
    assert_note(f, game, "Rated as a loss, as the game stood after turn 2");
    g_assert_cmpint(fanqi_ratings_get(f->ratings, POCKET).n_games, ==, 1);
  }
}

static void
test_a_result_stands(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) game = begin(f, even);
  int rating;

  fanqi_referee_resign(f->referee);
  rating = fanqi_ratings_get_value(f->ratings, POCKET);
  g_assert_cmpint(rating, <, FIRST_GUESS);

  fanqi_referee_undo(f->referee);
  fanqi_referee_end(f->referee, FANQI_ENDING_RESIGNATION, 0);
  assert_note(f, game, "Rated by its first result");

  /* The library never had the game, as if it had been deleted. */
  g_settings_set_int(f->settings, "rating-guess", 2100);
  fixture_relaunch(f);
  g_assert_cmpint(fanqi_ratings_get_value(f->ratings, POCKET), ==, rating);
}

static void
store(Fixture *f, const char *plugin, const char *rules, int n_turns, FanqiEnding ending,
      int winner)
{
  g_autoptr(FanqiGame) game = make_game(fanqi_variant_find(rules), 1, n_turns);

  fanqi_game_set_player(game, 1, plugin, NULL);
  fanqi_game_end(game, ending, winner);
  fanqi_library_store(f->library, game);
  fanqi_library_flush(f->library);
}

static void
test_stored_games(Fixture *f, gconstpointer data)
{
  static const char *const rules[] = { "banqi", "banqi+chain+blind+nochase", "banqi+chain" };

  store(f, "master", "pocket", 3, FANQI_ENDING_AGREEMENT, FANQI_NO_SEAT);
  store(f, "floyd", "pocket", 0, FANQI_ENDING_RESIGNATION, 1);
  store(f, "unrated", "pocket", 4, FANQI_ENDING_RESIGNATION, 0);
  g_settings_set_int(f->settings, "rating-guess", 600);
  for (gsize i = 0; i < G_N_ELEMENTS(rules); i++)
    store(f, "sparring:2100", rules[i], 4, FANQI_ENDING_RESIGNATION, 1);
  fixture_relaunch(f);

  g_assert_cmpint(fanqi_ratings_get(f->ratings, POCKET).n_games, ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
    const FanqiVariant *variant = fanqi_variant_find(rules[i]);

    g_assert_cmpint(fanqi_ratings_get(f->ratings, variant).n_games, ==, i < 2);
    g_assert_cmpint(ABS(fanqi_ratings_get_value(f->ratings, variant) - 600), <, 2);
  }
}

static void
test_a_loaded_result_is_not_the_players(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) game = make_game_against("master", even);

  fanqi_game_end(game, FANQI_ENDING_RESIGNATION, 0);
  fanqi_referee_load(f->referee, game);
  start_another(f->referee);
  g_assert_null(find(f, game));
}

/* The fixture is a log of the first version, whose last line a full disk cut short. */
static void
test_a_stored_log(Fixture *f, gconstpointer data)
{
  g_autofree char *path = g_build_filename(g_get_user_data_dir(), "fanqi", "ratings.tsv", NULL);
  g_autofree char *text = NULL;
  g_autoptr(FanqiGame) game = NULL;

  g_file_get_contents(g_test_get_filename(G_TEST_DIST, "live/data/ratings.tsv", NULL), &text, NULL,
                      NULL);
  g_assert_true(fanqi_disk_write(path, text, FALSE, NULL));
  fixture_relaunch(f);
  wait_until(fanqi_ratings_get(f->ratings, POCKET).n_games == 3);
  g_assert_cmpfloat_with_epsilon(fanqi_ratings_find(f->ratings, 1, 1798000000)->after.value, 1675,
                                 2);

  game = begin(f, even);
  fanqi_referee_resign(f->referee);
  fixture_relaunch(f);
  g_assert_cmpint(fanqi_ratings_get(f->ratings, POCKET).n_games, ==, 4);
}

void
add_rating_tests(void)
{
  fixture_add("/ratings/no-escape", test_a_coming_loss_cannot_be_escaped);
  fixture_add("/ratings/open-game", test_an_open_game_is_not_counted);
  fixture_add("/ratings/quitting", test_quitting_before_master_answers);
  fixture_add("/ratings/result-stands", test_a_result_stands);
  fixture_add("/ratings/stored-games", test_stored_games);
  fixture_add("/ratings/loaded-result", test_a_loaded_result_is_not_the_players);
  fixture_add("/ratings/stored-log", test_a_stored_log);
}
