/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the tests of play share: a referee on a fake clock. */

#pragma once

#include "fanqi-referee.h"
#include "helpers.h"

#define MS G_TIME_SPAN_MILLISECOND
#define SECONDS G_TIME_SPAN_SECOND

#define game_of(f) fanqi_referee_get_game((f)->referee)
#define clock_of(f) fanqi_referee_get_clock((f)->referee)
#define assert_turns(f, n) g_assert_cmpint(fanqi_game_get_n_turns(game_of(f)), ==, n)
#define assert_time_left(f, span) g_assert_cmpint(fanqi_clock_get_time_left(clock_of(f)), ==, span)
#define assert_pause(f, reasons) g_assert_cmpint(fanqi_referee_get_pause((f)->referee), ==, reasons)
#define assert_assists(f, marks) g_assert_cmpint(fanqi_game_get_assists(game_of(f)), ==, marks)

#define assert_ending(f, ending, winner)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint(fanqi_game_get_ending(game_of(f)), ==, ending);                                \
    g_assert_cmpint(fanqi_game_get_winner(game_of(f)), ==, winner);                                \
  }                                                                                                \
  G_STMT_END

/* Lets real time pass, while the fake clock stands still. */
#define wait_until(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration(NULL, TRUE)

typedef struct {
  const FanqiVariant *variant;
  FanqiCatalog *catalog;
  FanqiReferee *referee;
  GString *log;  /* A word and a space for each tick, ending and failure. */
  char *message; /* Of the last failure. */
} Fixture;

typedef void (*FixtureFunc)(Fixture *f, gconstpointer data);

/* Adds @test for the game @id, or once for each game if that is NULL. It starts with an untimed
 * game between two people. */
void fixture_add(const char *path, const char *id, FixtureFunc test);

/* Makes a new catalog and a new referee, as a launch does. */
void fixture_relaunch(Fixture *f);
void fixture_expect_log(Fixture *f, const char *expected);

/* Moves the fake clock on a second at a time, and runs whatever that makes due. */
void advance(gint64 span);

/* Moves it on at a stroke, as it looks to a process that was stopped. */
void freeze(gint64 span);
gboolean has_timer(void);

void new_game(Fixture *f, const char *first, const char *second, int clock);
void play(Fixture *f, const char *text);
void play_any(Fixture *f);
void let_computer_act(Fixture *f);
void assert_same_game(FanqiGame *game, FanqiGame *other);

void add_clock_tests(void);
void add_dealer_tests(void);
void add_ending_tests(void);
void add_property_tests(void);
void add_referee_tests(void);
void add_remote_tests(void);
