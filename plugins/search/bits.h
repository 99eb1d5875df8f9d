/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sets as bits, and hashing. */

#pragma once

#include <glib.h>

/* Runs over the numbers of the bits in a set. */
#define foreach(name, set)                                                                         \
  for (__typeof__((set) + 0U) name##_rest = (set), (name) = 0;                                     \
       name##_rest != 0 && ((name) = first_bit(name##_rest), TRUE);                                \
       name##_rest &= name##_rest - 1)

/* The count is taken first, since GCC cannot unroll a loop whose condition a sanitizer checks. */
#define COUNTED_FOR(i, count) for (int(i) = 0, i##_end = (count); (i) < i##_end; (i)++)
#define UNROLLED_FOR(i, count) _Pragma("GCC unroll 32") COUNTED_FOR (i, count)
#define NOT_UNROLLED_FOR(i, count) _Pragma("GCC unroll 1") COUNTED_FOR (i, count)

/* The set must not be empty. */
#define first_bit(set) (sizeof(set) > 4 ? __builtin_ctzll(set) : __builtin_ctz(set))
#define last_bit(set) (63 - __builtin_clzll(set))

/* Builds a function three times, so that newer processors get their own instructions. The loader
 * chooses one, which it would do before ThreadSanitizer has started. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__AVX2__) &&      \
    !defined(__SANITIZE_THREAD__)
#define FOR_EACH_PROCESSOR                                                                         \
  __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"), flatten))
#else
#define FOR_EACH_PROCESSOR
#endif

/* Compilers know this form, and use one instruction where there is one. Their own built-in
 * function would be a call where there is none. */
static inline int
count_bits(guint64 set)
{
  set -= (set >> 1) & 0x5555555555555555U;
  set = (set & 0x3333333333333333U) + ((set >> 2) & 0x3333333333333333U);
  return (int)((((set + (set >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U) >> 56);
}

/* These keep the type of the set, so that a loop over sets turns into vector instructions. */
#define has_any(set) ((__typeof__((set) + 0U))((set) != 0))
#define without_first(set) ((set) & ((set)-1))
#define count_to_two(set) (has_any(set) + has_any(without_first(set)))
#define count_to_three(set) (has_any(set) + count_to_two(without_first(set)))
#define count_to_four(set) (has_any(set) + count_to_three(without_first(set)))

/* Makes every bit of the result depend on every bit given. The odd constants are SplitMix64's. */
static inline guint64
hash_mix(guint64 bits)
{
  bits = (bits ^ (bits >> 32)) * 0x9e3779b97f4a7c15U;
  bits = (bits ^ (bits >> 29)) * 0xbf58476d1ce4e5b9U;
  return bits ^ (bits >> 32);
}
