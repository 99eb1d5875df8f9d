/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "claims.h"

#include "helpers.h"

#include <math.h>

#define ANY FANQI_EMPTY
#define ANYWHERE (-1)

typedef struct {
  FanqiAnalysis *analysis;
  const FanqiValue *value;
  FanqiReason reason;
  FanqiState *before;
  FanqiState *after; /* The same as @before for a flip. */
  FanqiColor color;
  FanqiPiece mover;
  FanqiPiece victim;
  int origin;
  int target;
} Claim;

/* Which attacks count. */
typedef struct {
  FanqiPiece attacker;
  FanqiPiece victim;
  int target;
  gboolean must_survive;
} Pattern;

static FanqiState *
play(FanqiState *state, const FanqiAction *action)
{
  return fanqi_state_play(state, action, FANQI_EMPTY);
}

/* The same board with @color to act, and a fresh quiet count. */
static FanqiState *
hand_to(FanqiState *state, FanqiColor color)
{
  g_autofree char *text = fanqi_state_to_string(state);
  g_autofree char *changed = NULL;

  *strrchr(text, ' ') = '\0';
  *strrchr(text, ' ') = '\0';
  changed = g_strconcat(text, color == FANQI_COLOR_RED ? " red 0" : " black 0", NULL);
  return parse_state(changed);
}

/* The targets of the legal attacks on @color that fit. */
static guint64
find_attacks(FanqiState *state, FanqiColor color, Pattern pattern)
{
  g_autoptr(FanqiState) handed = hand_to(state, fanqi_color_get_other(color));
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  guint64 targets = 0;

  for (int i = fanqi_state_fill_actions(handed, actions) - 1; i >= 0; i--) {
    g_autoptr(FanqiState) after =
        actions[i].kind == FANQI_ACTION_ATTACK ? play(handed, &actions[i]) : NULL;
    const FanqiReport *report = after ? fanqi_state_get_report(after) : NULL;

    if (report && (pattern.attacker == ANY || pattern.attacker == report->piece) &&
        (pattern.victim == ANY || pattern.victim == report->victim) &&
        (pattern.target == ANYWHERE || pattern.target == actions[i].target) &&
        (!pattern.must_survive || report->clash == FANQI_CLASH_CAPTURE))
      targets |= G_GUINT64_CONSTANT(1) << actions[i].target;
  }
  return targets;
}

guint64
claim_find_attacked(FanqiState *state, FanqiColor color)
{
  return find_attacks(state, color, (Pattern){ ANY, ANY, ANYWHERE });
}

static guint64
attacks(FanqiState *state, FanqiPiece attacker, FanqiPiece victim, gboolean must_survive)
{
  return find_attacks(state, fanqi_piece_get_color(victim),
                      (Pattern){ attacker, victim, ANYWHERE, must_survive });
}

static gboolean
is_attacked(FanqiState *state, int point, FanqiPiece attacker, gboolean must_survive)
{
  return find_attacks(state, fanqi_piece_get_color(fanqi_state_get_piece(state, point)),
                      (Pattern){ attacker, ANY, point, must_survive }) != 0;
}

static gboolean
is_win(FanqiState *state, FanqiColor color)
{
  return fanqi_state_get_result(state) ==
         (color == FANQI_COLOR_RED ? FANQI_RESULT_RED : FANQI_RESULT_BLACK);
}

static gboolean
has_stronger_ally(FanqiState *state, FanqiPiece piece)
{
  for (int number = 1; number < fanqi_piece_get_number(piece); number++)
    if (fanqi_state_count_living(state,
                                 fanqi_variant_get_piece(fanqi_state_get_variant(state),
                                                         fanqi_piece_get_color(piece), number)) > 0)
      return TRUE;
  return FALSE;
}

