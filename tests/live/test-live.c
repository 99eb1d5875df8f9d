/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-fair-play.h"
#include "fanqi-hinter.h"
#include "fanqi-status.h"
#include "fixture.h"

static FanqiGame *
start(Fixture *f)
{
  fanqi_game_setup_start(f->setup, f->settings, FANQI_MODE_COMPUTER, NULL);
  return fanqi_referee_get_game(f->referee);
}

static void
test_the_clock_is_off_where_time_loses(Fixture *f, gconstpointer data)
{
  g_assert_cmpstr(fanqi_game_get_plugin(start(f), 1), ==, "floyd");
  g_assert_cmpint(fanqi_game_get_time_control(start(f)).seconds, ==, 10);

  g_settings_set_string(f->settings, "variant", "junqi");
  g_assert_cmpint(fanqi_game_get_time_control(start(f)).seconds, ==, 0);
  g_settings_set_int(f->settings, "turn-seconds", 30);
  g_assert_cmpint(fanqi_game_get_time_control(fanqi_referee_get_game(f->referee)).seconds, ==, 0);
  g_settings_set_int(f->settings, "strict-turn-seconds", 60);
  g_assert_cmpint(fanqi_game_get_time_control(fanqi_referee_get_game(f->referee)).seconds, ==, 60);
}

static void
test_choices_are_kept_for_each_game(Fixture *f, gconstpointer data)
{
  const FanqiVariant *banqi = fanqi_variant_find("banqi+chain");
  const FanqiVariant *junqi = fanqi_variant_find("junqi");
  FanqiTimeControl blitz = fanqi_time_control_per_game(180, 2);

  fanqi_settings_set_variant(f->settings, banqi);
  fanqi_settings_set_variant(f->settings, fanqi_variant_get_default());
  g_assert_true(fanqi_settings_get_rules(f->settings, fanqi_variant_find("banqi")) == banqi);
  g_assert_true(fanqi_settings_get_rules(f->settings, junqi) == junqi);

  fanqi_settings_set_clock(f->settings, banqi, blitz);
  g_assert_true(fanqi_time_control_equal(fanqi_settings_get_clock(f->settings, banqi), blitz));
  g_assert_cmpint(fanqi_settings_get_clock(f->settings, fanqi_variant_get_default()).seconds, ==,
                  10);
  g_settings_set_int(f->settings, "strict-turn-seconds", 30);
  g_assert_cmpint(fanqi_settings_get_clock(f->settings, banqi).seconds, ==, 30);
}

static void
test_a_removed_opponent_is_told_once(Fixture *f, gconstpointer data)
{
  g_settings_set_string(f->settings, "opponent", "removed");
  for (int i = 0; i < 3; i++)
    g_assert_cmpstr(fanqi_game_get_plugin(start(f), 1), ==, "floyd");
  g_assert_cmpint(f->n_replacements, ==, 1);
}

static void
test_sparring_follows_the_rating_between_games(Fixture *f, gconstpointer data)
{
  FanqiGame *game;
  FanqiAction action;
  int rating;

  g_settings_set_int(f->settings, "rating-guess", 900);
  g_settings_set_string(f->settings, "opponent", "sparring");
  g_settings_set_string(f->settings, "first-player", "computer");
  fanqi_referee_set_pace(f->referee, 0);
  game = start(f);
  g_assert_cmpstr(fanqi_game_get_plugin(game, 0), ==, "sparring:900");
  while (!fanqi_game_has_acted(game, 0))
    g_main_context_iteration(NULL, TRUE);

  g_settings_set_int(f->settings, "rating-guess", 1000);
  g_assert_cmpstr(fanqi_game_get_plugin(game, 0), ==, "sparring:900");

  wait_until(fanqi_referee_awaits_person(f->referee));
  action = pick_action(fanqi_game_get_state(game), NULL);
  fanqi_referee_play(f->referee, &action, NULL);
  wait_until(fanqi_game_has_acted(game, 1));
  fanqi_referee_resign(f->referee);
  fanqi_game_setup_rematch(f->setup, FALSE);
  game = fanqi_referee_get_game(f->referee);
  g_free(fanqi_opponent_split_id(fanqi_game_get_plugin(game, 1), &rating));
  g_assert_cmpint(rating, <, 900);
  g_assert_cmpint(rating, ==, fanqi_ratings_get_value(f->ratings, fanqi_variant_get_default()));
  g_assert_cmpint(fanqi_game_get_assists(game), ==, FANQI_ASSIST_NONE);
}

static void
test_starting_alternates(Fixture *f, gconstpointer data)
{
  g_settings_set_string(f->settings, "first-player", "alternate");
  for (int i = 0; i < 4; i++)
    g_assert_cmpint(fanqi_game_get_lone_person(start(f)), ==, i % 2);
}

static void
test_a_hint_holds_the_clock_until_the_turn(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) game = make_game(fanqi_variant_get_default(), 1, 12);
  g_autoptr(FanqiHinter) hinter = fanqi_hinter_new(f->referee);
  FanqiClock *clock = fanqi_referee_get_clock(f->referee);

  fanqi_game_set_time_control(game, fanqi_time_control_per_turn(600));
  fanqi_referee_start_with(f->referee, game, NULL, NULL, NULL);
  fanqi_hinter_ask_hint(hinter);
  g_assert_false(fanqi_clock_is_running(clock));
  while (fanqi_hinter_is_seeking_hint(hinter))
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpint(fanqi_game_get_assists(game), ==, FANQI_ASSIST_HINT);

  fanqi_referee_play(f->referee, &fanqi_hinter_get_hint(hinter)->action, NULL);
  while (!fanqi_clock_is_running(clock))
    g_main_context_iteration(NULL, TRUE);
  g_assert_null(fanqi_hinter_get_hint(hinter));
}

