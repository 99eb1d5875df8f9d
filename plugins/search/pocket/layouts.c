/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "layouts.h"

#define CHUNK_BITS 9
#define N_CHUNKS 3

/* A symmetry, as tables. */
typedef struct {
  int points[N_POINTS];
  Points chunks[N_CHUNKS][1 << CHUNK_BITS];
} Symmetry;

Layouts *
layouts_new(int n_pieces)
{
  Layouts *self = g_new(Layouts, 1);

  *self = (Layouts){ n_pieces, 1 };
  for (int piece = 2; piece < n_pieces; piece++)
    self->slab_size *= N_POINTS;
  self->words = g_new0(Points, N_POINTS * self->slab_size);
  return self;
}

void
layouts_free(Layouts *self)
{
  g_free(self->words);
  g_free(self);
}

static Points *
get_slab(const Layouts *self, gsize point)
{
  return self->words + point * self->slab_size;
}

void
layouts_clear(Layouts *self)
{
  foreach (point, BASIC_POINTS)
    memset(get_slab(self, point), 0, self->slab_size * sizeof(Points));
}

static void
symmetry_init(Symmetry *self, int symmetry)
{
  for (int point = 0; point < N_POINTS; point++)
    self->points[point] = point_transform(point, symmetry);
  memset(self->chunks, 0, sizeof self->chunks);
  for (int point = 0; point < N_POINTS; point++) {
    Points *chunk = self->chunks[point / CHUNK_BITS];
    int bit = 1 << point % CHUNK_BITS;

    for (int lower = 0; lower < bit; lower++)
      chunk[bit + lower] = chunk[lower] | POINT(self->points[point]);
  }
}

static inline Points
symmetry_apply(const Symmetry *self, Points set)
{
  const Points mask = (1 << CHUNK_BITS) - 1;

  return self->chunks[0][set & mask] | self->chunks[1][set >> CHUNK_BITS & mask] |
         self->chunks[2][set >> 2 * CHUNK_BITS];
}

/* With a reflection, @to may be @from. */
static void
add_image(Points *to, const Points *from, gsize size, const Symmetry *symmetry)
{
  gsize part = size / N_POINTS;

  if (size == 1)
    *to |= symmetry_apply(symmetry, *from);
  for (int point = 0; part == 1 && point < N_POINTS; point++)
    to[symmetry->points[point]] |= symmetry_apply(symmetry, from[point]);
  for (int point = 0; part > 1 && point < N_POINTS; point++)
    add_image(to + symmetry->points[point] * part, from + point * part, part, symmetry);
}

static inline void
add_words(Points *restrict to, const Points *restrict from, gsize size)
{
  for (gsize i = 0; i < size; i++)
    to[i] |= from[i];
}

/* For a piece whose point is the digit worth @stride words. */
static inline void
add_origins(Points *restrict to, const Points *restrict from, gsize size, gsize stride)
{
  for (gsize start = 0; start < size; start += N_POINTS * stride)
    for (gsize origin = 0; origin < N_POINTS; origin++)
      foreach (target, neighbors[origin])
        add_words(to + start + origin * stride, from + start + target * stride, stride);
}

/* The same for the lowest digit, where the loops would cost more than the work. */
static inline void
add_nearest_origins(Points *restrict to, const Points *restrict from, gsize size)
{
  for (gsize start = 0; start < size; start += N_POINTS) {
#pragma GCC unroll 25
    for (gsize origin = 0; origin < N_POINTS; origin++)
#pragma GCC unroll 25
      for (gsize target = 0; target < N_POINTS; target++)
        to[start + origin] |= neighbors[origin] >> target & 1 ? from[start + target] : 0;
  }
}

/* A step of the first piece out of the basic points is the reflection of one within them. */
static void
add_origins_of_first(Layouts *self, const Layouts *goals, int point)
{
  static const int reflections[] = { 4, 1, 2 };
  Points *slab = get_slab(self, point);

  foreach (target, neighbors[point] & BASIC_POINTS)
    add_words(slab, get_slab(goals, target), self->slab_size);
  for (gsize i = 0; i < G_N_ELEMENTS(reflections); i++) {
    Symmetry symmetry;

    if (point_transform(point, reflections[i]) != point)
      continue;
    symmetry_init(&symmetry, reflections[i]);
    add_image(slab, slab, self->slab_size, &symmetry);
  }
}

FOR_EACH_PROCESSOR void
layouts_find_origins(Layouts *self, const Layouts *goals, guint movers)
{
  int last = self->n_pieces - 1;

  foreach (point, BASIC_POINTS) {
    Points *restrict to = get_slab(self, point);
    const Points *restrict from = get_slab(goals, point);
    Points last_moves = movers >> last & 1 ? ALL_POINTS : 0;
    gsize size = self->slab_size, stride = size;

    for (gsize i = 0; i < size; i++)
      to[i] = spread(from[i]) & last_moves;
    for (int piece = 1; piece < last; piece++) {
      stride /= N_POINTS;
      if (!(movers >> piece & 1))
        continue;
      if (stride == 1)
        add_nearest_origins(to, from, size);
      else if (stride == N_POINTS) /* The constant lets the compiler do without a loop. */
        add_origins(to, from, size, N_POINTS);
      else
        add_origins(to, from, size, stride);
    }
  }
  if (movers & 1)
    foreach (point, BASIC_POINTS)
      add_origins_of_first(self, goals, (int)point);
}

FOR_EACH_PROCESSOR guint64
layouts_complement(Layouts *self, const Layouts *whole)
{
  guint64 sum = 0;

  foreach (point, BASIC_POINTS) {
    Points *restrict slab = get_slab(self, point);
    const Points *restrict all = get_slab(whole, point);

    for (gsize i = 0, size = self->slab_size; i < size; i++)
      sum += slab[i] = all[i] & ~slab[i];
  }
  return sum;
}

/* One that takes @point to a basic point. */
static int
find_symmetry(int point)
{
  int symmetry = 0;

  while (!(BASIC_POINTS >> point_transform(point, symmetry) & 1))
    symmetry++;
  return symmetry;
}

void
layouts_expand(Layouts *self)
{
  Points filled = BASIC_POINTS;

  for (int number = 1; number < N_SYMMETRIES; number++) {
    Symmetry symmetry;

    symmetry_init(&symmetry, number);
    foreach (point, BASIC_POINTS) {
      int image = symmetry.points[point];

      if (!(filled >> image & 1))
        add_image(get_slab(self, image), get_slab(self, point), self->slab_size, &symmetry);
      filled |= POINT(image);
    }
  }
}

gboolean
layouts_contain(const Layouts *self, const int *points)
{
  int symmetry = find_symmetry(points[0]);
  gsize index = 0;

  for (int piece = 0; piece < self->n_pieces - 1; piece++)
    index = index * N_POINTS + point_transform(points[piece], symmetry);
  return self->words[index] >> point_transform(points[self->n_pieces - 1], symmetry) & 1;
}
