/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the search has found about positions that it may meet again. */

#pragma once

#include "rules.h"

enum {
  BOUND_NONE = 0,
  BOUND_LOWER = 1,
  BOUND_UPPER = 2,
  BOUND_EXACT = BOUND_LOWER | BOUND_UPPER,
};

typedef union {
  struct {
    gint16 value;
    Move move;
    guint8 depth;
    guint8 bound;
    guint16 generation;
  };
  guint64 bits;
} Entry;

/* Threads share the table without a lock. The key is stored XORed with the entry, so that halves of
 * two different writes match no position. */
typedef struct {
  guint64 check;
  guint64 bits;
} Slot;

typedef struct {
  Slot *slots;
  gsize size;
  /* Entries of earlier turns give way to new ones. */
  guint16 generation;
} HashTable;

/* Tells whether the entry is that of @key. */
static inline gboolean
slot_read(const Slot *self, guint64 key, Entry *entry)
{
  entry->bits = __atomic_load_n(&self->bits, __ATOMIC_RELAXED);
  return (__atomic_load_n(&self->check, __ATOMIC_RELAXED) ^ entry->bits) == key;
}

/* A key has two places: the first keeps the deeper search, the second the latest. */
static inline Slot *
hash_table_find_pair(const HashTable *self, guint64 key)
{
  return &self->slots[key & (self->size - 2)];
}

/* A position that is not there gets an entry with no bound and no move. */
static inline Entry
hash_table_probe(const HashTable *self, guint64 key)
{
  const Slot *pair = hash_table_find_pair(self, key);
  Entry entry;

  if (slot_read(&pair[0], key, &entry) || slot_read(&pair[1], key, &entry))
    return entry;
  return (Entry){ .move = MOVE_NONE };
}

static inline void
hash_table_store(HashTable *self, guint64 key, Entry entry)
{
  Slot *slot = hash_table_find_pair(self, key);
  Entry old;

  if (!slot_read(slot, key, &old) && old.generation == self->generation && old.depth > entry.depth)
    slot++;
  entry.generation = self->generation;
  __atomic_store_n(&slot->bits, entry.bits, __ATOMIC_RELAXED);
  __atomic_store_n(&slot->check, key ^ entry.bits, __ATOMIC_RELAXED);
}
