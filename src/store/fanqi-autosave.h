/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps a referee's game on disk after every change, in $XDG_STATE_HOME/fanqi, and hands the
 * library each game that ends or is replaced unfinished. What the library cannot write yet waits
 * here too. No turn waits for the disk. Each running Fanqi has a save of its own. A game between
 * friends is kept in its journal instead.
 *
 * At launch: create it, connect to `problem`, call fanqi_autosave_restore(), and start a new game
 * if that returns FALSE. At exit: call fanqi_autosave_flush().
 *
 * Signals:
 *   problem (const char *message)  Plain text for the player: a save was set aside, or saving
 *                                  fails. The latter is said only once. */

#pragma once

#include "fanqi-library.h"
#include "fanqi-referee.h"

#define FANQI_TYPE_AUTOSAVE (fanqi_autosave_get_type())

G_DECLARE_FINAL_TYPE(FanqiAutosave, fanqi_autosave, FANQI, AUTOSAVE, GObject)

FanqiAutosave *fanqi_autosave_new(FanqiReferee *referee, FanqiLibrary *library);

/* Gives the referee the saved game, if there is one. Nothing is saved before this call. */
gboolean fanqi_autosave_restore(FanqiAutosave *self);

/* Saves now, with the time left, and waits until everything is on the disk. */
void fanqi_autosave_flush(FanqiAutosave *self);
