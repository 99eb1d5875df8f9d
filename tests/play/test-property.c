/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Drives a session with random events, beside a plain model of what each should do. After every
 * event the board must agree with the model, and after every change with a replay of the record. */

#include "fixture.h"

#include <glib/gstdio.h>
#include <string.h>

#define N_EVENTS 100000
#define SEED 20
#define MAX_TURNS 4096

typedef struct {
  Fixture *f;
  GRand *random;
  FanqiPiece deal[FANQI_N_POINTS];
  FanqiAction actions[MAX_TURNS];
  FanqiPosition positions[MAX_TURNS + 1];
  int n_turns;
  int n_with_redo;
  gboolean resigned;
  gboolean resigned_with_redo;
  gboolean must_be_assisted;
  gboolean changed;
  int holds;
  int n_computer_turns, n_time_outs, n_endings;
} Model;

static int
roll(Model *m, int bound)
{
  return g_rand_int_range(m->random, 0, bound);
}

static gboolean
is_person(Model *m, int turn)
{
  return fanqi_game_get_plugin(game_of(m->f), turn % 2) == NULL;
}

static gboolean
is_choice(Model *m, int turn)
{
  return is_person(m, turn) && pick_action(&m->positions[turn], NULL).kind != FANQI_ACTION_PASS;
}

static gboolean
is_over(Model *m)
{
  return m->resigned ||
         fanqi_position_get_result(&m->positions[m->n_turns]) != FANQI_RESULT_PLAYING;
}

static gboolean
is_paused(Model *m)
{
  return fanqi_session_get_pause(m->f->session) != FANQI_PAUSE_NONE;
}

static gboolean
can_redo(Model *m)
{
  return m->n_turns < m->n_with_redo || m->resigned != m->resigned_with_redo;
}

static void
on_played(Model *m, const FanqiPosition *before, const FanqiAction *action)
{
  int turn = m->n_turns;
  gboolean timed_out = fanqi_position_check(before, action) != FANQI_REFUSAL_NONE;

  g_assert_cmpint(turn, <, MAX_TURNS);
  g_assert_false(is_over(m));
  g_assert_true(fanqi_position_equal(before, &m->positions[turn]));
  g_assert_true(!timed_out || fanqi_game_get_clock(game_of(m->f)) > 0);
  if (timed_out || !is_person(m, turn))
    g_assert_cmpint(m->holds, ==, 0);

  m->actions[turn] = *action;
  m->positions[turn + 1] = *before;
  fanqi_position_play(&m->positions[turn + 1], action, m->deal[action->origin]);
  m->n_turns = m->n_with_redo = turn + 1;
  m->resigned_with_redo = FALSE;
  m->n_time_outs += timed_out;
  m->n_computer_turns += !is_person(m, turn) && !timed_out;
  m->n_endings += is_over(m);
}

static void
on_changed(Model *m)
{
  m->changed = TRUE;
}

static void
watch_session(Model *m)
{
  g_signal_connect_swapped(fanqi_session_get_board(m->f->session), "played", G_CALLBACK(on_played),
                           m);
  g_signal_connect_swapped(m->f->session, "changed", G_CALLBACK(on_changed), m);
}

static void
do_move(Model *m)
{
  FanqiAction action =
      is_over(m) ? parse_action("a1") : pick_action(&m->positions[m->n_turns], m->random);
  gboolean allowed = !is_over(m) && !is_paused(m) && is_person(m, m->n_turns);
  int before = m->n_turns;

  g_assert_cmpint(fanqi_session_play(m->f->session, &action, NULL) == FANQI_DENIAL_NONE, ==,
                  allowed);
  g_assert_cmpint(m->n_turns, ==, before + allowed);
}

