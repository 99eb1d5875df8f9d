/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "network.h"

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

/* Defines the sum of rows for vectors of one width. The running total stays in registers. */
#define DEFINE_ADD_ROWS(name, bytes, target)                                                       \
  target static void name(const Network *network, const Layer *start, const Row *rows, int count,  \
                          Layer *sum)                                                              \
  {                                                                                                \
    typedef guint16 Vector __attribute__((vector_size(bytes), may_alias));                         \
    enum {                                                                                         \
      N_VECTORS = sizeof(Layer) / (bytes)                                                          \
    };                                                                                             \
    Vector total[N_VECTORS];                                                                       \
                                                                                                   \
    UNROLLED_FOR (i, N_VECTORS)                                                                    \
      total[i] = ((const Vector *)start)[i];                                                       \
    for (int r = 0; r < count; r++)                                                                \
      UNROLLED_FOR (i, N_VECTORS)                                                                  \
        total[i] += ((const Vector *)&network->rows[rows[r]])[i];                                  \
    UNROLLED_FOR (i, N_VECTORS)                                                                    \
      ((Vector *)sum)[i] = total[i];                                                               \
  }

#if defined(__x86_64__)

#define AVX2 __attribute__((target("avx2")))
#define AVX512 __attribute__((target("avx512bw,avx512vnni")))

DEFINE_ADD_ROWS(add_rows_sse2, 16, )
DEFINE_ADD_ROWS(add_rows_avx2, 32, AVX2)
DEFINE_ADD_ROWS(add_rows_avx512, 64, AVX512)

static int
run_head_sse2(const Head *head, const Layer *first)
{
  __m128i units[N_FIRST / 8];
  gint32 sums[N_SECOND];

  for (int i = 0; i < N_FIRST / 8; i++)
    units[i] = _mm_min_epi16(_mm_max_epi16(((const __m128i *)first)[i], _mm_setzero_si128()),
                             _mm_set1_epi16(FIRST_MAX));

  for (int out = 0; out < N_SECOND; out++) {
    const __m128i *weights = (const __m128i *)&head->weights[out];
    __m128i sum = _mm_setzero_si128();

    for (int i = 0; i < N_FIRST / 8; i++)
      sum = _mm_add_epi32(sum, _mm_madd_epi16(units[i], weights[i]));
    sum = _mm_add_epi32(sum, _mm_srli_si128(sum, 8));
    sums[out] = _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_srli_si128(sum, 4)));
  }
  return head_finish(head, sums);
}

AVX2 static inline __m256i
multiply_avx2(const __m256i *units, const Layer *weights)
{
  __m256i sum = _mm256_setzero_si256();

  for (int i = 0; i < N_FIRST / 16; i++)
    sum = _mm256_add_epi32(sum, _mm256_madd_epi16(units[i], ((const __m256i *)weights)[i]));
  return sum;
}

AVX2 static int
run_head_avx2(const Head *head, const Layer *first)
{
  __m256i units[N_FIRST / 16];
  gint32 sums[N_SECOND];

  for (int i = 0; i < N_FIRST / 16; i++)
    units[i] =
        _mm256_min_epi16(_mm256_max_epi16(((const __m256i *)first)[i], _mm256_setzero_si256()),
                         _mm256_set1_epi16(FIRST_MAX));

  for (int out = 0; out < N_SECOND; out += 4) {
    const Layer *weights = &head->weights[out];
    __m256i low =
        _mm256_hadd_epi32(multiply_avx2(units, weights), multiply_avx2(units, weights + 1));
    __m256i high =
        _mm256_hadd_epi32(multiply_avx2(units, weights + 2), multiply_avx2(units, weights + 3));
    __m256i four = _mm256_hadd_epi32(low, high);

    _mm_storeu_si128((__m128i *)&sums[out], _mm_add_epi32(_mm256_castsi256_si128(four),
                                                          _mm256_extracti128_si256(four, 1)));
  }
  return head_finish(head, sums);
}

AVX512 static inline __m512i
multiply_avx512(const __m512i *units, const Layer *weights)
{
  __m512i sum = _mm512_madd_epi16(units[0], ((const __m512i *)weights)[0]);

  for (int i = 1; i < N_FIRST / 32; i++)
    sum = _mm512_dpwssd_epi32(sum, units[i], ((const __m512i *)weights)[i]);
  return sum;
}

/* Adds neighbouring lanes: those of the first vector into the low half, then the second's. */
AVX512 static inline __m512i
add_pairs_avx512(const __m512i *two)
{
  const __m512i even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
  const __m512i odd = _mm512_add_epi32(even, _mm512_set1_epi32(1));

  return _mm512_add_epi32(_mm512_permutex2var_epi32(two[0], even, two[1]),
                          _mm512_permutex2var_epi32(two[0], odd, two[1]));
}

AVX512 static int
run_head_avx512(const Head *head, const Layer *first)
{
  __m512i units[N_FIRST / 32], sums[N_SECOND];
  gint32 totals[N_SECOND];

  for (int i = 0; i < N_FIRST / 32; i++)
    units[i] =
        _mm512_min_epi16(_mm512_max_epi16(((const __m512i *)first)[i], _mm512_setzero_si512()),
                         _mm512_set1_epi16(FIRST_MAX));
  UNROLLED_FOR (out, N_SECOND)
    sums[out] = multiply_avx512(units, &head->weights[out]);
  /* Four rounds add up the 16 lanes of each sum. */
  UNROLLED_FOR (round, 4)
    UNROLLED_FOR (i, N_SECOND / 2 >> round)
      sums[i] = add_pairs_avx512(&sums[i + i]);
  memcpy(totals, sums, sizeof totals);
  return head_finish(head, totals);
}

static const Kernel sse2_kernel = { "sse2", add_rows_sse2, run_head_sse2 };
static const Kernel avx2_kernel = { "avx2", add_rows_avx2, run_head_avx2 };
static const Kernel avx512_kernel = { "avx512", add_rows_avx512, run_head_avx512 };

#elif defined(__aarch64__)

DEFINE_ADD_ROWS(add_rows_neon, 16, )

static int
run_head_neon(const Head *head, const Layer *first)
{
  int16x8_t units[N_FIRST / 8];
  gint32 sums[N_SECOND];

  for (gsize i = 0; i < N_FIRST / 8; i++)
    units[i] = vminq_s16(vmaxq_s16(vld1q_s16(&first->units[i * 8]), vdupq_n_s16(0)),
                         vdupq_n_s16(FIRST_MAX));

  for (int out = 0; out < N_SECOND; out++) {
    int32x4_t low = vdupq_n_s32(0), high = vdupq_n_s32(0);

    for (gsize i = 0; i < N_FIRST / 8; i++) {
      int16x8_t weights = vld1q_s16(&head->weights[out].units[i * 8]);

      low = vmlal_s16(low, vget_low_s16(units[i]), vget_low_s16(weights));
      high = vmlal_high_s16(high, units[i], weights);
    }
    sums[out] = vaddvq_s32(vaddq_s32(low, high));
  }
  return head_finish(head, sums);
}

static const Kernel neon_kernel = { "neon", add_rows_neon, run_head_neon };

#endif

int
kernel_list(const Kernel **kernels)
{
  int count = 0;

  kernels[count++] = &scalar_kernel;
#if defined(__x86_64__)
  kernels[count++] = &sse2_kernel;
  if (__builtin_cpu_supports("avx2"))
    kernels[count++] = &avx2_kernel;
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni"))
    kernels[count++] = &avx512_kernel;
#elif defined(__aarch64__)
  kernels[count++] = &neon_kernel;
#endif
  return count;
}
