/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sums run in a fixed order and nothing calls libm, so a seed gives the same weights anywhere. */

#include "learner.h"

#include "floats.h"

#define N_VECTORS (N_FIRST / LANES)
#define WEIGHT_ONE (1 << WEIGHT_SHIFT)
#define BIAS_ONE (UNIT_ONE << WEIGHT_SHIFT)
/* Half a step more in a bias makes the shift that follows round to the nearest. */
#define ROUNDING (1 << (WEIGHT_SHIFT - 1))
#define FIRST_LIMIT ((float)FIRST_MAX / UNIT_ONE)
#define SECOND_LIMIT ((float)SECOND_MAX / UNIT_ONE)
/* A head's weights take part in far more steps than any one row. */
#define HEAD_RATE 0.25F

typedef union {
  Vector vectors[N_VECTORS];
  float units[N_FIRST];
} FloatLayer;

typedef struct {
  FloatLayer weights[N_SECOND];
  float biases[N_SECOND];
  float outputs[N_SECOND];
  float output_bias;
} FloatHead;

struct Learner {
  FloatLayer rows[N_ROWS];
  FloatHead heads[N_HEADS];
  Curve curve;
};

/* The activations of one sample. */
typedef struct {
  FloatLayer first;
  float second[N_SECOND];
  Row rows[MAX_ACTIVE_ROWS];
  int n_rows;
  FloatHead *head;
} Pass;

Learner *
learner_new(Rng *rng)
{
  Learner *self = g_aligned_alloc0(1, sizeof *self, _Alignof(Learner));

  for (int row = 0; row < N_ROWS; row++) {
    /* Every position has exactly one row of the pool's size, so those serve as the bias. */
    float bias = row >= ROWS_POOL_SIZE && row <= ROWS_POOL_SIZE + N_PIECES ? 0.1F : 0;

    for (int i = 0; i < N_FIRST; i++)
      self->rows[row].units[i] = bias + random_weight(rng, 0.03F);
  }
  for (int out = 0; out < N_SECOND; out++) {
    for (int i = 0; i < N_FIRST; i++)
      self->heads[0].weights[out].units[i] = random_weight(rng, 0.2F);
    self->heads[0].biases[out] = 0.1F;
    self->heads[0].outputs[out] = out % 2 ? 0.25F : -0.25F;
  }
  for (int head = 1; head < N_HEADS; head++)
    self->heads[head] = self->heads[0];
  curve_init(&self->curve);
  return self;
}

void
learner_free(Learner *self)
{
  g_aligned_free(self);
}

static void
describe(Learner *self, const Sample *sample, Pass *pass)
{
  const State *state = &sample->state;
  Material material;
  int count;

  count = inputs_of_material(state, &material, pass->rows);
  count += inputs_of_pieces(state, &material, pass->rows + count);
  pass->head = &self->heads[material.head];
  if (sample->reveal == MOVE_NONE) {
    count += inputs_of_quiet_count(state, pass->rows + count);
  } else {
    count += inputs_of_reveal(state, &material, sample->reveal, pass->rows + count);
    pass->head = &self->heads[head_of_reveal(&material, sample->reveal)];
  }
  pass->n_rows = count;
}

static float
dot(const FloatLayer *a, const FloatLayer *b)
{
  Vector even = a->vectors[0] * b->vectors[0], odd = a->vectors[1] * b->vectors[1];
  Vector sum;

  for (int i = 2; i < N_VECTORS; i += 2) {
    even += a->vectors[i] * b->vectors[i];
    odd += a->vectors[i + 1] * b->vectors[i + 1];
  }
  sum = even + odd;
  return add_lanes(&sum);
}

static float
run_forward(const Learner *self, Pass *pass)
{
  const FloatHead *head = pass->head;
  float logit = head->output_bias;
  FloatLayer sum = { 0 };

  for (int r = 0; r < pass->n_rows; r++)
    for (int i = 0; i < N_VECTORS; i++)
      sum.vectors[i] += self->rows[pass->rows[r]].vectors[i];
  for (int i = 0; i < N_VECTORS; i++) {
    Mask low = sum.vectors[i]<0, high = sum.vectors[i]> FIRST_LIMIT;

    pass->first.vectors[i] = (Vector)(((Mask)sum.vectors[i] & ~low & ~high) |
                                      ((Mask)((Vector){ 0 } + FIRST_LIMIT) & high));
  }

  for (int out = 0; out < N_SECOND; out++)
    pass->second[out] = head->biases[out] + dot(&pass->first, &head->weights[out]);
  for (int out = 0; out < N_SECOND; out++)
    pass->second[out] = CLAMP(pass->second[out], 0, SECOND_LIMIT);
  for (int out = 0; out < N_SECOND; out++)
    logit += pass->second[out] * head->outputs[out];
  return logit;
}

