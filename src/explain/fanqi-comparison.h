/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A mistake beside the better action, while it is being explained. */

#pragma once

#include "fanqi-exchange.h"
#include "fanqi-explanation.h"
#include "fanqi-odds.h"

/* Odds are empty for an action that turns no piece up. */
typedef struct {
  FanqiState *state;
  FanqiColor color;
  const FanqiLine *line;
  FanqiLineOutcome outcome;
  FanqiOdds odds;

  FanqiOdds better_odds;
  guint64 left_anyway; /* The pieces that the better action too leaves hanging. */

  /* These are empty if the better action is a secret. */
  FanqiExplanation better;
  FanqiLineOutcome better_outcome;
  guint64 lost_anyway; /* The pieces that it does not save either. */

  FanqiExplanation result;
} FanqiComparison;

/* Takes what fanqi_explain_mistake() takes. */
FanqiComparison fanqi_comparison_make(FanqiState *state, const FanqiLine *line,
                                      FanqiAnalysis *analysis, const FanqiValue *better);

/* For a @better action that is not to be told. */
FanqiComparison fanqi_comparison_make_secret(FanqiState *state, const FanqiLine *line,
                                             const FanqiAction *better);

/* Whether the better action wins, saves or threatens a piece. */
gboolean fanqi_comparison_has_plain_point(const FanqiComparison *self);

/* Whether the reply to the mistake comes in the better line too. */
gboolean fanqi_comparison_shares_reply(const FanqiComparison *self);

/* Whether the mistake's trade can come after the better action too. */
gboolean fanqi_comparison_shares_trade(const FanqiComparison *self);

/* Ends the result with those reasons for the better action that set it apart. */
void fanqi_comparison_say_better(FanqiComparison *self);
