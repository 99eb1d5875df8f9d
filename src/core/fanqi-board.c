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
};

G_DEFINE_FINAL_TYPE(FanqiBoard, fanqi_board, G_TYPE_OBJECT)

enum {
  SIGNAL_RESET,
  SIGNAL_TURNED,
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
   * @before: the state before the action
   * @after: the state after it, whose report says what was done
   *
   * An action was played.
   */
  signals[SIGNAL_TURNED] =
      g_signal_new("turned", FANQI_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                   2, FANQI_TYPE_STATE, FANQI_TYPE_STATE);
}

static void
fanqi_board_init(FanqiBoard *self)
{
  self->state = fanqi_state_new(fanqi_variant_get_default());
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
  g_autoptr(FanqiState) old = NULL;

  g_return_if_fail(FANQI_IS_BOARD(self));
  g_return_if_fail(state != NULL);

  old = self->state;
  self->state = fanqi_state_ref(state);
  g_signal_emit(self, signals[SIGNAL_RESET], 0);
  if (state != old)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_STATE]);
}

/**
 * fanqi_board_play:
 * @self: a board
 * @action: as for [method@State.play]
 * @revealed: as for [method@State.play]
 *
 * Plays one action, and emits [signal@Board::turned].
 */
void
fanqi_board_play(FanqiBoard *self, const FanqiAction *action, FanqiPiece revealed)
{
  /* These are held here, since a handler may change the board again. */
  g_autoptr(FanqiState) before = NULL;
  g_autoptr(FanqiState) after = NULL;

  g_return_if_fail(FANQI_IS_BOARD(self));

  before = fanqi_state_ref(self->state);
  after = fanqi_state_play(before, action, revealed);
  if (!after)
    return;
  fanqi_state_unref(self->state);
  self->state = fanqi_state_ref(after);

  g_signal_emit(self, signals[SIGNAL_TURNED], 0, before, after);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_STATE]);
}
