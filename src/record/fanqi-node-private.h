/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a game builds its tree. Nothing here recurses, since a line may be very long. */

#pragma once

#include "fanqi-node.h"

FanqiNode *fanqi_node_new_root(FanqiState *state);

/* The child that @action leads to, which is added last if it is new. A pass that the rules do not
 * allow is one that the clock made. */
FanqiNode *fanqi_node_ensure_child(FanqiNode *self, const FanqiAction *action, FanqiPiece revealed);

/* Takes @self from its parent, and frees it with all that follows it. */
void fanqi_node_free(FanqiNode *self);

/* Makes @self child 0 of its parent. */
void fanqi_node_put_first(FanqiNode *self);

void fanqi_node_set_time_left(FanqiNode *self, int milliseconds);
void fanqi_node_set_comment(FanqiNode *self, const char *comment);
