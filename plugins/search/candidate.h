/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules.h"

typedef struct {
  Move move;
  int score;
} Candidate;

/* The index of the first of the highest scores. */
static inline int
find_highest(const int *scores, int count)
{
  int highest = G_MININT, index = 0;

  for (int i = 0; i < count; i++)
    highest = MAX(highest, scores[i]);
  while (scores[index] != highest)
    index++;
  return index;
}

/* Best first. Equal scores keep their order, which qsort() would not promise. */
static inline void
sort_candidates(Candidate *candidates, int count)
{
  for (int i = 1; i < count; i++) {
    Candidate held = candidates[i];
    int place = i;

    for (; place > 0 && candidates[place - 1].score < held.score; place--)
      candidates[place] = candidates[place - 1];
    candidates[place] = held;
  }
}
