/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A place in a game's tree: a state, and the turn that led to it.
 *
 * A node belongs to its FanqiGame, which alone changes it. It lasts until it is removed or the game
 * is freed. Nothing returned here is the caller's to free. */

#pragma once

#include <fanqi.h>

/* There are two seats, 0 and 1. Seat 0 acts in a game's starting state. */
#define FANQI_N_SEATS 2

/* The winner of a drawn or unfinished game, or the player of the root. */
#define FANQI_NO_SEAT (-1)

static inline int
fanqi_seat_get_other(int seat)
{
  return 1 - seat;
}

/* One action. In a chain, a seat plays several of these running. */
typedef struct {
  FanqiAction action;
  FanqiPiece revealed; /* What a flip or a blind attack turned up; otherwise FANQI_EMPTY. */
  gboolean timed_out;  /* A pass that the clock made, not the position. */
  int seat;            /* Who played it. */
  int time_left;       /* Milliseconds of the game's time that they had after it; 0 if unknown. */
} FanqiTurn;

typedef struct _FanqiNode FanqiNode;

FanqiState *fanqi_node_get_state(FanqiNode *self);

/* Both are NULL for the root. */
const FanqiTurn *fanqi_node_get_turn(FanqiNode *self);
FanqiNode *fanqi_node_get_parent(FanqiNode *self);

/* How many turns lead here, which is also the number that this node's turn is shown with. */
int fanqi_node_get_depth(FanqiNode *self);

/* Child 0 continues this node's line, and the others are variations. NULL past the last child. */
int fanqi_node_get_n_children(FanqiNode *self);
FanqiNode *fanqi_node_get_child(FanqiNode *self, int index);

/* The child that @action leads to, or NULL. FANQI_FACE_DOWN as @revealed matches any piece. */
FanqiNode *fanqi_node_find_child(FanqiNode *self, const FanqiAction *action, FanqiPiece revealed);

/* Where child 0 leads in the end: @self, if it has no children. */
FanqiNode *fanqi_node_get_end(FanqiNode *self);

/* Walks a whole tree from its root, each node before its children. NULL at the end. */
FanqiNode *fanqi_node_get_next(FanqiNode *self);

/* Whether @other is this node or comes after it. */
gboolean fanqi_node_leads_to(FanqiNode *self, FanqiNode *other);

int fanqi_node_get_seat_to_act(FanqiNode *self);

/* FANQI_COLOR_NONE and FANQI_NO_SEAT while the colours are open. */
FanqiColor fanqi_node_get_color(FanqiNode *self, int seat);
int fanqi_node_get_seat_of_color(FanqiNode *self, FanqiColor color);

/* Plain text, which may have line breaks; "" if there is none. */
const char *fanqi_node_get_comment(FanqiNode *self);
