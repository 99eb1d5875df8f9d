/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-review-data.h"

#include "fanqi-review-private.h"

#define BYTES_PER_ACTION 3

/* Files hold these numbers. */
G_STATIC_ASSERT(FANQI_ACTION_PASS == 0 && FANQI_ACTION_FLIP == 1 && FANQI_ACTION_STEP == 2 &&
                FANQI_ACTION_ATTACK == 3 && FANQI_ACTION_DONE == 4);

/* Reasons look no further down the list than this, so the other lines are not worth their room. */
#define N_LINES_KEPT 4

static GVariant *
write_value(const FanqiValue *value, gboolean with_line)
{
  guint8 bytes[BYTES_PER_ACTION * FANQI_MAX_LINE];
  gsize length = 0;

  for (int i = 0; i < (with_line ? value->line_length : 1); i++) {
    bytes[length++] = value->line[i].kind;
    bytes[length++] = value->line[i].origin;
    bytes[length++] = value->line[i].target;
  }
  return g_variant_new("(db@ay)", value->score, value->proved,
                       g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, bytes, length, 1));
}

static GVariant *
write_position(const FanqiReviewPosition *position)
{
  GVariantBuilder outcomes, values;

  g_variant_builder_init(&outcomes, G_VARIANT_TYPE("a(yd)"));
  for (int piece = 0; piece < FANQI_N_PIECE_VALUES; piece++)
    if (position->outcomes[piece] != 0)
      g_variant_builder_add(&outcomes, "(yd)", piece, position->outcomes[piece]);

  g_variant_builder_init(&values, G_VARIANT_TYPE("a(dbay)"));
  for (int i = 0; position->analysis && i < position->analysis->n_values; i++) {
    const FanqiValue *value = &position->analysis->values[i];

    g_variant_builder_add_value(
        &values, write_value(value, i < N_LINES_KEPT ||
                                        fanqi_action_equal(&value->action, &position->turn.best)));
  }
  return g_variant_new("(ya(yd)a(dbay))", position->n_looks, &outcomes, &values);
}

GVariant *
fanqi_review_get_data(FanqiReview *review)
{
  GArray *positions = fanqi_review_get_positions(review);
  GVariantBuilder builder;

  g_variant_builder_init(&builder, G_VARIANT_TYPE(FANQI_REVIEW_DATA_TYPE));
  for (guint index = 0; index < positions->len; index++)
    g_variant_builder_add_value(
        &builder, write_position(&g_array_index(positions, FanqiReviewPosition, index)));
  return g_variant_builder_end(&builder);
}

static gboolean
is_score(double number)
{
  return number >= 0 && number <= 1;
}

/* Keeps as much of the line as is legal. */
static gboolean
read_value(GVariant *data, FanqiState *start, FanqiValue *value)
{
  g_autoptr(FanqiState) state = fanqi_state_ref(start);
  g_autoptr(GVariant) line = NULL;
  const guint8 *bytes;
  gsize length;

  g_variant_get(data, "(db@ay)", &value->score, &value->proved, &line);
  bytes = g_variant_get_fixed_array(line, &length, 1);
  length = MIN(length / BYTES_PER_ACTION, FANQI_MAX_LINE);
  for (value->line_length = 0; value->line_length < (int)length; bytes += BYTES_PER_ACTION) {
    FanqiAction action = { bytes[0], bytes[1], bytes[2] };
    g_autoptr(FanqiState) before = NULL;

    if (action.kind > FANQI_ACTION_DONE || fanqi_state_check(state, &action) != FANQI_REFUSAL_NONE)
      break;
    value->line[value->line_length++] = action;
    if (fanqi_state_reveals(state, &action) || value->line_length == (int)length)
      break;
    before = g_steal_pointer(&state);
    state = fanqi_state_play(before, &action, FANQI_EMPTY);
  }
  value->action = value->line[0];
  return value->line_length > 0 && is_score(value->score);
}

/* As many legal actions as there are, with no two alike, are all of them. */
static gboolean
read_analysis(GVariant *values, FanqiAnalysis *analysis)
{
  if ((int)g_variant_n_children(values) != analysis->n_values)
    return FALSE;
  for (int i = 0; i < analysis->n_values; i++) {
    g_autoptr(GVariant) data = g_variant_get_child_value(values, i);
    FanqiValue *value = &analysis->values[i];

    if (!read_value(data, analysis->state, value) ||
        fanqi_analysis_find(analysis, &value->action) != value)
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_position(GVariant *data, FanqiReviewPosition *position)
{
  FanqiState *state = fanqi_node_get_state(position->node);
  g_autoptr(GVariantIter) outcomes = NULL;
  g_autoptr(GVariant) values = NULL;
  guint8 n_looks, piece;
  double score;

  g_variant_get(data, "(ya(yd)@a(dbay))", &n_looks, &outcomes, &values);
  position->n_looks = n_looks;
  while (g_variant_iter_next(outcomes, "(yd)", &piece, &score)) {
    if (piece >= FANQI_N_PIECE_VALUES || !is_score(score))
      return FALSE;
    position->outcomes[piece] = score;
  }
  if (fanqi_state_get_result(state) != FANQI_RESULT_PLAYING)
    return TRUE;
  position->analysis = fanqi_analysis_new(state);
  return read_analysis(values, position->analysis);
}

FanqiReview *
fanqi_review_new_from_data(FanqiGame *game, GVariant *data)
{
  g_autoptr(FanqiReview) review = fanqi_review_new(game);
  GArray *positions = fanqi_review_get_positions(review);

  if (g_variant_n_children(data) != positions->len)
    return NULL;
  for (guint index = 0; index < positions->len; index++) {
    g_autoptr(GVariant) position = g_variant_get_child_value(data, index);

    if (!read_position(position, &g_array_index(positions, FanqiReviewPosition, index)))
      return NULL;
  }
  fanqi_review_restore(review);
  return g_steal_pointer(&review);
}
