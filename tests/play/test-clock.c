/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-record.h"
#include "fixture.h"
#include "puppets.h"

static void
test_countdown(Fixture *f, gconstpointer data)
{
  new_game(f, NULL, NULL, 10);
  advance(60 * SECONDS);
  assert_time_left(f, 10 * SECONDS);
  g_assert_false(has_timer());

  play(f, "a1");
  for (int i = 0; i < 99; i++)
    advance(100 * MS);
  fixture_expect_log(f, "9 8 7 6 5 4 3 2 1 ");
  assert_time_left(f, 100 * MS);
  g_assert_cmpint(fanqi_clock_get_seconds_left(clock_of(f)), ==, 1);
  advance(100 * MS - 1);
  assert_turns(f, 1);
  advance(1);
  if (fanqi_variant_has_rule(f->variant, FANQI_RULE_PASSING)) {
    g_assert_true(fanqi_game_get_turn(game_of(f), 1)->timed_out);
    assert_time_left(f, 10 * SECONDS);
  } else {
    assert_ending(f, FANQI_ENDING_TIME, 0);
    fixture_expect_log(f, "ended ");
    assert_time_left(f, -1);
  }
}

static void
test_changing_the_clock(Fixture *f, gconstpointer data)
{
  play(f, "a1");
  assert_time_left(f, -1);
  g_assert_false(has_timer());
  fanqi_referee_set_clock(f->referee, fanqi_time_control_per_turn(30));
  advance(4 * SECONDS);
  fanqi_referee_set_clock(f->referee, fanqi_time_control_per_turn(30));
  assert_time_left(f, 26 * SECONDS);
  g_assert_true(has_timer());
  fanqi_referee_set_clock(f->referee, FANQI_NO_CLOCK);
  g_assert_false(has_timer());
}

static void
test_pause(Fixture *f, gconstpointer data)
{
  FanqiAction flip = parse_action_in(f->variant, "b1");

  new_game(f, NULL, NULL, 10);
  play(f, "a1");
  advance(2500 * MS);
  fanqi_referee_pause(f->referee, FANQI_PAUSE_ASKED);
  g_assert_false(has_timer());
  freeze(3600 * SECONDS);
  g_assert_cmpint(fanqi_referee_play(f->referee, &flip, NULL), ==, FANQI_DENIAL_PAUSED);
  fanqi_referee_resume(f->referee, FANQI_PAUSE_HIDING);
  assert_time_left(f, 7500 * MS);
  advance(499 * MS);
  fixture_expect_log(f, "9 8 ");
  advance(1 * MS);
  fixture_expect_log(f, "7 ");
}

static void
start_animation(FanqiReferee *referee)
{
  fanqi_referee_pause(referee, FANQI_PAUSE_ANIMATION);
}

static void
test_animations_cost_no_time(Fixture *f, gconstpointer data)
{
  new_game(f, NULL, NULL, 10);
  g_signal_connect_swapped(fanqi_referee_get_board(f->referee), "turned",
                           G_CALLBACK(start_animation), f->referee);
  play(f, "a1");
  advance(20 * SECONDS);
  play(f, "b1");
  advance(20 * SECONDS);
  assert_turns(f, 2);
  g_assert_false(has_timer());
  assert_time_left(f, 10 * SECONDS);

  /* A hold and a pause end apart. */
  fanqi_referee_pause(f->referee, FANQI_PAUSE_ASKED);
  fanqi_referee_resume(f->referee, FANQI_PAUSE_ANIMATION);
  g_assert_false(fanqi_clock_is_running(clock_of(f)));
  fanqi_referee_resume(f->referee, FANQI_PAUSE_HIDING);
  advance(3 * SECONDS);
  assert_time_left(f, 7 * SECONDS);
}

/* The person has seat 0, and a puppet the other. */
static void
face_puppet(Fixture *f, FanqiState *start, int clock)
{
  g_autoptr(FanqiGame) game = fanqi_game_new_from_state(start);
  g_autoptr(FanqiPlayer) puppet = puppet_new_computer();

  fanqi_game_set_time_control(game, fanqi_time_control_per_turn(clock));
  fanqi_referee_start_with(f->referee, game, NULL, puppet, NULL);
}

