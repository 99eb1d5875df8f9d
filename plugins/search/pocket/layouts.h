/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A set of the layouts of a few pieces, as one bit for each.
 *
 * A word holds the points of the last piece, and the points of the others are the digits of the
 * word's index. A slab is the words that have the first piece on one point. By symmetry only the
 * slabs of an eighth of the board are worked on, and the memory of the others is never touched. */

#pragma once

#include "rules.h"

/* a1, b1, c1, b2, c2 and c3. */
#define BASIC_POINTS 0x10c7U

typedef struct {
  int n_pieces;
  gsize slab_size;
  Points *words;
} Layouts;

Layouts *layouts_new(int n_pieces);
void layouts_free(Layouts *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Layouts, layouts_free)

void layouts_clear(Layouts *self);
/* Makes @self the layouts from which one of @movers, a set of indices, has a step into @goals. */
void layouts_find_origins(Layouts *self, const Layouts *goals, guint movers);
/* Makes @self the rest of @whole. Of two results, one within the other, the larger returns more. */
guint64 layouts_complement(Layouts *self, const Layouts *whole);
/* Fills the other slabs from the basic ones. */
void layouts_expand(Layouts *self);
gboolean layouts_contain(const Layouts *self, const int *points);
