/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One opponent in a child process, spoken to in the engine protocol or in MGTP.
 *
 * The child starts with the first request and ends with the object, or with this process. Answers
 * arrive in the thread-default main context. One request runs at a time: a new one cancels the one
 * before, and a cancelled request always finishes with G_IO_ERROR_CANCELLED, never with an answer.
 * After any other failure the child is ended, and the next request starts a new one. */

#pragma once

#include "fanqi-analysis.h"
#include "fanqi-engine-error.h"
#include "fanqi-opponent.h"
#include "fanqi-transcript.h"

/* How long to think. With @work above 0 the limit is that many nodes, however long they take, and
 * one seed gives one answer on any machine; @milliseconds is then for a program that does
 * not know the `work` command. */
typedef struct {
  int milliseconds;
  gint64 work;
  int clock_milliseconds; /* Left on a clock for the whole game, or 0. MGTP engines budget from it.
                           */
} FanqiLimit;

#define FANQI_TYPE_ENGINE (fanqi_engine_get_type())

G_DECLARE_FINAL_TYPE(FanqiEngine, fanqi_engine, FANQI, ENGINE, GObject)

/* @id may carry a rating, as in "sparring:1300". */
FanqiEngine *fanqi_engine_new_for_plugin(const char *id);
FanqiEngine *fanqi_engine_new_for_command(const char *const *argv);
FanqiEngine *fanqi_engine_new_for_program(const FanqiProgram *program);

/* For a plugin or an added engine, whose lines then go to its transcript. @id may carry a rating.
 */
FanqiEngine *fanqi_engine_new_for_opponent(FanqiOpponent *opponent, const char *id);

/* Holds from the next start of the child. */
void fanqi_engine_set_transcript(FanqiEngine *self, FanqiTranscript *transcript);

/* What the running child has said of itself. Each is NULL if it has not. */
const char *fanqi_engine_get_games(FanqiEngine *self);
const char *fanqi_engine_get_rules(FanqiEngine *self);
const char *fanqi_engine_get_own_name(FanqiEngine *self);

/* What errors call it; at first the plugin's id, or the program's name. */
void fanqi_engine_set_name(FanqiEngine *self, const char *name);

/* Sent before the next request. */
void fanqi_engine_set_seed(FanqiEngine *self, guint32 seed);

/* How much later than asked an answer may come; four seconds unless set. */
void fanqi_engine_set_grace(FanqiEngine *self, int milliseconds);

/* The end of the child's standard error at the last failure, such as a traceback; may be empty. */
const char *fanqi_engine_get_log(FanqiEngine *self);

/* Only starts the child, and finishes once it is ready to play. */
void fanqi_engine_start_async(FanqiEngine *self, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data);
gboolean fanqi_engine_start_finish(FanqiEngine *self, GAsyncResult *result, GError **error);

/* @state must be unfinished. A finished action is legal in it. */
void fanqi_engine_choose_async(FanqiEngine *self, FanqiState *state, FanqiLimit limit,
                               GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean fanqi_engine_choose_finish(FanqiEngine *self, GAsyncResult *result, FanqiAction *action,
                                    GError **error);

/* The caller owns the analysis. */
void fanqi_engine_analyse_async(FanqiEngine *self, FanqiState *state, FanqiLimit limit,
                                GCancellable *cancellable, GAsyncReadyCallback callback,
                                gpointer user_data);
FanqiAnalysis *fanqi_engine_analyse_finish(FanqiEngine *self, GAsyncResult *result, GError **error);
