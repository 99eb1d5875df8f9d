/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player that asks an engine. */

#pragma once

#include "fanqi-catalog.h"
#include "fanqi-engine.h"
#include "fanqi-player.h"

#define FANQI_TYPE_COMPUTER (fanqi_computer_get_type())

G_DECLARE_FINAL_TYPE(FanqiComputer, fanqi_computer, FANQI, COMPUTER, FanqiPlayer)

/* A clock may shorten @limit. */
FanqiPlayer *fanqi_computer_new(FanqiEngine *engine, FanqiLimit limit);

/* The opponent @id, with its own think time. It is looked up when it first has to act, and fails
 * then if it is missing, broken or does not play that game. */
FanqiPlayer *fanqi_computer_new_for_plugin(FanqiCatalog *catalog, const char *id);

/* How many answers came well after the time that was asked for. */
int fanqi_computer_count_late_answers(FanqiComputer *self);