static gboolean
holds_for_attack(const Claim *claim)
{
  const FanqiReason *reason = &claim->reason;
  FanqiState *after = claim->after;
  gboolean survives = fanqi_state_get_piece(after, claim->target) == claim->mover;
  gboolean takes = survives && reason->piece == claim->victim;
  gboolean gives = !survives && reason->piece == claim->mover && reason->other == claim->victim;

  switch (reason->kind) {
  case FANQI_REASON_LAST_MINE:
    return fanqi_piece_get_role(claim->victim) == FANQI_ROLE_MINE &&
           fanqi_state_count_living(after, claim->victim) == 0;
  case FANQI_REASON_FREE_CAPTURE:
    return takes && !is_attacked(after, claim->target, ANY, FALSE);
  case FANQI_REASON_TAKES_ATTACKER:
    return takes && attacks(claim->before, reason->piece, reason->other, FALSE);
  case FANQI_REASON_CAPTURE:
    return takes && is_attacked(after, claim->target, ANY, FALSE);
  case FANQI_REASON_STRONGEST:
    return reason->piece == claim->victim && !has_stronger_ally(after, claim->victim);
  case FANQI_REASON_DOOMED:
    return gives && is_attacked(claim->before, claim->origin, ANY, TRUE);
  case FANQI_REASON_TRADE_AHEAD:
    return gives && fanqi_state_count_pieces(after, claim->color) >
                        fanqi_state_count_pieces(after, fanqi_color_get_other(claim->color));
  default:
    return gives;
  }
}

/* The points on which @piece could be taken after a move, and could not before it. */
static guint64
find_new_prey(FanqiState *before, FanqiState *after, FanqiPiece piece)
{
  return attacks(after, ANY, piece, TRUE) & ~attacks(before, ANY, piece, TRUE);
}

/* Of the pieces on @points, the fewest steps that one has to a point where it cannot be taken. */
static int
count_fewest_ways_out(FanqiState *state, FanqiColor color, guint64 points)
{
  g_autoptr(FanqiState) handed = hand_to(state, color);
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int n_actions = fanqi_state_fill_actions(handed, actions);
  int fewest = G_MAXINT;

  for (; points != 0; points &= points - 1) {
    int count = 0;

    for (int i = 0; i < n_actions; i++) {
      g_autoptr(FanqiState) after = NULL;

      if (actions[i].kind != FANQI_ACTION_STEP || actions[i].origin != __builtin_ctzll(points))
        continue;
      after = play(handed, &actions[i]);
      count += !is_attacked(after, actions[i].target, ANY, TRUE);
    }
    fewest = MIN(fewest, count);
  }
  return fewest;
}

static gboolean
threat_holds(FanqiState *before, FanqiState *after, FanqiReasonKind kind, const FanqiReason *reason)
{
  guint64 prey = find_new_prey(before, after, reason->piece);

  if (kind == FANQI_REASON_TRAP)
    return count_fewest_ways_out(after, fanqi_piece_get_color(reason->piece), prey) == 0;
  if (kind == FANQI_REASON_FORK) {
    guint64 other = find_new_prey(before, after, reason->other);

    return prey && other && __builtin_popcountll(prey | other) >= 2;
  }
  return prey != 0;
}

static gboolean
guards(const Claim *claim)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];

  for (int i = fanqi_state_fill_actions(claim->after, actions) - 1; i >= 0; i--) {
    g_autoptr(FanqiState) taken = NULL;

    if (actions[i].kind != FANQI_ACTION_ATTACK ||
        fanqi_state_get_piece(claim->after, actions[i].origin) != claim->reason.other ||
        fanqi_state_get_piece(claim->after, actions[i].target) != claim->reason.piece)
      continue;
    taken = play(claim->after, &actions[i]);
    if (is_attacked(taken, actions[i].target, ANY, FALSE))
      return TRUE;
  }
  return FALSE;
}

static gboolean
hems_in(const Claim *claim)
{
  FanqiColor enemy = fanqi_color_get_other(claim->color);
  guint64 points = fanqi_state_find_piece(claim->after, claim->reason.piece);

  for (; points != 0; points &= points - 1)
    if (count_fewest_ways_out(claim->after, enemy, points & -points) <
        count_fewest_ways_out(claim->before, enemy, points & -points))
      return TRUE;
  return FALSE;
}

