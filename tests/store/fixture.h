/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the tests of storage share: empty folders, and the parts that a running Fanqi has. */

#pragma once

#include "fanqi-autosave.h"
#include "support.h"

typedef struct {
  FanqiCatalog *catalog;
  FanqiLibrary *library;
  FanqiReferee *referee;
  FanqiAutosave *autosave; /* NULL until a launch. */
  int n_problems;
  char *problem; /* The latest. */
} Fixture;

void fixture_add(const char *path, void (*test)(Fixture *fixture, gconstpointer data));

/* For a second Fanqi in the same folders. */
void fixture_set_up(Fixture *fixture, gconstpointer data);
void fixture_tear_down(Fixture *fixture, gconstpointer data);

/* Starts afresh as the program does, without saving first. Returns whether a game was restored. */
gboolean fixture_launch(Fixture *fixture);

/* Moves the referee's time on, which otherwise stands still. */
void advance(int milliseconds);

/* Returns the number of games. */
guint load_library(FanqiLibrary *library);

/* Each waits until it is done. */
void add_game(Fixture *fixture, FanqiGame *game);
void delete_game(Fixture *fixture, FanqiSummary *summary);
void put_back(Fixture *fixture, FanqiSummary *summary);

char *games_path(const char *name);

/* Each letter is a pocket game of a person against @plugin: Won, Drawn, Lost or Unfinished, and in
 * lower case if it is assisted. */
void add_games(Fixture *fixture, const char *plugin, const char *results);
FanqiGame *make_result(const char *plugin, char result);

void add_autosave_tests(void);
void add_library_tests(void);
void add_notes_tests(void);
void add_statistics_tests(void);
