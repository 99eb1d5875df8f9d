/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a step achieves, from the attacks that there are before and after it. */

#include "fanqi-motif.h"
#include "fanqi-point-set.h"
#include "fanqi-threats.h"

/* In lines. A hunt across the board is a plan, but a hunter further off than this is no danger. */
#define FARTHEST_PREY 8
#define FARTHEST_HUNTER 3

typedef struct {
  FanqiState *before;
  FanqiState *after;
  const FanqiAction *action;
  FanqiPiece mover;
  FanqiColor color;
  FanqiColor enemy;
} Move;

typedef FanqiReason (*Finder)(const Move *move);

static const FanqiReason no_reason = { FANQI_REASON_NONE };

static gboolean
lands_safely(const Move *move)
{
  return fanqi_state_get_attackers(move->after, move->action->target) == 0;
}

static gboolean
takes(FanqiState *state, FanqiPiece attacker, FanqiPiece defender)
{
  return fanqi_state_get_clash(state, attacker, defender) == FANQI_CLASH_CAPTURE;
}

/* The next turn comes too late for an attack if the count has run out by then. */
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
is_trapped(FanqiState *state, int point)
{
  FanqiRole role = fanqi_piece_get_role(fanqi_state_get_piece(state, point));

  return role != FANQI_ROLE_MINE && role != FANQI_ROLE_FLAG &&
         fanqi_threats_get_targets(state, point) == 0 && count_safe_steps(state, point) == 0;
}

static FanqiReason
find_escape(const Move *move)
{
  guint64 attackers = fanqi_state_get_attackers(move->before, move->action->origin);

  if (attackers == 0 || !lands_safely(move))
    return no_reason;
  return (FanqiReason){ FANQI_REASON_ESCAPE, move->mover,
                        fanqi_points_get_chief(move->before, attackers) };
}

static FanqiReason
find_shield(const Move *move)
{
  guint64 saved = fanqi_threats_get_attacked(move->before, move->color) &
                  ~fanqi_threats_get_attacked(move->after, move->color) &
                  ~fanqi_points_of(move->action->origin);
  int point = fanqi_points_find_chief(move->after, saved);

  if (point < 0)
    return no_reason;
  return (FanqiReason){ FANQI_REASON_SHIELD, fanqi_state_get_piece(move->after, point),
                        fanqi_points_get_chief(move->before,
                                               fanqi_state_get_attackers(move->before, point)) };
}

/* A threat by a piece that can itself be taken first is none. */
static FanqiReason
find_threat(const Move *move)
{
  FanqiState *after = move->after;
  guint64 prey = fanqi_threats_get_prey(after, move->enemy) &
                 ~fanqi_threats_get_prey(move->before, move->enemy);
  guint64 exposed = fanqi_threats_get_attacked(after, move->color);
  int chief;

  for (guint64 rest = prey; fanqi_points_pop(&rest, &chief);)
    if ((fanqi_threats_get_hunters(after, chief) & ~exposed) == 0)
      prey &= ~fanqi_points_of(chief);
  if (prey == 0 || !has_time_to_attack(move))
    return no_reason;

  chief = fanqi_points_find_chief(after, prey);
  prey &= ~fanqi_points_of(chief);
  if (prey != 0)
    return (FanqiReason){ FANQI_REASON_FORK, fanqi_state_get_piece(after, chief),
                          fanqi_points_get_chief(after, prey) };
  return (FanqiReason){ is_trapped(after, chief) ? FANQI_REASON_TRAP : FANQI_REASON_THREAT,
                        fanqi_state_get_piece(after, chief) };
}

/* Who could hit back after @attack, were it the attacker's turn in @state. */
static guint64
get_avengers(FanqiState *state, const FanqiAction *attack)
{
  g_autoptr(FanqiState) taken = NULL;

  if (fanqi_state_check(state, attack) != FANQI_REFUSAL_NONE)
    return 0;
  taken = fanqi_state_play(state, attack, FANQI_EMPTY);
  return fanqi_state_get_attackers(taken, attack->target);
}

static FanqiState *
pass(FanqiState *state)
{
  return fanqi_state_play(state, &(FanqiAction){ FANQI_ACTION_PASS }, FANQI_EMPTY);
}

static FanqiReason
find_guard(const Move *move)
{
  g_autoptr(FanqiState) unmoved = pass(move->before);
  guint64 prey = fanqi_threats_get_prey(move->after, move->color) &
                 fanqi_threats_get_prey(move->before, move->color);

  for (int point; fanqi_points_pop(&prey, &point);) {
    int from = fanqi_points_find_chief(move->after, fanqi_threats_get_hunters(move->after, point));
    FanqiAction attack = { FANQI_ACTION_ATTACK, from, point };

    if (get_avengers(move->after, &attack) != 0 && get_avengers(unmoved, &attack) == 0)
      return (FanqiReason){ FANQI_REASON_GUARD, fanqi_state_get_piece(move->after, point),
                            fanqi_state_get_piece(move->after, from) };
  }
  return no_reason;
}

static FanqiReason
find_trade_threat(const Move *move)
{
  guint64 targets = fanqi_threats_get_targets(move->after, move->action->target) &
                    ~fanqi_threats_get_targets(move->before, move->action->origin);
  FanqiPiece target = fanqi_points_get_chief(move->after, targets);

  if (targets == 0 || !lands_safely(move) || !has_time_to_attack(move) ||
      takes(move->after, move->mover, target))
    return no_reason;
  return (FanqiReason){ FANQI_REASON_TRADE_THREAT, move->mover, target };
}