/* By relaxing every line over and over, where the coach spreads out from one end. */
static int
measure_walk(FanqiState *state, int from, int to)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  int n_points = fanqi_variant_get_n_points(variant);
  int steps[FANQI_MAX_POINTS];
  gboolean changed = TRUE;

  for (int point = 0; point < FANQI_MAX_POINTS; point++)
    steps[point] = point == from ? 0 : FANQI_MAX_POINTS;
  while (changed) {
    changed = FALSE;
    for (int point = 0; point < n_points; point++) {
      gboolean open = point == from || fanqi_state_get_piece(state, point) == FANQI_EMPTY;
      guint64 next = open ? fanqi_variant_get_neighbors(variant, point) : 0;

      for (; next != 0; next &= next - 1) {
        changed |= steps[point] + 1 < steps[__builtin_ctzll(next)];
        steps[__builtin_ctzll(next)] = MIN(steps[__builtin_ctzll(next)], steps[point] + 1);
      }
    }
  }
  return steps[to];
}

/* @sign is -1 for nearer and 1 for further. */
static gboolean
changes_distance(const Claim *claim, int sign)
{
  guint64 points = fanqi_state_find_piece(claim->after, claim->reason.other);

  for (; points != 0; points &= points - 1)
    if (sign * (measure_walk(claim->after, claim->target, __builtin_ctzll(points)) -
                measure_walk(claim->before, claim->origin, __builtin_ctzll(points))) >
        0)
      return TRUE;
  return FALSE;
}

/* How the game stands if nothing is done until the count has @reason.count turns more. */
static gboolean
count_runs_out(const Claim *claim, FanqiResult result)
{
  g_autofree char *text = fanqi_state_to_string(claim->after);
  g_autofree char *later = NULL;
  g_autoptr(FanqiState) end = NULL;
  int quiet = fanqi_state_get_quiet(claim->after) + claim->reason.count;

  *strrchr(text, ' ') = '\0';
  later = g_strdup_printf("%s %d", text, quiet);
  end = parse_state(later);
  return quiet == fanqi_variant_get_quiet_limit(fanqi_state_get_variant(end)) &&
         fanqi_state_get_result(end) == result;
}

static gboolean
holds_for_step(const Claim *claim)
{
  const FanqiReason *reason = &claim->reason;
  FanqiState *before = claim->before, *after = claim->after;
  gboolean moves = reason->piece == claim->mover;
  gboolean safe = moves && !is_attacked(after, claim->target, ANY, FALSE);

  switch (reason->kind) {
  case FANQI_REASON_ESCAPE:
    return safe && is_attacked(before, claim->origin, reason->other, FALSE);
  case FANQI_REASON_SHIELD:
    return (attacks(before, reason->other, reason->piece, FALSE) &
            fanqi_state_find_piece(after, reason->piece) &
            ~attacks(after, ANY, reason->piece, FALSE)) != 0;
  case FANQI_REASON_GUARD:
    return guards(claim);
  case FANQI_REASON_TRADE_THREAT:
    return safe && attacks(after, claim->mover, reason->other, FALSE) &&
           !attacks(after, claim->mover, reason->other, TRUE);
  case FANQI_REASON_WAIT:
    return count_runs_out(claim,
                          claim->color == FANQI_COLOR_RED ? FANQI_RESULT_RED : FANQI_RESULT_BLACK);
  case FANQI_REASON_CAMP:
    return safe && fanqi_variant_get_camps(fanqi_state_get_variant(after)) >> claim->target & 1;
  case FANQI_REASON_OFFERS_TRADE:
    return moves && is_attacked(after, claim->target, reason->other, FALSE) &&
           !is_attacked(after, claim->target, ANY, TRUE);
  case FANQI_REASON_HEMS_IN:
    return hems_in(claim);
  case FANQI_REASON_APPROACH:
    return safe && changes_distance(claim, -1) &&
           fanqi_state_get_clash(after, claim->mover, reason->other) == FANQI_CLASH_CAPTURE;
  case FANQI_REASON_RETREAT:
    return safe && changes_distance(claim, 1) &&
           fanqi_state_get_clash(after, reason->other, claim->mover) == FANQI_CLASH_CAPTURE;
  default:
    return threat_holds(before, after, reason->kind, reason);
  }
}

