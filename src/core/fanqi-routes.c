/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How pieces travel: one line, diagonally, along the railways, over a screen or in a charge. */

#include "fanqi-private.h"

#define N_DIRECTIONS 4

static int
get_stride(const FanqiVariant *variant, int direction)
{
  const int strides[N_DIRECTIONS] = { 1, -1, variant->n_columns, -variant->n_columns };

  return strides[direction];
}

/* Follows @links straight on from @point, up to and including the first of @obstacles. */
static guint64
cast_ray(const guint64 *links, int point, int stride, guint64 obstacles)
{
  guint64 ray = 0;

  for (int next = point + stride; next >= 0 && next < FANQI_MAX_POINTS; next += stride) {
    if (!(links[next - stride] & point_bit(next)))
      break;
    ray |= point_bit(next);
    if (obstacles & point_bit(next))
      break;
  }
  return ray;
}

static guint64
run_straight(const FanqiVariant *variant, const guint64 *links, int origin, guint64 obstacles)
{
  guint64 reached = 0;

  for (int direction = 0; direction < N_DIRECTIONS; direction++)
    reached |= cast_ray(links, origin, get_stride(variant, direction), obstacles);
  return reached;
}

/* A breadth-first search, so @came_from holds a shortest way to each point reached. */
static guint64
run_anywhere(FanqiState *state, int origin, int *came_from)
{
  int queue[FANQI_MAX_POINTS] = { origin };
  int length = 1;
  guint64 seen = point_bit(origin);

  for (int i = 0; i < length; i++) {
    for (guint64 rest = state->variant->rails[queue[i]] & ~seen; rest; rest &= rest - 1) {
      int next = first_point(rest);

      seen |= point_bit(next);
      came_from[next] = queue[i];
      if (!(state->occupied & point_bit(next)))
        queue[length++] = next;
    }
  }
  return seen & ~point_bit(origin);
}

/* The next piece in a direction, or -1. */
static int
find_piece_beyond(FanqiState *state, int point, int stride)
{
  guint64 hit = cast_ray(state->variant->neighbors, point, stride, state->occupied);

  hit &= state->occupied;
  return hit ? first_point(hit) : -1;
}

static guint64
jump(FanqiState *state, int origin)
{
  guint64 reached = 0;

  for (int direction = 0; direction < N_DIRECTIONS; direction++) {
    int stride = get_stride(state->variant, direction);
    int screen = find_piece_beyond(state, origin, stride);
    int target = screen < 0 ? -1 : find_piece_beyond(state, screen, stride);

    if (target >= 0)
      reached |= point_bit(target);
  }
  return reached;
}

static FanqiRole
get_role(FanqiState *state, int point)
{
  return fanqi_piece_get_role(state->position.pieces[point]);
}

static gboolean
is_jump(FanqiState *state, int origin, FanqiActionKind kind)
{
  return kind == FANQI_ACTION_ATTACK && get_role(state, origin) == FANQI_ROLE_CANNON;
}

static int
get_stride_of(const FanqiVariant *variant, const FanqiAction *action)
{
  gboolean same_row = action->origin / variant->n_columns == action->target / variant->n_columns;

  return (same_row ? 1 : variant->n_columns) * (action->target > action->origin ? 1 : -1);
}

guint64
routes_find(FanqiState *state, int origin, FanqiActionKind kind)
{
  const FanqiVariant *variant = state->variant;
  FanqiOption option = get_piece_option(state, state->position.pieces[origin]);
  int came_from[FANQI_MAX_POINTS];

  if (option == FANQI_OPTION_DIAGONAL)
    return variant->diagonals[origin];
  if (option == FANQI_OPTION_CHARGE && kind == FANQI_ACTION_ATTACK)
    return run_straight(variant, variant->neighbors, origin, state->occupied);
  if (is_jump(state, origin, kind))
    return jump(state, origin);
  if (!variant->rails[origin])
    return variant->neighbors[origin];
  if (get_role(state, origin) == FANQI_ROLE_ENGINEER)
    return variant->neighbors[origin] | run_anywhere(state, origin, came_from);
  return variant->neighbors[origin] |
         run_straight(variant, variant->rails, origin, state->occupied);
}

FanqiRefusal
routes_explain(FanqiState *state, const FanqiAction *action)
{
  const FanqiVariant *variant = state->variant;
  FanqiOption option = get_piece_option(state, state->position.pieces[action->origin]);

  if (!point_is_valid(variant, action->target) || action->target == action->origin)
    return FANQI_REFUSAL_TOO_FAR;
  if (routes_find(state, action->origin, action->kind) & point_bit(action->target))
    return FANQI_REFUSAL_NONE;

  if (option == FANQI_OPTION_DIAGONAL)
    return FANQI_REFUSAL_NOT_DIAGONAL;
  if (option == FANQI_OPTION_CHARGE && action->kind == FANQI_ACTION_ATTACK &&
      (run_straight(variant, variant->neighbors, action->origin, 0) & point_bit(action->target)))
    return FANQI_REFUSAL_BLOCKED;
  if (is_jump(state, action->origin, action->kind))
    return FANQI_REFUSAL_NEEDS_SCREEN;
  if (!variant->rails[action->origin] || !variant->rails[action->target])
    return FANQI_REFUSAL_TOO_FAR;
  if (get_role(state, action->origin) == FANQI_ROLE_ENGINEER ||
      (run_straight(variant, variant->rails, action->origin, 0) & point_bit(action->target)))
    return FANQI_REFUSAL_BLOCKED;
  return FANQI_REFUSAL_CORNER;
}

int
routes_find_screen(FanqiState *state, const FanqiAction *action)
{
  if (!is_jump(state, action->origin, action->kind))
    return -1;
  return find_piece_beyond(state, action->origin, get_stride_of(state->variant, action));
}

/**
 * fanqi_state_fill_path: (skip)
 * @self: a state
 * @action: a legal step or attack
 * @points: room for [const@MAX_POINTS] points
 *
 * Lists the points that a piece touches on its way, from the origin to the target.
 * A jump or a charge touches only those two.
 *
 * Returns: how many there are
 */
int
fanqi_state_fill_path(FanqiState *self, const FanqiAction *action, int *points)
{
  const FanqiVariant *variant = self->variant;
  int came_from[FANQI_MAX_POINTS] = { 0 };
  guint64 target;
  int length = 1;

  g_return_val_if_fail(point_is_valid(variant, action->origin), 0);
  g_return_val_if_fail(routes_explain(self, action) == FANQI_REFUSAL_NONE, 0);

  target = point_bit(action->target);
  if (run_straight(variant, variant->rails, action->origin, self->occupied) & target) {
    int stride = get_stride_of(variant, action);

    for (int point = action->target; point != action->origin; point -= stride)
      came_from[point] = point - stride;
  } else if (!(run_anywhere(self, action->origin, came_from) & target)) {
    came_from[action->target] = action->origin;
  }

  for (int point = action->target; point != action->origin; point = came_from[point])
    length++;
  for (int i = length - 1, point = action->target; i >= 0; i--, point = came_from[point])
    points[i] = point;
  return length;
}
