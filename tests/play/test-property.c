/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Drives a referee with random events, beside a plain model of what each should do. After every
 * event the board must agree with the model, and now and then a replay of the record too. */

#include "fanqi-record.h"
#include "fixture.h"

#define N_EVENTS 12000
#define SEED 20
#define MAX_TURNS 4096

typedef struct {
  Fixture *f;
  GRand *random;
  FanqiDeal deal;
  FanqiAction actions[MAX_TURNS];
  FanqiState *states[MAX_TURNS + 1];
  int n_turns;
  int n_with_redo;
  gboolean declared; /* By resignation, or on time. */
  int declared_at;   /* The turn at which redo would declare it again, or -1. */
  gboolean must_be_assisted;
  gboolean is_held;
  gboolean is_jumping;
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
  return is_person(m, turn) && pick_action(m->states[turn], NULL).kind != FANQI_ACTION_PASS;
}

static gboolean
is_over(Model *m)
{
  return m->declared || fanqi_state_get_result(m->states[m->n_turns]) != FANQI_RESULT_PLAYING;
}

static gboolean
is_paused(Model *m)
{
  return fanqi_referee_get_pause(m->f->referee) != FANQI_PAUSE_NONE;
}

static gboolean
can_redo(Model *m)
{
  return !is_over(m) && (m->n_turns < m->n_with_redo || m->n_turns == m->declared_at);
}

static void
set_state(Model *m, int index, FanqiState *state)
{
  g_clear_pointer(&m->states[index], fanqi_state_unref);
  m->states[index] = state;
}

/* A turn that was undone and is played again leads on to all that followed it before. */
static void
follow_old_line(Model *m)
{
  FanqiNode *node = fanqi_game_get_last(game_of(m->f));

  for (m->n_with_redo = m->n_turns; (node = fanqi_node_get_child(node, 0)); m->n_with_redo++) {
    m->actions[m->n_with_redo] = fanqi_node_get_turn(node)->action;
    set_state(m, m->n_with_redo + 1, fanqi_state_ref(fanqi_node_get_state(node)));
  }
}

static void
on_turned(Model *m, FanqiState *before, FanqiState *after)
{
  const FanqiReport *report = fanqi_state_get_report(after);
  gboolean timed_out = fanqi_state_check(before, &report->action) != FANQI_REFUSAL_NONE;
  FanqiPiece *hidden = &m->deal.pieces[report->action.origin];
  int turn = m->n_turns;

  if (m->is_jumping)
    return;
  g_assert_cmpint(turn, <, MAX_TURNS);
  g_assert_false(is_over(m));
  g_assert_true(fanqi_state_equal(before, m->states[turn]));
  g_assert_true(!timed_out || fanqi_game_get_time_control(game_of(m->f)).seconds > 0);
  g_assert_false(m->is_held && (timed_out || !is_person(m, turn)));
  if (report->action.kind == FANQI_ACTION_FLIP)
    g_assert_cmpint(report->piece, ==, *hidden);

  m->actions[turn] = report->action;
  set_state(m, turn + 1, fanqi_state_play(m->states[turn], &report->action, *hidden));
  m->n_turns++;
  m->declared_at = -1;
  follow_old_line(m);
  m->n_time_outs += timed_out;
  m->n_computer_turns += !is_person(m, turn) && !timed_out;
  m->n_endings += is_over(m);
}

static void
watch_referee(Model *m)
{
  g_signal_connect_swapped(fanqi_referee_get_board(m->f->referee), "turned", G_CALLBACK(on_turned),
                           m);
}

static void
do_move(Model *m)
{
  FanqiAction action =
      is_over(m) ? parse_action("a1") : pick_action(m->states[m->n_turns], m->random);
  gboolean allowed = !is_over(m) && !is_paused(m) && is_choice(m, m->n_turns);
  int before = m->n_turns;

  g_assert_cmpint(fanqi_referee_play(m->f->referee, &action, NULL) == FANQI_DENIAL_NONE, ==,
                  allowed);
  if (allowed)
    advance(0);
  g_assert_cmpint(m->n_turns, ==, before + allowed);
}

