/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "policy-learner.h"

#include "floats.h"

/* The material has some ten times as many rows as a move, and all the moves share them. */
#define MATERIAL_RATE 0.02F
/* Pros and cons can grow together and change no rating, until they no longer fit their integers.
 * So each step shrinks the rows that it changes, by this share of the learning rate. */
#define DECAY 0.001F
/* A move whose chance is this near to the truth is not worth a step. */
#define LEAST_ERROR 0.002F

typedef struct {
  Vector pros;
  Vector cons;
} FloatLayer;

G_STATIC_ASSERT(sizeof(Vector) / sizeof(float) == sizeof(PolicyUnits) / sizeof(gint16));

struct PolicyLearner {
  FloatLayer rows[N_POLICY_ROWS];
};

/* The activations of one sample. */
typedef struct {
  FloatLayer sums[MAX_MOVES];
  Row rows[MAX_ACTIVE_ROWS];
  int n_rows;
  Move moves[MAX_MOVES];
  MoveRows move_rows[MAX_MOVES];
  float chances[MAX_MOVES];
  int n_moves;
} Pass;

PolicyLearner *
policy_learner_new(Rng *rng)
{
  PolicyLearner *self = g_aligned_alloc0(1, sizeof *self, _Alignof(PolicyLearner));

  for (int row = N_ROWS; row < N_POLICY_ROWS; row++) {
    for (int i = 0; i < LANES; i++) {
      self->rows[row].pros[i] = 0.01F + random_weight(rng, 0.05F);
      self->rows[row].cons[i] = 0.01F + random_weight(rng, 0.05F);
    }
  }
  return self;
}

void
policy_learner_free(PolicyLearner *self)
{
  g_aligned_free(self);
}

static void
add_rows(const PolicyLearner *self, const Row *rows, int count, FloatLayer *sum)
{
  for (int r = 0; r < count; r++) {
    sum->pros += self->rows[rows[r]].pros;
    sum->cons += self->rows[rows[r]].cons;
  }
}

static void
change_rows(PolicyLearner *self, const Row *rows, int count, const FloatLayer *change, float rate)
{
  for (int r = 0; r < count; r++) {
    FloatLayer *row = &self->rows[rows[r]];

    row->pros += change->pros - DECAY * rate * row->pros;
    row->cons += change->cons - DECAY * rate * row->cons;
  }
}

/* Near enough to exp() for @power up to 0, and the same on every machine. */
static float
approximate_exp(float power)
{
  float result = 1 + MAX(power, -20) / 256;

  for (int i = 0; i < 8; i++)
    result *= result;
  return result;
}

static void
run_forward(const PolicyLearner *self, Pass *pass)
{
  FloatLayer shared = { 0 };
  float top = -G_MAXFLOAT, total = 0;

  add_rows(self, pass->rows, pass->n_rows, &shared);
  for (int m = 0; m < pass->n_moves; m++) {
    FloatLayer *sum = &pass->sums[m];
    Vector net;

    *sum = shared;
    add_rows(self, pass->move_rows[m].rows, N_MOVE_ROWS, sum);
    net = (Vector)((Mask)sum->pros & (sum->pros > 0)) - (Vector)((Mask)sum->cons & (sum->cons > 0));
    pass->chances[m] = add_lanes(&net);
    top = MAX(top, pass->chances[m]);
  }
  for (int m = 0; m < pass->n_moves; m++)
    total += pass->chances[m] = approximate_exp(pass->chances[m] - top);
  for (int m = 0; m < pass->n_moves; m++)
    pass->chances[m] /= total;
}

static void
run_backward(PolicyLearner *self, const Pass *pass, Move best, float rate)
{
  FloatLayer shared = { 0 };

  for (int m = 0; m < pass->n_moves; m++) {
    float error = (float)(pass->moves[m] == best) - pass->chances[m];
    Vector step = (Vector){ 0 } + rate * error;
    FloatLayer change = { (Vector)((Mask)step & (pass->sums[m].pros > 0)),
                          (Vector)((Mask)-step & (pass->sums[m].cons > 0)) };

    if (ABS(error) < LEAST_ERROR)
      continue;
    change_rows(self, pass->move_rows[m].rows, N_MOVE_ROWS, &change, rate);
    shared.pros += MATERIAL_RATE * change.pros;
    shared.cons += MATERIAL_RATE * change.cons;
  }
  change_rows(self, pass->rows, pass->n_rows, &shared, rate);
}

void
policy_learner_step(PolicyLearner *self, const Sample *sample, float rate)
{
  const State *state = &sample->state;
  Material material;
  Pass pass;

  pass.n_moves = state_list_sure_moves(state, pass.moves);
  if (state->pool != 0)
    pass.moves[pass.n_moves++] = MOVE_ANY_REVEAL;
  pass.n_rows = inputs_of_material(state, &material, pass.rows);
  inputs_of_moves(state, &material, pass.moves, pass.n_moves, pass.move_rows);

  run_forward(self, &pass);
  run_backward(self, &pass, move_reveals(sample->best, state) ? MOVE_ANY_REVEAL : sample->best,
               rate);
}

void
policy_learner_import(PolicyLearner *self, const Policy *policy)
{
  for (int row = 0; row < N_POLICY_ROWS; row++) {
    self->rows[row].pros = __builtin_convertvector(policy->rows[row].pros, Vector) / UNIT_ONE;
    self->rows[row].cons = __builtin_convertvector(policy->rows[row].cons, Vector) / UNIT_ONE;
  }
}

void
policy_learner_export(const PolicyLearner *self, Policy *policy)
{
  for (int row = 0; row < N_POLICY_ROWS; row++) {
    for (int i = 0; i < LANES; i++) {
      policy->rows[row].pros[i] = (gint16)quantize(self->rows[row].pros[i], UNIT_ONE, WEIGHT_MAX);
      policy->rows[row].cons[i] = (gint16)quantize(self->rows[row].cons[i], UNIT_ONE, WEIGHT_MAX);
    }
  }
}
