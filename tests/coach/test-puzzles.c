/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The puzzles that come with Fanqi, and the player's progress through them. */

#include "confirmed-puzzle.h"
#include "fanqi-puzzle-progress.h"
#include "fanqi-puzzle-words.h"
#include "fanqi-puzzles.h"
#include "fanqi-solution.h"
#include "proved-puzzle.h"
#include "puzzle-labels.h"
#include "suites.h"

/* Of each variant, unless the test is run with -m thorough. */
#define N_SAMPLED 5
#define N_SAMPLED_PROOFS 30

static const struct {
  const char *rules;
  guint fewest;
} sets[] = {
  { "pocket", 300 }, { "banqi", 300 }, { "junqi", 100 }, { "banqi+chain+blind+nochase", 200 }
};

static FanqiPuzzle *
get_pocket_puzzle(guint index)
{
  return fanqi_puzzles_get(fanqi_variant_get_default())->pdata[index];
}

static void
check_answers(const FanqiVariant *variant, FanqiPuzzleCheck check, int n_sampled)
{
  g_autoptr(SearchEngine) engine = search_engine_new(0);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  GPtrArray *puzzles = fanqi_puzzles_get(variant);
  int n_left = 0;

  for (guint i = 0; i < puzzles->len; i++)
    n_left += ((FanqiPuzzle *)puzzles->pdata[i])->check == check;
  for (guint i = 0; i < puzzles->len; i++) {
    FanqiPuzzle *puzzle = puzzles->pdata[i];

    if (puzzle->check != check ||
        (!g_test_thorough() && g_rand_int_range(random, 0, n_left--) >= n_sampled))
      continue;
    n_sampled--;
    if (check == FANQI_PUZZLE_PROVED
            ? !proved_puzzle_holds(puzzle)
            : !confirmed_puzzle_holds(engine, puzzle,
                                      confirmed_puzzle_get_work(puzzle->exercise->state))) {
      g_test_message("Puzzle %s does not hold", puzzle->id);
      g_test_fail();
    }
  }
}

static void
test_proved(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(sets); i++)
    check_answers(fanqi_variant_find(sets[i].rules), FANQI_PUZZLE_PROVED, N_SAMPLED_PROOFS);
}

static void
test_confirmed(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(sets); i++)
    check_answers(fanqi_variant_find(sets[i].rules), FANQI_PUZZLE_CONFIRMED, N_SAMPLED);
}

static void
test_checks_reject_a_wrong_answer(void)
{
  g_autoptr(SearchEngine) engine = search_engine_new(0);
  g_autoptr(FanqiPuzzle) puzzle = fanqi_puzzle_parse(
      "74587ddd\t900\twin\tproved\tattack\t.d.../...../i..../IF.../..... - red 5\tb2-c2");

  g_assert_false(proved_puzzle_holds(puzzle));
  g_assert_false(confirmed_puzzle_holds(engine, puzzle, FINDING_WORK));
}

static void
test_sets(void)
{
  g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
  guint themes = 0;

  for (gsize set = 0; set < G_N_ELEMENTS(sets); set++) {
    GPtrArray *puzzles = fanqi_puzzles_get(fanqi_variant_find(sets[set].rules));
    guint n_face_down = 0, n_with_follow_up = 0;
    int rating = 0, n_of_theme[FANQI_N_THEMES] = { 0 };

    g_assert_cmpuint(puzzles->len, >=, sets[set].fewest);
    for (guint i = 0; i < puzzles->len; i++) {
      FanqiPuzzle *puzzle = puzzles->pdata[i];
      g_autofree char *row = fanqi_puzzle_to_string(puzzle);
      g_autoptr(FanqiPuzzle) again = fanqi_puzzle_parse(row);
      g_autofree char *rewritten = fanqi_puzzle_to_string(again);

      g_assert_cmpstr(row, ==, rewritten);
      g_assert_true(fanqi_state_get_variant(puzzle->exercise->state) ==
                    fanqi_variant_find(sets[set].rules));
      g_assert_true(g_hash_table_add(ids, puzzle->id));
      g_assert_true(puzzle->exercise->line[0].n_answers == 1 ||
                    puzzle->themes == 1U << FANQI_THEME_SAFE_FLIP);
      g_assert_cmpint(puzzle->rating, >=, rating);
      rating = puzzle->rating;
      themes |= puzzle->themes;
      /* Each theme shows in the line, which a puzzle without a point could not have. */
      g_assert_cmphex(puzzle->themes & ~puzzle_find_themes(puzzle), ==, 0);
      g_assert_true(puzzle->rating >= FANQI_PUZZLE_MEDIUM_RATING || puzzle_may_be_easy(puzzle));
      for (int theme = 0; theme < FANQI_N_THEMES; theme++)
        n_of_theme[theme] += (int)(puzzle->themes >> theme & 1);
      n_face_down += fanqi_state_get_pool_size(puzzle->exercise->state) > 0;
      n_with_follow_up += puzzle->exercise->length > 1;
    }
    for (int theme = 0; theme < FANQI_N_THEMES; theme++)
      g_assert_true(n_of_theme[theme] == 0 || n_of_theme[theme] >= 20);
    g_assert_cmpuint(n_face_down, >=, puzzles->len / 5);
    g_assert_cmpuint(n_with_follow_up, >=, puzzles->len * 3 / 4);
    g_assert_cmpstr(fanqi_words_puzzle_level(puzzles->pdata[0]), ==, "Easy");
    g_assert_cmpstr(fanqi_words_puzzle_level(puzzles->pdata[puzzles->len - 1]), ==, "Hard");
  }
  g_assert_cmphex(themes, ==, (1U << FANQI_THEME_OWN_MISTAKE) - 1);
}

