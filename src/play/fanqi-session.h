/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game in progress: whose turn it is, the clock, pause, undo and the computer's actions.
 *
 * It runs in the default main context. Any call may be made at any moment, from a signal handler
 * too; one that does not apply does nothing.
 *
 * Signals:
 *   changed ()          Anything that a getter returns has changed, the passing of time aside.
 *   tick (int seconds)  The running clock shows a new whole second, rounded up: 9, 8, ... 1.
 *   ended ()            The game has just ended, by play or by redo. Not for one loaded finished.
 *   replacing ()        The game is about to give way to another, and can still be read.
 *   opponent-failed (const char *name, const char *cause, gboolean replaced)
 *                       A plugin failed or is missing. If `replaced`, Classic has taken its seat;
 *                       otherwise Classic cannot play either, and the game is paused.
 *
 * For a turn the order is: the board's signals, `ended` if it is the last, `changed`. Undo, redo
 * and a new game make the board emit `reset`. */

#pragma once

#include "fanqi-catalog.h"
#include "fanqi-game.h"

typedef enum {
  FANQI_PAUSE_NONE,
  FANQI_PAUSE_ASKED,
  FANQI_PAUSE_FOCUS,
  FANQI_PAUSE_DIALOG,
  FANQI_PAUSE_SLEEP,
  FANQI_PAUSE_IDLE,     /* A person ran out of time twice in a row. */
  FANQI_PAUSE_RESTORED, /* The game was loaded. */
  FANQI_PAUSE_FAILURE,  /* No opponent can play. Resuming tries again. */
} FanqiPause;

/* Why a person's action was not played. */
typedef enum {
  FANQI_DENIAL_NONE,
  FANQI_DENIAL_RULES, /* The FanqiRefusal says which rule; the end of the game is one. */
  FANQI_DENIAL_PAUSED,
  FANQI_DENIAL_COMPUTERS_TURN,
} FanqiDenial;

/* Monotonic microseconds. */
typedef gint64 (*FanqiTimeFunc)(void);

#define FANQI_TYPE_SESSION (fanqi_session_get_type())

G_DECLARE_FINAL_TYPE(FanqiSession, fanqi_session, FANQI, SESSION, GObject)

/* Begins with an untimed game between two people. @now is g_get_monotonic_time outside tests. */
FanqiSession *fanqi_session_new(FanqiCatalog *catalog, FanqiTimeFunc now);

/* The same board for the session's whole life. Listen to it; only the session plays on it. */
FanqiBoard *fanqi_session_get_board(FanqiSession *self);

/* To read only. It is another object after a new game, a rematch or a load. */
FanqiGame *fanqi_session_get_game(FanqiSession *self);

/* @first and @second are plugin ids, or NULL for a person. @clock is in seconds, 0 for none. */
void fanqi_session_new_game(FanqiSession *self, const char *first, const char *second, int clock);

/* The same deal and clock with the seats swapped. It counts as assisted. */
void fanqi_session_rematch(FanqiSession *self);

/* Goes on with a copy of @game, paused unless it is over. */
void fanqi_session_load(FanqiSession *self, FanqiGame *game);

/* Plays a person's action. @refusal may be NULL. */
FanqiDenial fanqi_session_play(FanqiSession *self, const FanqiAction *action,
                               FanqiRefusal *refusal);

/* Whether the game is waiting, unpaused, for a person to choose. A forced pass is no choice. */
gboolean fanqi_session_awaits_person(FanqiSession *self);

/* The person resigns; of two people, the one to act. */
gboolean fanqi_session_can_resign(FanqiSession *self);
void fanqi_session_resign(FanqiSession *self);

/* Ends the game with a result proved for the present position. */
void fanqi_session_finish_now(FanqiSession *self, FanqiResult result);

/* Back to a person's last choice, and forward to the next. Neither ends a pause, unless redo ends
 * the game. Two computers have nothing to undo. */
gboolean fanqi_session_can_undo(FanqiSession *self);
gboolean fanqi_session_can_redo(FanqiSession *self);
void fanqi_session_undo(FanqiSession *self);
void fanqi_session_redo(FanqiSession *self);

/* For a hint. It leaves a finished game as it is. */
void fanqi_session_mark_assisted(FanqiSession *self);

/* Both leave a finished game as it is. A new player to act, or a new clock, gets a full turn. */
void fanqi_session_set_player(FanqiSession *self, int seat, const char *plugin);
void fanqi_session_set_clock(FanqiSession *self, int seconds);

/* How long the board rests before the computer acts or a forced pass is made. 800 at first. */
void fanqi_session_set_pace(FanqiSession *self, int milliseconds);

/* Microseconds left to the seat to act: the whole turn until the first flip, and -1 in an untimed
 * or finished game. */
gint64 fanqi_session_get_time_left(FanqiSession *self);

/* The same in whole seconds, rounded up, as a clock shows it. */
int fanqi_session_get_seconds_left(FanqiSession *self);
gboolean fanqi_session_is_clock_running(FanqiSession *self);

/* While any hold lasts the clock stands and only a person can act; the computer may go on
 * thinking. Holds are counted, and outlast undo and a new game. They do not emit `changed`. */
void fanqi_session_hold(FanqiSession *self);
void fanqi_session_release(FanqiSession *self);

/* A finished game is never paused. */
FanqiPause fanqi_session_get_pause(FanqiSession *self);
void fanqi_session_pause(FanqiSession *self, FanqiPause reason);
void fanqi_session_resume(FanqiSession *self);

/* Pauses only a timed game with a person in it, after the first flip. An earlier reason stays. */
void fanqi_session_auto_pause(FanqiSession *self, FanqiPause reason);

/* For the autosave. The future is the game as it stood before undo, or NULL with nothing to redo.
 * Restoring is loading, with that and the time left. */
FanqiGame *fanqi_session_get_future(FanqiSession *self);
void fanqi_session_restore(FanqiSession *self, FanqiGame *game, FanqiGame *future,
                           gint64 time_left);
