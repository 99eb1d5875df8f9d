/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An action whose point is being explained, and what its line does to the pieces. */

#pragma once

#include "fanqi-exchange.h"
#include "fanqi-explanation.h"
#include "fanqi-threats.h"

/* A difference in expected score that is more than the search's noise. */
#define FANQI_CLEARLY_LOWER 0.02

typedef struct {
  FanqiState *state;
  FanqiColor color;
  const FanqiLine *line;
  FanqiLineOutcome outcome;
  FanqiThreats threats; /* To the player, before the action. */

  /* NULL for a line without values. */
  FanqiAnalysis *analysis;
  const FanqiValue *value;

  FanqiExplanation result;
} FanqiCandidate;

/* Of the line of another action. */
FanqiLineOutcome fanqi_candidate_get_outcome(const FanqiCandidate *self, const FanqiValue *value);

/* The pieces that must not be called safe: those that the line loses, and their twins, which have
 * the same name. */
guint64 fanqi_candidate_get_unsafe(const FanqiCandidate *self);

/* Why @pieces, which were attacked already, are left where they are. */
FanqiReason fanqi_candidate_find_excuse(const FanqiCandidate *self, guint64 pieces);

/* Names what the first exchange wins and loses. It may lengthen the result's line. */
FanqiReason fanqi_candidate_find_exchange(FanqiCandidate *self);
