/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-reason.h"

#include "fanqi-line.h"
#include "fanqi-motif.h"
#include "fanqi-point-set.h"
#include "fanqi-threats.h"

#include <math.h>

/* Differences of expected score: none at all, and one that is more than the search's noise. */
#define SAME_SCORE 0.002
#define CLEARLY_LOWER 0.02

/* What an action further down the list allows says nothing about the choice. */
#define N_RIVALS 3

typedef struct {
  FanqiAnalysis *analysis;
  FanqiState *state;
  const FanqiValue *value;
  const FanqiValue *rival; /* The next best action that is clearly worse, or NULL. */
} Choice;

typedef FanqiReason (*Finder)(const Choice *choice);

static const FanqiReason no_reason = { FANQI_REASON_NONE };

static FanqiMaterialChange
get_material_change(const Choice *choice, const FanqiValue *value)
{
  FanqiLine line = fanqi_line_of_value(value);

  return fanqi_line_get_material_change(&line, choice->state);
}

static FanqiReason
find_ending(const Choice *choice)
{
  FanqiReason reason = fanqi_motif_find_ending(choice->state, &choice->value->action);

  return reason.kind == FANQI_REASON_LOSES_NOW ? no_reason : reason;
}

/* A capture that can be answered, or a trade, may be for the sake of what follows. */
static FanqiReason
find_attack(const Choice *choice)
{
  FanqiReason reason = fanqi_motif_find_attack(choice->state, &choice->value->action);
  FanqiMaterialChange spoils = get_material_change(choice, choice->value);

  if ((reason.kind == FANQI_REASON_TRADE || reason.kind == FANQI_REASON_CAPTURE) &&
      spoils.won != FANQI_EMPTY && spoils.lost == FANQI_EMPTY &&
      spoils.won != fanqi_state_get_piece(choice->state, choice->value->action.target))
    return (FanqiReason){ FANQI_REASON_LINE_WINS, spoils.won };
  return reason;
}

static FanqiReason
find_tactic(const Choice *choice)
{
  return fanqi_motif_find_tactic(choice->state, &choice->value->action);
}

static FanqiReason
find_manoeuvre(const Choice *choice)
{
  return fanqi_motif_find_manoeuvre(choice->state, &choice->value->action);
}

static FanqiReason
find_gain(const Choice *choice)
{
  FanqiMaterialChange spoils = get_material_change(choice, choice->value);

  if (spoils.won == FANQI_EMPTY)
    return no_reason;
  if (spoils.lost == FANQI_EMPTY)
    return (FanqiReason){ FANQI_REASON_LINE_WINS, spoils.won };
  return (FanqiReason){ FANQI_REASON_LINE_TRADES, spoils.lost, spoils.won };
}

static guint64
without_mines(FanqiState *state, guint64 pieces)
{
  guint64 rest = pieces;

  for (int point; fanqi_points_pop(&pieces, &point);)
    if (fanqi_piece_get_role(fanqi_state_get_piece(state, point)) == FANQI_ROLE_MINE)
      rest &= ~fanqi_points_of(point);
  return rest;
}

/* The chief of these own @pieces that the enemy could attack before the action, and still can. A
 * mine cannot run, so leaving it is no choice. */
static FanqiReason
find_left_among(const Choice *choice, guint64 pieces)
{
  const FanqiAction *action = &choice->value->action;
  FanqiColor color = fanqi_state_get_turn(choice->state);
  g_autoptr(FanqiState) after = action->kind == FANQI_ACTION_FLIP
                                    ? fanqi_state_ref(choice->state)
                                    : fanqi_state_play(choice->state, action, FANQI_EMPTY);
  guint64 left = pieces & fanqi_threats_get_attacked(choice->state, color) &
                 fanqi_threats_get_attacked(after, color);
  int point = fanqi_points_find_chief(after, without_mines(after, left));
  guint64 hunters;

  if (point < 0)
    return no_reason;
  hunters = fanqi_threats_get_hunters(after, point);
  return (FanqiReason){ FANQI_REASON_LEAVES, fanqi_state_get_piece(after, point),
                        fanqi_points_get_chief(
                            after, hunters ? hunters : fanqi_state_get_attackers(after, point)) };
}

