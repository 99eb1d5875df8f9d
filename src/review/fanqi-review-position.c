/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-review-position.h"

/* In an even game. A cost below the first is the search's noise. */
#define FINE_COST 0.01
#define MISTAKE_COST 0.08
#define BLUNDER_COST 0.2

/* A game is decided while one side's chances are below this. */
#define DECIDED 0.05

/* Searches of two positions that follow each other differ by about this much for no reason. */
#define NOISE 0.03

/* Hindsight may make an error this many times as costly as the search of its own position found it.
 * Beyond that, the other actions were probably overrated too. */
#define HINDSIGHT 2

#define MOST_LOOKS 3

static void
clear_position(gpointer data)
{
  g_clear_pointer(&((FanqiReviewPosition *)data)->analysis, fanqi_analysis_unref);
}

GArray *
fanqi_review_positions_new(FanqiGame *game)
{
  int n_turns = fanqi_game_get_n_turns(game);
  GArray *positions = g_array_sized_new(FALSE, TRUE, sizeof(FanqiReviewPosition), n_turns + 1);

  g_array_set_clear_func(positions, clear_position);
  for (int index = 0; index <= n_turns; index++) {
    FanqiReviewPosition position = { fanqi_game_get_node(game, index),
                                     index < n_turns ? fanqi_game_get_turn(game, index) : NULL,
                                     .score = 0.5 };

    g_array_append_val(positions, position);
  }
  return positions;
}

gboolean
fanqi_review_position_is_gamble(const FanqiReviewPosition *self)
{
  FanqiState *state = fanqi_node_get_state(self->node);

  return self->played && fanqi_state_reveals(state, &self->played->action) &&
         fanqi_state_count_in_pool(state, self->played->revealed) <
             fanqi_state_get_pool_size(state);
}

double
fanqi_review_position_get_final_score(FanqiState *before, FanqiState *end)
{
  FanqiResult result = fanqi_state_get_result(end);
  FanqiColor color = fanqi_state_get_turn(before);

  /* A flip that decides the colours and ends the game leaves the other player to act. */
  if (color == FANQI_COLOR_NONE)
    color = fanqi_color_get_other(fanqi_state_get_turn(end));
  if (result == FANQI_RESULT_DRAW)
    return 0.5;
  return (result == FANQI_RESULT_RED) == (color == FANQI_COLOR_RED);
}

double
fanqi_review_position_get_score_after(FanqiAnalysis *analysis)
{
  double score = analysis->values[0].score;

  return fanqi_state_is_mid_turn(analysis->state) ? score : 1 - score;
}

double
fanqi_review_position_scale_cost(const FanqiReviewPosition *self, double cost)
{
  double left = CLAMP(self->turn.before, DECIDED, 0.5);

  /* Noise is not scaled, or it would pass for a mistake in a lost game. */
  return cost < FINE_COST ? 0 : FINE_COST + (cost - FINE_COST) * 0.5 / left;
}

FanqiGrade
fanqi_review_position_grade(const FanqiReviewPosition *self, double cost)
{
  double scaled = fanqi_review_position_scale_cost(self, cost);

  if (scaled == 0)
    return FANQI_GRADE_BEST;
  if (scaled < MISTAKE_COST || self->turn.before < DECIDED)
    return FANQI_GRADE_FINE;
  return scaled < BLUNDER_COST ? FANQI_GRADE_MISTAKE : FANQI_GRADE_BLUNDER;
}

static double
drop_noise(double cost)
{
  return cost < FINE_COST ? 0 : cost;
}

double
fanqi_review_position_get_cost(const FanqiReviewPosition *self, const FanqiAction *action)
{
  const FanqiValue *value = fanqi_analysis_find(self->analysis, action);
  const FanqiValue *best = fanqi_analysis_find(self->analysis, &self->turn.best);

  g_return_val_if_fail(value != NULL, 0);

  if (fanqi_action_equal(action, &self->played->action))
    return self->turn.cost;
  return drop_noise(best->score - value->score);
}

