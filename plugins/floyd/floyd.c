/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Classic: scores every action by rules of thumb, and never searches. */

#include "fanqi-plugin.h"
#include "fanqi-tactics.h"
#include "floyd-distances.h"

#define SAFE_DISTANCE 4

/* The weights, on the scale of fanqi_tactics_worth(). */
#define ENDS_GAME 10000
#define TRADE_WHEN_AHEAD 30
#define SAFE_FLIP 40
#define UNSAFE_FLIP_PER_STEP 8
#define CAMP 45
#define PREY_NEARNESS 60

static FanqiColor
color_at(const FanqiPosition *position, int point)
{
  return fanqi_piece_get_color(fanqi_position_get_piece(position, point));
}

/* The distance from the nearest face-up enemy. While the colours are open, any piece may be one. */
static int
get_safety(const FanqiPosition *position, const FloydDistances *distances, int point)
{
  int safety = FLOYD_UNREACHABLE;

  for (int from = 0; from < FANQI_N_POINTS; from++) {
    FanqiColor color = color_at(position, from);

    if (color != FANQI_COLOR_NONE && color != fanqi_position_get_turn(position))
      safety = MIN(safety, distances->steps[from][point]);
  }
  return safety;
}

/* The nearest of the safe pieces scores most; after all the safe ones, the farthest. */
static int
score_flip(const FanqiPosition *position, const FanqiAction *action, gconstpointer distances)
{
  int safety = get_safety(position, distances, action->origin);

  if (safety >= SAFE_DISTANCE)
    return SAFE_FLIP + FLOYD_UNREACHABLE - safety;
  return (safety - 1) * UNSAFE_FLIP_PER_STEP;
}

/* The enemy can take only one piece a turn, so the worst threat counts in full and others less. */
static int
get_danger(const FanqiPosition *position, FanqiColor color)
{
  int worst = 0;
  int total = 0;

  for (int point = 0; point < FANQI_N_POINTS; point++) {
    int danger = color_at(position, point) == color ? fanqi_tactics_danger(position, point) : 0;

    worst = MAX(worst, danger);
    total += danger;
  }
  return (3 * worst + total) / 4;
}

/* How near @hunter would be on @point to a piece that it can take. */
static int
get_nearness(const FanqiPosition *position, const FloydDistances *distances, FanqiPiece hunter,
             int point)
{
  int nearest = FLOYD_UNREACHABLE;

  for (int prey = 0; prey < FANQI_N_POINTS; prey++) {
    if (fanqi_point_is_camp(prey) ||
        fanqi_tactics_clash_gain(position, hunter, fanqi_position_get_piece(position, prey)) <= 0)
      continue;

    /* No path enters a face-up piece, so measure to the points beside it. */
    for (guint32 rest = fanqi_point_get_neighbors(prey); rest != 0; rest &= rest - 1) {
      int beside = __builtin_ctz(rest);

      if (fanqi_position_get_piece(position, beside) != FANQI_FACE_DOWN)
        nearest = MIN(nearest, distances->steps[point][beside] + 1);
    }
  }
  return nearest < FLOYD_UNREACHABLE ? PREY_NEARNESS / nearest : 0;
}

static int
score_placement(const FanqiPosition *position, const FanqiAction *action,
                const FloydDistances *distances)
{
  FanqiPiece mover = fanqi_position_get_piece(position, action->origin);
  int score = CAMP * (fanqi_point_is_camp(action->target) - fanqi_point_is_camp(action->origin));

  if (action->kind == FANQI_ACTION_STEP)
    score += get_nearness(position, distances, mover, action->target) -
             get_nearness(position, distances, mover, action->origin);
  return score;
}

static int
score_action(const FanqiPosition *position, const FanqiAction *action, gconstpointer distances)
{
  FanqiColor color = fanqi_position_get_turn(position);
  FanqiPosition after;
  int score;

  if (action->kind == FANQI_ACTION_FLIP)
    return score_flip(position, action, distances);
  if (action->kind == FANQI_ACTION_PASS)
    return 0;

  after = fanqi_tactics_after(position, action);
  score = fanqi_tactics_gain(position, action) + get_danger(position, color) -
          get_danger(&after, color) + score_placement(position, action, distances);
  if (action->kind == FANQI_ACTION_ATTACK &&
      fanqi_position_count_pieces(&after, color) >
          fanqi_position_count_pieces(&after, fanqi_color_get_other(color)))
    score += TRADE_WHEN_AHEAD;
  return score + ENDS_GAME * fanqi_tactics_verdict(position, action);
}

/* While the colours are open or it has no face-up piece, every legal action is a flip, so the
 * safest flip wins. */
static FanqiAction *
choose(FanqiStrategy *self, FanqiRequest *request, GError **error)
{
  FloydDistances distances;

  floyd_distances_init(&distances, fanqi_request_get_position(request));
  return fanqi_tactics_pick(request, score_action, &distances);
}

void
peas_register_types(PeasObjectModule *module)
{
  fanqi_plugin_register_function(module, "FanqiFloyd", choose);
}
