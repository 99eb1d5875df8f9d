/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-reason.h"

#include "fanqi-threats.h"

#include <math.h>

/* A step or an attack, and the positions on both sides of it. */
typedef struct {
  const FanqiPosition *before;
  FanqiPosition after;
  FanqiColor color;
  FanqiPiece mover;
  int origin;
  int target;
} Move;

/* The functions that look for a reason give this when they find none. */
static const FanqiReason no_reason = { FANQI_REASON_CHANCES };

static gboolean
is_found(FanqiReason reason)
{
  return reason.kind != no_reason.kind;
}

/* The smallest number on the points of @mask, or FANQI_EMPTY. */
static FanqiPiece
get_strongest(const FanqiPosition *position, guint32 mask)
{
  FanqiPiece strongest = FANQI_EMPTY;

  for (; mask != 0; mask &= mask - 1) {
    FanqiPiece piece = fanqi_position_get_piece(position, __builtin_ctz(mask));

    if (strongest == FANQI_EMPTY || piece < strongest)
      strongest = piece;
  }
  return strongest;
}

static gboolean
takes(FanqiPiece attacker, FanqiPiece defender)
{
  return fanqi_piece_clash(attacker, defender) == FANQI_CLASH_CAPTURE;
}

/* The strongest enemy that could take @piece on @point and survive, or FANQI_EMPTY. */
static FanqiPiece
get_hunter(const FanqiPosition *position, FanqiPiece piece, int point)
{
  FanqiPiece hunter = get_strongest(position, fanqi_threats_get_attackers(position, piece, point));

  return takes(hunter, piece) ? hunter : FANQI_EMPTY;
}

static guint32
get_prey(const FanqiPosition *position, FanqiPiece piece, int point)
{
  guint32 prey = fanqi_threats_get_targets(position, piece, point);

  for (guint32 rest = prey; rest != 0; rest &= rest - 1)
    if (!takes(piece, fanqi_position_get_piece(position, __builtin_ctz(rest))))
      prey &= ~(1U << __builtin_ctz(rest));
  return prey;
}

static gboolean
is_ahead(const FanqiPosition *position, FanqiColor color)
{
  return fanqi_position_count_pieces(position, color) >
         fanqi_position_count_pieces(position, fanqi_color_get_other(color));
}

static gboolean
is_strongest_alive(const FanqiPosition *position, FanqiPiece piece)
{
  for (int number = 1; number < fanqi_piece_get_number(piece); number++) {
    FanqiPiece better = fanqi_piece_make(fanqi_piece_get_color(piece), number);

    if (fanqi_position_is_in_pool(position, better) ||
        fanqi_position_find_piece(position, better) >= 0)
      return FALSE;
  }
  return fanqi_piece_get_number(piece) != FANQI_BOMB;
}

static gboolean
lands_safely(const Move *move)
{
  return fanqi_threats_get_attackers(&move->after, move->mover, move->target) == 0;
}

static FanqiReason
explain_attack(const Move *move)
{
  const FanqiPosition *before = move->before;
  FanqiPiece victim = fanqi_position_get_piece(before, move->target);

  if (takes(move->mover, victim)) {
    FanqiPiece saved =
        get_strongest(before, fanqi_threats_get_targets(before, victim, move->target));

    if (lands_safely(move))
      return (FanqiReason){ FANQI_REASON_FREE_CAPTURE, victim };
    if (saved != FANQI_EMPTY)
      return (FanqiReason){ FANQI_REASON_TAKES_ATTACKER, victim, saved };
    return (FanqiReason){ FANQI_REASON_CAPTURE, victim };
  }

  if (get_hunter(before, move->mover, move->origin) != FANQI_EMPTY)
    return (FanqiReason){ FANQI_REASON_DOOMED, move->mover, victim };
  if (is_strongest_alive(before, victim))
    return (FanqiReason){ FANQI_REASON_STRONGEST, victim };
  return (FanqiReason){ is_ahead(&move->after, move->color) ? FANQI_REASON_TRADE_AHEAD
                                                            : FANQI_REASON_TRADE,
                        move->mover, victim };
}

