/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pieces are described in batches, a lane for each, by code without branches. The compiler then
 * works on all the lanes at once. Rows are copied out for every lane, so a list has room to spare.
 */

#pragma once

#include "inputs.h"

#define N_LANES 8
#define FOR_EACH_LANE(lane) NOT_UNROLLED_FOR (lane, N_LANES)
/* A lane returns its rows side by side in a word. */
#define ROW_BITS 16

/* Each of N_LANES @words is filled with rows. Returns how many are in the first @n_used. */
static inline int
copy_lanes(const Points *words, int n_used, Row *rows)
{
  memcpy(rows, words, N_LANES * sizeof *words);
  return n_used * (int)(sizeof *words / sizeof *rows);
}