static void
pass_time(Model *m, gint64 span)
{
  gint64 time_left = fanqi_clock_get_time_left(clock_of(m->f));
  gboolean stands = is_paused(m) || m->is_held || time_left < 0 || m->n_turns == 0;
  int before = m->n_turns;

  advance(stands ? span : MIN(span, time_left));
  if (stands || span < time_left) {
    g_assert_cmpint(m->n_turns, ==, before);
    assert_time_left(m->f, stands ? time_left : time_left - span);
  } else if (fanqi_variant_has_rule(m->f->variant, FANQI_RULE_PASSING)) {
    g_assert_cmpint(m->n_turns, ==, before + 1);
  } else {
    m->declared = TRUE;
    m->declared_at = -1;
    m->n_time_outs++;
  }
}

static gboolean
acts_by_itself(Model *m)
{
  return !is_over(m) && !is_paused(m) && !m->is_held && !is_choice(m, m->n_turns);
}

static void
do_wait(Model *m)
{
  if (acts_by_itself(m))
    let_computer_act(m->f);
  else
    pass_time(m, 500 * MS);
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
  if (!acts_by_itself(m))
    pass_time(m, 10 * SECONDS);
}

static void
do_undo(Model *m)
{
  gboolean only_ending = m->declared && (is_person(m, 0) || is_person(m, 1));
  int target = m->n_turns - !only_ending;

  while (!only_ending && target >= 0 && !is_choice(m, target))
    target--;
  g_assert_cmpint(fanqi_referee_can_undo(m->f->referee), ==, target >= 0);
  fanqi_referee_undo(m->f->referee);
  if (target < 0)
    return;
  if (only_ending)
    m->declared_at = target;
  m->n_turns = target;
  m->declared = FALSE;
  m->must_be_assisted = TRUE;
}

static void
do_redo(Model *m)
{
  m->is_jumping = TRUE;
  fanqi_referee_redo(m->f->referee);
  m->is_jumping = FALSE;
  if (!can_redo(m))
    return;
  if (m->n_turns == m->declared_at) {
    m->declared = TRUE;
    m->declared_at = -1;
    return;
  }
  do
    m->n_turns++;
  while (m->n_turns < m->n_with_redo && !is_choice(m, m->n_turns));
}

static void
do_pause(Model *m)
{
  fanqi_referee_pause(m->f->referee, FANQI_PAUSE_ASKED);
  g_assert_cmpint(is_paused(m), ==, !is_over(m));
}

static void
do_hold(Model *m)
{
  m->is_held = TRUE;
  fanqi_referee_pause(m->f->referee, FANQI_PAUSE_ANIMATION);
}

static void
do_go_on(Model *m)
{
  m->is_held = FALSE;
  fanqi_referee_resume(m->f->referee, FANQI_PAUSE_HIDING | FANQI_PAUSE_ANIMATION);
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

  fanqi_referee_set_player(m->f->referee, seat, pick_player(m));
}

static void
do_set_clock(Model *m)
{
  fanqi_referee_set_clock(m->f->referee, fanqi_time_control_per_turn(10 * roll(m, 2)));
}

static void
do_resign(Model *m)
{
  if (!is_over(m) && (is_person(m, 0) || is_person(m, 1))) {
    m->declared = TRUE;
    m->declared_at = -1;
  }
  fanqi_referee_resign(m->f->referee);
}

static void
do_new_game(Model *m)
{
  g_autoptr(FanqiGame) game = fanqi_game_new(m->f->variant);

  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    fanqi_game_set_player(game, seat, pick_player(m), NULL);
  fanqi_game_set_time_control(game, fanqi_time_control_per_turn(10));
  m->deal = fanqi_deal_shuffle(m->states[0], m->random);
  fanqi_referee_restore(m->f->referee, game, &m->deal, 0);
  fanqi_referee_resume(m->f->referee, FANQI_PAUSE_HIDING);
  m->n_turns = m->n_with_redo = 0;
  m->declared = m->must_be_assisted = FALSE;
  m->declared_at = -1;
}