static FanqiReason
find_wait(const Move *move)
{
  FanqiState *after = move->after;
  const FanqiVariant *variant = fanqi_state_get_variant(after);

  if (!fanqi_variant_has_rule(variant, FANQI_RULE_COUNT_DECIDES) ||
      fanqi_state_get_pool_size(after) > 0 || fanqi_threats_get_attacked(after, move->color) != 0 ||
      fanqi_state_count_pieces(after, move->color) <= fanqi_state_count_pieces(after, move->enemy))
    return no_reason;
  return (FanqiReason){ FANQI_REASON_WAIT, .count = fanqi_variant_get_quiet_limit(variant) -
                                                    fanqi_state_get_quiet(after) };
}

static gboolean
is_camp(const Move *move, int point)
{
  return (fanqi_variant_get_camps(fanqi_state_get_variant(move->after)) & fanqi_points_of(point)) !=
         0;
}

static FanqiReason
find_camp(const Move *move)
{
  if (!is_camp(move, move->action->target) || is_camp(move, move->action->origin))
    return no_reason;
  return (FanqiReason){ FANQI_REASON_CAMP, move->mover };
}

static FanqiReason
find_offer(const Move *move)
{
  int target = move->action->target;

  if (lands_safely(move) || fanqi_threats_get_hunters(move->after, target) != 0)
    return no_reason;
  return (FanqiReason){ FANQI_REASON_OFFERS_TRADE, move->mover,
                        fanqi_points_get_chief(move->after,
                                               fanqi_state_get_attackers(move->after, target)) };
}

/* An enemy that the mover can take, left with at most one way out. */
static FanqiReason
find_net(const Move *move)
{
  g_autoptr(FanqiState) unmoved = pass(move->before);
  guint64 enemies = fanqi_points_of_color(move->after, move->enemy);

  for (int point; has_time_to_attack(move) && fanqi_points_pop(&enemies, &point);) {
    FanqiPiece piece = fanqi_state_get_piece(move->after, point);
    int ways;

    if (!takes(move->after, move->mover, piece))
      continue;
    ways = count_safe_steps(move->after, point);
    if (ways <= 1 && ways < count_safe_steps(unmoved, point))
      return (FanqiReason){ FANQI_REASON_HEMS_IN, piece };
  }
  return no_reason;
}

/* A cannon attacks from afar, so its distance means nothing; and of two equals neither is prey. */
static gboolean
hunts(FanqiState *state, FanqiPiece hunter, FanqiPiece prey)
{
  return fanqi_piece_get_role(hunter) != FANQI_ROLE_CANNON && takes(state, hunter, prey) &&
         (fanqi_piece_get_number(hunter) != fanqi_piece_get_number(prey));
}

/* The nearest prey that the mover closes on, or hunter that it leaves behind. */
static FanqiReason
find_chase(const Move *move)
{
  guint64 enemies = fanqi_points_of_color(move->after, move->enemy);
  FanqiReason reason = no_reason;
  int nearest = FARTHEST_PREY + 1;

  for (int point; lands_safely(move) && fanqi_points_pop(&enemies, &point);) {
    FanqiPiece enemy = fanqi_state_get_piece(move->after, point);
    int was = fanqi_points_get_distance(move->before, move->action->origin, point);
    int is = fanqi_points_get_distance(move->after, move->action->target, point);

    if (MIN(was, is) >= nearest)
      continue;
    if (is < was && !is_camp(move, point) && hunts(move->after, move->mover, enemy))
      reason = (FanqiReason){ FANQI_REASON_APPROACH, move->mover, enemy };
    else if (is > was && was <= FARTHEST_HUNTER && hunts(move->after, enemy, move->mover))
      reason = (FanqiReason){ FANQI_REASON_RETREAT, move->mover, enemy };
    else
      continue;
    nearest = MIN(was, is);
  }
  return reason;
}

/* The first reason that one of @finders, which end with NULL, finds. */
static FanqiReason
find_first(FanqiState *before, const FanqiAction *action, const Finder *finders)
{
  g_autoptr(FanqiState) after = fanqi_state_play(before, action, FANQI_EMPTY);
  FanqiColor color = fanqi_state_get_turn(before);
  Move move = {
    .before = before,
    .after = after,
    .action = action,
    .mover = fanqi_state_get_piece(before, action->origin),
    .color = color,
    .enemy = fanqi_color_get_other(color),
  };
  FanqiReason reason = no_reason;

  if (fanqi_state_get_result(after) != FANQI_RESULT_PLAYING)
    return no_reason;
  for (; *finders && reason.kind == FANQI_REASON_NONE; finders++)
    reason = (*finders)(&move);
  return reason;
}

FanqiReason
fanqi_motif_find_threat(FanqiState *before, const FanqiAction *action)
{
  return find_first(before, action, (const Finder[]){ find_threat, NULL });
}

FanqiReason
fanqi_motif_find_tactic(FanqiState *before, const FanqiAction *step)
{
  static const Finder finders[] = { find_escape, find_shield,       find_threat,
                                    find_guard,  find_trade_threat, NULL };

  return find_first(before, step, finders);
}

FanqiReason
fanqi_motif_find_manoeuvre(FanqiState *before, const FanqiAction *step)
{
  static const Finder finders[] = { find_wait, find_camp, find_offer, find_net, find_chase, NULL };

  return find_first(before, step, finders);
}
