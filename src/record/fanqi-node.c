/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-node-private.h"

struct _FanqiNode {
  FanqiNode *parent;
  FanqiNode *child;   /* The first. */
  FanqiNode *sibling; /* The next. */
  FanqiState *state;
  FanqiTurn turn;
  int depth;
  int seat_to_act;
  char *comment;
};

FanqiNode *
fanqi_node_new_root(FanqiState *state)
{
  FanqiNode *self = g_new0(FanqiNode, 1);

  self->state = fanqi_state_ref(state);
  return self;
}

/* The link that points at @child; for NULL, the one that ends the list. */
static FanqiNode **
find_link(FanqiNode *parent, FanqiNode *child)
{
  FanqiNode **link = &parent->child;

  while (*link != child)
    link = &(*link)->sibling;
  return link;
}

static int
find_seat_to_act(FanqiNode *self)
{
  FanqiColor actor = fanqi_state_get_turn(self->parent->state);
  gboolean acts_again = actor != FANQI_COLOR_NONE && actor == fanqi_state_get_turn(self->state);

  return acts_again ? self->turn.seat : fanqi_seat_get_other(self->turn.seat);
}

FanqiNode *
fanqi_node_ensure_child(FanqiNode *self, const FanqiAction *action, FanqiPiece revealed)
{
  FanqiTurn turn = { *action, fanqi_state_reveals(self->state, action) ? revealed : FANQI_EMPTY,
                     FALSE, self->seat_to_act };
  FanqiNode *child = fanqi_node_find_child(self, action, turn.revealed);

  if (child)
    return child;

  turn.timed_out = action->kind == FANQI_ACTION_PASS &&
                   fanqi_state_check(self->state, action) != FANQI_REFUSAL_NONE;
  child = g_new(FanqiNode, 1);
  *child = (FanqiNode){ .parent = self,
                        .state = fanqi_state_play(self->state, action, turn.revealed),
                        .turn = turn,
                        .depth = self->depth + 1 };
  child->seat_to_act = find_seat_to_act(child);
  *find_link(self, NULL) = child;
  return child;
}

void
fanqi_node_free(FanqiNode *self)
{
  FanqiNode *top = self->parent;

  while (self != top) {
    FanqiNode *leaf = fanqi_node_get_end(self);

    self = leaf->parent;
    if (self)
      *find_link(self, leaf) = leaf->sibling;
    fanqi_state_unref(leaf->state);
    g_free(leaf->comment);
    g_free(leaf);
  }
}

void
fanqi_node_put_first(FanqiNode *self)
{
  *find_link(self->parent, self) = self->sibling;
  self->sibling = self->parent->child;
  self->parent->child = self;
}

void
fanqi_node_set_time_left(FanqiNode *self, int milliseconds)
{
  self->turn.time_left = milliseconds;
}

void
fanqi_node_set_comment(FanqiNode *self, const char *comment)
{
  char *copy = *comment ? g_strdup(comment) : NULL;

  g_free(self->comment);
  self->comment = copy;
}

FanqiNode *
fanqi_node_get_next(FanqiNode *self)
{
  if (self->child)
    return self->child;
  while (self && !self->sibling)
    self = self->parent;
  return self ? self->sibling : NULL;
}

FanqiState *
fanqi_node_get_state(FanqiNode *self)
{
  return self->state;
}

const FanqiTurn *
fanqi_node_get_turn(FanqiNode *self)
{
  return self->parent ? &self->turn : NULL;
}

FanqiNode *
fanqi_node_get_parent(FanqiNode *self)
{
  return self->parent;
}

int
fanqi_node_get_depth(FanqiNode *self)
{
  return self->depth;
}

int
fanqi_node_get_n_children(FanqiNode *self)
{
  int count = 0;

  for (FanqiNode *child = self->child; child; child = child->sibling)
    count++;
  return count;
}

FanqiNode *
fanqi_node_get_child(FanqiNode *self, int index)
{
  FanqiNode *child = self->child;

  for (; child && index != 0; index--)
    child = child->sibling;
  return child;
}

FanqiNode *
fanqi_node_find_child(FanqiNode *self, const FanqiAction *action, FanqiPiece revealed)
{
  gboolean is_any = revealed == FANQI_FACE_DOWN || !fanqi_state_reveals(self->state, action);

  for (FanqiNode *child = self->child; child; child = child->sibling) {
    if (fanqi_action_equal(&child->turn.action, action) &&
        (is_any || child->turn.revealed == revealed))
      return child;
  }
  return NULL;
}

FanqiNode *
fanqi_node_get_end(FanqiNode *self)
{
  while (self->child)
    self = self->child;
  return self;
}

gboolean
fanqi_node_leads_to(FanqiNode *self, FanqiNode *other)
{
  while (other && other->depth > self->depth)
    other = other->parent;
  return other == self;
}

int
fanqi_node_get_seat_to_act(FanqiNode *self)
{
  return self->seat_to_act;
}

FanqiColor
fanqi_node_get_color(FanqiNode *self, int seat)
{
  FanqiColor to_act = fanqi_state_get_turn(self->state);

  return seat == self->seat_to_act ? to_act : fanqi_color_get_other(to_act);
}

int
fanqi_node_get_seat_of_color(FanqiNode *self, FanqiColor color)
{
  if (color == FANQI_COLOR_NONE || fanqi_state_get_turn(self->state) == FANQI_COLOR_NONE)
    return FANQI_NO_SEAT;
  return fanqi_node_get_color(self, 0) == color ? 0 : 1;
}

const char *
fanqi_node_get_comment(FanqiNode *self)
{
  return self->comment ? self->comment : "";
}