static void
pass_time(Model *m, gint64 span)
{
  gboolean frozen = is_paused(m) || m->holds > 0;
  gint64 time_left = fanqi_session_get_time_left(m->f->session);
  int before = m->n_turns;

  advance(span);
  if (frozen) {
    g_assert_cmpint(m->n_turns, ==, before);
    g_assert_cmpint(fanqi_session_get_time_left(m->f->session), ==, time_left);
  } else if (time_left >= 0 && before > 0) {
    if (m->n_turns == before)
      g_assert_cmpint(fanqi_session_get_time_left(m->f->session), ==, time_left - span);
    else
      g_assert_true(span >= time_left || !is_choice(m, before));
  }
}

static void
do_wait(Model *m)
{
  wait_for_reply(m->f);
  pass_time(m, 800 * MS);
}

/* Leaves a request in flight for the next event to overtake. */
static void
do_blink(Model *m)
{
  pass_time(m, 1 * MS);
}

static void
do_time_out(Model *m)
{
  wait_for_reply(m->f);
  pass_time(m, 30 * SECONDS);
}

static void
do_undo(Model *m)
{
  gboolean only_ending = m->resigned && (is_person(m, 0) || is_person(m, 1));
  int target = m->n_turns - !only_ending;

  while (!only_ending && target >= 0 && !is_choice(m, target))
    target--;
  g_assert_cmpint(fanqi_session_can_undo(m->f->session), ==, target >= 0);
  fanqi_session_undo(m->f->session);
  if (target < 0)
    return;
  m->n_turns = target;
  m->resigned = FALSE;
  m->must_be_assisted = TRUE;
}

static void
do_redo(Model *m)
{
  fanqi_session_redo(m->f->session);
  if (m->n_turns == m->n_with_redo) {
    m->resigned = m->resigned_with_redo;
    return;
  }
  do
    m->n_turns++;
  while (m->n_turns < m->n_with_redo && !is_choice(m, m->n_turns));
}

static void
do_pause(Model *m)
{
  fanqi_session_pause(m->f->session, FANQI_PAUSE_ASKED);
  g_assert_cmpint(is_paused(m), ==, !is_over(m));
}

static void
do_hold(Model *m)
{
  m->holds++;
  fanqi_session_hold(m->f->session);
}

static void
do_go_on(Model *m)
{
  for (; m->holds > 0; m->holds--)
    fanqi_session_release(m->f->session);
  fanqi_session_resume(m->f->session);
}

static const char *
pick_player(Model *m)
{
  static const char *const players[] = { NULL, NULL, NULL, "floyd", "floyd", "novice" };

  return players[roll(m, G_N_ELEMENTS(players))];
}

static void
do_swap(Model *m)
{
  int seat = roll(m, 2);

  fanqi_session_set_player(m->f->session, seat, pick_player(m));
}

static void
do_set_clock(Model *m)
{
  fanqi_session_set_clock(m->f->session, 10 * roll(m, 2));
}

static void
do_resign(Model *m)
{
  if (!is_over(m) && (is_person(m, 0) || is_person(m, 1))) {
    m->resigned = m->resigned_with_redo = TRUE;
    m->n_with_redo = m->n_turns;
  }
  fanqi_session_resign(m->f->session);
}

static void
restart_model(Model *m)
{
  memcpy(m->deal, fanqi_game_get_deal(game_of(m->f)), sizeof m->deal);
  m->n_turns = m->n_with_redo = 0;
  m->resigned = m->resigned_with_redo = m->must_be_assisted = FALSE;
}

/* A new game proper is dealt by chance, so a seeded one takes its place. */
static void
do_new_game(Model *m)
{
  g_autoptr(FanqiGame) game = fanqi_game_new_from_seed(g_rand_int(m->random));

  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    fanqi_game_set_player(game, seat, pick_player(m), NULL);
  fanqi_game_set_clock(game, 10);
  fanqi_session_new_game(m->f->session, fanqi_game_get_plugin(game, 0),
                         fanqi_game_get_plugin(game, 1), 10);
  fanqi_session_load(m->f->session, game);
  fanqi_session_resume(m->f->session);
  restart_model(m);
}

static void
do_rematch(Model *m)
{
  fanqi_session_rematch(m->f->session);
  restart_model(m);
  m->must_be_assisted = TRUE;
}

