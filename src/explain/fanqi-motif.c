/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-motif.h"

#include "fanqi-point-set.h"
#include "fanqi-threats.h"

/* In moves. A hunt across the board is a plan, but a hunter further off than this is no danger. */
#define FARTHEST_PREY 6
#define FARTHEST_HUNTER 3

typedef struct {
  FanqiState *before;
  FanqiState *after;
  const FanqiAction *action;
  FanqiPiece mover;
  guint64 origin;
  guint64 target;
  guint64 lost;
  FanqiColor color;
  FanqiColor enemy;
  FanqiThreats were; /* To the player's pieces, before the step and after it. */
  FanqiThreats are;
} Move;

typedef FanqiReason (*Finder)(const Move *move);

/* Whether the mover is out of reach now, and lives through the line. */
static gboolean
stays_safe(const Move *move)
{
  return !(move->are.attacked & move->target) && !(move->lost & move->origin);
}

static gboolean
takes(FanqiState *state, FanqiPiece attacker, FanqiPiece defender)
{
  return fanqi_state_get_clash(state, attacker, defender) == FANQI_CLASH_CAPTURE;
}

/* The next turn comes too late for an attack if the quiet count has run out by then. */
static gboolean
has_time_to_attack(const Move *move)
{
  return fanqi_state_get_quiet(move->after) + 1 <
         fanqi_variant_get_quiet_limit(fanqi_state_get_variant(move->after));
}

/* To how many points the piece on @point could step and not be taken. It must be its turn. */
static int
count_safe_steps(FanqiState *state, int point)
{
  guint64 reach = fanqi_state_get_reach(state, point);
  int count = 0;

  for (int to; fanqi_points_pop(&reach, &to);) {
    FanqiAction step = { FANQI_ACTION_STEP, point, to };
    g_autoptr(FanqiState) after = NULL;

    if (fanqi_state_check(state, &step) != FANQI_REFUSAL_NONE)
      continue;
    after = fanqi_state_play(state, &step, FANQI_EMPTY);
    count += fanqi_threats_get_hunters(after, to) == 0;
  }
  return count;
}

static gboolean
can_move(FanqiState *state, int point)
{
  FanqiRole role = fanqi_piece_get_role(fanqi_state_get_piece(state, point));

  return role != FANQI_ROLE_MINE && role != FANQI_ROLE_FLAG;
}

static gboolean
is_trapped(FanqiState *state, int point)
{
  return can_move(state, point) && !fanqi_state_is_mid_turn(state) &&
         fanqi_threats_get_targets(state, point) == 0 &&
         fanqi_state_get_blind_reach(state, point) == 0 && count_safe_steps(state, point) == 0;
}

/* The most valuable piece that is no longer attacked. */
static FanqiReason
find_rescue(const Move *move)
{
  guint64 still = move->are.attacked | (move->are.attacked & move->target ? move->origin : 0);
  int point = fanqi_points_find_best(move->before, move->were.attacked & ~still & ~move->lost);
  guint64 enemies;

  if (point < 0)
    return FANQI_NO_REASON;
  enemies = move->were.takers[point] ? move->were.takers[point] : move->were.attackers[point];
  return (FanqiReason){ point == move->action->origin ? FANQI_REASON_ESCAPE : FANQI_REASON_SHIELD,
                        fanqi_points_of(point), fanqi_points_keep_best(move->before, enemies) };
}

/* Whether the mover is a bomb that only the piece on @point attacks: both fall, whichever begins.
 */
static gboolean
is_bomb_beside(const Move *move, int point)
{
  return fanqi_piece_get_role(move->mover) == FANQI_ROLE_BOMB &&
         move->are.attackers[move->action->target] == fanqi_points_of(point);
}

/* A threat by any other piece that can itself be attacked first is none. */
static FanqiReason
find_threat(const Move *move)
{
  FanqiState *after = move->after;
  FanqiThreats threats = fanqi_threats_find(after, move->enemy);
  guint64 fresh = threats.hanging & ~fanqi_threats_find(move->before, move->enemy).hanging;
  guint64 prey = 0, best;

  for (int point; fanqi_points_pop(&fresh, &point);)
    if (threats.takers[point] & ~move->are.attacked ||
        (threats.takers[point] & move->target && is_bomb_beside(move, point)))
      prey |= fanqi_points_of(point);
  if (prey == 0 || !has_time_to_attack(move))
    return FANQI_NO_REASON;

  best = fanqi_points_keep_best(after, prey);
  if (prey != best)
    return (FanqiReason){ FANQI_REASON_FORK,
                          .enemy = best | fanqi_points_keep_best(after, prey & ~best) };
  return (FanqiReason){ is_trapped(after, fanqi_points_find_best(after, prey))
                            ? FANQI_REASON_TRAP
                            : FANQI_REASON_THREAT,
                        .enemy = prey };
}

