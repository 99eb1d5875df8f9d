/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which face-up pieces are in danger, whoever's turn it is. Under the chain rule that includes the
 * pieces that an enemy could reach by taking others first. Sets are as in fanqi-point-set.h. */

#pragma once

#include <fanqi.h>

/* The threats to one colour. Each array gives the enemies that threaten the piece on a point. */
typedef struct {
  guint64 attacked; /* An enemy could take it, trade with it or blow it up. */
  guint64 attackers[FANQI_MAX_POINTS];

  guint64 hanging; /* That would be worth more than what the enemy would lose in return. */
  guint64 takers[FANQI_MAX_POINTS];
} FanqiThreats;

/* There are none to FANQI_COLOR_NONE. */
FanqiThreats fanqi_threats_find(FanqiState *state, FanqiColor color);

/* The pieces of @color that are attacked. */
guint64 fanqi_threats_get_attacked(FanqiState *state, FanqiColor color);

/* The enemies next in line to take the piece on @point and survive. */
guint64 fanqi_threats_get_hunters(FanqiState *state, int point);

/* The face-up enemies that the piece on @point could attack. */
guint64 fanqi_threats_get_targets(FanqiState *state, int point);

/* @state with @color to act, as if the other side had passed. The game may then be over. */
FanqiState *fanqi_state_give_turn(FanqiState *state, FanqiColor color);