/* A hint that is silent about a piece that is about to fall looks like an oversight. */
static FanqiReason
find_piece_given_up(const Choice *choice)
{
  const FanqiValue *value = choice->value;

  if (value->line_length < 2)
    return find_left_among(
        choice, fanqi_threats_get_prey(choice->state, fanqi_state_get_turn(choice->state)));
  if (value->line[1].kind != FANQI_ACTION_ATTACK)
    return no_reason;
  return find_left_among(choice, fanqi_points_of(value->line[1].target));
}

static FanqiReason
find_piece_left(const Choice *choice)
{
  return find_left_among(choice, G_MAXUINT64);
}

static FanqiReason
find_loss_avoided(const Choice *choice)
{
  FanqiMaterialChange spoils;

  if (!choice->rival || get_material_change(choice, choice->value).lost != FANQI_EMPTY)
    return no_reason;
  spoils = get_material_change(choice, choice->rival);
  if (spoils.lost == FANQI_EMPTY)
    return no_reason;
  return (FanqiReason){ FANQI_REASON_KEEPS, spoils.lost, .rival = choice->rival->action };
}

/* What the enemy would answer to the next best action, and can no longer do. */
static FanqiReason
find_reply_denied(const Choice *choice)
{
  const FanqiValue *rival = choice->rival;
  g_autoptr(FanqiState) allowed = NULL;
  g_autoptr(FanqiState) after = NULL;
  const FanqiAction *reply;
  FanqiReason threat;
  FanqiPiece enemy;

  if (!rival || rival->line_length < 2 || rival->line[1].kind != FANQI_ACTION_STEP)
    return no_reason;

  reply = &rival->line[1];
  allowed = fanqi_state_play(choice->state, &rival->action, FANQI_EMPTY);
  after = fanqi_state_play(choice->state, &choice->value->action, FANQI_EMPTY);
  enemy = fanqi_state_get_piece(allowed, reply->origin);
  if (reply->target == choice->value->action.target)
    return (FanqiReason){ FANQI_REASON_FIRST_THERE, enemy, .rival = rival->action };

  threat = fanqi_motif_find_threat(allowed, reply);
  if (threat.kind == FANQI_REASON_NONE ||
      (fanqi_state_check(after, reply) == FANQI_REFUSAL_NONE &&
       fanqi_motif_find_threat(after, reply).kind != FANQI_REASON_NONE))
    return no_reason;
  return (FanqiReason){ FANQI_REASON_PREVENTS, threat.piece, enemy, .rival = rival->action };
}

/* Counting down is worth a mention once half of the quiet turns are gone. */
static FanqiReason
find_holding_out(const Choice *choice)
{
  FanqiState *state = choice->state;
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  int limit = fanqi_variant_get_quiet_limit(variant);
  int left = limit - fanqi_state_get_quiet(state) - 1;
  gboolean level = fanqi_state_get_pool_size(state) == 0 &&
                   fanqi_state_count_pieces(state, FANQI_COLOR_RED) ==
                       fanqi_state_count_pieces(state, FANQI_COLOR_BLACK);

  if (choice->value->score > 0.5 || choice->value->score < CLEARLY_LOWER || left < 1 ||
      left > limit / 2 || (fanqi_variant_has_rule(variant, FANQI_RULE_COUNT_DECIDES) && !level))
    return no_reason;
  return (FanqiReason){ FANQI_REASON_HOLDS_OUT, .count = left };
}

static FanqiReason
find_tempo(const Choice *choice)
{
  for (int i = 0; i < choice->analysis->n_values; i++) {
    const FanqiValue *other = &choice->analysis->values[i];

    if (other->action.kind == FANQI_ACTION_FLIP)
      return other->score + CLEARLY_LOWER <= choice->value->score
                 ? (FanqiReason){ FANQI_REASON_TEMPO }
                 : no_reason;
  }
  return no_reason;
}

