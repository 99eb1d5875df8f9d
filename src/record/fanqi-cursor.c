/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-cursor.h"

/* What the properties were when they were last notified. */
typedef struct {
  FanqiNode *node;
  gboolean can_go_forward;
} Shown;

struct _FanqiCursor {
  GObject parent_instance;

  FanqiGame *game;
  FanqiBoard *board;
  FanqiNode *node;
  Shown shown;
  gboolean is_playing; /* Holds back the game's `changed` until the cursor has followed. */
};

G_DEFINE_FINAL_TYPE(FanqiCursor, fanqi_cursor, G_TYPE_OBJECT)

enum {
  PROP_GAME = 1,
  PROP_BOARD,
  PROP_NODE,
  PROP_STATE,
  PROP_CAN_GO_FORWARD,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static void
fanqi_cursor_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FanqiCursor *self = FANQI_CURSOR(object);

  switch (id) {
  case PROP_GAME:
    g_value_set_object(value, self->game);
    break;
  case PROP_BOARD:
    g_value_set_object(value, self->board);
    break;
  case PROP_NODE:
    g_value_set_pointer(value, self->node);
    break;
  case PROP_STATE:
    g_value_set_boxed(value, fanqi_cursor_get_state(self));
    break;
  case PROP_CAN_GO_FORWARD:
    g_value_set_boolean(value, fanqi_cursor_can_go_forward(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
fanqi_cursor_finalize(GObject *object)
{
  FanqiCursor *self = FANQI_CURSOR(object);

  g_object_unref(self->game);
  g_object_unref(self->board);

  G_OBJECT_CLASS(fanqi_cursor_parent_class)->finalize(object);
}

static void
fanqi_cursor_class_init(FanqiCursorClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = fanqi_cursor_get_property;
  object_class->finalize = fanqi_cursor_finalize;

  properties[PROP_GAME] = g_param_spec_object("game", NULL, NULL, FANQI_TYPE_GAME, flags);
  properties[PROP_BOARD] = g_param_spec_object("board", NULL, NULL, FANQI_TYPE_BOARD, flags);
  properties[PROP_NODE] = g_param_spec_pointer("node", NULL, NULL, flags);
  properties[PROP_STATE] = g_param_spec_boxed("state", NULL, NULL, FANQI_TYPE_STATE, flags);
  properties[PROP_CAN_GO_FORWARD] =
      g_param_spec_boolean("can-go-forward", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  changed_signal = g_signal_new("changed", FANQI_TYPE_CURSOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
fanqi_cursor_init(FanqiCursor *self)
{
  self->board = fanqi_board_new();
}

static void
notify_if(FanqiCursor *self, int property, gboolean has_changed)
{
  if (has_changed)
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

static void
announce(FanqiCursor *self)
{
  Shown old = self->shown;
  const Shown *new = &self->shown;

  self->shown = (Shown){ self->node, fanqi_cursor_can_go_forward(self) };
  g_object_freeze_notify(G_OBJECT(self));
  notify_if(self, PROP_NODE, old.node != new->node);
  notify_if(self, PROP_STATE, old.node != new->node);
  notify_if(self, PROP_CAN_GO_FORWARD, old.can_go_forward != new->can_go_forward);
  g_object_thaw_notify(G_OBJECT(self));
  g_signal_emit(self, changed_signal, 0);
}

static void
on_game_changed(FanqiCursor *self)
{
  if (!self->is_playing)
    announce(self);
}

static void
on_removing(FanqiCursor *self, FanqiNode *node)
{
  if (fanqi_node_leads_to(node, self->node))
    fanqi_cursor_go_to(self, fanqi_node_get_parent(node));
}

FanqiCursor *
fanqi_cursor_new(FanqiGame *game)
{
  FanqiCursor *self = g_object_new(FANQI_TYPE_CURSOR, NULL);

  fanqi_cursor_set_game(self, game);
  return self;
}

void
fanqi_cursor_set_game(FanqiCursor *self, FanqiGame *game)
{
  g_autoptr(FanqiGame) old = self->game;

  if (old)
    g_signal_handlers_disconnect_by_data(old, self);
  self->game = game ? g_object_ref(game) : fanqi_game_new(fanqi_variant_get_default());
  g_signal_connect_object(self->game, "changed", G_CALLBACK(on_game_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->game, "removing", G_CALLBACK(on_removing), self, G_CONNECT_SWAPPED);

  self->node = fanqi_game_get_last(self->game);
  fanqi_board_set_state(self->board, fanqi_cursor_get_state(self));
  notify_if(self, PROP_GAME, self->game != old);
  announce(self);
}

FanqiGame *
fanqi_cursor_get_game(FanqiCursor *self)
{
  return self->game;
}

FanqiBoard *
fanqi_cursor_get_board(FanqiCursor *self)
{
  return self->board;
}

FanqiNode *
fanqi_cursor_get_node(FanqiCursor *self)
{
  return self->node;
}

FanqiState *
fanqi_cursor_get_state(FanqiCursor *self)
{
  return fanqi_node_get_state(self->node);
}

int
fanqi_cursor_get_depth(FanqiCursor *self)
{
  return fanqi_node_get_depth(self->node);
}

void
fanqi_cursor_go_to(FanqiCursor *self, FanqiNode *node)
{
  const FanqiTurn *turn = fanqi_node_get_turn(node);
  FanqiNode *old = self->node;

  if (node == old)
    return;
  self->node = node;
  if (fanqi_node_get_parent(node) == old)
    fanqi_board_play(self->board, &turn->action, turn->revealed);
  else
    fanqi_board_set_state(self->board, fanqi_node_get_state(node));
  announce(self);
}

static FanqiNode *
get_forward(FanqiCursor *self, FanqiNode *node)
{
  return node == fanqi_game_get_last(self->game) ? NULL : fanqi_node_get_child(node, 0);
}

gboolean
fanqi_cursor_can_go_back(FanqiCursor *self)
{
  return fanqi_node_get_parent(self->node) != NULL;
}

gboolean
fanqi_cursor_can_go_forward(FanqiCursor *self)
{
  return get_forward(self, self->node) != NULL;
}

void
fanqi_cursor_go_back(FanqiCursor *self)
{
  if (fanqi_cursor_can_go_back(self))
    fanqi_cursor_go_to(self, fanqi_node_get_parent(self->node));
}

void
fanqi_cursor_go_forward(FanqiCursor *self)
{
  if (fanqi_cursor_can_go_forward(self))
    fanqi_cursor_go_to(self, get_forward(self, self->node));
}

void
fanqi_cursor_go_to_start(FanqiCursor *self)
{
  fanqi_cursor_go_to(self, fanqi_game_get_root(self->game));
}

void
fanqi_cursor_go_to_end(FanqiCursor *self)
{
  FanqiNode *node = self->node;

  while (get_forward(self, node))
    node = get_forward(self, node);
  fanqi_cursor_go_to(self, node);
}

FanqiRefusal
fanqi_cursor_play(FanqiCursor *self, const FanqiAction *action, FanqiPiece revealed)
{
  FanqiRefusal refusal = fanqi_state_check(fanqi_cursor_get_state(self), action);

  if (refusal != FANQI_REFUSAL_NONE)
    return refusal;

  self->is_playing = TRUE;
  if (self->node == fanqi_game_get_last(self->game) && !fanqi_game_is_over(self->game))
    fanqi_game_play(self->game, action, revealed);
  else
    fanqi_game_add(self->game, self->node, action, revealed);
  self->is_playing = FALSE;
  fanqi_cursor_go_to(self, fanqi_node_find_child(self->node, action, revealed));
  return FANQI_REFUSAL_NONE;
}
