/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the tests of games share: a session on a fake clock, and games to give it. */

#pragma once

#include "fanqi-autosave.h"
#include "fanqi-record.h"
#include "helpers.h"

#define MS G_TIME_SPAN_MILLISECOND
#define SECONDS G_TIME_SPAN_SECOND

#define game_of(fixture) fanqi_session_get_game((fixture)->session)

typedef struct {
  FanqiCatalog *catalog;
  FanqiSession *session;
  FanqiLibrary *library;
  FanqiAutosave *autosave;
  GString *log; /* A word and a space for each tick, ending, failure and problem. */
  char *message;
} Fixture;

typedef void (*FixtureFunc)(Fixture *fixture, gconstpointer data);

/* Each test gets empty XDG folders, and a session with no autosave until it launches. */
void fixture_add(const char *path, FixtureFunc test);

/* Starts afresh as the program does, without saving first. Returns whether a game was restored. */
gboolean fixture_launch(Fixture *fixture);
gboolean fixture_start_saving(Fixture *fixture);
void fixture_stop_saving(Fixture *fixture);
void fixture_expect_log(Fixture *fixture, const char *expected);

/* Moves the fake clock on, and runs whatever that makes due. */
void advance(gint64 span);
gboolean has_timer(void);

/* These let real time pass, while the fake clock stands still. */
void wait_for_reply(Fixture *fixture);
void load_library(FanqiLibrary *library);

void play(Fixture *fixture, const char *text);
void play_any(Fixture *fixture);
void let_computer_act(Fixture *fixture);
int count_turns(Fixture *fixture);

char *state_path(const char *name);
char *read_data(const char *name);
char *read_text(const char *path);
void write_text(const char *path, const char *text);
void assert_same_game(FanqiGame *game, FanqiGame *other);
