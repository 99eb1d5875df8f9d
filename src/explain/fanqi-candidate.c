/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-candidate.h"

#include "fanqi-material.h"

FanqiLineOutcome
fanqi_candidate_get_outcome(const FanqiCandidate *self, const FanqiValue *value)
{
  FanqiLine line = fanqi_line_of_value(value);

  return fanqi_line_get_outcome(&line, self->state);
}

guint64
fanqi_candidate_get_unsafe(const FanqiCandidate *self)
{
  guint64 lost = self->outcome.lost, unsafe = 0;

  for (int point; fanqi_points_pop(&lost, &point);)
    unsafe |= fanqi_state_find_piece(self->state, fanqi_state_get_piece(self->state, point));
  return unsafe;
}

/* Whether @action, or the chain that it begins, could get any of @pieces out of attack. */
static gboolean
may_save(const FanqiCandidate *self, const FanqiAction *action, guint64 pieces)
{
  g_autoptr(FanqiState) after = NULL;
  guint64 left;

  if (fanqi_state_reveals(self->state, action))
    return action->kind == FANQI_ACTION_ATTACK;
  after = fanqi_state_play(self->state, action, FANQI_EMPTY);
  left = fanqi_points_follow(pieces, after) & fanqi_threats_get_attacked(after, self->color);
  return fanqi_state_is_mid_turn(after) || fanqi_points_count(left) < fanqi_points_count(pieces);
}

static gboolean
can_save(const FanqiCandidate *self, guint64 pieces)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];

  for (int i = fanqi_state_fill_actions(self->state, actions) - 1; i >= 0; i--)
    if (may_save(self, &actions[i], pieces))
      return TRUE;
  return FALSE;
}

FanqiReason
fanqi_candidate_find_excuse(const FanqiCandidate *self, guint64 pieces)
{
  if (!can_save(self, pieces))
    return (FanqiReason){ FANQI_REASON_CANNOT_SAVE, pieces };

  for (int i = 0; self->analysis && i < self->analysis->n_values; i++) {
    const FanqiValue *rescue = &self->analysis->values[i];
    FanqiExchange exchange;

    if (rescue == self->value || fanqi_state_reveals(self->state, &rescue->action) ||
        !may_save(self, &rescue->action, pieces))
      continue;
    if (rescue->score > self->value->score + FANQI_CLEARLY_LOWER)
      break;
    exchange = fanqi_candidate_get_outcome(self, rescue).first;
    if (exchange.gain < 0 && !(exchange.lost & pieces) &&
        fanqi_points_get_worth(self->state, exchange.lost) >
            fanqi_points_get_worth(self->state, pieces))
      return (FanqiReason){ FANQI_REASON_SAVING_COSTS, pieces, .other = exchange.lost };
    return (FanqiReason){ FANQI_REASON_LETS_GO, pieces };
  }
  return (FanqiReason){ FANQI_REASON_GIVES_UP, pieces };
}

/* For a first exchange that loses pieces and wins none. */
static FanqiReason
find_loss(FanqiCandidate *self)
{
  const FanqiExchange *first = &self->outcome.first, *second = &self->outcome.second;
  g_autoptr(FanqiState) after = fanqi_line_play(self->line, self->state, first->length);
  FanqiRole target;
  FanqiPiece taker = fanqi_material_find_new_taker(self->state, after, self->color, &target);
  gboolean was_attacked = !(first->lost & ~self->threats.attacked);

  if (first->turn > 1)
    return (FanqiReason){ FANQI_REASON_LOSES_LATER, first->lost };
  if (taker != FANQI_EMPTY && (!was_attacked || can_save(self, first->lost)))
    return (FanqiReason){ target == FANQI_ROLE_MINE ? FANQI_REASON_FREES_MINES
                                                    : FANQI_REASON_FREES_FLAG,
                          first->lost, .piece = taker };
  if (second->won && !second->is_offered && second->gain + first->gain >= 0) {
    self->result.line.length = second->length;
    return (FanqiReason){ FANQI_REASON_SACRIFICE, first->lost | second->lost, second->won };
  }
  return was_attacked ? fanqi_candidate_find_excuse(self, first->lost)
                      : (FanqiReason){ FANQI_REASON_GIVES_UP, first->lost };
}

