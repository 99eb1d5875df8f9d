/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-private.h"

/**
 * FanqiBoard:
 *
 * A position that tells its listeners what happens to it.
 */
struct _FanqiBoard {
  GObject parent_instance;

  FanqiPosition position;
  FanqiAction last_action;
  gboolean has_last_action;
};

G_DEFINE_FINAL_TYPE(FanqiBoard, fanqi_board, G_TYPE_OBJECT)

enum {
  SIGNAL_RESET,
  SIGNAL_PLAYED,
  SIGNAL_COLORS_DECIDED,
  SIGNAL_ENDED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
fanqi_board_class_init(FanqiBoardClass *klass)
{
  /**
   * FanqiBoard::reset:
   * @self: the board
   *
   * The position was replaced by one that need not follow from it.
   */
  signals[SIGNAL_RESET] = g_signal_new("reset", FANQI_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 0);

  /**
   * FanqiBoard::played:
   * @self: the board, which already holds the new position
   * @before: the position before the turn
   * @action: what was done
   *
   * A turn was played.
   */
  signals[SIGNAL_PLAYED] =
      g_signal_new("played", FANQI_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                   2, FANQI_TYPE_POSITION | G_SIGNAL_TYPE_STATIC_SCOPE, FANQI_TYPE_ACTION);

  /**
   * FanqiBoard::colors-decided:
   * @self: the board
   * @color: the colour taken by the player who just flipped
   *
   * Follows [signal@Board::played] for the flip that decides the colours.
   */
  signals[SIGNAL_COLORS_DECIDED] =
      g_signal_new("colors-decided", FANQI_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                   G_TYPE_NONE, 1, FANQI_TYPE_COLOR);

  /**
   * FanqiBoard::ended:
   * @self: the board
   * @result: how the game ended
   *
   * Follows [signal@Board::played] for the turn that ends the game.
   */
  signals[SIGNAL_ENDED] = g_signal_new("ended", FANQI_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 1, FANQI_TYPE_RESULT);
}

static void
fanqi_board_init(FanqiBoard *self)
{
  fanqi_position_init(&self->position);
}

/**
 * fanqi_board_new:
 *
 * Creates a board at the start of a game.
 *
 * Returns: (transfer full): the board
 */
FanqiBoard *
fanqi_board_new(void)
{
  return g_object_new(FANQI_TYPE_BOARD, NULL);
}

/**
 * fanqi_board_get_position:
 * @self: a board
 *
 * Gets the position, which changes with the board.
 *
 * Returns: (transfer none): the position
 */
const FanqiPosition *
fanqi_board_get_position(FanqiBoard *self)
{
  g_return_val_if_fail(FANQI_IS_BOARD(self), NULL);

  return &self->position;
}

/**
 * fanqi_board_get_last_action:
 * @self: a board
 *
 * Gets the action that led to the position.
 *
 * Returns: (transfer none) (nullable): the action, if there was one
 */
const FanqiAction *
fanqi_board_get_last_action(FanqiBoard *self)
{
  g_return_val_if_fail(FANQI_IS_BOARD(self), NULL);

  return self->has_last_action ? &self->last_action : NULL;
}

/**
 * fanqi_board_reset:
 * @self: a board
 * @position: the position to show
 * @last_action: (nullable): the action that led to it
 *
 * Jumps to a position, and emits [signal@Board::reset].
 */
void
fanqi_board_reset(FanqiBoard *self, const FanqiPosition *position, const FanqiAction *last_action)
{
  g_return_if_fail(FANQI_IS_BOARD(self));
  g_return_if_fail(position != NULL);

  self->position = *position;
  self->has_last_action = last_action != NULL;
  if (last_action)
    self->last_action = *last_action;
  g_signal_emit(self, signals[SIGNAL_RESET], 0);
}

/**
 * fanqi_board_play:
 * @self: a board
 * @action: as for [method@Position.play]
 * @revealed: as for [method@Position.play]
 *
 * Plays one turn, and emits what happened.
 */
void
fanqi_board_play(FanqiBoard *self, const FanqiAction *action, FanqiPiece revealed)
{
  FanqiPosition before;
  FanqiResult result;
  gboolean decided;

  g_return_if_fail(FANQI_IS_BOARD(self));

  before = self->position;
  fanqi_position_play(&self->position, action, revealed);
  self->last_action = *action;
  self->has_last_action = TRUE;

  /* Settled first, since a handler may change the board again. */
  decided = before.turn == FANQI_COLOR_NONE && self->position.turn != FANQI_COLOR_NONE;
  result = fanqi_position_get_result(&self->position);

  g_signal_emit(self, signals[SIGNAL_PLAYED], 0, &before, action);
  if (decided)
    g_signal_emit(self, signals[SIGNAL_COLORS_DECIDED], 0, fanqi_piece_get_color(revealed));
  if (result != FANQI_RESULT_PLAYING)
    g_signal_emit(self, signals[SIGNAL_ENDED], 0, result);
}
