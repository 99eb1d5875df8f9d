/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures the opponents against each other, and fits one rating to each.
 *
 *   bench-ladder RULES GAMES SEED [OPPONENT]...
 *
 * Every opponent plays GAMES games against each other one whose label is within REACH of its own,
 * and each fixed opponent plays the next one named. With none named, those are the ladder up to
 * Expert and Sparring at every step, and the last line is Sparring's corrected scale. */

#include "opponent.h"
#include "sparring-scale.h"

#include <math.h>
#include <string.h>

#define MAX_PLAYERS 32
#define REACH 300
#define ANCHOR "floyd"
#define ANCHOR_RATING 1500
#define FIT_ROUNDS 20000
#define Z_95 1.96

typedef struct {
  const FanqiVariant *variant;
  int games;
  guint32 seed;
  const char *const *names;
  int count;
  double points[MAX_PLAYERS][MAX_PLAYERS]; /* Scored by the first against the second. */
  double ratings[MAX_PLAYERS];
} Pool;

static const char *const whole_ladder[] = {
  "sparring:500",  "sparring:700",  "sparring:900",  "sparring:1100", "sparring:1300",
  "sparring:1500", "sparring:1700", "sparring:1900", "sparring:2100", "novice",
  "casual",        "floyd",         "club",          "expert",        NULL,
};

static double
to_elo(double score)
{
  return 400 * log10(score / (1 - score));
}

static int
get_label(const Pool *pool, int player)
{
  return opponent_get_rating(pool->names[player], pool->variant);
}

static gboolean
should_meet(const Pool *pool, int a, int b)
{
  gboolean fixed = !strchr(pool->names[a], ':') && !strchr(pool->names[b], ':');

  return (fixed && a == b + 1) || ABS(get_label(pool, a) - get_label(pool, b)) <= REACH;
}

static void
play_match(Pool *pool, int a, int b)
{
  guint32 seeds[] = { pool->seed, g_str_hash(pool->names[a]), g_str_hash(pool->names[b]) };
  g_autoptr(GRand) random = g_rand_new_with_seed_array(seeds, G_N_ELEMENTS(seeds));
  g_autoptr(FanqiState) start = fanqi_state_new(pool->variant);
  double squares = 0, draws = 0, score, margin;

  for (int game = 0; game < pool->games; game++) {
    double points = game % 2 ? 1 - opponent_play_out(pool->names[b], pool->names[a], start, random)
                             : opponent_play_out(pool->names[a], pool->names[b], start, random);

    pool->points[a][b] += points;
    pool->points[b][a] += 1 - points;
    squares += points * points;
    draws += points > 0 && points < 1;
  }
  score = pool->points[a][b] / pool->games;
  margin = Z_95 * sqrt((squares / pool->games - score * score) / pool->games);
  g_print("%-14s %-14s %5.1f%% +- %.1f  draws %2.0f%%  elo %+4.0f  labels %+4d\n", pool->names[a],
          pool->names[b], 100 * score, 100 * margin, 100 * draws / pool->games, to_elo(score),
          get_label(pool, a) - get_label(pool, b));
}

/* The ratings under which the results are likeliest (Bradley–Terry), by Zermelo's iteration. */
static void
fit_ratings(Pool *pool)
{
  double strengths[MAX_PLAYERS];
  int anchor = 0;

  for (int a = 0; a < pool->count; a++) {
    strengths[a] = 1;
    if (g_str_equal(pool->names[a], ANCHOR))
      anchor = a;
  }
  for (int round = 0; round < FIT_ROUNDS; round++) {
    for (int a = 0; a < pool->count; a++) {
      double scored = 0, expected = 0;

      for (int b = 0; b < pool->count; b++) {
        scored += pool->points[a][b];
        expected += (pool->points[a][b] + pool->points[b][a]) / (strengths[a] + strengths[b]);
      }
      if (scored > 0)
        strengths[a] = scored / expected;
    }
  }
  for (int a = 0; a < pool->count; a++)
    pool->ratings[a] = ANCHOR_RATING + 400 * log10(strengths[a] / strengths[anchor]);
}

/* Reads the skill for each label off the measured curve, which goes straight on at both ends. */
static void
print_scale(const Pool *pool)
{
  g_print("{ \"%s\", {", fanqi_variant_get_id(pool->variant));
  for (int step = 0; step < SPARRING_N_STEPS; step++) {
    int wanted = get_label(pool, step);
    int below = 0;
    int low, high;
    double part;

    while (below < SPARRING_N_STEPS - 2 && pool->ratings[below + 1] < wanted)
      below++;
    low = sparring_get_skill(pool->variant, get_label(pool, below));
    high = sparring_get_skill(pool->variant, get_label(pool, below + 1));
    part = (wanted - pool->ratings[below]) / (pool->ratings[below + 1] - pool->ratings[below]);
    g_print(" %.0f,", MAX(0, low + part * (high - low)));
  }
  g_print(" } },\n");
}

static gboolean
read_arguments(Pool *pool, int argc, char **argv)
{
  guint64 games, seed;

  if (argc < 4 || argc - 4 > MAX_PLAYERS ||
      !g_ascii_string_to_unsigned(argv[2], 10, 1, G_MAXINT / 100, &games, NULL) ||
      !g_ascii_string_to_unsigned(argv[3], 10, 0, G_MAXUINT32, &seed, NULL))
    return FALSE;
  pool->variant = fanqi_variant_find(argv[1]);
  pool->games = (int)games;
  pool->seed = (guint32)seed;
  pool->names = argc > 4 ? (const char *const *)argv + 4 : whole_ladder;
  pool->count = (int)g_strv_length((char **)pool->names);
  return pool->variant != NULL;
}

int
main(int argc, char **argv)
{
  Pool pool = { 0 };

  if (!read_arguments(&pool, argc, argv)) {
    g_printerr("Usage: bench-ladder RULES GAMES SEED [OPPONENT]...\n");
    return 1;
  }
  for (int a = 0; a < pool.count; a++)
    for (int b = 0; b < a; b++)
      if (should_meet(&pool, a, b))
        play_match(&pool, a, b);

  fit_ratings(&pool);
  for (int a = 0; a < pool.count; a++)
    g_print("%-14s %4.0f  %+4.0f from its label\n", pool.names[a], pool.ratings[a],
            pool.ratings[a] - get_label(&pool, a));
  if (pool.names == whole_ladder)
    print_scale(&pool);
  return 0;
}
