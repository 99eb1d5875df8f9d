/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What two friends have agreed so far, worked out from their messages and nothing else.
 *
 * At any time one side is "due", and only that side may change the game: by acting, by answering a
 * flip, or by settling a wish. So two messages that cross can never conflict, and both ledgers come
 * to the same game. */

#pragma once

#include "fanqi-wishes.h"

/* To read. Only the functions below change it. */
typedef struct {
  const FanqiVariant *variant;
  int clock;
  char *names[FANQI_N_SIDES];

  int n_games;
  FanqiGame *game; /* The latest; NULL before the first. */
  FanqiGameProof proof;
  int n_flips;
  int flipping; /* The point of a flip that awaits its answer, or -1. */
  gboolean paused;
  int n_take_backs;
  int earlier_half_points[FANQI_N_SIDES];

  gint64 moment;
  FanqiWishes wishes;
  int chatter[FANQI_N_SIDES];       /* Wishes and phrases since the last turn. */
  gboolean is_ready[FANQI_N_SIDES]; /* For the next game. */
  FanqiMessage commitments[FANQI_N_SIDES];
  gboolean has_left[FANQI_N_SIDES];
} FanqiLedger;

FanqiLedger *fanqi_ledger_new(const FanqiVariant *variant, int clock, const char *host,
                              const char *guest);
void fanqi_ledger_free(FanqiLedger *self);

/* A message that is refused changes nothing. */
gboolean fanqi_ledger_apply(FanqiLedger *self, FanqiSide sender, const FanqiMessage *message,
                            GError **error);

/* Ends the game in favour of @side, whose friend has stayed away. No message does this. */
void fanqi_ledger_claim(FanqiLedger *self, FanqiSide side);

/* The host starts the first game, and then the two take it in turns. */
int fanqi_ledger_get_seat(const FanqiLedger *self, FanqiSide side);

gboolean fanqi_ledger_is_playing(const FanqiLedger *self);
gboolean fanqi_ledger_is_due(const FanqiLedger *self, FanqiSide side);
gboolean fanqi_ledger_has_signed(const FanqiLedger *self, FanqiSide side);

/* Whether the game is in a state in which @wish could come true. */
gboolean fanqi_ledger_allows(const FanqiLedger *self, FanqiWish wish);

/* Whether @side may send another wish or phrase, without coming near to a flood. */
gboolean fanqi_ledger_can_chat(const FanqiLedger *self, FanqiSide side);

/* Over all the finished games: two for a win, and one for a draw. */
int fanqi_ledger_get_half_points(const FanqiLedger *self, FanqiSide side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiLedger, fanqi_ledger_free)
