/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The "Name: value" fields that stand above a record's turns. */

#pragma once

#include "fanqi-game.h"
#include "fanqi-scanner.h"

gboolean fanqi_fields_are_next(FanqiScanner scanner);

/* A game with no turns yet, whose id is 0 if the fields give none. @has_deal tells whether they
 * give a @deal. */
FanqiGame *fanqi_fields_read(FanqiScanner *scanner, int version, FanqiDeal *deal,
                             gboolean *has_deal, GError **error);
