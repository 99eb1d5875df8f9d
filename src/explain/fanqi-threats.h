/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which pieces are in danger, whoever's turn it is. A set of points has bit N for point N. */

#pragma once

#include <fanqi.h>

/* The pieces of @color that an enemy could take, trade with or blow up. 0 for no colour. */
guint64 fanqi_threats_get_attacked(FanqiState *state, FanqiColor color);

/* Those of them that an enemy could take and survive. */
guint64 fanqi_threats_get_prey(FanqiState *state, FanqiColor color);

/* The enemies that could take the piece on @point and survive. */
guint64 fanqi_threats_get_hunters(FanqiState *state, int point);

/* The enemies that the piece on @point could attack. */
guint64 fanqi_threats_get_targets(FanqiState *state, int point);
