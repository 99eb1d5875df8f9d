/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The learned networks. They are all integers, so every machine and vector path agrees exactly. */

#pragma once

#include "move-inputs.h"

/* Units count in 512ths and the weights of a head in 1024ths. The limits keep sums in range. */
#define UNIT_ONE 512
#define WEIGHT_SHIFT 10
#define WEIGHT_MAX 4095
#define FIRST_MAX 2047
#define SECOND_MAX 8191
#define LOGIT_MAX (10 * UNIT_ONE)

typedef struct {
  _Alignas(64) gint16 units[N_FIRST];
} Layer;

typedef struct {
  Layer weights[N_SECOND];
  gint32 biases[N_SECOND];
  gint32 outputs[N_SECOND];
  gint32 output_bias;
} Head;

typedef gint16 PolicyUnits __attribute__((vector_size(16)));

/* The policy is a second, small network, which tells how likely each move is to be the best. Its
 * rating is the sum of the pros that are above zero, less that of such cons. */
typedef struct {
  PolicyUnits pros;
  PolicyUnits cons;
} PolicyLayer;

typedef struct {
  PolicyLayer rows[N_POLICY_ROWS];
} Policy;

/* A weights file is this structure, little-endian. */
typedef struct {
  Layer rows[N_ROWS];
  Head heads[N_HEADS];
  Policy policy;
} Network;

/* The arithmetic, once for each set of vector instructions. */
typedef struct {
  const char *name;
  void (*add_rows)(const Network *network, const Layer *start, const Row *rows, int count,
                   Layer *sum);
  /* Returns the log odds of a win, times UNIT_ONE. */
  int (*run_head)(const Head *head, const Layer *first);
} Kernel;

#define MAX_KERNELS 4

extern const Kernel scalar_kernel;

/* The network that was trained for the nearest preset. */
const Network *network_for_variant(const FanqiVariant *variant);

/* Lists the kernels that this processor can run, from the scalar one to the fastest. */
int kernel_list(const Kernel **kernels);

static inline int
head_finish(const Head *head, const gint32 *sums)
{
  gint32 total = head->output_bias;

  for (int i = 0; i < N_SECOND; i++) {
    gint32 unit = (sums[i] + head->biases[i]) >> WEIGHT_SHIFT;

    total += CLAMP(unit, 0, SECOND_MAX) * head->outputs[i];
  }
  return total >> WEIGHT_SHIFT;
}