/* Whether the mover could attack @hunter once that had taken the piece on @point. */
static gboolean
could_avenge(const Move *move, int from, FanqiPiece hunter, int point)
{
  return fanqi_point_is_adjacent(from, point) &&
         fanqi_piece_clash(move->mover, hunter) != FANQI_CLASH_NONE;
}

static FanqiReason
find_guard(const Move *move)
{
  guint32 attacked = fanqi_threats_get_attacked(&move->after, move->color);

  for (; attacked != 0; attacked &= attacked - 1) {
    int point = __builtin_ctz(attacked);
    FanqiPiece piece = fanqi_position_get_piece(&move->after, point);
    FanqiPiece hunter = get_hunter(&move->after, piece, point);

    if (could_avenge(move, move->target, hunter, point) &&
        !could_avenge(move, move->origin, hunter, point))
      return (FanqiReason){ FANQI_REASON_GUARD, piece, hunter };
  }
  return no_reason;
}

/* What a step changes at once. */
static FanqiReason
find_tactic(const Move *move)
{
  const FanqiPosition *after = &move->after;
  guint32 attackers = fanqi_threats_get_attackers(move->before, move->mover, move->origin);
  guint32 prey = get_prey(after, move->mover, move->target);
  FanqiPiece best = get_strongest(after, prey);

  if (!lands_safely(move))
    return no_reason;
  if (attackers != 0)
    return (FanqiReason){ FANQI_REASON_ESCAPE, move->mover, get_strongest(after, attackers) };

  /* The next turn comes too late for a threat if the count has run out by then. */
  if (fanqi_position_get_quiet(after) >= FANQI_QUIET_LIMIT - 1)
    return no_reason;
  if (prey == 0)
    return find_guard(move);
  prey &= ~(1U << fanqi_position_find_piece(after, best));
  if (prey != 0)
    return (FanqiReason){ FANQI_REASON_FORK, best, get_strongest(after, prey) };
  return (FanqiReason){ FANQI_REASON_THREAT, best };
}

/* The points within reach of @reached by one more step, with only empty points walked over. */
static guint32
spread(const FanqiPosition *position, guint32 reached)
{
  guint32 wider = reached;

  for (; reached != 0; reached &= reached - 1)
    if (fanqi_position_get_piece(position, __builtin_ctz(reached)) == FANQI_EMPTY)
      wider |= fanqi_point_get_neighbors(__builtin_ctz(reached));
  return wider;
}

static int
get_distance(const FanqiPosition *position, int from, int to)
{
  guint32 reached = fanqi_point_get_neighbors(from);
  int steps = 1;

  for (; steps < FANQI_N_POINTS && !(reached >> to & 1); steps++)
    reached = spread(position, reached);
  return steps;
}

static FanqiReason
find_approach(const Move *move)
{
  FanqiReason reason = no_reason;
  int nearest = 4;

  for (int point = 0; point < FANQI_N_POINTS; point++) {
    FanqiPiece prey = fanqi_position_get_piece(&move->after, point);
    int distance;

    if (fanqi_point_is_camp(point) || !takes(move->mover, prey))
      continue;
    distance = get_distance(&move->after, move->target, point);
    if (distance < nearest && distance < get_distance(move->before, move->origin, point)) {
      nearest = distance;
      reason = (FanqiReason){ FANQI_REASON_APPROACH, move->mover, prey };
    }
  }
  return reason;
}

static FanqiReason
find_offer(const Move *move)
{
  guint32 attackers = fanqi_threats_get_attackers(&move->after, move->mover, move->target);
  FanqiPiece attacker = get_strongest(&move->after, attackers);

  if (takes(attacker, move->mover))
    return no_reason;
  return (FanqiReason){ FANQI_REASON_OFFERS_TRADE, move->mover, attacker };
}

