/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player's turn in the tree. */

#pragma once

#include "search-private.h"

typedef struct {
  const State *state;
  int depth;
  int alpha;
  int beta;
  int best;
  Move best_move;
  /* The evaluation of the position. It is known at a depth of 1. */
  int estimate;
  int n_tried;
  gboolean is_root;
} Node;

/* Returns whether the value is good enough to end the node. */
static inline gboolean
node_offer(Node *node, Move move, int value)
{
  if (value > node->best) {
    node->best = value;
    if (value > node->alpha || node->best_move == MOVE_NONE)
      node->best_move = move;
    node->alpha = MAX(node->alpha, value);
  }
  return value >= node->beta;
}

/* After the first move, the others are only asked whether they are better, and less deeply. */
static inline gboolean
node_try(Node *node, Search *self, Move move, int reduction)
{
  int alpha = node->alpha;
  int value = alpha + 1;

  if (reduction > 0)
    value = search_move(self, node->state, move, node->depth - reduction, alpha, alpha + 1);
  if (value > alpha && node->n_tried > 0 && node->beta > alpha + 1 && node->depth > 1)
    value = search_move(self, node->state, move, node->depth, alpha, alpha + 1);
  if (value > alpha)
    value = search_move(self, node->state, move, node->depth, alpha, node->beta);

  node->n_tried++;
  return self->budget->spent || node_offer(node, move, value);
}

/* Tries @first, unless it is MOVE_NONE, and then the moves that the policy thinks worth it. */
void node_expand_selectively(Node *node, Search *self, Move first);
