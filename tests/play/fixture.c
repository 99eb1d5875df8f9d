/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"

#include "fanqi-record.h"

static gint64 fake_time = 1000 * SECONDS;

static gint64
get_fake_time(void)
{
  return fake_time;
}

void
freeze(gint64 span)
{
  fake_time += span;
}

void
advance(gint64 span)
{
  do {
    freeze(MIN(span, SECONDS));
    span -= SECONDS;
    while (g_main_context_iteration(NULL, FALSE))
      continue;
  } while (span > 0);
}

gboolean
has_timer(void)
{
  GMainContext *context = g_main_context_default();
  GPollFD descriptor;
  int priority;
  int timeout;

  advance(0);
  g_assert_true(g_main_context_acquire(context));
  g_main_context_prepare(context, &priority);
  g_main_context_query(context, priority, &timeout, &descriptor, 0);
  g_main_context_release(context);
  return timeout >= 0;
}

static void
on_tick(Fixture *f, int seconds)
{
  g_string_append_printf(f->log, "%d ", seconds);
}

static void
on_ended(Fixture *f)
{
  g_string_append(f->log, "ended ");
}

static void
on_failed(Fixture *f, int seat, const GError *error, gboolean replaced)
{
  g_string_append_printf(f->log, "%d:%s ", seat, replaced ? "replaced" : "stuck");
  g_free(f->message);
  f->message = g_strdup(error->message);
}

static void
close_referee(Fixture *f)
{
  if (f->referee)
    g_assert_finalize_object(g_steal_pointer(&f->referee));
  g_clear_object(&f->catalog);
  advance(0);
}

void
fixture_relaunch(Fixture *f)
{
  close_referee(f);
  f->catalog = fanqi_catalog_new();
  f->referee = fanqi_referee_new(f->catalog, get_fake_time);
  g_signal_connect_swapped(clock_of(f), "tick", G_CALLBACK(on_tick), f);
  g_signal_connect_swapped(f->referee, "ended", G_CALLBACK(on_ended), f);
  g_signal_connect_swapped(f->referee, "failed", G_CALLBACK(on_failed), f);
}

static void
set_up(Fixture *f, gconstpointer variant)
{
  f->variant = variant;
  f->log = g_string_new(NULL);
  fixture_relaunch(f);
  new_game(f, NULL, NULL, 0);
}

static void
tear_down(Fixture *f, gconstpointer variant)
{
  close_referee(f);
  g_string_free(f->log, TRUE);
  g_free(f->message);
}

void
fixture_add(const char *path, const char *id, FixtureFunc test)
{
  const FanqiVariant *variant;

  for (int i = 0; (variant = fanqi_variant_get_nth(i)); i++) {
    g_autofree char *whole_path = g_strjoin("/", path, fanqi_variant_get_id(variant), NULL);

    if (!id || variant == fanqi_variant_find(id))
      g_test_add(whole_path, Fixture, variant, set_up, test, tear_down);
  }
}

void
fixture_expect_log(Fixture *f, const char *expected)
{
  g_assert_cmpstr(f->log->str, ==, expected);
  g_string_truncate(f->log, 0);
}

void
new_game(Fixture *f, const char *first, const char *second, int clock)
{
  fanqi_referee_new_game(f->referee, f->variant, first, second, fanqi_time_control_per_turn(clock));
}

static void
play_action(Fixture *f, FanqiAction action)
{
  g_assert_cmpint(fanqi_referee_play(f->referee, &action, NULL), ==, FANQI_DENIAL_NONE);
  advance(0);
}

void
play(Fixture *f, const char *text)
{
  play_action(f, parse_action_in(f->variant, text));
}

void
play_any(Fixture *f)
{
  play_action(f, pick_action(fanqi_game_get_state(game_of(f)), NULL));
}

void
let_computer_act(Fixture *f)
{
  int before = fanqi_game_get_n_turns(game_of(f));

  freeze(FANQI_PACE_NORMAL * MS);
  wait_until(fanqi_game_get_n_turns(game_of(f)) > before);
  assert_turns(f, before + 1);
}

void
assert_same_game(FanqiGame *game, FanqiGame *other)
{
  g_autofree char *text = fanqi_record_to_string(game);
  g_autofree char *other_text = fanqi_record_to_string(other);

  g_assert_cmpstr(text, ==, other_text);
}
