/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "choices.h"
#include "floyd-distances.h"

/* A position and every action that Classic may choose in it. */
static const struct Rule {
  const char *name;
  const char *position;
  const char *choices;
} rules[] = {
  { "flip/farthest-when-none-is-safe", "...../...../...../...../a.?.? AB red 0", "e1" },
  { "flip/nearest-of-the-safe", "....?/...../..C../?..../a...? ABD red 20", "e1" },
  { "flip/four-is-safe-and-three-is-not", "...../...../...../...../a..?? AB red 0", "e1" },
  { "pass/when-forced", "...../...../...../ac.../Ib... - red 0", "pass" },
  { "flip/safe-beats-unreachable", "...??/...C?/...../...../a.... ABD red 20", "d5 e4" },
  { "flip/face-down-pieces-block", "....?/...../...../?b.../a?... ABC red 0", "e5" },
  { "flip/open-colors-fear-both", "...../...../...../...../A.?.? Bb open:-r 0", "e1" },
  { "flip/own-pieces-are-no-danger", "...../...../...../...../a.?C? AB red 20", "e1" },
  { "flip/nearest-enemy-counts", "...../...../...../...../a?.?b Bc red 0", "b1 d1" },
  { "flip/scored-beside-moves", "a..../...../...../...B./....? C red 0", "e1" },
  { "take/the-better-piece", "I...a/...../...../i..../Bc... - red 0", "a1xb1" },
  { "take/not-a-defended-minnow", "b..../...../...../a..../iC... - red 0", "b1-b2" },
  { "take/wins-the-game", "a..../...../...../.B.../cI... - red 19", "b2xa1" },
  { "trade/bomb-for-the-best", "c...B/...../...../...../Ja..D - red 0", "a1xb1" },
  { "trade/not-the-best-for-a-bomb", "c.d.e/...../...../.A.../j...f - red 0", "b2-c3" },
  { "trade/when-ahead", "c...I/...../...../...../Bb..H - red 0", "a1xb1" },
  { "danger/leaves", "...../...../...../...../aB..I - red 0", "b1-b2" },
  { "danger/saves-the-better-piece", "bI..c/...../...../...../aB..d - red 0", "b1-b2" },
  { "danger/is-not-entered", "...../...../...../.a.B./..... - red 0", "d2-c3" },
  { "camp/enters", "....a/...../...../...../I.... - red 0", "a1-b2" },
  { "prey/draws-nearer", "....i/...../..A../...../..... - red 0", "c3-d4" },
  { "ties/at-random", "....a/...../...../...../..I.. - red 0", "c1-b2 c1-d2" },
  { "banqi/flips-the-nearest-safe", "banqi ......../......../......../k..?.?.? PPP red 0", "f1" },
  { "banqi/takes-the-king", "banqi ....G.../......../p......./Pk.....r - red 0", "a1xb1" },
  { "banqi/jumps", "banqi p......./......../......../C..P...g - red 0", "a1xh1" },
  { "banqi/sees-the-cannon", "banqi .......P/......../......../c..r...G - red 0", "h1-h2" },
  { "junqi/takes-the-flag",
    "junqi b..../...../...../...../...../...../...../...../...../...../c..../Al..L - red 0",
    "a1xb1" },
  { "junqi/clears-a-mine",
    "junqi bl.../...../...../...../...../...../...../...../...../...../I...k/.L... - red 0",
    "a2xe2" },
  { "junqi/heads-for-a-mine",
    "junqi bl.../...../...../...../...../..k../...../...../...../...../...../.L.I. - red 0",
    "d1-d2" },
  { "junqi/trades-for-a-mine",
    "junqi .l..b/...../...../...../...../...../...../...../...../...../C...k/.L..A - red 0",
    "a2xe2" },
  { "junqi/takes-a-camp",
    "junqi ?l.../...../...../...../...../...../...../...../??.../?.?../?E?../.L... ABCabcd red 0",
    "b2-b3" },
};

static void
test_rule(gconstpointer data)
{
  const struct Rule *rule = data;

  assert_choices("floyd", rule->position, rule->choices);
}

/* Breadth-first search of the graph as the rules word it. */
static void
walk_from(FanqiState *state, int source, guint8 *steps)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  int queue[FANQI_MAX_POINTS] = { source };
  int length = 1;

  for (int point = 0; point < FANQI_MAX_POINTS; point++)
    steps[point] = point == source ? 0 : FLOYD_UNREACHABLE;

  for (int head = 0; head < length; head++) {
    int from = queue[head];

    if (fanqi_state_get_piece(state, from) == FANQI_FACE_DOWN)
      continue;
    fanqi_foreach_point (to, fanqi_variant_get_neighbors(variant, from)) {
      gboolean face_up = fanqi_piece_get_number(fanqi_state_get_piece(state, (int)to)) > 0;

      if (!face_up && steps[from] + 1 < steps[to]) {
        steps[to] = steps[from] + 1;
        queue[length++] = (int)to;
      }
    }
  }
}