static void
test_computer_is_paced_and_paused(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiState) start = fanqi_state_new(f->variant);

  face_puppet(f, start, 10);
  play(f, "a1");
  puppet_act(parse_action_in(f->variant, "b1"));
  advance(200 * MS);
  assert_time_left(f, 9800 * MS);
  fanqi_referee_pause(f->referee, FANQI_PAUSE_ASKED);
  g_assert_false(has_timer());
  advance(60 * SECONDS);
  fanqi_referee_pause(f->referee, FANQI_PAUSE_HINT);
  fanqi_referee_resume(f->referee, FANQI_PAUSE_HIDING);
  advance(60 * SECONDS);
  fanqi_referee_resume(f->referee, FANQI_PAUSE_HINT);
  advance(FANQI_PACE_NORMAL * MS - 1);
  assert_turns(f, 1);
  advance(1);
  assert_turns(f, 2);
  g_assert_cmpint(asked.count, ==, 1);

  fanqi_referee_set_clock(f->referee, FANQI_NO_CLOCK);
  g_assert_false(has_timer());
}

static void
test_replies_quicken_in_a_lull(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiState) start = parse_state("banqi k......./......../......../...G...K - red 0");

  face_puppet(f, start, 0);
  g_object_set(f->referee, "pace", FANQI_PACE_RELAXED, NULL);
  play(f, "d1-c1");
  puppet_act(parse_action_in(f->variant, "a4-a3"));
  advance(FANQI_PACE_RELAXED * MS / 4);
  assert_turns(f, 2);

  /* This one attacks the guard. */
  play(f, "c1-b1");
  puppet_act(parse_action_in(f->variant, "a3-a2"));
  advance(FANQI_PACE_RELAXED * MS / 4);
  play(f, "h1-h2");
  puppet_act(parse_action_in(f->variant, "a2-b2"));
  advance(FANQI_PACE_RELAXED * MS - 1);
  assert_turns(f, 5);
  advance(1);
  assert_turns(f, 6);
}

static void
test_computer_runs_out_of_time(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiState) start = fanqi_state_new(f->variant);

  face_puppet(f, start, 10);
  for (int round = 0; round < 3; round++) {
    play_any(f);
    advance(10 * SECONDS);
    g_assert_true(fanqi_game_get_turn(game_of(f), 2 * round + 1)->timed_out);
    assert_pause(f, FANQI_PAUSE_NONE);
  }

  /* One that has chosen does not lose its turn to the pace. */
  fanqi_referee_set_pace(f->referee, 20000);
  play_any(f);
  puppet_act(parse_action_in(f->variant, "e5"));
  advance(10 * SECONDS);
  g_assert_false(fanqi_game_get_turn(game_of(f), 7)->timed_out);
}

static void
test_lost_turn_stays_on_show(Fixture *f, gconstpointer data)
{
  new_game(f, "floyd", NULL, 10);
  let_computer_act(f);
  g_assert_cmpint(fanqi_referee_get_timed_out_seat(f->referee), ==, FANQI_NO_SEAT);
  advance(10 * SECONDS);
  let_computer_act(f);
  g_assert_cmpint(fanqi_referee_get_timed_out_seat(f->referee), ==, 1);
  play_any(f);
  g_assert_cmpint(fanqi_referee_get_timed_out_seat(f->referee), ==, FANQI_NO_SEAT);
}

static void
test_idle_person(Fixture *f, gconstpointer data)
{
  new_game(f, "floyd", NULL, 10);
  let_computer_act(f);
  advance(10 * SECONDS);
  let_computer_act(f);
  play_any(f);

  for (int round = 0; round < 2; round++) {
    let_computer_act(f);
    advance(10 * SECONDS);
    assert_pause(f, FANQI_PAUSE_NONE);
    let_computer_act(f);
    advance(10 * SECONDS);
    assert_pause(f, FANQI_PAUSE_IDLE);
    g_assert_false(has_timer());
    fanqi_referee_resume(f->referee, FANQI_PAUSE_HIDING);
  }
}

