/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One turn on its way: the player is asked, the board rests, and the dealer is asked. */

#pragma once

#include "fanqi-clock.h"
#include "fanqi-dealer.h"
#include "fanqi-player.h"

typedef struct _FanqiPendingTurn FanqiPendingTurn;

/* All of it must outlast the turn. The functions are called from the main loop, and may free it. */
typedef struct {
  FanqiNode *node;
  FanqiPlayer *player;
  FanqiDealer *dealer;
  FanqiClock *clock;
  FanqiTimeControl control;
  int pace;

  void (*on_done)(gpointer user_data, const FanqiTurn *turn);

  /* Unless this frees the turn it must pause the clock. Resuming asks again whoever failed. */
  void (*on_failed)(gpointer user_data, const GError *error, gboolean by_player);

  gpointer user_data;
} FanqiTurnPlan;

/* Nobody is asked while the position is hidden. A flip gives the clock FANQI_PAUSE_DEALER, which
 * the next turn must take away. */
FanqiPendingTurn *fanqi_pending_turn_new(const FanqiTurnPlan *plan);

/* Takes back any question that is open. */
void fanqi_pending_turn_free(FanqiPendingTurn *self);

void fanqi_pending_turn_set_pace(FanqiPendingTurn *self, int milliseconds);

static inline gboolean
fanqi_node_forces_pass(FanqiNode *node)
{
  return fanqi_state_check(fanqi_node_get_state(node), &(FanqiAction){ FANQI_ACTION_PASS }) ==
         FANQI_REFUSAL_NONE;
}

/* Whether a turn begins here in which the player has a choice. */
static inline gboolean
fanqi_node_begins_choice(FanqiNode *node)
{
  return !fanqi_node_forces_pass(node) && !fanqi_state_is_mid_turn(fanqi_node_get_state(node));
}