double
fanqi_review_position_get_mean_cost(const FanqiReviewPosition *self)
{
  double sum = 0;

  for (int i = 0; i < self->analysis->n_values; i++)
    sum += fanqi_review_position_scale_cost(
        self, fanqi_review_position_get_cost(self, &self->analysis->values[i].action));
  return sum / self->analysis->n_values;
}

/* A gamble is worth the mean of its outcomes, which were all searched alike: the game went on to
 * show more about one of them, but the player could not know which. Luck does use that knowledge.
 */
static void
weigh_action(FanqiReviewPosition *self)
{
  FanqiState *state = fanqi_node_get_state(self->node);
  int n_pieces = fanqi_state_get_pool_size(state);
  double after = self->turn.after;

  self->worth = after;
  self->turn.luck = 0;
  if (!fanqi_review_position_is_gamble(self))
    return;

  self->worth = 0;
  for (int i = 0; i < n_pieces; i++) {
    FanqiPiece piece = fanqi_state_get_pool_piece(state, i);

    self->worth += self->outcomes[piece] / n_pieces;
    if (piece != self->played->revealed)
      self->turn.luck += (after - self->outcomes[piece]) / n_pieces;
  }
}

const FanqiValue *
fanqi_review_position_get_rival(const FanqiReviewPosition *self)
{
  if (!fanqi_action_equal(&self->analysis->values[0].action, &self->played->action))
    return &self->analysis->values[0];
  return self->analysis->n_values > 1 ? &self->analysis->values[1] : NULL;
}

static void
judge(FanqiReviewPosition *self, const FanqiReviewPosition *next)
{
  FanqiReviewTurn *turn = &self->turn;
  gboolean timed_out = self->played->timed_out;
  const FanqiValue *played = fanqi_analysis_find(self->analysis, &self->played->action);
  const FanqiValue *rival = fanqi_review_position_get_rival(self);
  const FanqiValue *best;
  double fall, borne_out;

  turn->after =
      fanqi_node_get_seat_to_act(next->node) == self->played->seat ? next->score : 1 - next->score;
  weigh_action(self);

  fall = rival ? MAX(0, rival->score - self->worth) : 0;
  borne_out =
      !played || !rival || rival->proved ? fall : HINDSIGHT * (rival->score - played->score);
  turn->cost = drop_noise(MIN(fall, borne_out));
  self->unseen = MAX(0, fall - turn->cost - NOISE);
  self->score = turn->before = self->worth + turn->cost + self->unseen;

  turn->forced = self->analysis->n_values == 1 && !timed_out;
  turn->decided = turn->before < DECIDED || self->worth > 1 - DECIDED;
  turn->grade = fanqi_review_position_grade(self, turn->cost);
  best = played && turn->grade == FANQI_GRADE_BEST ? played : &self->analysis->values[0];
  if (rival && turn->grade != FANQI_GRADE_BEST)
    best = rival;
  turn->best = best->action;
  turn->best_line = fanqi_line_of_value(best);
  turn->refutation =
      next->analysis ? fanqi_line_of_value(&next->analysis->values[0]) : (FanqiLine){ 0 };
}

void
fanqi_review_positions_judge(GArray *positions, int n_turns)
{
  FanqiReviewPosition *last = &g_array_index(positions, FanqiReviewPosition, n_turns);
  FanqiState *state = fanqi_node_get_state(last->node);

  last->score = last->analysis ? last->analysis->values[0].score
                               : fanqi_review_position_get_final_score(state, state);
  for (int index = n_turns - 1; index >= 0; index--) {
    FanqiReviewPosition *position = &g_array_index(positions, FanqiReviewPosition, index);

    judge(position, position + 1);
  }
}

gboolean
fanqi_review_position_needs_look(const FanqiReviewPosition *self)
{
  if (self->n_looks == 1)
    return self->turn.grade >= FANQI_GRADE_MISTAKE || self->unseen >= NOISE;
  return self->n_looks < MOST_LOOKS && self->unseen >= MISTAKE_COST;
}

void
fanqi_review_position_add_look(FanqiReviewPosition *self, FanqiAnalysis *analysis)
{
  g_clear_pointer(&self->analysis, fanqi_analysis_unref);
  self->analysis = fanqi_analysis_ref(analysis);
  self->n_looks++;
  self->n_tried = 0;
}
