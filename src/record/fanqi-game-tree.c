/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game's turns: the main line, the variations and the comments. */

#include "fanqi-game-private.h"
#include "fanqi-node-private.h"
#include "fanqi-text.h"

/* Walks back only as far as the old main line, so that playing a turn takes constant time. */
void
fanqi_game_move_main_line(FanqiGame *self, FanqiNode *last)
{
  g_ptr_array_set_size(self->main_line, fanqi_node_get_depth(last) + 1);
  for (FanqiNode *node = last; !fanqi_game_is_on_main_line(self, node);
       node = fanqi_node_get_parent(node)) {
    self->main_line->pdata[fanqi_node_get_depth(node)] = node;
    fanqi_node_put_first(node);
  }
}

int
fanqi_game_get_n_turns(FanqiGame *self)
{
  return (int)self->main_line->len - 1;
}

FanqiNode *
fanqi_game_get_node(FanqiGame *self, int n_turns)
{
  g_assert(n_turns >= 0 && n_turns <= fanqi_game_get_n_turns(self));

  return self->main_line->pdata[n_turns];
}

FanqiNode *
fanqi_game_get_root(FanqiGame *self)
{
  return fanqi_game_get_node(self, 0);
}

FanqiNode *
fanqi_game_get_last(FanqiGame *self)
{
  return fanqi_game_get_node(self, fanqi_game_get_n_turns(self));
}

FanqiState *
fanqi_game_get_state_at(FanqiGame *self, int n_turns)
{
  return fanqi_node_get_state(fanqi_game_get_node(self, n_turns));
}

FanqiState *
fanqi_game_get_state(FanqiGame *self)
{
  return fanqi_node_get_state(fanqi_game_get_last(self));
}

const FanqiTurn *
fanqi_game_get_turn(FanqiGame *self, int index)
{
  return fanqi_node_get_turn(fanqi_game_get_node(self, index + 1));
}

gboolean
fanqi_game_is_on_main_line(FanqiGame *self, FanqiNode *node)
{
  int depth = fanqi_node_get_depth(node);

  return depth <= fanqi_game_get_n_turns(self) && fanqi_game_get_node(self, depth) == node;
}

FanqiRefusal
fanqi_game_play(FanqiGame *self, const FanqiAction *action, FanqiPiece revealed)
{
  FanqiRefusal refusal = fanqi_game_is_over(self)
                             ? FANQI_REFUSAL_GAME_OVER
                             : fanqi_state_check(fanqi_game_get_state(self), action);

  if (refusal == FANQI_REFUSAL_NONE)
    fanqi_game_set_last(self, fanqi_node_ensure_child(fanqi_game_get_last(self), action, revealed));
  return refusal;
}

void
fanqi_game_time_out(FanqiGame *self)
{
  const FanqiAction pass = { FANQI_ACTION_PASS, 0, 0 };
  FanqiNode *last = fanqi_game_get_last(self);

  g_return_if_fail(!fanqi_game_is_over(self));

  if (self->time_control.kind != FANQI_TIME_PER_GAME &&
      fanqi_variant_has_rule(fanqi_game_get_variant(self), FANQI_RULE_PASSING))
    fanqi_game_set_last(self, fanqi_node_ensure_child(last, &pass, FANQI_EMPTY));
  else
    fanqi_game_end(self, FANQI_ENDING_TIME, fanqi_seat_get_other(fanqi_game_get_seat_to_act(self)));
}

void
fanqi_game_set_time_left(FanqiGame *self, FanqiNode *node, int milliseconds)
{
  g_return_if_fail(fanqi_node_get_parent(node) != NULL && milliseconds >= 0);

  fanqi_node_set_time_left(node, milliseconds);
}

void
fanqi_game_set_last(FanqiGame *self, FanqiNode *node)
{
  self->end = (GameEnd){ NULL };
  fanqi_game_move_main_line(self, node);
  fanqi_game_emit_changed(self);
}

FanqiNode *
fanqi_game_add(FanqiGame *self, FanqiNode *parent, const FanqiAction *action, FanqiPiece revealed)
{
  FanqiNode *child = fanqi_node_find_child(parent, action, revealed);

  if (!child) {
    child = fanqi_node_ensure_child(parent, action, revealed);
    fanqi_game_emit_changed(self);
  }
  return child;
}

void
fanqi_game_promote(FanqiGame *self, FanqiNode *node)
{
  if (fanqi_game_is_on_main_line(self, node))
    return;
  while (node != self->end.node && fanqi_node_get_child(node, 0))
    node = fanqi_node_get_child(node, 0);
  fanqi_game_move_main_line(self, node);
  fanqi_game_emit_changed(self);
}

void
fanqi_game_remove(FanqiGame *self, FanqiNode *node)
{
  g_return_if_fail(fanqi_node_get_parent(node) != NULL);

  g_signal_emit_by_name(self, "removing", node);
  if (fanqi_node_leads_to(node, self->end.node))
    self->end = (GameEnd){ NULL };
  if (fanqi_game_is_on_main_line(self, node))
    fanqi_game_move_main_line(self, fanqi_node_get_parent(node));
  fanqi_node_free(node);
  fanqi_game_emit_changed(self);
}

void
fanqi_game_set_comment(FanqiGame *self, FanqiNode *node, const char *comment)
{
  g_autofree char *text = fanqi_text_clean_lines(comment ? comment : "", FANQI_MAX_COMMENT);

  if (g_str_equal(text, fanqi_node_get_comment(node)))
    return;
  fanqi_node_set_comment(node, text);
  fanqi_game_emit_changed(self);
}

gboolean
fanqi_game_is_plain(FanqiGame *self)
{
  for (FanqiNode *node = fanqi_game_get_root(self); node; node = fanqi_node_get_next(node)) {
    if (!fanqi_game_is_on_main_line(self, node) || *fanqi_node_get_comment(node))
      return FALSE;
  }
  return TRUE;
}