static FanqiGame *
write_and_read(FanqiGame *game)
{
  g_autofree char *text = fanqi_record_to_string(game);

  return fanqi_record_parse(text, -1, NULL);
}

static void
do_relaunch(Model *m)
{
  g_autoptr(FanqiGame) saved = write_and_read(game_of(m->f));
  gint64 time_left = fanqi_clock_get_time_left(clock_of(m->f));

  fixture_relaunch(m->f);
  fanqi_referee_restore(m->f->referee, saved, &m->deal, time_left);
  assert_same_game(game_of(m->f), saved);
  assert_time_left(m->f, time_left);
  g_assert_cmpint(is_paused(m), ==, !is_over(m));
  m->is_held = FALSE;
  m->declared_at = -1;
  watch_referee(m);
}

static void
check_game(Model *m, FanqiGame *game)
{
  FanqiNode *node = fanqi_game_get_last(game);
  FanqiDeal deal;

  g_assert_cmpint(fanqi_game_get_deal(game, &deal), ==, is_over(m));
  g_assert_cmpint(fanqi_game_get_n_turns(game), ==, m->n_turns);
  for (int i = m->n_turns - 1; i >= 0; i--, node = fanqi_node_get_parent(node))
    g_assert_true(fanqi_action_equal(&fanqi_node_get_turn(node)->action, &m->actions[i]));
  g_assert_true(fanqi_state_equal(fanqi_game_get_state(game), m->states[m->n_turns]));
  g_assert_cmpint(fanqi_game_is_over(game), ==, is_over(m));
  g_assert_true(fanqi_game_get_assists(game) || !m->must_be_assisted);
}

static void
do_replay(Model *m)
{
  g_autoptr(FanqiGame) replay = write_and_read(game_of(m->f));

  check_game(m, replay);
}

static void
check(Model *m)
{
  FanqiBoard *board = fanqi_referee_get_board(m->f->referee);

  g_assert_true(fanqi_state_equal(fanqi_board_get_state(board), m->states[m->n_turns]));
  g_assert_cmpint(fanqi_referee_can_redo(m->f->referee), ==, can_redo(m));
  g_assert_null(m->f->message);
  check_game(m, game_of(m->f));
}

static void
do_any(Model *m)
{
  static const struct {
    int per_thousand;
    void (*run)(Model *m);
  } events[] = {
    { 300, do_move },    { 250, do_wait },   { 90, do_blink },   { 11, do_replay },
    { 20, do_time_out }, { 40, do_undo },    { 60, do_redo },    { 20, do_pause },
    { 20, do_hold },     { 175, do_go_on },  { 4, do_swap },     { 5, do_set_clock },
    { 1, do_resign },    { 2, do_new_game }, { 2, do_relaunch },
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
  m->states[0] = fanqi_state_new(f->variant);
  g_random_set_seed(SEED);
  watch_referee(m);
  do_new_game(m);
  for (int i = 0; i < N_EVENTS; i++) {
    do_any(m);
    check(m);
  }

  g_test_message("%d computer turns, %d time-outs, %d endings by the rules", m->n_computer_turns,
                 m->n_time_outs, m->n_endings);
  g_assert_cmpint(m->n_computer_turns, >, 200);
  g_assert_cmpint(m->n_time_outs, >, 10);
  g_assert_cmpint(m->n_endings, >, 0);
  fixture_relaunch(f);
  for (int i = 0; i <= MAX_TURNS; i++)
    set_state(m, i, NULL);
}

void
add_property_tests(void)
{
  fixture_add("/property/random-events", NULL, test_random_events);
}
