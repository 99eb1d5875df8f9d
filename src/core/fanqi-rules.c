/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The course of a game: its start, what a turn does, and its end. */

#include "fanqi-private.h"

#include <string.h>

#define DRAWING_OCCURRENCE 3

static gboolean
has_rule(FanqiState *self, FanqiRule rule)
{
  return fanqi_variant_has_rule(self->variant, rule);
}

static void
count_pieces(FanqiState *self)
{
  memcpy(self->living, self->facts.pool, sizeof self->living);

  for (int point = 0; point_is_valid(self->variant, point); point++) {
    FanqiPiece piece = self->facts.pieces[point];

    if (piece == FANQI_EMPTY)
      continue;
    self->occupied |= point_bit(point);
    if (piece == FANQI_FACE_DOWN) {
      self->pool_size++;
    } else {
      self->face_up[piece_infos[piece].color] |= point_bit(point);
      self->living[piece]++;
    }
  }
}

static int
count_occurrences(FanqiState *self)
{
  for (FanqiState *past = self->previous; past; past = past->previous)
    if (past->facts.turn == self->facts.turn &&
        memcmp(past->facts.pieces, self->facts.pieces, sizeof self->facts.pieces) == 0)
      return past->occurrences + 1;
  return 1;
}

/* What a colour must not run out of: its flag, which is the last kind, or else its pieces. */
static int
count_vital_pieces(FanqiState *self, FanqiColor color)
{
  if (has_rule(self, FANQI_RULE_FLAG_DECIDES))
    return self->living[fanqi_variant_get_piece(self->variant, color, self->variant->n_kinds)];
  return fanqi_state_count_pieces(self, color);
}

static void
end_game(FanqiState *self, FanqiCause cause, int lead_of_red)
{
  self->cause = cause;
  if (lead_of_red == 0)
    self->result = FANQI_RESULT_DRAW;
  else
    self->result = lead_of_red > 0 ? FANQI_RESULT_RED : FANQI_RESULT_BLACK;
}

static void
find_result(FanqiState *self)
{
  gboolean count_decides = has_rule(self, FANQI_RULE_COUNT_DECIDES);
  int red, black;

  if (count_decides && self->pool_size > 0)
    return;

  red = count_vital_pieces(self, FANQI_COLOR_RED);
  black = count_vital_pieces(self, FANQI_COLOR_BLACK);
  if (red == 0 || black == 0)
    end_game(self,
             has_rule(self, FANQI_RULE_FLAG_DECIDES) ? FANQI_CAUSE_FLAG : FANQI_CAUSE_WIPE_OUT,
             red - black);
  else if (!has_rule(self, FANQI_RULE_PASSING) && !state_can_act(self))
    end_game(self, FANQI_CAUSE_NO_ACTION, self->facts.turn == FANQI_COLOR_RED ? -1 : 1);
  else if (self->facts.quiet >= self->variant->quiet_limit)
    end_game(self, FANQI_CAUSE_QUIET, count_decides ? red - black : 0);
  else if (self->occurrences >= DRAWING_OCCURRENCE && has_rule(self, FANQI_RULE_REPETITION))
    end_game(self, FANQI_CAUSE_REPETITION, 0);
}

void
state_init(FanqiState *self, const FanqiVariant *variant, const Facts *facts, FanqiState *previous)
{
  *self = (FanqiState){ .variant = variant, .facts = *facts, .previous = previous };
  self->occurrences = count_occurrences(self);
  count_pieces(self);
  find_result(self);
}

FanqiState *
state_new(const FanqiVariant *variant, const Facts *facts, FanqiState *previous)
{
  FanqiState *self = g_atomic_rc_box_new(FanqiState);

  state_init(self, variant, facts, previous ? fanqi_state_ref(previous) : NULL);
  return self;
}

/**
 * fanqi_state_new:
 * @variant: a variant
 *
 * Creates the start of a game.
 *
 * Returns: (transfer full): the state
 */
FanqiState *
fanqi_state_new(const FanqiVariant *variant)
{
  Facts facts = { 0 };

  g_return_val_if_fail(variant != NULL, NULL);

  for (int point = 0; point_is_valid(variant, point); point++)
    facts.pieces[point] = variant->camps & point_bit(point) ? FANQI_EMPTY : FANQI_FACE_DOWN;
  for (int piece = variant->first_piece; piece < end_of_pieces(variant); piece++)
    facts.pool[piece] = (guint8)fanqi_piece_get_copies((FanqiPiece)piece);
  return state_new(variant, &facts, NULL);
}

static void
flip(FanqiState *before, Facts *facts, FanqiReport *report)
{
  FanqiColor color = fanqi_piece_get_color(report->revealed);

  facts->pieces[report->action.origin] = report->piece = report->revealed;
  if (facts->turn != FANQI_COLOR_NONE)
    return;

  report->decided_colors = has_rule(before, FANQI_RULE_FIRST_FLIP_DECIDES) ||
                           facts->last_flips[0] == color || before->pool_size == 1;
  if (report->decided_colors) {
    facts->turn = color;
    facts->last_flips[0] = facts->last_flips[1] = FANQI_COLOR_NONE;
  } else {
    facts->last_flips[0] = color;
  }
}

