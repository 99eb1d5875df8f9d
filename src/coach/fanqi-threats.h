/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which pieces can attack which, whoever's turn it is. A mask has bit N set for point N. */

#pragma once

#include <fanqi.h>

/* The enemies that could attack @piece if it stood on @point. A camp has none. */
guint32 fanqi_threats_get_attackers(const FanqiPosition *position, FanqiPiece piece, int point);

/* The enemies that @piece could attack if it stood on @point. */
guint32 fanqi_threats_get_targets(const FanqiPosition *position, FanqiPiece piece, int point);

/* The pieces of @color that an enemy could take, trade with or blow up. 0 for no colour. */
guint32 fanqi_threats_get_attacked(const FanqiPosition *position, FanqiColor color);
