/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How to start an engine, and what it speaks. */

#pragma once

#include <glib.h>

typedef enum {
  FANQI_PROTOCOL_NATIVE,
  FANQI_PROTOCOL_MGTP,
} FanqiProtocol;

typedef struct {
  GStrv argv;
  char *folder; /* Its working folder, or NULL for ours. */
  FanqiProtocol protocol;
} FanqiProgram;

FanqiProgram *fanqi_program_new(const char *const *argv, const char *folder,
                                FanqiProtocol protocol);
FanqiProgram *fanqi_program_copy(const FanqiProgram *self);
void fanqi_program_free(FanqiProgram *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiProgram, fanqi_program_free)
