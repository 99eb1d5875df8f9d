/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The text of an autosave: a short heading and one or more records. */

#pragma once

#include "fanqi-library.h"

#define FANQI_SAVE_MAX_SIZE 64000000

typedef struct {
  FanqiGame *game;  /* With the turns that can be redone. */
  FanqiDeal *deal;  /* NULL but from version 1. It is never written. */
  gint64 time_left; /* Microseconds; 0 for a full turn. */
  GArray *unsaved;  /* Of FanqiUnsaved: what the library has yet to write. */
} FanqiSave;

char *fanqi_save_to_string(const FanqiSave *self);

/* Fails with a FANQI_RECORD_ERROR. */
FanqiSave *fanqi_save_parse(const char *data, gsize length, GError **error);
void fanqi_save_free(FanqiSave *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiSave, fanqi_save_free)