static gboolean
gives_enemy_an_attack(FanqiState *after, int point)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];

  for (int i = fanqi_state_fill_actions(after, actions) - 1; i >= 0; i--)
    if (actions[i].kind == FANQI_ACTION_ATTACK &&
        (actions[i].origin == point || actions[i].target == point))
      return TRUE;
  return FALSE;
}

static gboolean
holds_for_flip(const Claim *claim)
{
  const FanqiReason *reason = &claim->reason;
  FanqiColor earned = fanqi_piece_get_color(reason->piece);
  int total = fanqi_state_get_pool_size(claim->before);
  int hurting = 0, prey = 0, deciding = 0, earning = 0;

  for (int i = 0; i < total; i++) {
    FanqiPiece piece = fanqi_state_get_pool_piece(claim->before, i);
    g_autoptr(FanqiState) after = fanqi_state_play(claim->before, &claim->value->action, piece);

    hurting += gives_enemy_an_attack(after, claim->origin);
    prey += reason->kind == FANQI_REASON_FLIP_PREY &&
            fanqi_piece_get_color(piece) != claim->color &&
            is_attacked(after, claim->origin, ANY, TRUE);
    deciding += fanqi_state_get_turn(after) != FANQI_COLOR_NONE;
    earning += fanqi_state_get_turn(after) == fanqi_color_get_other(earned);
  }

  g_assert_cmpint(reason->total, ==, total);
  switch (reason->kind) {
  case FANQI_REASON_FIRST_FLIP:
    return claim->color == FANQI_COLOR_NONE && deciding == total;
  case FANQI_REASON_OPEN_COLORS:
    return deciding == 0;
  case FANQI_REASON_EARNS_COLOR:
    return claim->color == FANQI_COLOR_NONE && earning == reason->count;
  case FANQI_REASON_FLIP_PREY:
    return hurting == 0 && prey == reason->count;
  case FANQI_REASON_FLIP_SAFE:
    return hurting == 0;
  default:
    return hurting == reason->count;
  }
}

static gboolean
line_removes(const Claim *claim, const FanqiValue *value, FanqiPiece piece)
{
  FanqiLine line = fanqi_line_of_value(value);
  g_autoptr(FanqiState) end = fanqi_line_play(&line, claim->before, line.length);

  return fanqi_state_count_living(end, piece) < fanqi_state_count_living(claim->before, piece);
}

static gboolean
holds_for_rival(const Claim *claim)
{
  const FanqiReason *reason = &claim->reason;
  const FanqiValue *rival = fanqi_analysis_find(claim->analysis, &reason->rival);
  g_autoptr(FanqiState) allowed = play(claim->before, &rival->action);
  g_autoptr(FanqiState) answered = play(allowed, &rival->line[1]);
  FanqiPiece answerer = fanqi_state_get_report(answered)->piece;

  if (rival->score >= claim->value->score)
    return FALSE;
  if (reason->kind == FANQI_REASON_FIRST_THERE)
    return answerer == reason->piece && rival->line[1].target == claim->target;
  return answerer == reason->other && find_new_prey(allowed, answered, reason->piece) != 0;
}

/* How many other actions of this @kind, or of any for a pass, come within @margin of the value. */
static int
count_near(const Claim *claim, FanqiActionKind kind, double margin)
{
  int count = 0;

  for (int i = 0; i < claim->analysis->n_values; i++) {
    const FanqiValue *other = &claim->analysis->values[i];

    count += other != claim->value && other->score + margin > claim->value->score &&
             (kind == FANQI_ACTION_PASS || other->action.kind == kind);
  }
  return count;
}