static void
test_the_live_game_is_recognised(void)
{
  for (int i = 0; fanqi_variant_get_nth(i); i++) {
    g_autoptr(FanqiGame) live = make_game(fanqi_variant_get_nth(i), 1, 12);
    g_autoptr(FanqiGame) ahead = make_game(fanqi_variant_get_nth(i), 1, 13);
    g_autoptr(FanqiGame) other = make_game(fanqi_variant_get_nth(i), 2, 12);
    FanqiState *start_state = fanqi_game_get_state_at(live, 0);

    g_assert_true(fanqi_fair_play_concerns(live, live, start_state));
    g_assert_true(fanqi_fair_play_concerns(live, NULL, fanqi_game_get_state_at(live, 5)));
    g_assert_true(fanqi_fair_play_concerns(live, NULL, fanqi_game_get_state(ahead)));
    for (int turn = 0; turn <= 12; turn++)
      g_assert_false(fanqi_fair_play_concerns(live, NULL, fanqi_game_get_state_at(other, turn)));

    fanqi_game_end(live, FANQI_ENDING_RESIGNATION, 0);
    g_assert_false(fanqi_fair_play_concerns(live, live, fanqi_game_get_state(live)));
  }
}

static void
test_a_disguise_is_seen_through(void)
{
  g_autoptr(FanqiGame) live = fanqi_game_new(fanqi_variant_find("pocket"));
  g_autoptr(FanqiState) turned =
      parse_state("????a/b.?.?/??.??/?.?.?/?c??D ABCEFGHIJdefghij black 0");
  g_autoptr(FanqiState) another =
      parse_state("????a/?.?.?/b?.??/?.?.?/?c??D ABCEFGHIJdefghij black 0");

  play_turns(live, "a1=A e2=B d5=C a5=d");
  g_assert_true(fanqi_fair_play_concerns(live, NULL, turned));
  g_assert_false(fanqi_fair_play_concerns(live, NULL, another));
}

static void
test_other_options_are_no_disguise(void)
{
  g_autoptr(FanqiGame) live = fanqi_game_new(fanqi_variant_find("banqi"));
  g_autoptr(FanqiGame) copy = fanqi_game_new(fanqi_variant_find("banqi+quiet61"));

  play_turns(live, "a1=P b1=p c1=P");
  play_turns(copy, "a1=P b1=p c1=P");
  g_assert_true(fanqi_fair_play_concerns(live, NULL, fanqi_game_get_state(copy)));
}

static void
test_a_card_counts_twins(void)
{
  g_autoptr(FanqiGame) game = fanqi_game_new(fanqi_variant_find("banqi"));
  g_autofree char *army = NULL;

  play_turns(game, "a1=P b1=p c1=P");
  army = fanqi_status_get_army(game, 0, FALSE);
  g_assert_cmpstr(army, ==, "Red · 16 left, 14 face down");
}

static void
test_released_settings_keep_their_values(void)
{
  const char *group = "io/github/fanqi/Fanqi";
  const char *path = g_test_get_filename(G_TEST_DIST, "live/data/settings-1.0.keyfile", NULL);
  g_autoptr(GSettingsBackend) backend = g_keyfile_settings_backend_new(path, "/", NULL);
  g_autoptr(GSettings) settings = open_settings(backend);
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_auto(GStrv) keys = NULL;

  g_assert_true(g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL));
  keys = g_key_file_get_keys(file, group, NULL, NULL);
  g_assert_cmpuint(g_strv_length(keys), ==, 13);
  for (char **key = keys; *key; key++) {
    g_autofree char *stored = g_key_file_get_value(file, group, *key, NULL);
    g_autoptr(GVariant) value = g_settings_get_value(settings, *key);
    g_autofree char *text = g_variant_print(value, FALSE);

    g_assert_cmpstr(text, ==, stored);
  }
  g_assert_true(fanqi_settings_get_variant(settings) == fanqi_variant_get_default());
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  fixture_add("/setup/clock", test_the_clock_is_off_where_time_loses);
  fixture_add("/settings/each-game", test_choices_are_kept_for_each_game);
  fixture_add("/setup/removed-opponent", test_a_removed_opponent_is_told_once);
  fixture_add("/setup/sparring", test_sparring_follows_the_rating_between_games);
  fixture_add("/setup/alternating", test_starting_alternates);
  fixture_add("/hinter/hint", test_a_hint_holds_the_clock_until_the_turn);
  g_test_add_func("/fair-play/recognises", test_the_live_game_is_recognised);
  g_test_add_func("/fair-play/disguise", test_a_disguise_is_seen_through);
  g_test_add_func("/fair-play/other-options", test_other_options_are_no_disguise);
  g_test_add_func("/status/twins", test_a_card_counts_twins);
  g_test_add_func("/settings/released", test_released_settings_keep_their_values);
  add_rating_tests();
  return g_test_run();
}
