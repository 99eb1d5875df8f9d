/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-private.h"

/**
 * FanqiBoard:
 *
 * A [struct@State] that tells its listeners what happens to it.
 */
struct _FanqiBoard {
  GObject parent_instance;

  FanqiState *state;
  FanqiPosition position; /* The same, in the pocket game. */
  FanqiAction last_action;
  gboolean has_last_action;
};

G_DEFINE_FINAL_TYPE(FanqiBoard, fanqi_board, G_TYPE_OBJECT)

enum {
  SIGNAL_RESET,
  SIGNAL_TURNED,
  SIGNAL_PLAYED,
  SIGNAL_COLORS_DECIDED,
  SIGNAL_ENDED,
  N_SIGNALS,
};

enum {
  PROP_STATE = 1,
  N_PROPERTIES,
};

static guint signals[N_SIGNALS];
static GParamSpec *properties[N_PROPERTIES];

static void
fanqi_board_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boxed(value, FANQI_BOARD(object)->state);
}

static void
fanqi_board_finalize(GObject *object)
{
  fanqi_state_unref(FANQI_BOARD(object)->state);

  G_OBJECT_CLASS(fanqi_board_parent_class)->finalize(object);
}

static void
fanqi_board_class_init(FanqiBoardClass *klass)
{
  G_OBJECT_CLASS(klass)->get_property = fanqi_board_get_property;
  G_OBJECT_CLASS(klass)->finalize = fanqi_board_finalize;

  /**
   * FanqiBoard:state:
   *
   * What is on the board. It is notified after [signal@Board::reset] or [signal@Board::turned].
   */
  properties[PROP_STATE] = g_param_spec_boxed("state", NULL, NULL, FANQI_TYPE_STATE,
                                              G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPERTIES, properties);

  /**
   * FanqiBoard::reset:
   * @self: the board
   *
   * The position was replaced by one that need not follow from it.
   */
  signals[SIGNAL_RESET] = g_signal_new("reset", FANQI_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 0);

  /**
   * FanqiBoard::turned:
   * @self: the board, which already holds @after
   * @before: the state before the turn
   * @after: the state after it, whose report says what was done
   *
   * A turn was played.
   */
  signals[SIGNAL_TURNED] =
      g_signal_new("turned", FANQI_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                   2, FANQI_TYPE_STATE, FANQI_TYPE_STATE);

  /**
   * FanqiBoard::played:
   * @self: the board, which already holds the new position
   * @before: the position before the turn
   * @action: what was done
   *
   * Follows [signal@Board::turned] in the pocket game.
   */
  signals[SIGNAL_PLAYED] =
      g_signal_new("played", FANQI_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                   2, FANQI_TYPE_POSITION | G_SIGNAL_TYPE_STATIC_SCOPE, FANQI_TYPE_ACTION);

  /**
   * FanqiBoard::colors-decided:
   * @self: the board
   * @color: the colour taken by the player who just flipped
   *
   * Follows [signal@Board::turned] for the flip that decides the colours.
   */
  signals[SIGNAL_COLORS_DECIDED] =
      g_signal_new("colors-decided", FANQI_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                   G_TYPE_NONE, 1, FANQI_TYPE_COLOR);

  /**
   * FanqiBoard::ended:
   * @self: the board
   * @result: how the game ended
   *
   * Follows [signal@Board::turned] for the turn that ends the game.
   */
  signals[SIGNAL_ENDED] = g_signal_new("ended", FANQI_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 1, FANQI_TYPE_RESULT);
}

static void
fanqi_board_init(FanqiBoard *self)
{
  self->state = fanqi_state_new(fanqi_variant_get_default());
  fanqi_state_to_position(self->state, &self->position);
}

static void
hold(FanqiBoard *self, FanqiState *state, const FanqiAction *last_action)
{
  g_autoptr(FanqiState) old = self->state;

  self->state = fanqi_state_ref(state);
  fanqi_state_to_position(state, &self->position);
  self->has_last_action = last_action != NULL;
  if (last_action)
    self->last_action = *last_action;
}

static void
jump(FanqiBoard *self, FanqiState *state, const FanqiAction *last_action)
{
  gboolean changed = state != self->state;

  hold(self, state, last_action);
  g_signal_emit(self, signals[SIGNAL_RESET], 0);
  if (changed)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_STATE]);
}

/**
 * fanqi_board_new:
 *
 * Creates a board at the start of a pocket game.
 *
 * Returns: (transfer full): the board
 */
FanqiBoard *
fanqi_board_new(void)
{
  return g_object_new(FANQI_TYPE_BOARD, NULL);
}

/**
 * fanqi_board_get_state:
 * @self: a board
 *
 * Gets what is on the board.
 *
 * Returns: (transfer none): the state
 */
FanqiState *
fanqi_board_get_state(FanqiBoard *self)
{
  g_return_val_if_fail(FANQI_IS_BOARD(self), NULL);

  return self->state;
}

/**
 * fanqi_board_set_state:
 * @self: a board
 * @state: the state to show, of any variant
 *
 * Jumps to a state, and emits [signal@Board::reset].
 */
void
fanqi_board_set_state(FanqiBoard *self, FanqiState *state)
{
  g_return_if_fail(FANQI_IS_BOARD(self));
  g_return_if_fail(state != NULL);

  jump(self, state, state->has_report ? &state->report.action : NULL);
}

/**
 * fanqi_board_get_position:
 * @self: a board
 *
 * Gets the position, which changes with the board.
 *
 * Returns: (transfer none) (nullable): the position, unless the board was set to another game
 */
const FanqiPosition *
fanqi_board_get_position(FanqiBoard *self)
{
  g_return_val_if_fail(FANQI_IS_BOARD(self), NULL);

  return self->state->variant == fanqi_variant_get_default() ? &self->position : NULL;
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
  g_autoptr(FanqiState) state = NULL;

  g_return_if_fail(FANQI_IS_BOARD(self));
  g_return_if_fail(position != NULL);

  state = fanqi_state_new_from_position(position);
  jump(self, state, last_action);
}

/**
 * fanqi_board_play:
 * @self: a board
 * @action: as for [method@State.play]
 * @revealed: as for [method@State.play]
 *
 * Plays one turn, and emits what happened.
 */
void
fanqi_board_play(FanqiBoard *self, const FanqiAction *action, FanqiPiece revealed)
{
  /* These are held here, since a handler may change the board again. */
  g_autoptr(FanqiState) before = NULL;
  g_autoptr(FanqiState) after = NULL;
  FanqiPosition position;

  g_return_if_fail(FANQI_IS_BOARD(self));

  before = fanqi_state_ref(self->state);
  after = fanqi_state_play(before, action, revealed);
  if (!after)
    return;
  hold(self, after, &after->report.action);

  g_signal_emit(self, signals[SIGNAL_TURNED], 0, before, after);
  if (fanqi_state_to_position(before, &position))
    g_signal_emit(self, signals[SIGNAL_PLAYED], 0, &position, &after->report.action);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_STATE]);
  if (after->report.decided_colors)
    g_signal_emit(self, signals[SIGNAL_COLORS_DECIDED], 0, fanqi_piece_get_color(revealed));
  if (after->result != FANQI_RESULT_PLAYING)
    g_signal_emit(self, signals[SIGNAL_ENDED], 0, after->result);
}