static void
test_solutions_say_why(void)
{
  static const struct {
    const char *state, *line, *words;
  } cases[] = {
    { "banqi .K....P./pmp...../.....N.M/...k.... - black 5", "b3-b2 b4-b3 a3xb3",
      "Black minister escapes from Red king. Should win Red king" },
    { "banqi ppk..G.g/..mP..../...R...G/....N... - red 7", "d3-d4 c3-c2 d4xc4",
      "Red pawn escapes from Black minister. Should win Black king" },
    { "banqi .......k/......../......../G....... - red 0", "a1-a2",
      "Wins nothing yet, but keeps the best chances" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *id = g_compute_checksum_for_string(G_CHECKSUM_SHA256, cases[i].state, -1);
    g_autofree char *row = g_strdup_printf("%.8s\t900\tbest\tconfirmed\tattack\t%s\t%s", id,
                                           cases[i].state, cases[i].line);
    g_autoptr(FanqiPuzzle) puzzle = fanqi_puzzle_parse(row);
    FanqiExplanation why = fanqi_solution_explain(puzzle->exercise, NULL);
    g_autofree char *words = fanqi_words_explanation(&why, puzzle->exercise->state);

    g_assert_cmpstr(words, ==, cases[i].words);
  }
}

static void
test_bad_rows(void)
{
  static const char *const lines[] = {
    "", "b2xa3 b5-b4", "b2-b5", "b2xa3|", "a1=C", "=", "b2xa3  "
  };

  g_assert_null(fanqi_puzzle_parse(""));
  g_assert_null(fanqi_puzzle_parse(
      "00000000\t900\twin\tproved\tattack\t.d.../...../i..../IF.../..... - red 5\tb2xa3"));
  for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
    g_autofree char *row =
        g_strconcat("74587ddd\t900\twin\tproved\tattack\t.d.../...../i..../IF.../..... - red 5\t",
                    lines[i], NULL);

    g_assert_null(fanqi_puzzle_parse(row));
  }
}

/* The ids are those that version 1.0 stored. */
static void
test_solved_puzzles_stay_solved(void)
{
  g_autoptr(GSettings) settings = make_settings();
  g_autofree char *text = NULL;
  g_auto(GStrv) ids = NULL;

  g_assert_true(g_file_get_contents(
      g_test_get_filename(G_TEST_DIST, "coach", "data", "first-puzzle-ids.txt", NULL), &text, NULL,
      NULL));
  ids = g_strsplit(g_strchomp(text), "\n", -1);
  g_settings_set_strv(settings, "solved-puzzles", (const char *const *)ids);
  g_assert_cmpint(fanqi_puzzle_progress_get_totals(settings, fanqi_variant_get_default()).n_solved,
                  ==, 120);
}

