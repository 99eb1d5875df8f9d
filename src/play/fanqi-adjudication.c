/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-adjudication.h"

/* An expected score from which a game is as good as won. Lower, playing on changes more results. */
#define WON_SCORE 0.99
#define STILL_WON_SCORE 0.9

/* An even score may also mean that anything can happen. So a dead draw needs, as well, that nothing
 * has happened for this share of the quiet limit. */
#define DRAWN_MARGIN 0.03
#define STILL_DRAWN_MARGIN 0.1
#define DRAWN_QUIET_SHARE 0.5

/* With so few pieces left, a proof can show the draw sooner. */
#define MAX_PIECES_IN_PROVED_DRAW 6

/* The highest score at which a computer is no better. A short search is not exact, hence not 0.5.
 */
#define EVEN_SCORE 0.52

gboolean
fanqi_adjudication_can_be_settled(FanqiState *state)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  int n_dealt =
      fanqi_variant_get_n_points(variant) - __builtin_popcountll(fanqi_variant_get_camps(variant));

  return fanqi_state_get_turn(state) != FANQI_COLOR_NONE &&
         2 * fanqi_state_get_pool_size(state) <= n_dealt;
}

double
fanqi_adjudication_get_score(FanqiNode *node, FanqiAnalysis *analysis, int seat)
{
  double score = analysis->values[0].score;

  return seat == fanqi_node_get_seat_to_act(node) ? score : 1 - score;
}

static gboolean
has_been_quiet(FanqiState *state)
{
  return fanqi_state_get_quiet(state) >=
         DRAWN_QUIET_SHARE * fanqi_variant_get_quiet_limit(fanqi_state_get_variant(state));
}

gboolean
fanqi_adjudication_can_be_drawn(FanqiState *state)
{
  int n_pieces = fanqi_state_count_pieces(state, FANQI_COLOR_RED) +
                 fanqi_state_count_pieces(state, FANQI_COLOR_BLACK);

  return fanqi_state_get_pool_size(state) == 0 &&
         (has_been_quiet(state) || n_pieces <= MAX_PIECES_IN_PROVED_DRAW);
}

static gboolean
is_stalled(FanqiAnalysis *analysis)
{
  return fanqi_adjudication_can_be_drawn(analysis->state) &&
         (has_been_quiet(analysis->state) ||
          fanqi_analysis_get_proved_result(analysis) == FANQI_RESULT_DRAW);
}

gboolean
fanqi_adjudication_accepts_draw(FanqiNode *node, FanqiAnalysis *analysis, int seat)
{
  double score = fanqi_adjudication_get_score(node, analysis, seat);

  return is_stalled(analysis) && score <= EVEN_SCORE && 1 - score < WON_SCORE;
}

FanqiAdjudication
fanqi_adjudication_of_turn(FanqiNode *node, FanqiAnalysis *analysis, FanqiAdjudication announced)
{
  double score = fanqi_adjudication_get_score(node, analysis, 0);
  double margin = announced == FANQI_ADJUDICATION_DRAWN ? STILL_DRAWN_MARGIN : DRAWN_MARGIN;

  if (score >= (announced == FANQI_ADJUDICATION_FIRST_WINS ? STILL_WON_SCORE : WON_SCORE))
    return FANQI_ADJUDICATION_FIRST_WINS;
  if (1 - score >= (announced == FANQI_ADJUDICATION_SECOND_WINS ? STILL_WON_SCORE : WON_SCORE))
    return FANQI_ADJUDICATION_SECOND_WINS;
  if (ABS(score - 0.5) <= margin && is_stalled(analysis))
    return FANQI_ADJUDICATION_DRAWN;
  return FANQI_ADJUDICATION_OPEN;
}
