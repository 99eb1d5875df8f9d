/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "floyd-distances.h"
#include "opponent.h"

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
};

static void
test_rule(gconstpointer data)
{
  const struct Rule *rule = data;

  assert_choices("floyd", rule->position, rule->choices);
}

/* Breadth-first search of the graph as the rules word it. */
static void
walk_from(const FanqiPosition *position, int source, int *steps)
{
  int queue[FANQI_N_POINTS] = { source };
  int length = 1;

  for (int point = 0; point < FANQI_N_POINTS; point++)
    steps[point] = point == source ? 0 : FLOYD_UNREACHABLE;

  for (int head = 0; head < length; head++) {
    int from = queue[head];

    if (fanqi_position_get_piece(position, from) == FANQI_FACE_DOWN)
      continue;
    for (int to = 0; to < FANQI_N_POINTS; to++) {
      gboolean face_up = fanqi_piece_get_number(fanqi_position_get_piece(position, to)) > 0;

      if (fanqi_point_is_adjacent(from, to) && !face_up && steps[to] == FLOYD_UNREACHABLE) {
        steps[to] = steps[from] + 1;
        queue[length++] = to;
      }
    }
  }
}

static void
check_distances(const FanqiPosition *position, int safety[FANQI_N_POINTS])
{
  FloydDistances distances;

  floyd_distances_init(&distances, position);
  for (int point = 0; point < FANQI_N_POINTS; point++)
    safety[point] = FLOYD_UNREACHABLE;

  for (int source = 0; source < FANQI_N_POINTS; source++) {
    FanqiColor color = fanqi_piece_get_color(fanqi_position_get_piece(position, source));
    gboolean enemy = color != FANQI_COLOR_NONE && color != fanqi_position_get_turn(position);
    int steps[FANQI_N_POINTS];

    walk_from(position, source, steps);
    g_assert_cmpmem(distances.steps[source], sizeof steps, steps, sizeof steps);
    for (int point = 0; enemy && point < FANQI_N_POINTS; point++)
      safety[point] = MIN(safety[point], steps[point]);
  }
}

static int
wanted_safety(const FanqiPosition *position, const int *safety)
{
  int nearest_safe = G_MAXINT;
  int farthest = 0;

  for (int point = 0; point < FANQI_N_POINTS; point++) {
    if (fanqi_position_get_piece(position, point) != FANQI_FACE_DOWN)
      continue;
    farthest = MAX(farthest, safety[point]);
    if (safety[point] > 3)
      nearest_safe = MIN(nearest_safe, safety[point]);
  }
  return farthest > 3 ? nearest_safe : farthest;
}

static void
test_every_flip_is_the_safest(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int game = 0; game < 40; game++) {
    FanqiPosition position;

    fanqi_position_init(&position);
    for (int turn = 0; fanqi_position_get_pool_size(&position) > 0; turn++) {
      FanqiAction action = opponent_choose("floyd", &position, g_rand_int(random));
      int safety[FANQI_N_POINTS];

      check_distances(&position, safety);
      if (action.kind == FANQI_ACTION_FLIP)
        g_assert_cmpint(safety[action.origin], ==, wanted_safety(&position, safety));
      opponent_play(turn % 2 ? "floyd" : "novice", &position, random);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
    g_autofree char *path = g_strconcat("/floyd/", rules[i].name, NULL);

    g_test_add_data_func(path, &rules[i], test_rule);
  }
  g_test_add_func("/floyd/every-flip-is-the-safest", test_every_flip_is_the_safest);
  return g_test_run();
}
