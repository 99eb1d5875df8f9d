/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds and changes the games in the games folder. These calls wait for the disk. Any thread may
 * find a game, but only one may make changes. */

#pragma once

#include "fanqi-game-file.h"
#include "fanqi-summary.h"

typedef struct {
  char *path;  /* NULL for nowhere. */
  guint index; /* Among the games of that file. */
} FanqiLocation;

/* A game as it was read from the folder. */
typedef struct {
  FanqiLocation location;
  FanqiGameFile *file;
  FanqiGame *game; /* The file's own. */
} FanqiStoredGame;

void fanqi_stored_game_free(FanqiStoredGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiStoredGame, fanqi_stored_game_free)

/* Where to look for a game. */
typedef struct {
  const char *folder;
  char **paths; /* Files that may hold it, besides those named after its id. */
} FanqiSearch;

/* Whether @stored is @game, whatever the notes of each. Two games may have one id, as when a file
 * is used as a template, so their turns, results and players must agree too. A study's main line
 * changes, so there it is enough that one's is a line of the other. */
gboolean fanqi_game_is_stored_as(FanqiGame *game, FanqiGame *stored);

/* NULL if @game is not stored. A game that was played is preferred to a study of it. */
FanqiStoredGame *fanqi_game_folder_find(const FanqiSearch *search, FanqiGame *game);

/* The game that @summary describes, which was last known to be at @index of its file. */
FanqiStoredGame *fanqi_game_folder_read(FanqiSummary *summary, guint index, GError **error);

/* Each of the next three sets @location to where the game then is. */

/* See fanqi_library_store(). */
gboolean fanqi_game_folder_add(const FanqiSearch *search, FanqiGame *game, FanqiLocation *location,
                               GError **error);

/* Makes the changes from @before to @after in the stored game as it is now, which it looks for at
 * @location first. A game that is not stored becomes a study. */
gboolean fanqi_game_folder_change(const FanqiSearch *search, FanqiGame *before, FanqiGame *after,
                                  FanqiLocation *location, GError **error);

/* What it takes to put a deleted game back: a whole file, or one game of several. */
typedef struct {
  GBytes *file;
  FanqiGame *game;
} FanqiDeleted;

gboolean fanqi_game_folder_put_back(FanqiSummary *summary, const FanqiDeleted *deleted,
                                    FanqiLocation *location, GError **error);

/* @index is as for fanqi_game_folder_read(), and is set to where the game really was. */
gboolean fanqi_game_folder_delete(FanqiSummary *summary, guint *index, FanqiDeleted *deleted,
                                  GError **error);