static void
test_daily(void)
{
  const FanqiVariant *variant = fanqi_variant_find("junqi");
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GDateTime) first = g_date_time_new_utc(2027, 12, 1, 0, 0, 0);

  for (guint day = 0; day < fanqi_puzzles_get(variant)->len; day++) {
    g_autoptr(GDateTime) morning = g_date_time_add_days(first, (int)day);
    g_autoptr(GDateTime) night = g_date_time_add_hours(morning, 23);
    FanqiPuzzle *puzzle = fanqi_puzzles_get_daily(variant, morning);

    g_assert_true(fanqi_puzzles_get_daily(variant, night) == puzzle);
    g_assert_true(g_hash_table_add(seen, puzzle));
  }
}

static void
test_only_a_clean_solve_counts(void)
{
  g_autoptr(GSettings) settings = make_settings();
  g_autoptr(GDateTime) today = g_date_time_new_utc(2027, 3, 1, 12, 0, 0);
  g_autoptr(GDateTime) tomorrow = g_date_time_add_days(today, 1);
  FanqiPuzzle *missed = get_pocket_puzzle(0);

  g_assert_cmpint(fanqi_puzzle_progress_add(settings, missed, FALSE, today), <, 0);
  g_assert_cmpint(fanqi_puzzle_progress_add(settings, get_pocket_puzzle(1), FALSE, today), <, 0);
  g_assert_cmpint(fanqi_puzzle_progress_add(settings, missed, TRUE, today), ==, 0);
  g_assert_false(fanqi_puzzle_progress_is_solved(settings, missed));
  g_assert_cmpint(fanqi_puzzle_progress_add(settings, missed, TRUE, tomorrow), ==, 0);
  g_assert_true(fanqi_puzzle_progress_is_solved(settings, missed));

  g_assert_cmpint(fanqi_puzzle_progress_add(settings, get_pocket_puzzle(2), TRUE, today), >, 0);
  g_assert_cmpint(fanqi_puzzle_progress_add(settings, get_pocket_puzzle(2), FALSE, today), ==, 0);
  g_assert_cmpint(fanqi_puzzle_progress_get_totals(settings, fanqi_variant_get_default()).n_solved,
                  ==, 2);
  g_assert_false(fanqi_puzzle_progress_get_totals(settings, fanqi_variant_find("banqi")).rated);
}

/* The player solves exactly the puzzles below some rating. */
static void
test_rating_finds_the_level(void)
{
  static const int level = 1400;
  const FanqiVariant *variant = fanqi_variant_get_default();
  g_autoptr(GSettings) settings = make_settings();
  g_autoptr(GDateTime) today = g_date_time_new_utc(2027, 3, 1, 12, 0, 0);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  FanqiPuzzle *puzzle = NULL;

  g_random_set_seed(1);
  for (int i = 0; i < 30; i++) {
    puzzle = fanqi_puzzle_progress_pick(settings, fanqi_puzzles_get(variant), 0, puzzle);
    g_assert_true(g_hash_table_add(seen, puzzle));
    fanqi_puzzle_progress_add(settings, puzzle, puzzle->rating < level, today);
  }
  g_assert_cmpint(ABS(fanqi_puzzle_progress_get_totals(settings, variant).rating - level), <, 150);
  g_assert_cmpint(ABS(puzzle->rating - level), <, 200);

  puzzle = fanqi_puzzle_progress_pick(settings, fanqi_puzzles_get(variant), 1U << FANQI_THEME_FORK,
                                      NULL);
  g_assert_true(puzzle->themes & 1U << FANQI_THEME_FORK);
  g_assert_null(fanqi_puzzle_progress_pick(settings, fanqi_puzzles_get(variant),
                                           1U << FANQI_THEME_CANNON, NULL));
}

void
add_puzzle_tests(void)
{
  g_test_add_func("/puzzles/answers/proved", test_proved);
  g_test_add_func("/puzzles/answers/confirmed", test_confirmed);
  g_test_add_func("/puzzles/checks-reject-a-wrong-answer", test_checks_reject_a_wrong_answer);
  g_test_add_func("/puzzles/solutions-say-why", test_solutions_say_why);
  g_test_add_func("/puzzles/bad-rows", test_bad_rows);
  g_test_add_func("/puzzles/daily", test_daily);
  g_test_add_func("/puzzles/sets", test_sets);
  g_test_add_func("/progress/solved-puzzles-stay-solved", test_solved_puzzles_stay_solved);
  g_test_add_func("/progress/only-a-clean-solve-counts", test_only_a_clean_solve_counts);
  g_test_add_func("/progress/rating-finds-the-level", test_rating_finds_the_level);
}