static void
test_auto_pause(Fixture *f, gconstpointer data)
{
  play(f, "a1");
  fanqi_referee_auto_pause(f->referee, FANQI_PAUSE_FOCUS);
  assert_pause(f, FANQI_PAUSE_NONE);

  new_game(f, "floyd", "floyd", 10);
  let_computer_act(f);
  fanqi_referee_auto_pause(f->referee, FANQI_PAUSE_FOCUS);
  assert_pause(f, FANQI_PAUSE_NONE);

  new_game(f, NULL, NULL, 10);
  fanqi_referee_auto_pause(f->referee, FANQI_PAUSE_FOCUS);
  assert_pause(f, FANQI_PAUSE_NONE);
  play(f, "a1");
  fanqi_referee_auto_pause(f->referee, FANQI_PAUSE_FOCUS);
  fanqi_referee_auto_pause(f->referee, FANQI_PAUSE_MENU);
  assert_pause(f, FANQI_PAUSE_FOCUS | FANQI_PAUSE_MENU);
  fanqi_referee_resume(f->referee, FANQI_PAUSE_MENU);
  assert_pause(f, FANQI_PAUSE_FOCUS);

  fanqi_referee_resign(f->referee);
  fanqi_referee_pause(f->referee, FANQI_PAUSE_ASKED);
  assert_pause(f, FANQI_PAUSE_NONE);
  assert_time_left(f, -1);
  g_assert_false(has_timer());
}

static void
test_freeze(Fixture *f, gconstpointer data)
{
  new_game(f, NULL, NULL, 10);
  play(f, "a1");
  advance(3 * SECONDS);
  freeze(12 * SECONDS);
  assert_time_left(f, 7 * SECONDS);
  advance(0);
  assert_pause(f, FANQI_PAUSE_SLEEP);
  assert_turns(f, 1);

  /* It is noticed even if something else wakes first. */
  fanqi_referee_resume(f->referee, FANQI_PAUSE_HIDING);
  freeze(12 * SECONDS);
  fanqi_referee_pause(f->referee, FANQI_PAUSE_HINT);
  advance(0);
  assert_pause(f, FANQI_PAUSE_SLEEP);
  assert_time_left(f, 7 * SECONDS);
}

/* The same on the real clock, with a real signal. */
static void
test_stopped_process(void)
{
  g_autoptr(FanqiReferee) referee = fanqi_referee_new(NULL, NULL);
  g_autoptr(GSubprocess) stopper = NULL;
  FanqiAction flip = parse_action("a1");

  fanqi_referee_new_game(referee, fanqi_variant_get_default(), NULL, NULL,
                         fanqi_time_control_per_turn(3));
  fanqi_referee_play(referee, &flip, NULL);
  wait_until(fanqi_clock_is_running(fanqi_referee_get_clock(referee)));
  stopper = g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, "sh", "-c",
                             "kill -STOP $PPID; sleep 3.2; kill -CONT $PPID", NULL);
  g_assert_true(g_subprocess_wait_check(stopper, NULL, NULL));
  wait_until(!fanqi_clock_is_running(fanqi_referee_get_clock(referee)));
  g_assert_cmpint(fanqi_referee_get_pause(referee), ==, FANQI_PAUSE_SLEEP);
  g_assert_cmpint(fanqi_game_get_n_turns(fanqi_referee_get_game(referee)), ==, 1);
}

static void
assert_times(Fixture *f, int first, int second)
{
  g_assert_cmpint(fanqi_referee_get_time_left(f->referee, 0), ==, first * MS);
  g_assert_cmpint(fanqi_referee_get_time_left(f->referee, 1), ==, second * MS);
}

