/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-match-game.h"

#include "fanqi-adjudicator.h"
#include "fanqi-computer.h"
#include "fanqi-fixed-dealer.h"

typedef struct {
  FanqiReferee *referee;
  FanqiAdjudicator *adjudicator;
  FanqiEngine *engines[FANQI_N_SEATS];
  CliGameResult result;
  CliGameFunc on_over;
  gpointer user_data;
} MatchGame;

static void
on_failed(MatchGame *self, int seat, const GError *error)
{
  self->result.forfeit = g_error_copy(error);
  self->result.log = fanqi_engine_get_log(self->engines[seat]);
  fanqi_referee_end(self->referee, FANQI_ENDING_FORFEIT, fanqi_seat_get_other(seat));
}

static void
on_ended(MatchGame *self)
{
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    self->result.n_late[seat] = fanqi_computer_count_late_answers(
        FANQI_COMPUTER(fanqi_referee_get_player(self->referee, seat)));
  self->on_over(&self->result, self->user_data);

  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    g_object_unref(self->engines[seat]);
  g_clear_error(&self->result.forfeit);
  g_object_unref(self->result.game);
  g_clear_object(&self->adjudicator);
  g_object_unref(self->referee);
  g_free(self);
}

static FanqiPlayer *
seat_player(MatchGame *self, const CliGamePlan *plan, int seat)
{
  const CliPlayer *player = plan->players[seat];

  fanqi_game_set_player(self->result.game, seat, player->id, player->title);
  self->engines[seat] = cli_player_new_engine(player);
  fanqi_engine_set_seed(self->engines[seat], plan->seeds[seat]);
  return fanqi_computer_new(self->engines[seat], plan->limit);
}

void
cli_match_game_start(const CliGamePlan *plan, CliGameFunc on_over, gpointer user_data)
{
  MatchGame *self = g_new0(MatchGame, 1);
  FanqiGame *game = fanqi_game_new(plan->variant);
  g_autoptr(GRand) random = g_rand_new_with_seed(plan->deal_seed);
  FanqiDeal deal = fanqi_deal_shuffle(fanqi_game_get_state(game), random);
  g_autoptr(FanqiDealer) dealer = fanqi_fixed_dealer_new(&deal);
  g_autoptr(FanqiPlayer) first = NULL;
  g_autoptr(FanqiPlayer) second = NULL;

  fanqi_game_set_time_control(game, plan->clock);
  self->result.game = game;
  self->on_over = on_over;
  self->user_data = user_data;
  first = seat_player(self, plan, 0);
  second = seat_player(self, plan, 1);

  self->referee = fanqi_referee_new(NULL, NULL);
  if (plan->finishes_early)
    self->adjudicator = fanqi_adjudicator_new_binding(self->referee);
  g_signal_connect_swapped(self->referee, "failed", G_CALLBACK(on_failed), self);
  g_signal_connect_swapped(self->referee, "ended", G_CALLBACK(on_ended), self);
  fanqi_referee_set_pace(self->referee, 0);
  fanqi_referee_start_with(self->referee, game, first, second, dealer);
}