static void
check_distances(FanqiState *state, int n_points, int *safety)
{
  g_auto(FanqiTactics) now = { 0 };
  FloydDistances distances;

  fanqi_tactics_init(&now, state);
  floyd_distances_init(&distances, &now);
  for (int point = 0; point < FANQI_MAX_POINTS; point++)
    safety[point] = FLOYD_UNREACHABLE;

  for (int source = 0; source < n_points; source++) {
    FanqiColor color = fanqi_piece_get_color(fanqi_state_get_piece(state, source));
    gboolean enemy = color != FANQI_COLOR_NONE && color != fanqi_state_get_turn(state);
    guint8 steps[FANQI_MAX_POINTS];

    walk_from(state, source, steps);
    g_assert_cmpmem(distances.steps[source], sizeof steps, steps, sizeof steps);
    for (int point = 0; enemy && point < FANQI_MAX_POINTS; point++)
      safety[point] = MIN(safety[point], steps[point]);
  }
}

static int
wanted_safety(FanqiState *state, const int *safety)
{
  int nearest_safe = G_MAXINT;
  int farthest = 0;

  fanqi_foreach_point (point, fanqi_state_find_piece(state, FANQI_FACE_DOWN)) {
    farthest = MAX(farthest, safety[point]);
    if (safety[point] > 3)
      nearest_safe = MIN(nearest_safe, safety[point]);
  }
  return farthest > 3 ? nearest_safe : farthest;
}

static void
check_flips(const FanqiVariant *variant, GRand *random)
{
  g_autoptr(FanqiState) state = fanqi_state_new(variant);

  for (int turn = 0; fanqi_state_get_pool_size(state) > 0 &&
                     fanqi_state_get_result(state) == FANQI_RESULT_PLAYING;
       turn++) {
    FanqiAction action = opponent_choose("floyd", state, g_rand_int(random));
    int safety[FANQI_MAX_POINTS];

    check_distances(state, fanqi_variant_get_n_points(variant), safety);
    if (action.kind == FANQI_ACTION_FLIP)
      g_assert_cmpint(safety[action.origin], ==, wanted_safety(state, safety));
    opponent_play(turn % 2 ? "floyd" : "novice", &state, random);
  }
}

static void
test_every_flip_is_the_safest(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int game = 0; game < 20; game++)
    check_flips(fanqi_variant_get_default(), random);
  for (int game = 0; game < 3; game++) {
    check_flips(fanqi_variant_find("banqi"), random);
    check_flips(fanqi_variant_find("junqi"), random);
  }
}

/* Won endings with either side to move, against a defender that sees every threat. */
static void
test_hunts_and_finishes(void)
{
  static const char *const endings[] = {
    "banqi .......m/......../......../GG...... - red 0",
    "banqi ......m./......../......../GG...... - red 0",
    "banqi ......g./......../......../KG...... - red 0",
    "banqi ......k./......../P......./PG...... - red 0",
    "banqi ......M./G......./.GM....P/g.....p. - red 0",
    "banqi ??.....r/......../......../KGG..... Pp red 0",
    "junqi klk../.k.../.f.../...../...../...../...../...../...../...../I.A.B/.L... - red 0",
    "junqi klk../.k.../.h.../...../...../...../...../...../...../C...D/E.A.B/.L... - red 0",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
    g_test_message("%s", endings[i]);
    g_assert_cmpfloat(get_score("floyd", "floyd", endings[i], 10), ==, 1);
  }
}

static void
test_seldom_draws_junqi(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(FanqiState) start = fanqi_state_new(fanqi_variant_find("junqi"));
  int draws = 0;

  for (int game = 0; game < 20; game++)
    draws += opponent_play_out("floyd", "floyd", start, random) == 0.5;
  g_assert_cmpint(draws, <, 5);
}

void
add_floyd_tests(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
    g_autofree char *path = g_strconcat("/floyd/", rules[i].name, NULL);

    g_test_add_data_func(path, &rules[i], test_rule);
  }
  g_test_add_func("/floyd/every-flip-is-the-safest", test_every_flip_is_the_safest);
  g_test_add_func("/floyd/hunts-and-finishes", test_hunts_and_finishes);
  g_test_add_func("/floyd/seldom-draws-junqi", test_seldom_draws_junqi);
}