static void
test_whole_game(Fixture *f, gconstpointer data)
{
  g_autofree char *text = NULL;
  g_autoptr(FanqiGame) saved = NULL;

  fanqi_referee_new_game(f->referee, f->variant, NULL, NULL, fanqi_time_control_per_game(60, 2));
  advance(5 * SECONDS);
  play(f, "a1");
  advance(7500 * MS);
  assert_times(f, 60000, 52500);
  play(f, "b1");
  advance(10 * SECONDS);
  play(f, "c1");
  advance(4 * SECONDS);
  assert_times(f, 52000, 50500);

  /* Neither a pause, a suspend nor another setting costs or gives any time. */
  fanqi_referee_pause(f->referee, FANQI_PAUSE_ASKED);
  advance(60 * SECONDS);
  fanqi_referee_resume(f->referee, FANQI_PAUSE_HIDING);
  freeze(3600 * SECONDS);
  advance(0);
  assert_pause(f, FANQI_PAUSE_SLEEP);
  fanqi_referee_set_clock(f->referee, FANQI_NO_CLOCK);
  assert_times(f, 52000, 50500);

  text = fanqi_record_to_string(game_of(f));
  saved = fanqi_record_parse(text, strlen(text), NULL);
  fanqi_referee_restore(f->referee, saved, NULL, 50500 * MS);
  fanqi_referee_resume(f->referee, FANQI_PAUSE_HIDING);
  assert_times(f, 52000, 50500);
  fanqi_referee_undo(f->referee);
  assert_times(f, 60000, 54500);
  fanqi_referee_redo(f->referee);
  assert_times(f, 52000, 54500);

  advance(54500 * MS);
  assert_ending(f, FANQI_ENDING_TIME, 0);
  assert_times(f, 52000, 0);
}

static void
test_a_chain_earns_one_increment(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiState) start =
      parse_state("banqi+chain k......./......../......../Rnnp.... - black 0");
  g_autoptr(FanqiGame) game = fanqi_game_new_from_state(start);

  fanqi_game_set_time_control(game, fanqi_time_control_per_game(60, 5));
  fanqi_referee_start_with(f->referee, game, NULL, NULL, NULL);
  play(f, "a4-b4");
  play(f, "a1xb1");
  advance(1 * SECONDS);
  play(f, "b1xc1");
  assert_times(f, 60000, 59000);
  play(f, "done");
  assert_times(f, 60000, 64000);
}

static void
test_the_pace_costs_no_game_time(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiState) start = fanqi_state_new(f->variant);

  face_puppet(f, start, 0);
  fanqi_referee_set_clock(f->referee, fanqi_time_control_per_game(60, 0));
  play(f, "a1");
  advance(100 * MS);
  puppet_act(parse_action_in(f->variant, "b1"));
  advance(FANQI_PACE_NORMAL * MS - 100 * MS);
  assert_turns(f, 2);
  assert_times(f, 60000, 59900);
}

void
add_clock_tests(void)
{
  fixture_add("/clock/countdown", NULL, test_countdown);
  fixture_add("/clock/changing-the-clock", NULL, test_changing_the_clock);
  fixture_add("/clock/whole-game", NULL, test_whole_game);
  fixture_add("/clock/chain", "banqi", test_a_chain_earns_one_increment);
  fixture_add("/clock/pace-is-free", "pocket", test_the_pace_costs_no_game_time);
  fixture_add("/clock/pause", NULL, test_pause);
  fixture_add("/clock/animations-cost-no-time", NULL, test_animations_cost_no_time);
  fixture_add("/clock/computer-is-paced-and-paused", NULL, test_computer_is_paced_and_paused);
  fixture_add("/clock/replies-quicken-in-a-lull", "banqi", test_replies_quicken_in_a_lull);
  fixture_add("/clock/computer-runs-out-of-time", "pocket", test_computer_runs_out_of_time);
  fixture_add("/clock/lost-turn-stays-on-show", "pocket", test_lost_turn_stays_on_show);
  fixture_add("/clock/idle-person", "pocket", test_idle_person);
  fixture_add("/clock/auto-pause", NULL, test_auto_pause);
  fixture_add("/clock/freeze", NULL, test_freeze);
  g_test_add_func("/clock/stopped-process", test_stopped_process);
}
