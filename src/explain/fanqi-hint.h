/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The action to suggest in a state, with its reason and the play that is expected to follow. */

#pragma once

#include "fanqi-line.h"

typedef struct {
  FanqiAction action;
  double score;   /* The actor's expected score, 0 to 1. */
  char *reason;   /* Translated sentences in plain text, with no full stop after the last. */
  guint64 points; /* Of the pieces that the reason names. */
  FanqiLine line; /* Starts with @action. */
} FanqiHint;

/* The engine's choice or, of actions that it values alike, one whose point is plain to see or
 * that at least throws nothing away. */
const FanqiValue *fanqi_hint_choose(FanqiAnalysis *analysis);

FanqiHint *fanqi_hint_new(FanqiAnalysis *analysis);
void fanqi_hint_free(FanqiHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiHint, fanqi_hint_free)
