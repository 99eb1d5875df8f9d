/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The reference that the vector kernels must match. It is built with vectorisation off. */

#include "network.h"

static void
add_rows(const Network *network, const Layer *start, const Row *rows, int count, Layer *sum)
{
  Layer total = *start;

  for (int r = 0; r < count; r++)
    for (int i = 0; i < N_FIRST; i++)
      total.units[i] = (gint16)(total.units[i] + network->rows[rows[r]].units[i]);
  *sum = total;
}

static int
run_head(const Head *head, const Layer *first)
{
  gint32 sums[N_SECOND] = { 0 };

  for (int i = 0; i < N_FIRST; i++) {
    gint32 unit = MIN(first->units[i], FIRST_MAX);

    if (unit > 0)
      for (int out = 0; out < N_SECOND; out++)
        sums[out] += unit * head->weights[out].units[i];
  }
  return head_finish(head, sums);
}

const Kernel scalar_kernel = { "scalar", add_rows, run_head };