static void
run_backward(Learner *self, const Pass *pass, float step)
{
  FloatHead *head = pass->head;
  FloatLayer change = { 0 };
  guint32 active = 0;

  for (int out = 0; out < N_SECOND; out++)
    active |= (guint32)(pass->second[out] > 0) << out;

  head->output_bias += HEAD_RATE * step;
  foreach (out, active) {
    float unit_step = step * head->outputs[out];

    head->outputs[out] += HEAD_RATE * step * pass->second[out];
    head->biases[out] += HEAD_RATE * unit_step;
    for (int i = 0; i < N_VECTORS; i++) {
      change.vectors[i] += unit_step * head->weights[out].vectors[i];
      head->weights[out].vectors[i] += HEAD_RATE * unit_step * pass->first.vectors[i];
    }
  }

  for (int i = 0; i < N_VECTORS; i++) {
    Mask sloped = (pass->first.vectors[i] > 0) & (pass->first.vectors[i] < FIRST_LIMIT);

    change.vectors[i] = (Vector)((Mask)change.vectors[i] & sloped);
  }
  for (int r = 0; r < pass->n_rows; r++)
    for (int i = 0; i < N_VECTORS; i++)
      self->rows[pass->rows[r]].vectors[i] += change.vectors[i];
}

float
learner_step(Learner *self, const Sample *sample, float rate)
{
  Pass pass;
  int guess;
  float error;

  describe(self, sample, &pass);
  guess = curve_apply(&self->curve, (int)(run_forward(self, &pass) * UNIT_ONE));
  error =
      (float)(CLAMP(sample->target, -VALUE_ESTIMATE_MAX, VALUE_ESTIMATE_MAX) - guess) / VALUE_WIN;
  run_backward(self, &pass, rate * error);
  return error;
}

static void
export_layer(const FloatLayer *layer, int one, Layer *result)
{
  for (int i = 0; i < N_FIRST; i++)
    result->units[i] = (gint16)quantize(layer->units[i], one, WEIGHT_MAX);
}

void
learner_export(const Learner *self, Network *network)
{
  for (int row = 0; row < N_ROWS; row++)
    export_layer(&self->rows[row], UNIT_ONE, &network->rows[row]);

  for (int h = 0; h < N_HEADS; h++) {
    const FloatHead *head = &self->heads[h];
    Head *result = &network->heads[h];

    for (int out = 0; out < N_SECOND; out++) {
      export_layer(&head->weights[out], WEIGHT_ONE, &result->weights[out]);

      result->biases[out] = quantize(head->biases[out], BIAS_ONE, 16 * BIAS_ONE) + ROUNDING;
      result->outputs[out] = quantize(head->outputs[out], WEIGHT_ONE, WEIGHT_MAX);
    }
    result->output_bias = quantize(head->output_bias, BIAS_ONE, 16 * BIAS_ONE) + ROUNDING;
  }
}

static void
import_layer(const Layer *layer, float one, FloatLayer *result)
{
  for (int i = 0; i < N_FIRST; i++)
    result->units[i] = (float)layer->units[i] / one;
}

static float
import_bias(gint32 bias)
{
  return (float)(bias - ROUNDING) / BIAS_ONE;
}

void
learner_import(Learner *self, const Network *network)
{
  for (int row = 0; row < N_ROWS; row++)
    import_layer(&network->rows[row], UNIT_ONE, &self->rows[row]);

  for (int h = 0; h < N_HEADS; h++) {
    const Head *head = &network->heads[h];
    FloatHead *result = &self->heads[h];

    for (int out = 0; out < N_SECOND; out++) {
      import_layer(&head->weights[out], WEIGHT_ONE, &result->weights[out]);
      result->biases[out] = import_bias(head->biases[out]);
      result->outputs[out] = (float)head->outputs[out] / WEIGHT_ONE;
    }
    result->output_bias = import_bias(head->output_bias);
  }
}