static void
do_relaunch(Model *m)
{
  g_autofree char *path = state_path("autosave");
  g_autoptr(FanqiGame) before = fanqi_game_copy(game_of(m->f));
  gint64 time_left = fanqi_session_get_time_left(m->f->session);

  if (!m->f->autosave)
    g_assert_false(fixture_start_saving(m->f));
  fanqi_autosave_flush(m->f->autosave);
  g_assert_true(fixture_launch(m->f));
  assert_same_game(game_of(m->f), before);
  g_assert_cmpint(fanqi_session_get_time_left(m->f->session), ==, time_left);
  g_assert_cmpint(is_paused(m), ==, !is_over(m));
  m->holds = 0;
  watch_session(m);

  /* Saving after every event is slow, so only one stretch between launches in ten does. */
  if (roll(m, 10) > 0) {
    fixture_stop_saving(m->f);
    g_assert_cmpint(g_unlink(path), ==, 0);
  }
}

static void
check_game(Model *m, FanqiGame *game)
{
  g_assert_cmpmem(fanqi_game_get_deal(game), sizeof m->deal, m->deal, sizeof m->deal);
  g_assert_cmpint(fanqi_game_get_n_turns(game), ==, m->n_turns);
  for (int i = 0; i < m->n_turns; i++)
    g_assert_true(fanqi_action_equal(&fanqi_game_get_turn(game, i)->action, &m->actions[i]));
  g_assert_true(fanqi_position_equal(fanqi_game_get_position(game), &m->positions[m->n_turns]));
  g_assert_cmpint(fanqi_game_is_over(game), ==, is_over(m));
  g_assert_true(fanqi_game_get_assists(game) || !m->must_be_assisted);
}

static void
check(Model *m)
{
  FanqiBoard *board = fanqi_session_get_board(m->f->session);

  g_assert_true(fanqi_position_equal(fanqi_board_get_position(board), &m->positions[m->n_turns]));
  g_assert_cmpint(fanqi_session_can_redo(m->f->session), ==, can_redo(m));
  g_assert_null(m->f->message);
  check_game(m, game_of(m->f));
  if (m->changed) {
    g_autofree char *text = fanqi_record_to_string(game_of(m->f));
    g_autoptr(FanqiGame) replay = fanqi_record_parse(text, -1, NULL);

    check_game(m, replay);
  }
  m->changed = FALSE;
}

static void
do_any(Model *m)
{
  static const struct {
    int per_thousand;
    void (*run)(Model *m);
  } events[] = {
    { 300, do_move },   { 250, do_wait },  { 100, do_blink },   { 20, do_time_out },
    { 40, do_undo },    { 60, do_redo },   { 20, do_pause },    { 20, do_hold },
    { 175, do_go_on },  { 4, do_swap },    { 5, do_set_clock }, { 1, do_resign },
    { 2, do_new_game }, { 1, do_rematch }, { 2, do_relaunch },
  };
  int drawn = roll(m, 1000);

  for (gsize i = 0; drawn >= 0 && i < G_N_ELEMENTS(events); i++) {
    drawn -= events[i].per_thousand;
    if (drawn < 0)
      events[i].run(m);
  }
}

static void
test_random_events(Fixture *f, gconstpointer data)
{
  g_autofree Model *m = g_new0(Model, 1);
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);

  m->f = f;
  m->random = random;
  fanqi_position_init(&m->positions[0]);
  g_random_set_seed(SEED);
  fixture_launch(f);
  watch_session(m);
  do_new_game(m);
  for (int i = 0; i < N_EVENTS; i++) {
    do_any(m);
    check(m);
  }

  g_test_message("%d computer turns, %d time-outs, %d endings by the rules", m->n_computer_turns,
                 m->n_time_outs, m->n_endings);
  g_assert_cmpint(m->n_computer_turns, >, 2000);
  g_assert_cmpint(m->n_time_outs, >, 100);
  g_assert_cmpint(m->n_endings, >, 50);
  fixture_launch(f);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  fixture_add("/property/random-events", test_random_events);
  return g_test_run();
}