static FanqiReason
find_guard(const Move *move)
{
  int point = fanqi_points_find_best(move->before, move->were.hanging & move->are.attacked &
                                                       ~move->are.hanging & ~move->lost);

  if (point < 0)
    return FANQI_NO_REASON;
  return (FanqiReason){ FANQI_REASON_GUARD, fanqi_points_of(point),
                        fanqi_points_keep_best(move->before, move->were.takers[point]) };
}

static FanqiReason
find_wait(const Move *move)
{
  FanqiState *after = move->after;
  const FanqiVariant *variant = fanqi_state_get_variant(after);

  if (!fanqi_variant_has_rule(variant, FANQI_RULE_COUNT_DECIDES) ||
      fanqi_state_get_pool_size(after) > 0 || move->are.attacked || move->lost ||
      fanqi_state_count_pieces(after, move->color) <= fanqi_state_count_pieces(after, move->enemy))
    return FANQI_NO_REASON;
  return (FanqiReason){ FANQI_REASON_WAIT, .count = fanqi_variant_get_quiet_limit(variant) -
                                                    fanqi_state_get_quiet(after) };
}

static guint64
get_camps(const Move *move)
{
  return fanqi_variant_get_camps(fanqi_state_get_variant(move->after));
}

static FanqiReason
find_camp(const Move *move)
{
  guint64 camps = get_camps(move);
  guint64 around =
      fanqi_variant_get_neighbors(fanqi_state_get_variant(move->after), move->action->target);

  if (!(camps & move->target) || !stays_safe(move))
    return FANQI_NO_REASON;
  if (!(camps & move->origin))
    return (FanqiReason){ FANQI_REASON_CAMP, move->origin };
  return fanqi_points_count(camps & around) > 1
             ? (FanqiReason){ FANQI_REASON_CENTRAL_CAMP, move->origin }
             : FANQI_NO_REASON;
}

/* An enemy that the mover can take, left with at most one way out. */
static FanqiReason
find_net(const Move *move)
{
  g_autoptr(FanqiState) unmoved = fanqi_state_give_turn(move->before, move->enemy);
  guint64 enemies = fanqi_points_of_color(move->after, move->enemy) & ~get_camps(move);

  if (!has_time_to_attack(move) || !stays_safe(move))
    return FANQI_NO_REASON;
  for (int point; fanqi_points_pop(&enemies, &point);) {
    int ways;

    if (!takes(move->after, move->mover, fanqi_state_get_piece(move->after, point)))
      continue;
    ways = count_safe_steps(move->after, point);
    if (ways <= 1 && ways < count_safe_steps(unmoved, point))
      return (FanqiReason){ FANQI_REASON_HEMS_IN, .enemy = fanqi_points_of(point) };
  }
  return FANQI_NO_REASON;
}

static FanqiReason
find_blind_reach(const Move *move)
{
  if (!stays_safe(move) ||
      fanqi_points_count(fanqi_state_get_blind_reach(move->after, move->action->target)) <=
          fanqi_points_count(fanqi_state_get_blind_reach(move->before, move->action->origin)))
    return FANQI_NO_REASON;
  return (FanqiReason){ FANQI_REASON_BLIND_REACH, move->origin };
}

/* The points that a piece on @point could get to in one move, whatever stands on them. */
static guint64
get_one_move(FanqiState *state, int point, gboolean turns_corners)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  guint64 reached = fanqi_variant_get_neighbors(variant, point);
  guint64 rails = fanqi_variant_get_rail_neighbors(variant, point);
  guint64 seen = rails | fanqi_points_of(point);
  int n_columns = fanqi_variant_get_n_columns(variant);

  for (int at; fanqi_points_pop(&rails, &at);) {
    guint64 next = fanqi_variant_get_rail_neighbors(variant, at) & ~seen;

    if (!turns_corners && at % n_columns != point % n_columns &&
        at / n_columns != point / n_columns)
      continue;
    reached |= fanqi_points_of(at);
    if (fanqi_state_get_piece(state, at) == FANQI_EMPTY) {
      rails |= next;
      seen |= next;
    }
  }
  return reached;
}