/* For a first exchange that begins with the action and loses nothing. */
static FanqiReason
find_capture(const FanqiCandidate *self)
{
  const FanqiExchange *first = &self->outcome.first;
  g_autoptr(FanqiState) after = fanqi_line_play(self->line, self->state, first->length);
  guint64 attacked = fanqi_threats_get_attacked(after, self->color);
  guint64 taker = fanqi_points_of(first->taker);
  gboolean is_safe = !(attacked & fanqi_points_of(self->line->actions[first->length - 1].target));
  guint64 saved = self->threats.hanging & ~attacked & ~fanqi_candidate_get_unsafe(self) &
                  ~(is_safe ? 0 : taker);
  FanqiReason reason = { FANQI_REASON_TAKES, .enemy = first->won };

  if (first->length > 1) {
    reason.kind = FANQI_REASON_TAKES_CHAIN;
  } else if (saved) {
    reason.kind = FANQI_REASON_TAKES_TO_SAVE;
    reason.other = fanqi_points_keep_best(self->state, saved);
  } else if (is_safe && !(self->outcome.lost & taker) &&
             !fanqi_variant_has_option(fanqi_state_get_variant(after), FANQI_OPTION_BLIND)) {
    /* A blind chain might reach it by way of face-down pieces. */
    reason.kind = FANQI_REASON_TAKES_SAFELY;
  }
  return reason;
}

/* For a first exchange in which both sides lose pieces. */
static FanqiReason
find_trade(const FanqiCandidate *self)
{
  const FanqiExchange *first = &self->outcome.first;
  FanqiReason reason = fanqi_material_find_trade(self->state, first);
  int lead = fanqi_state_count_pieces(self->state, self->color) -
             fanqi_state_count_pieces(self->state, fanqi_color_get_other(self->color));

  /* The end of the game is not a trade, and an offer of it is not to be counted on. */
  if (first->is_offered && first->length == self->line->length &&
      self->outcome.result != FANQI_RESULT_PLAYING)
    return (FanqiReason){ FANQI_REASON_LOSES_LATER, first->lost };
  if (first->turn > 0 || first->gain > 0)
    return reason;
  if (first->lost == (fanqi_points_of(first->taker) & self->threats.hanging))
    reason.kind = FANQI_REASON_TRADES_DOOMED;
  else if (fanqi_points_count(first->lost) <= fanqi_points_count(first->won))
    reason.kind = lead > 0 ? FANQI_REASON_TRADES_AHEAD : FANQI_REASON_TRADES;
  return reason;
}

/* Whether the line stops where its last attacker could still be attacked. */
static gboolean
is_unsettled(const FanqiCandidate *self)
{
  const FanqiLine *line = self->line;
  g_autoptr(FanqiState) end = fanqi_line_play(line, self->state, line->length);

  return self->outcome.first.length == line->length &&
         self->outcome.result == FANQI_RESULT_PLAYING &&
         fanqi_state_get_attackers(end, line->actions[line->length - 1].target) != 0;
}

FanqiReason
fanqi_candidate_find_exchange(FanqiCandidate *self)
{
  const FanqiExchange *first = &self->outcome.first;

  if (first->length == 0)
    return FANQI_NO_REASON;
  if (first->lost)
    return first->won ? find_trade(self) : find_loss(self);
  if (first->turn == 0)
    return find_capture(self);
  if (first->is_offered)
    return FANQI_NO_REASON;
  return (FanqiReason){ is_unsettled(self) ? FANQI_REASON_AIMS_AT : FANQI_REASON_WINS_LATER,
                        .enemy = first->won };
}
