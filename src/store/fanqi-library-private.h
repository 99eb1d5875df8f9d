/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the files that make up FanqiLibrary share. */

#pragma once

#include "fanqi-game-folder.h"
#include "fanqi-library.h"
#include "fanqi-worker.h"

/* What the library knows of an open game. It is data on that game, and goes with it. */
typedef struct {
  FanqiLibrary *library;
  FanqiGame *game;
  FanqiGame *base; /* A copy from before the changes that are not written yet. */
  FanqiLocation location;
  gboolean has_changes; /* The library holds a reference meanwhile. */
  gboolean is_being_saved;
  gboolean is_muted; /* The library itself is changing the game. */
} OpenGame;

struct _FanqiLibrary {
  GObject parent_instance;

  char *folder;
  char *index;
  GPtrArray *summaries;
  gboolean loaded;
  guint revision; /* Counts writes, so that a scan which one overtook can be run again. */

  FanqiWorker *worker;
  GPtrArray *open_games; /* Of OpenGame. */
  GPtrArray *unfiled;    /* The games to add, until they are written. */
  gboolean is_saving;
  gboolean must_save_again; /* More came to be written during that. */
  guint timer;
};

/* fanqi-library.c */

/* Makes @summaries, which are in the order of the file, all that is listed for @path. */
void fanqi_library_relist(FanqiLibrary *self, const char *path, GPtrArray *summaries);
void fanqi_library_unlist(FanqiLibrary *self, FanqiSummary *summary);

/* The files in @summaries that hold a game with the id of @game, after @first unless that is NULL.
 */
GStrv fanqi_summaries_list_paths(GPtrArray *summaries, FanqiGame *game, const char *first);

/* fanqi-library-open.c */

OpenGame *fanqi_library_add_open_game(FanqiLibrary *self, FanqiGame *game, FanqiGame *base);
void fanqi_library_mark_changed(OpenGame *open);
void fanqi_library_forget_open_games(FanqiLibrary *self);

/* fanqi-library-save.c */

void fanqi_library_save_now(FanqiLibrary *self);
void fanqi_library_save_soon(FanqiLibrary *self);
