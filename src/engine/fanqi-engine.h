/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One opponent in a child process, spoken to in the engine protocol.
 *
 * The child starts with the first request and ends with the object, or with this process. Answers
 * arrive in the thread-default main context. One request runs at a time: a new one cancels the one
 * before, and a cancelled request always finishes with G_IO_ERROR_CANCELLED, never with an answer.
 * After any other failure the child is ended, and the next request starts a new one. */

#pragma once

#include <fanqi.h>

#define FANQI_ENGINE_ERROR (fanqi_engine_error_quark())

/* Each comes with a translated message that says why, fit to show to the player. */
typedef enum {
  FANQI_ENGINE_ERROR_START,
  FANQI_ENGINE_ERROR_DIED,
  FANQI_ENGINE_ERROR_SILENT,
  FANQI_ENGINE_ERROR_FLOOD,
  FANQI_ENGINE_ERROR_ILLEGAL,
  FANQI_ENGINE_ERROR_REPORTED,
} FanqiEngineError;

typedef struct {
  FanqiAction action;
  double score; /* The actor's expected score, 0 to 1. */
  gboolean proved;
} FanqiValue;

/* A value for every legal action: the engine's choice first, then the rest by falling score. */
typedef struct {
  int n_values;
  FanqiValue values[FANQI_MAX_ACTIONS];
} FanqiAnalysis;

#define FANQI_TYPE_ENGINE (fanqi_engine_get_type())

G_DECLARE_FINAL_TYPE(FanqiEngine, fanqi_engine, FANQI, ENGINE, GObject)

GQuark fanqi_engine_error_quark(void);

FanqiEngine *fanqi_engine_new_for_plugin(const char *id);
FanqiEngine *fanqi_engine_new_for_command(const char *const *argv);

/* Sent before the next request. */
void fanqi_engine_set_seed(FanqiEngine *self, guint32 seed);

/* How much later than asked an answer may come; four seconds unless set. */
void fanqi_engine_set_grace(FanqiEngine *self, int milliseconds);

/* The end of the child's standard error at the last failure, such as a traceback; may be empty. */
const char *fanqi_engine_get_log(FanqiEngine *self);

/* A finished action is legal in @position. */
void fanqi_engine_choose_async(FanqiEngine *self, const FanqiPosition *position, int milliseconds,
                               GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean fanqi_engine_choose_finish(FanqiEngine *self, GAsyncResult *result, FanqiAction *action,
                                    GError **error);

void fanqi_engine_analyse_async(FanqiEngine *self, const FanqiPosition *position, int milliseconds,
                                GCancellable *cancellable, GAsyncReadyCallback callback,
                                gpointer user_data);
gboolean fanqi_engine_analyse_finish(FanqiEngine *self, GAsyncResult *result,
                                     FanqiAnalysis *analysis, GError **error);