static gboolean
holds_for_engine(const Claim *claim)
{
  const FanqiReason *reason = &claim->reason;
  const FanqiValue *value = claim->value;
  gboolean own = fanqi_piece_get_color(reason->piece) == claim->color;

  switch (reason->kind) {
  case FANQI_REASON_LINE_WINS:
    return !own && line_removes(claim, value, reason->piece);
  case FANQI_REASON_LINE_TRADES:
    return own && line_removes(claim, value, reason->piece) &&
           line_removes(claim, value, reason->other);
  case FANQI_REASON_KEEPS:
    return own &&
           line_removes(claim, fanqi_analysis_find(claim->analysis, &reason->rival), reason->piece);
  case FANQI_REASON_LEAVES:
    return own && attacks(claim->before, ANY, reason->piece, FALSE) &&
           attacks(claim->after, reason->other, reason->piece, FALSE);
  case FANQI_REASON_HOLDS_OUT:
    return count_runs_out(claim, FANQI_RESULT_DRAW);
  case FANQI_REASON_TEMPO:
    return value->action.kind == FANQI_ACTION_STEP && count_near(claim, FANQI_ACTION_FLIP, 0) == 0;
  case FANQI_REASON_PROVED_WIN:
    return value->proved && value->score == 1;
  case FANQI_REASON_PROVED_DRAW:
    return value->proved && value->score == 0.5;
  case FANQI_REASON_LEVEL:
    return reason->count == count_near(claim, FANQI_ACTION_PASS, 0.02);
  case FANQI_REASON_CHANCES:
    return reason->count == lround(100 * value->score);
  default:
    return holds_for_rival(claim);
  }
}

static gboolean
holds_for_fault(const Claim *claim)
{
  const FanqiReason *reason = &claim->reason;
  g_autoptr(FanqiState) answered = NULL;

  if (reason->kind == FANQI_REASON_RISKY_FLIP)
    return holds_for_flip(claim);
  if ((fanqi_piece_get_color(reason->piece) == claim->color) ==
      (reason->kind == FANQI_REASON_MISSES))
    return FALSE;

  switch (reason->kind) {
  case FANQI_REASON_HANGS:
    return attacks(claim->after, reason->other, reason->piece, TRUE) != 0;
  case FANQI_REASON_ALLOWS_TRADE:
    return attacks(claim->after, reason->other, reason->piece, FALSE) &&
           !attacks(claim->after, reason->other, reason->piece, TRUE);
  case FANQI_REASON_LINE_LOSES:
    return line_removes(claim, claim->value, reason->piece);
  case FANQI_REASON_MISSES:
    return line_removes(claim, &claim->analysis->values[0], reason->piece);
  default:
    answered = play(claim->after, &claim->value->line[1]);
    return threat_holds(
        claim->after, answered,
        reason->kind == FANQI_REASON_ALLOWS_FORK ? FANQI_REASON_FORK : FANQI_REASON_TRAP, reason);
  }
}

gboolean
claim_holds(FanqiAnalysis *analysis, const FanqiValue *value, const FanqiReason *reason)
{
  FanqiState *before = analysis->state;
  const FanqiAction *action = &value->action;
  g_autoptr(FanqiState) after =
      action->kind == FANQI_ACTION_FLIP ? fanqi_state_ref(before) : play(before, action);
  Claim claim = { analysis,
                  value,
                  *reason,
                  before,
                  after,
                  fanqi_state_get_turn(before),
                  fanqi_state_get_piece(before, action->origin),
                  fanqi_state_get_piece(before, action->target),
                  action->origin,
                  action->target };

  if (reason->kind == FANQI_REASON_ONLY_ACTION)
    return analysis->n_values == 1;
  if (reason->kind == FANQI_REASON_WINS_NOW)
    return is_win(after, claim.color);
  if (reason->kind == FANQI_REASON_DRAWS_NOW)
    return fanqi_state_get_result(after) == FANQI_RESULT_DRAW;
  if (reason->kind == FANQI_REASON_LOSES_NOW)
    return is_win(after, fanqi_color_get_other(claim.color));
  if (reason->kind <= FANQI_REASON_TRADE)
    return action->kind == FANQI_ACTION_ATTACK && holds_for_attack(&claim);
  if (reason->kind <= FANQI_REASON_RETREAT)
    return action->kind == FANQI_ACTION_STEP && holds_for_step(&claim);
  if (reason->kind <= FANQI_REASON_FLIP_ODDS)
    return action->kind == FANQI_ACTION_FLIP && holds_for_flip(&claim);
  return reason->kind <= FANQI_REASON_CHANCES ? holds_for_engine(&claim) : holds_for_fault(&claim);
}