/* How many moves over empty points the piece on @from needs to get to @to; G_MAXINT for no way. */
static int
count_moves(FanqiState *state, int from, int to)
{
  gboolean is_engineer =
      fanqi_piece_get_role(fanqi_state_get_piece(state, from)) == FANQI_ROLE_ENGINEER;
  guint64 edge = get_one_move(state, from, is_engineer);
  guint64 reached = edge;

  for (int moves = 1; edge != 0; moves++) {
    guint64 next = 0;

    if (edge & fanqi_points_of(to))
      return moves;
    for (int point; fanqi_points_pop(&edge, &point);)
      if (fanqi_state_get_piece(state, point) == FANQI_EMPTY)
        next |= get_one_move(state, point, is_engineer);
    edge = next & ~reached;
    reached |= next;
  }
  return G_MAXINT;
}

static gboolean
attacks_neighbors(FanqiState *state, FanqiPiece piece)
{
  return fanqi_piece_get_role(piece) != FANQI_ROLE_CANNON &&
         !(fanqi_variant_has_option(fanqi_state_get_variant(state), FANQI_OPTION_DIAGONAL) &&
           g_ascii_toupper(fanqi_piece_to_char(piece)) == 'N');
}

/* Nearness means nothing to a piece that does not attack its neighbours, and of two that can take
 * each other neither is the hunter. */
static gboolean
hunts(FanqiState *state, int hunter, int prey)
{
  FanqiPiece piece = fanqi_state_get_piece(state, hunter);
  FanqiPiece victim = fanqi_state_get_piece(state, prey);

  return attacks_neighbors(state, piece) && can_move(state, hunter) &&
         takes(state, piece, victim) &&
         (!takes(state, victim, piece) || !attacks_neighbors(state, victim));
}

/* The nearest prey that the mover closes in on, or hunter that it leaves behind. */
static FanqiReason
find_chase(const Move *move)
{
  guint64 enemies = fanqi_points_of_color(move->after, move->enemy);
  FanqiReason reason = FANQI_NO_REASON;
  int mover = move->action->target;
  int nearest = FARTHEST_PREY + 1;

  for (int point; stays_safe(move) && fanqi_points_pop(&enemies, &point);) {
    guint64 enemy = fanqi_points_of(point);
    int was = count_moves(move->before, move->action->origin, point);
    int is = count_moves(move->after, mover, point);

    if (MIN(was, is) >= nearest)
      continue;
    if (is < was && !(get_camps(move) & enemy) && hunts(move->after, mover, point))
      reason = (FanqiReason){ FANQI_REASON_APPROACH, move->origin, enemy };
    else if (is > was && was <= FARTHEST_HUNTER && !(get_camps(move) & move->origin) &&
             hunts(move->after, point, mover))
      reason = (FanqiReason){ FANQI_REASON_RETREAT, move->origin, enemy };
    else
      continue;
    nearest = MIN(was, is);
  }
  return reason;
}

/* The first reason that one of @finders, which end with NULL, finds. */
static FanqiReason
find_first(FanqiState *before, const FanqiAction *action, guint64 lost, const Finder *finders)
{
  g_autoptr(FanqiState) after = fanqi_state_play(before, action, FANQI_EMPTY);
  FanqiColor color = fanqi_state_get_turn(before);
  Move move = {
    .before = before,
    .after = after,
    .action = action,
    .mover = fanqi_state_get_piece(before, action->origin),
    .origin = fanqi_points_of(action->origin),
    .target = fanqi_points_of(action->target),
    .lost = lost,
    .color = color,
    .enemy = fanqi_color_get_other(color),
    .were = fanqi_threats_find(before, color),
    .are = fanqi_threats_find(after, color),
  };
  FanqiReason reason = FANQI_NO_REASON;

  if (fanqi_state_get_result(after) != FANQI_RESULT_PLAYING)
    return reason;
  for (; *finders && reason.kind == FANQI_REASON_NONE; finders++)
    reason = (*finders)(&move);
  return reason;
}

FanqiReason
fanqi_motif_find_threat(FanqiState *before, const FanqiAction *action)
{
  return find_first(before, action, 0, (const Finder[]){ find_threat, NULL });
}

FanqiReason
fanqi_motif_find_tactic(FanqiState *before, const FanqiAction *step, guint64 lost)
{
  return find_first(before, step, lost,
                    (const Finder[]){ find_rescue, find_threat, find_guard, NULL });
}

FanqiReason
fanqi_motif_find_plan(FanqiState *before, const FanqiAction *step, guint64 lost)
{
  return find_first(
      before, step, lost,
      (const Finder[]){ find_wait, find_camp, find_net, find_blind_reach, find_chase, NULL });
}
