/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Starting a game, and changing its players. */

#include "fanqi-fixed-dealer.h"
#include "fanqi-referee-private.h"

static void
write_player(FanqiReferee *self, FanqiGame *game, int seat, const char *plugin)
{
  FanqiOpponent *opponent = self->catalog ? fanqi_catalog_lookup(self->catalog, plugin) : NULL;

  fanqi_game_set_player(game, seat, plugin, opponent ? fanqi_opponent_get_name(opponent) : NULL);
}

static void
change_player(FanqiReferee *self, int seat, const char *plugin)
{
  gboolean is_to_act = seat == fanqi_game_get_seat_to_act(self->game);

  if (is_to_act)
    referee_drop_turn(self);
  fanqi_seats_fill(&self->seats, seat, NULL, self->catalog, plugin);
  write_player(self, self->game, seat, plugin);
  if (is_to_act)
    referee_begin_turn(self, FULL_TURN);
  else
    referee_notify(self);
}

static void
start(FanqiReferee *self, FanqiGame *game, FanqiPlayer *const *players, FanqiDealer *dealer,
      FanqiPause pause, gint64 time_left)
{
  g_autoptr(FanqiDealer) new_dealer =
      dealer ? g_object_ref(dealer) : fanqi_fixed_dealer_new_for_game(game);

  g_signal_emit_by_name(self, "replacing");

  referee_drop_turn(self);
  g_set_object(&self->game, game);
  g_set_object(&self->dealer, new_dealer);
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    fanqi_seats_fill(&self->seats, seat, players ? players[seat] : NULL, self->catalog,
                     fanqi_game_get_plugin(game, seat));
  self->timed_out_seat = FANQI_NO_SEAT;
  self->undone.node = NULL;
  for (FanqiOffer offer = 0; offer < FANQI_N_OFFERS; offer++)
    fanqi_offers_expire(&self->offers, offer);
  fanqi_offers_advance(&self->offers);
  self->has_told_of_end = fanqi_game_is_over(game);

  fanqi_clock_pause(self->clock, pause);
  fanqi_clock_resume(self->clock, FANQI_PAUSE_HIDING & ~pause);
  referee_begin_turn(self, time_left);
}

void
fanqi_referee_start_with(FanqiReferee *self, FanqiGame *game, FanqiPlayer *first,
                         FanqiPlayer *second, FanqiDealer *dealer)
{
  start(self, game, (FanqiPlayer *[]){ first, second }, dealer, FANQI_PAUSE_NONE, FULL_TURN);
}

void
fanqi_referee_new_game(FanqiReferee *self, const FanqiVariant *variant, const char *first,
                       const char *second, FanqiTimeControl control)
{
  g_autoptr(FanqiGame) game = fanqi_game_new(variant);

  write_player(self, game, 0, first);
  write_player(self, game, 1, second);
  fanqi_game_set_time_control(game, control);
  fanqi_referee_start_with(self, game, NULL, NULL, NULL);
}

void
fanqi_referee_rematch(FanqiReferee *self, gboolean same_deal)
{
  FanqiGame *old = self->game;
  g_autoptr(FanqiGame) game = same_deal ? fanqi_game_new_from_state(fanqi_game_get_state_at(old, 0))
                                        : fanqi_game_new(fanqi_game_get_variant(old));
  g_autoptr(FanqiDealer) dealer = NULL;

  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    write_player(self, game, fanqi_seat_get_other(seat), fanqi_game_get_plugin(old, seat));
  fanqi_game_set_time_control(game, fanqi_game_get_time_control(old));
  if (same_deal) {
    /* Not the live dealer: an unfinished game can be continued, and must give nothing away. */
    dealer = fanqi_fixed_dealer_new_for_game(old);
    fanqi_game_add_assists(game, FANQI_ASSIST_REMATCH);
  }
  fanqi_referee_start_with(self, game, NULL, NULL, dealer);
}

void
fanqi_referee_load(FanqiReferee *self, FanqiGame *game)
{
  g_autoptr(FanqiGame) copy = fanqi_game_copy(game);

  if (!fanqi_game_is_over(copy))
    fanqi_game_add_assists(copy, FANQI_ASSIST_CONTINUED);
  fanqi_referee_restore(self, copy, NULL, FULL_TURN);
}

void
fanqi_referee_restore(FanqiReferee *self, FanqiGame *game, const FanqiDeal *deal, gint64 time_left)
{
  g_autoptr(FanqiGame) copy = fanqi_game_copy(game);
  g_autoptr(FanqiDealer) dealer = deal ? fanqi_fixed_dealer_new(deal) : NULL;

  if (!fanqi_game_is_over(copy)) {
    for (int seat = 0; seat < FANQI_N_SEATS; seat++)
      if (fanqi_game_is_friend(copy, seat))
        fanqi_game_set_player(copy, seat, NULL, NULL);
    fanqi_game_set_local_seat(copy, FANQI_NO_SEAT);
    fanqi_game_set_proof(copy, NULL);
  }
  start(self, copy, NULL, dealer, FANQI_PAUSE_RESTORED, time_left);
}

void
fanqi_referee_set_player(FanqiReferee *self, int seat, const char *plugin)
{
  if (fanqi_game_is_over(self->game) ||
      g_strcmp0(plugin, fanqi_game_get_plugin(self->game, seat)) == 0)
    return;
  if (fanqi_game_has_acted(self->game, seat))
    fanqi_game_add_assists(self->game, FANQI_ASSIST_SWAP);
  change_player(self, seat, plugin);
}