static FanqiReason
find_flip(const Choice *choice)
{
  FanqiReason reason = fanqi_motif_find_flip(choice->state, &choice->value->action);

  return reason.kind == FANQI_REASON_FLIP_ODDS && reason.count == reason.total ? no_reason : reason;
}

static FanqiReason
tell_value(const Choice *choice)
{
  const FanqiValue *value = choice->value;
  int n_level = 0;

  for (int i = 0; i < choice->analysis->n_values; i++) {
    const FanqiValue *other = &choice->analysis->values[i];

    n_level += other != value && other->score + CLEARLY_LOWER > value->score;
  }

  if (value->proved && value->score == 1)
    return (FanqiReason){ FANQI_REASON_PROVED_WIN };
  /* With a piece face down, a half can be an even chance of a win and a loss. */
  if (value->proved && value->score == 0.5 && fanqi_state_get_pool_size(choice->state) == 0)
    return (FanqiReason){ FANQI_REASON_PROVED_DRAW };
  if (n_level > 0 && value->score >= CLEARLY_LOWER)
    return (FanqiReason){ FANQI_REASON_LEVEL, .count = n_level };
  return (FanqiReason){ FANQI_REASON_CHANCES, .count = (int)lround(100 * value->score) };
}

/* From the most telling reason to the least. Each list ends with one that always gives a reason. */
static const Finder *const finders[] = {
  [FANQI_ACTION_PASS] = (const Finder[]){ tell_value },
  [FANQI_ACTION_FLIP] = (const Finder[]){ find_piece_given_up, find_flip, tell_value },
  [FANQI_ACTION_ATTACK] = (const Finder[]){ find_ending, find_attack },
  [FANQI_ACTION_STEP] =
      (const Finder[]){ find_ending, find_tactic, find_gain, find_loss_avoided, find_reply_denied,
                        find_piece_given_up, find_manoeuvre, find_piece_left, find_holding_out,
                        find_tempo, tell_value },
};

static const FanqiValue *
find_rival(FanqiAnalysis *analysis, const FanqiValue *value)
{
  for (int i = 0; i < MIN(analysis->n_values, 1 + N_RIVALS); i++)
    if (analysis->values[i].score + CLEARLY_LOWER <= value->score)
      return &analysis->values[i];
  return NULL;
}

FanqiReason
fanqi_reason_find(FanqiAnalysis *analysis, const FanqiValue *value)
{
  Choice choice = { analysis, analysis->state, value, find_rival(analysis, value) };
  FanqiReason reason = no_reason;

  if (analysis->n_values == 1)
    return (FanqiReason){ FANQI_REASON_ONLY_ACTION };
  for (const Finder *finder = finders[value->action.kind]; reason.kind == FANQI_REASON_NONE;
       finder++)
    reason = (*finder)(&choice);
  return reason;
}

static gboolean
is_plain_to_see(FanqiAnalysis *analysis, const FanqiValue *value)
{
  FanqiReasonKind kind = fanqi_reason_find(analysis, value).kind;

  return kind == FANQI_REASON_WINS_NOW || kind == FANQI_REASON_FREE_CAPTURE ||
         kind == FANQI_REASON_ESCAPE || kind == FANQI_REASON_SHIELD;
}

const FanqiValue *
fanqi_reason_pick_value(FanqiAnalysis *analysis)
{
  const FanqiValue *best = &analysis->values[0];

  for (int i = 0; best->action.kind != FANQI_ACTION_ATTACK && i < analysis->n_values; i++) {
    const FanqiValue *value = &analysis->values[i];

    if (value->score + SAME_SCORE > best->score && value->proved >= best->proved &&
        is_plain_to_see(analysis, value))
      return value;
  }
  return best;
}
