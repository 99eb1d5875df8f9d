/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the search has found about positions that it may meet again. */

#pragma once

#include "rules.h"

enum {
  BOUND_LOWER = 1,
  BOUND_UPPER = 2,
  BOUND_EXACT = BOUND_LOWER | BOUND_UPPER,
};

typedef struct {
  guint64 key;
  gint16 value;
  Move move;
  guint8 depth;
  guint8 bound;
  guint16 generation;
} Entry;

typedef struct {
  Entry *entries;
  gsize size;
  /* Entries of earlier turns give way to new ones. */
  guint16 generation;
} HashTable;

/* A key has two places: the first keeps the deeper search, the second the latest. */
static inline Entry *
hash_table_find_pair(const HashTable *self, guint64 key)
{
  return &self->entries[key & (self->size - 2)];
}

static inline const Entry *
hash_table_probe(const HashTable *self, guint64 key)
{
  const Entry *pair = hash_table_find_pair(self, key);

  if (pair[0].key == key)
    return &pair[0];
  return pair[1].key == key ? &pair[1] : NULL;
}

static inline void
hash_table_store(HashTable *self, Entry entry)
{
  Entry *place = hash_table_find_pair(self, entry.key);

  if (place->key != entry.key && place->generation == self->generation &&
      place->depth > entry.depth)
    place++;
  entry.generation = self->generation;
  *place = entry;
}