static FanqiReason
explain_step(const Move *move, const FanqiValue *value)
{
  int turns_left = FANQI_QUIET_LIMIT - fanqi_position_get_quiet(&move->after);
  FanqiReason reason = find_tactic(move);

  if (is_found(reason))
    return reason;
  if (fanqi_position_get_pool_size(&move->after) == 0 && is_ahead(&move->after, move->color) &&
      fanqi_threats_get_attacked(&move->after, move->color) == 0)
    return (FanqiReason){ FANQI_REASON_WAIT, .count = turns_left };
  if (value->proved && value->score == 1)
    return (FanqiReason){ FANQI_REASON_PROVED_WIN };
  if (fanqi_point_is_camp(move->target) && !fanqi_point_is_camp(move->origin))
    return (FanqiReason){ FANQI_REASON_CAMP, move->mover };
  /* With a piece face down, a half can be an even chance of a win and a loss. */
  if (value->proved && value->score == 0.5 && fanqi_position_get_pool_size(move->before) == 0)
    return (FanqiReason){ FANQI_REASON_PROVED_DRAW };
  if (!lands_safely(move))
    return find_offer(move);

  reason = find_approach(move);
  return is_found(reason) ? reason : (FanqiReason){ FANQI_REASON_SAFE_STEP, move->mover };
}

static FanqiReason
explain_move(const FanqiPosition *position, const FanqiValue *value)
{
  const FanqiAction *action = &value->action;
  Move move = {
    .before = position,
    .after = *position,
    .color = fanqi_position_get_turn(position),
    .mover = fanqi_position_get_piece(position, action->origin),
    .origin = action->origin,
    .target = action->target,
  };
  gboolean over;

  fanqi_position_play(&move.after, action, FANQI_EMPTY);
  over = fanqi_position_get_result(&move.after) != FANQI_RESULT_PLAYING;
  if (over && is_ahead(&move.after, move.color))
    return (FanqiReason){ FANQI_REASON_WINS_NOW };
  return action->kind == FANQI_ACTION_ATTACK ? explain_attack(&move) : explain_step(&move, value);
}

static FanqiReason
explain_open_flip(const FanqiPosition *position, const FanqiAction *action)
{
  FanqiReason reason = { FANQI_REASON_OPEN_COLORS,
                         .total = fanqi_position_get_pool_size(position) };

  for (FanqiPiece piece = 1; piece <= FANQI_N_PIECES; piece++) {
    FanqiPosition after = *position;

    if (!fanqi_position_is_in_pool(position, piece))
      continue;
    fanqi_position_play(&after, action, piece);
    if (fanqi_position_get_turn(&after) != FANQI_COLOR_NONE) {
      reason.kind = FANQI_REASON_EARNS_COLOR;
      reason.piece = piece;
      reason.count++;
    }
  }
  return reason;
}

static FanqiReason
explain_flip(const FanqiPosition *position, int point)
{
  int total = fanqi_position_get_pool_size(position);
  int hurting = 0;
  int prey = 0;

  for (FanqiPiece piece = 1; piece <= FANQI_N_PIECES; piece++) {
    if (!fanqi_position_is_in_pool(position, piece))
      continue;
    if (fanqi_piece_get_color(piece) == fanqi_position_get_turn(position)) {
      hurting += fanqi_threats_get_attackers(position, piece, point) != 0;
    } else {
      hurting += fanqi_threats_get_targets(position, piece, point) != 0;
      prey += get_hunter(position, piece, point) != FANQI_EMPTY;
    }
  }

  if (hurting == 0)
    return (FanqiReason){ prey > 0 ? FANQI_REASON_FLIP_PREY : FANQI_REASON_FLIP_SAFE, .count = prey,
                          .total = total };
  if (hurting < total)
    return (FanqiReason){ FANQI_REASON_FLIP_ODDS, .count = hurting, .total = total };
  return no_reason;
}

FanqiReason
fanqi_reason_find(const FanqiPosition *position, const FanqiValue *value)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];
  FanqiReason reason;

  if (fanqi_position_get_turn(position) == FANQI_COLOR_NONE)
    return explain_open_flip(position, &value->action);
  if (fanqi_position_fill_actions(position, actions) == 1)
    return (FanqiReason){ FANQI_REASON_ONLY_ACTION };

  if (value->action.kind == FANQI_ACTION_FLIP)
    reason = explain_flip(position, value->action.origin);
  else
    reason = explain_move(position, value);
  if (!is_found(reason))
    reason.count = (int)lround(100 * value->score);
  return reason;
}
