/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds out which protocol a program speaks and whether it can play, by starting it once for each
 * protocol and asking for an action. */

#pragma once

#include "fanqi-engine.h"

typedef struct {
  FanqiProgram *program; /* With the protocol that it spoke. */
  char *name;            /* Its own, or else its file's. */
  char *games;           /* As in the protocol's lines. */
  char *rules;
} FanqiEngineInfo;

void fanqi_engine_info_free(FanqiEngineInfo *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiEngineInfo, fanqi_engine_info_free)

/* @path is a program's path, which may start with "~/", or its name in PATH. @arguments are split
 * with a shell's quoting, but no shell runs. A program that is given by its path runs in its own
 * folder, where engines look for their data. @transcript gets the lines of the attempt that was
 * answered, or else of the one whose error is reported. */
void fanqi_engine_probe_async(const char *path, const char *arguments, FanqiTranscript *transcript,
                              GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer user_data);

/* The error is fit to show. */
FanqiEngineInfo *fanqi_engine_probe_finish(GAsyncResult *result, GError **error);
