/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The two players of a game, and what depends on which of them are people. */

#pragma once

#include "fanqi-catalog.h"
#include "fanqi-game.h"
#include "fanqi-player.h"

typedef struct {
  FanqiPlayer *players[FANQI_N_SEATS];
  gboolean is_given[FANQI_N_SEATS]; /* The player was not made from the game's seat. */
  int time_outs[FANQI_N_SEATS];     /* In a row. */
} FanqiSeats;

void fanqi_seats_clear(FanqiSeats *self);

/* Seats @given or, if that is NULL, the computer @plugin or, if that is NULL too, a person. */
void fanqi_seats_fill(FanqiSeats *self, int seat, FanqiPlayer *given, FanqiCatalog *catalog,
                      const char *plugin);

gboolean fanqi_seats_is_person(FanqiSeats *self, int seat);
gboolean fanqi_seats_have_person(FanqiSeats *self);

/* Whether neither player needs to be asked about @offer. */
gboolean fanqi_seats_always_accept(FanqiSeats *self, FanqiOffer offer);

/* Whether either player says itself when an agreed offer takes effect. */
gboolean fanqi_seats_settle_offers(FanqiSeats *self);

/* The nearest node before @node where a person had a choice, or NULL. */
FanqiNode *fanqi_seats_find_last_choice(FanqiSeats *self, FanqiNode *node);

/* The next such node after @node, or else the end of its line; NULL if @node is that end. */
FanqiNode *fanqi_seats_find_next_choice(FanqiSeats *self, FanqiNode *node);
