/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "evaluator.h"

#define N_CACHED_MATERIALS 1024
/* About 92%. */
#define NOISELESS_LOGIT (5 * UNIT_ONE / 2)

/* The sum of the rows that steps leave alone, which most of a search's positions share. */
typedef struct {
  Layer sum;
  PolicyLayer policy_sum;
  Pieces alive;
  Pieces pool;
  Points face_down;
  guint8 turn_code;
  Material material;
} CachedMaterial;

struct Evaluator {
  const Network *network;
  const Kernel *kernel;
  int noise;
  Curve curve;
  CachedMaterial cache[N_CACHED_MATERIALS];
};

/* A logistic curve with a slight slope added, so that lopsided positions still differ. */
void
curve_init(Curve *self)
{
  const gint64 one = 1 << 30;
  const gint64 decay_per_step = 1071646719; /* one * exp(-1 / UNIT_ONE) */
  const int slope = 16;
  const int height = VALUE_ESTIMATE_MAX - LOGIT_MAX / slope;
  gint64 odds_against = one;

  for (int logit = 0; logit <= LOGIT_MAX; logit++) {
    self->values[logit] =
        (gint16)(height * (one - odds_against) / (one + odds_against) + logit / slope);
    odds_against = odds_against * decay_per_step / one;
  }
}

static inline PolicyLayer
add_policy_rows(const Policy *policy, PolicyLayer sum, const Row *rows, int count)
{
  for (int r = 0; r < count; r++) {
    sum.pros += policy->rows[rows[r]].pros;
    sum.cons += policy->rows[rows[r]].cons;
  }
  return sum;
}

static const CachedMaterial *
look_up_material(Evaluator *self, const State *state)
{
  static const Layer zero;
  guint turn_code = state_turn_code(state);
  guint64 key = hash_mix(((guint64)state->alive << 6 | turn_code) +
                         (guint64)state->pool * G_MAXUINT32 + ((guint64)state->face_down << 3));
  CachedMaterial *entry = &self->cache[key % N_CACHED_MATERIALS];

  if (entry->alive != state->alive || entry->pool != state->pool ||
      entry->face_down != state->face_down || entry->turn_code != turn_code) {
    Row rows[MAX_ACTIVE_ROWS];
    int count = inputs_of_material(state, &entry->material, rows);

    self->kernel->add_rows(self->network, &zero, rows, count, &entry->sum);
    entry->policy_sum = add_policy_rows(&self->network->policy, (PolicyLayer){ 0 }, rows, count);
    entry->alive = state->alive;
    entry->pool = state->pool;
    entry->face_down = state->face_down;
    entry->turn_code = turn_code;
  }
  return entry;
}

/* In Banqi and Junqi the noise fades as a lead grows. Steps towards a win change the value so
 * little that noise would hide them. */
static int
noise_at(const Evaluator *self, int logit)
{
  if (COUNT_DECIDES)
    return self->noise;
  return self->noise * CLAMP(NOISELESS_LOGIT - ABS(logit), 0, UNIT_ONE) / UNIT_ONE;
}

/* @topic gives each reveal of a position its own noise. */
static int
run_head(Evaluator *self, const State *state, int head, const Layer *first, int topic)
{
  int logit = self->kernel->run_head(&self->network->heads[head], first);

  if (self->noise > 0) {
    int noise = noise_at(self, logit);

    logit += (int)(hash_mix(state_layout_key(state) + topic) % (2 * noise + 1)) - noise;
  }
  return curve_apply(&self->curve, logit);
}

int
evaluate(Evaluator *self, const State *state)
{
  const CachedMaterial *cached = look_up_material(self, state);
  Row rows[MAX_ACTIVE_ROWS];
  int count = inputs_of_pieces(state, &cached->material, rows);
  Layer first;

  count += inputs_of_quiet_count(state, rows + count);
  self->kernel->add_rows(self->network, &cached->sum, rows, count, &first);
  return run_head(self, state, cached->material.head, &first, OFF_BOARD);
}

/* What losing the piece on @point as its turn ends would cost the actor. */
static int
evaluate_loss(Evaluator *self, const State *state, int point)
{
  State next = *state;
  int with, without;

  next.turn = !state->turn;
  next.quiet = 0;
  next.chain_point = OFF_BOARD;
  with = evaluate(self, &next);
  state_remove_piece(&next, point);
  if (!state_is_settled(&next, &without))
    without = evaluate(self, &next);
  return MAX(without - with, 0);
}

/* No network has learned that a failed blind attack is fatal, so its cost is taken off here. */
static void
charge_for_failures(Evaluator *self, const State *state, const Move *moves, int n_moves,
                    int *values)
{
  for (int i = 0; i < n_moves && !move_is_flip(moves[i]); i++) {
    int fatal = count_bits(army_of(state->pool, !state->turn) & ~state_find_prey(state, moves[i]));

    if (fatal > 0)
      values[i] -= evaluate_loss(self, state, move_origin(moves[i])) * fatal /
                   MAX(count_bits(state->pool), 1);
    values[i] = MAX(values[i], -VALUE_ESTIMATE_MAX);
  }
}

void
evaluate_reveals(Evaluator *self, const State *state, const Move *moves, int n_moves, int *values)
{
  const CachedMaterial *cached = look_up_material(self, state);
  Row rows[MAX_ACTIVE_ROWS];
  int count = inputs_of_pieces(state, &cached->material, rows);
  Layer shared, first;

  self->kernel->add_rows(self->network, &cached->sum, rows, count, &shared);
  for (int i = 0; i < n_moves; i++) {
    int topic = move_is_flip(moves[i]) ? move_target(moves[i]) : N_MOVE_CODES + moves[i];

    count = inputs_of_reveal(state, &cached->material, moves[i], rows);
    self->kernel->add_rows(self->network, &shared, rows, count, &first);
    values[i] = run_head(self, state, head_of_reveal(&cached->material, moves[i]), &first, topic);
  }
  if (rules_have(state->rules, FANQI_OPTION_FATAL))
    charge_for_failures(self, state, moves, n_moves, values);
}

void
evaluator_rate_moves(Evaluator *self, const State *state, const Move *moves, int n_moves,
                     int *ratings)
{
  const Policy *policy = &self->network->policy;
  const CachedMaterial *cached = look_up_material(self, state);
  MoveRows move_rows[MAX_MOVES];

  inputs_of_moves(state, &cached->material, moves, n_moves, move_rows);
  for (int i = 0; i < n_moves; i++) {
    PolicyLayer sum = add_policy_rows(policy, cached->policy_sum, move_rows[i].rows, N_MOVE_ROWS);
    PolicyUnits net = (sum.pros & (sum.pros > 0)) - (sum.cons & (sum.cons > 0));

    net += __builtin_shufflevector(net, net, 4, 5, 6, 7, 0, 1, 2, 3);
    net += __builtin_shufflevector(net, net, 2, 3, 0, 1, 6, 7, 4, 5);
    ratings[i] = net[0] + net[1];
  }
}

Evaluator *
evaluator_new(const Network *network, const Kernel *kernel, int noise)
{
  Evaluator *self = g_aligned_alloc0(1, sizeof *self, _Alignof(Evaluator));
  const Kernel *kernels[MAX_KERNELS];

  self->network = network;
  self->kernel = kernel ? kernel : kernels[kernel_list(kernels) - 1];
  self->noise = noise;
  curve_init(&self->curve);
  return self;
}

Evaluator *
evaluator_copy(const Evaluator *self)
{
  return evaluator_new(self->network, self->kernel, self->noise);
}

void
evaluator_free(Evaluator *self)
{
  g_aligned_free(self);
}
