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
  memcpy(self->living, self->position.pool, sizeof self->living);

  for (int point = 0; point_is_valid(self->variant, point); point++) {
    FanqiPiece piece = self->position.pieces[point];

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
    if (past->position.turn == self->position.turn &&
        memcmp(past->position.pieces, self->position.pieces, sizeof self->position.pieces) == 0)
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
    end_game(self, FANQI_CAUSE_NO_ACTION, self->position.turn == FANQI_COLOR_RED ? -1 : 1);
  else if (self->position.quiet >= self->variant->quiet_limit)
    end_game(self, FANQI_CAUSE_QUIET, count_decides ? red - black : 0);
  else if (self->occurrences >= DRAWING_OCCURRENCE && has_rule(self, FANQI_RULE_REPETITION))
    end_game(self, FANQI_CAUSE_REPETITION, 0);
}

static void
complete_state(FanqiState *self)
{
  self->occurrences = count_occurrences(self);
  count_pieces(self);
  find_result(self);
}

FanqiState *
state_new(const FanqiVariant *variant, const Position *position)
{
  FanqiState *self = g_atomic_rc_box_new0(FanqiState);

  self->variant = variant;
  self->position = *position;
  complete_state(self);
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
  Position position = { 0 };

  g_return_val_if_fail(variant != NULL, NULL);

  for (int point = 0; point_is_valid(variant, point); point++)
    position.pieces[point] = variant->camps & point_bit(point) ? FANQI_EMPTY : FANQI_FACE_DOWN;
  for (int piece = variant->first_piece; piece < end_of_pieces(variant); piece++)
    position.pool[piece] = (guint8)fanqi_piece_get_copies((FanqiPiece)piece);
  return state_new(variant, &position);
}

static void
flip(FanqiState *before, Position *position, FanqiReport *report)
{
  FanqiColor color = fanqi_piece_get_color(report->revealed);

  position->pieces[report->action.origin] = report->piece = report->revealed;
  if (position->turn != FANQI_COLOR_NONE)
    return;

  report->decided_colors = has_rule(before, FANQI_RULE_FIRST_FLIP_DECIDES) ||
                           position->last_flips[0] == color || before->pool_size == 1;
  if (report->decided_colors) {
    position->turn = color;
    position->last_flips[0] = position->last_flips[1] = FANQI_COLOR_NONE;
  } else {
    position->last_flips[0] = color;
  }
}

/* A blind attack that takes nothing leaves its target face up. */
static void
miss(FanqiState *before, Position *position, FanqiReport *report)
{
  position->pieces[report->action.target] = report->revealed;
  if (!pieces_are_enemies(report->piece, report->revealed)) {
    report->miss = FANQI_MISS_OWN_PIECE;
  } else if (has_option(before, FANQI_OPTION_FATAL)) {
    report->miss = FANQI_MISS_FATAL;
    position->pieces[report->action.origin] = FANQI_EMPTY;
  } else {
    report->miss = FANQI_MISS_TOO_STRONG;
  }
}

static void
move(FanqiState *before, Position *position, FanqiReport *report)
{
  const FanqiAction *action = &report->action;
  gboolean both_fall;

  report->piece = position->pieces[action->origin];
  report->clash = fanqi_state_get_attack_clash(before, action, report->revealed);
  report->screen = routes_find_screen(before, action);
  if (report->revealed && report->clash == FANQI_CLASH_NONE) {
    miss(before, position, report);
    return;
  }

  both_fall = report->clash == FANQI_CLASH_TRADE || report->clash == FANQI_CLASH_BOMB;
  report->victim = report->revealed ? report->revealed : position->pieces[action->target];
  position->pieces[action->origin] = FANQI_EMPTY;
  position->pieces[action->target] = both_fall ? FANQI_EMPTY : report->piece;
}

/* Whether the piece that has just captured on @point may attack again. */
static gboolean
chain_continues(const FanqiVariant *variant, const Position *position, int point)
{
  FanqiState after = { .variant = variant, .position = *position };

  count_pieces(&after);
  return count_vital_pieces(&after, fanqi_color_get_other(position->turn)) > 0 &&
         attacks_find(&after, point) != 0;
}

static void
end_action(FanqiState *before, Position *position, const FanqiReport *report)
{
  const FanqiAction *action = &report->action;
  gboolean quiet = action->kind == FANQI_ACTION_STEP || action->kind == FANQI_ACTION_PASS;
  guint8 own_flip = position->last_flips[0];

  position->quiet = quiet ? MIN(position->quiet + 1, before->variant->quiet_limit) : 0;
  if (has_option(before, FANQI_OPTION_CHAIN) && report->clash == FANQI_CLASH_CAPTURE &&
      chain_continues(before->variant, position, action->target)) {
    position->chain = (guint8)(action->target + 1);
    return;
  }

  position->chain = 0;
  position->last_flips[0] = position->last_flips[1];
  position->last_flips[1] = own_flip;
  position->turn = fanqi_color_get_other(position->turn);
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
         self->position.pieces[action->target] == FANQI_FACE_DOWN;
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
  gboolean keeps_history =
      self->variant->game != FANQI_GAME_POCKET && action->kind != FANQI_ACTION_PASS;
  gboolean reveals = fanqi_state_reveals(self, action);
  FanqiReport report = { .action = *action, .screen = -1 };
  Position position = self->position;
  FanqiState *next;

  g_return_val_if_fail(action->kind == FANQI_ACTION_PASS ||
                           fanqi_state_check(self, action) == FANQI_REFUSAL_NONE,
                       NULL);
  g_return_val_if_fail(!reveals || fanqi_state_count_in_pool(self, revealed) > 0, NULL);

  if (position.chain)
    report.link = self->report.link + 1;
  if (reveals) {
    report.revealed = revealed;
    position.pool[revealed]--;
  }

  if (action->kind == FANQI_ACTION_FLIP)
    flip(self, &position, &report);
  else if (action->kind == FANQI_ACTION_DONE)
    report.piece = position.pieces[position.chain - 1];
  else if (action->kind != FANQI_ACTION_PASS)
    move(self, &position, &report);
  end_action(self, &position, &report);

  next = g_atomic_rc_box_new0(FanqiState);
  next->variant = self->variant;
  next->position = position;
  next->parent = keeps_history ? fanqi_state_ref(self) : NULL;
  next->previous = action->kind == FANQI_ACTION_STEP ? next->parent : NULL;
  next->report = report;
  next->has_report = TRUE;
  complete_state(next);
  return next;
}
