/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge.h"

#define N_CACHED_MATERIALS 256

/* The sum of the rows that steps leave alone, which most of a search's positions share. */
typedef struct {
  Layer sum;
  guint64 pieces;
  guint32 setting;
  Material material;
} CachedMaterial;

typedef struct {
  Judge judge;
  const Network *network;
  const Kernel *kernel;
  int noise;
  Curve curve;
  CachedMaterial cache[N_CACHED_MATERIALS];
} NetworkJudge;

/* A logistic curve with a slight slope added, so that lopsided positions still differ. */
void
curve_init(Curve *self)
{
  const gint64 one = 1 << 30;
  const gint64 decay_per_step = 1071646719; /* one * exp(-1 / UNIT_ONE) */
  const int slope = 16;
  const int height = VALUE_GUESS_MAX - LOGIT_MAX / slope;
  gint64 odds_against = one;

  for (int logit = 0; logit <= LOGIT_MAX; logit++) {
    self->values[logit] =
        (gint16)(height * (one - odds_against) / (one + odds_against) + logit / slope);
    odds_against = odds_against * decay_per_step / one;
  }
}

static const CachedMaterial *
look_up_material(NetworkJudge *self, const State *state)
{
  static const Layer zero;
  guint64 pieces = (guint64)state->alive << 32 | state->pool;
  guint32 setting = state->face_down << 6 | state->last_flips[0] << 4 | state->last_flips[1] << 2 |
                    state->open << 1 | state->turn;
  CachedMaterial *entry =
      &self->cache[scramble(pieces + ((guint64)setting << 20)) % N_CACHED_MATERIALS];

  if (entry->pieces != pieces || entry->setting != setting) {
    Row rows[MAX_ACTIVE_ROWS];
    int count = inputs_of_material(state, &entry->material, rows);

    self->kernel->add_rows(self->network, &zero, rows, count, &entry->sum);
    entry->pieces = pieces;
    entry->setting = setting;
  }
  return entry;
}

static int
conclude(NetworkJudge *self, const State *state, int head, const Layer *first, int topic)
{
  int logit = self->kernel->run_head(&self->network->heads[head], first);

  if (self->noise > 0)
    logit += (int)(scramble(state_layout_key(state) + topic) % (2 * self->noise + 1)) - self->noise;
  return curve_apply(&self->curve, logit);
}

static int
judge_value(Judge *judge, const State *state)
{
  NetworkJudge *self = (NetworkJudge *)judge;
  const CachedMaterial *cached = look_up_material(self, state);
  Row rows[MAX_ACTIVE_ROWS];
  int count = inputs_of_pieces(state, &cached->material, rows);
  Layer first;

  count += inputs_of_quiet_count(state, rows + count);
  self->kernel->add_rows(self->network, &cached->sum, rows, count, &first);
  return conclude(self, state, cached->material.head, &first, OFF_BOARD);
}

static void
judge_flip_values(Judge *judge, const State *state, int *values)
{
  NetworkJudge *self = (NetworkJudge *)judge;
  const CachedMaterial *cached = look_up_material(self, state);
  Row rows[MAX_ACTIVE_ROWS];
  int count = inputs_of_pieces(state, &cached->material, rows);
  Layer shared, first;

  self->kernel->add_rows(self->network, &cached->sum, rows, count, &shared);
  foreach (point, state->face_down) {
    count = inputs_of_flip(state, &cached->material, (int)point, rows);
    self->kernel->add_rows(self->network, &shared, rows, count, &first);
    values[point] =
        conclude(self, state, cached->material.head + HEAD_FLIP_OFFSET, &first, (int)point);
  }
}

Judge *
network_judge_new(const Network *network, const Kernel *kernel, int noise)
{
  NetworkJudge *self = g_aligned_alloc0(1, sizeof *self, _Alignof(NetworkJudge));
  const Kernel *kernels[MAX_KERNELS];

  self->judge = (Judge){ judge_value, judge_flip_values };
  self->network = network;
  self->kernel = kernel ? kernel : kernels[kernel_list(kernels) - 1];
  self->noise = noise;
  curve_init(&self->curve);
  return &self->judge;
}

void
judge_free(Judge *judge)
{
  g_aligned_free(judge);
}