/* A blind attack that takes nothing leaves its target face up. */
static void
miss(FanqiState *before, Facts *facts, FanqiReport *report)
{
  facts->pieces[report->action.target] = report->revealed;
  if (!pieces_are_enemies(report->piece, report->revealed)) {
    report->miss = FANQI_MISS_OWN_PIECE;
  } else if (has_option(before, FANQI_OPTION_FATAL)) {
    report->miss = FANQI_MISS_FATAL;
    facts->pieces[report->action.origin] = FANQI_EMPTY;
  } else {
    report->miss = FANQI_MISS_TOO_STRONG;
  }
}

static void
move(FanqiState *before, Facts *facts, FanqiReport *report)
{
  const FanqiAction *action = &report->action;
  gboolean both_fall;

  report->piece = facts->pieces[action->origin];
  report->clash = fanqi_state_get_attack_clash(before, action, report->revealed);
  report->screen = routes_find_screen(before, action);
  if (report->revealed && report->clash == FANQI_CLASH_NONE) {
    miss(before, facts, report);
    return;
  }

  both_fall = report->clash == FANQI_CLASH_TRADE || report->clash == FANQI_CLASH_BOMB;
  report->victim = report->revealed ? report->revealed : facts->pieces[action->target];
  facts->pieces[action->origin] = FANQI_EMPTY;
  facts->pieces[action->target] = both_fall ? FANQI_EMPTY : report->piece;
}

/* Whether the piece that has just captured on @point may attack again. */
static gboolean
chain_continues(const FanqiVariant *variant, const Facts *facts, int point)
{
  FanqiState after = { .variant = variant, .facts = *facts };

  count_pieces(&after);
  return count_vital_pieces(&after, fanqi_color_get_other(facts->turn)) > 0 &&
         attacks_find(&after, point) != 0;
}

static void
end_action(FanqiState *before, Facts *facts, const FanqiReport *report)
{
  const FanqiAction *action = &report->action;
  gboolean quiet = action->kind == FANQI_ACTION_STEP || action->kind == FANQI_ACTION_PASS;
  guint8 own_flip = facts->last_flips[0];

  facts->quiet = quiet ? MIN(facts->quiet + 1, before->variant->quiet_limit) : 0;
  if (has_option(before, FANQI_OPTION_CHAIN) && report->clash == FANQI_CLASH_CAPTURE &&
      chain_continues(before->variant, facts, action->target)) {
    facts->chain = (guint8)(action->target + 1);
    return;
  }

  facts->chain = 0;
  facts->last_flips[0] = facts->last_flips[1];
  facts->last_flips[1] = own_flip;
  facts->turn = fanqi_color_get_other(facts->turn);
}

/**
 * fanqi_state_reveals:
 * @self: a state
 * @action: an action
 *
 * Tells whether an action turns a piece up, as a flip and a blind attack do. That piece is on the
 * action's target, and [method@State.play] must be told which it is.
 *
 * Returns: %TRUE if chance has a part in the action
 */
gboolean
fanqi_state_reveals(FanqiState *self, const FanqiAction *action)
{
  return (action->kind == FANQI_ACTION_FLIP || action->kind == FANQI_ACTION_ATTACK) &&
         point_is_valid(self->variant, action->target) &&
         self->facts.pieces[action->target] == FANQI_FACE_DOWN;
}

gboolean
state_play(FanqiState *self, const FanqiAction *action, FanqiPiece revealed, Facts *facts,
           FanqiReport *report)
{
  gboolean reveals = fanqi_state_reveals(self, action);

  g_return_val_if_fail(action->kind == FANQI_ACTION_PASS ||
                           fanqi_state_check(self, action) == FANQI_REFUSAL_NONE,
                       FALSE);
  g_return_val_if_fail(!reveals || fanqi_state_count_in_pool(self, revealed) > 0, FALSE);

  *facts = self->facts;
  *report = (FanqiReport){ .action = *action, .screen = -1 };
  if (self->facts.chain)
    report->link = self->report.link + 1;
  if (reveals) {
    report->revealed = revealed;
    facts->pool[revealed]--;
  }

  if (action->kind == FANQI_ACTION_FLIP)
    flip(self, facts, report);
  else if (action->kind == FANQI_ACTION_DONE)
    report->piece = facts->pieces[facts->chain - 1];
  else if (action->kind != FANQI_ACTION_PASS)
    move(self, facts, report);
  end_action(self, facts, report);
  return TRUE;
}

/**
 * fanqi_state_play:
 * @self: a state
 * @action: a legal action, or a pass
 * @revealed: the piece of the pool that turns up, if [method@State.reveals]; otherwise ignored
 *
 * Plays one action. A pass is taken in any state, to stand for a turn lost on time or to see what
 * the other player threatens.
 *
 * Returns: (transfer full): the next state
 */
FanqiState *
fanqi_state_play(FanqiState *self, const FanqiAction *action, FanqiPiece revealed)
{
  gboolean can_repeat =
      action->kind == FANQI_ACTION_STEP &&
      (has_rule(self, FANQI_RULE_REPETITION) || has_option(self, FANQI_OPTION_REPEATS));
  FanqiReport report;
  FanqiState *next;
  Facts facts;

  if (!state_play(self, action, revealed, &facts, &report))
    return NULL;

  next = state_new(self->variant, &facts, can_repeat ? self : NULL);
  next->report = report;
  next->has_report = TRUE;
  return next;
}
