/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-follower.h"

#include "fanqi-remote.h"

struct _FanqiFollower {
  GObject parent_instance;

  FanqiSession *session;
  FanqiReferee *referee;
  FanqiPlayer *local;
  FanqiRemotePlayer *remote;
  FanqiSharedDealer *dealer;

  int n_games;
  int n_take_backs;
  int n_agreed; /* How many of the referee's turns are known to be the ledger's too. */
  guint follow_source;
};

G_DEFINE_FINAL_TYPE(FanqiFollower, fanqi_follower, G_TYPE_OBJECT)

static int
get_local_seat(FanqiFollower *self, const FanqiLedger *ledger)
{
  return fanqi_ledger_get_seat(ledger, fanqi_session_get_journal(self->session)->side);
}

static void
start_over(FanqiFollower *self, const FanqiLedger *ledger)
{
  g_autoptr(FanqiGame) game = fanqi_game_copy(ledger->game);
  FanqiPlayer *players[FANQI_N_SEATS];
  int seat = get_local_seat(self, ledger);

  self->n_games = ledger->n_games;
  self->n_take_backs = ledger->n_take_backs;
  self->n_agreed = fanqi_game_get_n_turns(game);

  players[seat] = self->local;
  players[fanqi_seat_get_other(seat)] = FANQI_PLAYER(self->remote);
  fanqi_game_set_local_seat(game, seat);
  fanqi_referee_start_with(self->referee, game, players[0], players[1], FANQI_DEALER(self->dealer));
}

static gboolean
is_same_turn(const FanqiTurn *turn, const FanqiTurn *other)
{
  return fanqi_action_equal(&turn->action, &other->action) && turn->revealed == other->revealed &&
         turn->timed_out == other->timed_out;
}

/* Tells the session of the local player's new turn, and undoes any that the session does not have.
 */
static void
reconcile(FanqiFollower *self, const FanqiLedger *ledger)
{
  FanqiGame *shown = fanqi_referee_get_game(self->referee);
  gboolean taken_back = self->n_take_backs != ledger->n_take_backs;

  if (taken_back)
    self->n_agreed = 0;
  self->n_take_backs = ledger->n_take_backs;

  for (; self->n_agreed < fanqi_game_get_n_turns(shown); self->n_agreed++) {
    const FanqiTurn *turn = fanqi_game_get_turn(shown, self->n_agreed);

    if (self->n_agreed == fanqi_game_get_n_turns(ledger->game) && !taken_back)
      fanqi_session_act(self->session, turn->timed_out ? NULL : &turn->action);
    if (self->n_agreed >= fanqi_game_get_n_turns(ledger->game) ||
        !is_same_turn(turn, fanqi_game_get_turn(ledger->game, self->n_agreed)))
      break;
  }

  if (fanqi_game_get_ending(shown) == FANQI_ENDING_TIME && !taken_back)
    fanqi_session_act(self->session, NULL);
  if (taken_back || self->n_agreed < fanqi_game_get_n_turns(shown) ||
      (fanqi_game_is_over(shown) &&
       fanqi_game_get_ending(shown) != fanqi_game_get_ending(ledger->game)))
    fanqi_referee_take_back(self->referee, self->n_agreed);
}

static void
answer_referee(FanqiFollower *self, const FanqiLedger *ledger)
{
  int point = fanqi_shared_dealer_get_point(self->dealer);
  FanqiAction flip = { FANQI_ACTION_FLIP, point, point };
  const FanqiTurn *next;

  if (self->n_agreed == fanqi_game_get_n_turns(ledger->game)) {
    if (fanqi_game_is_over(ledger->game))
      fanqi_referee_end(self->referee, fanqi_game_get_ending(ledger->game),
                        fanqi_game_get_winner(ledger->game));
    else if (point >= 0 && ledger->flipping < 0)
      fanqi_session_act(self->session, &flip);
    return;
  }

  /* After a restart, the local player's own flip may be answered before the referee has made it. */
  next = fanqi_game_get_turn(ledger->game, self->n_agreed);
  if (point >= 0 && fanqi_action_equal(&next->action, &flip))
    fanqi_shared_dealer_answer(self->dealer, next->revealed);
  else if (next->seat != get_local_seat(self, ledger))
    fanqi_remote_player_answer(self->remote, next->timed_out ? NULL : &next->action);
  else if (next->action.kind != FANQI_ACTION_PASS || next->timed_out)
    start_over(self, ledger);
}

static void
set_pause(FanqiFollower *self, FanqiPause reason, gboolean holds)
{
  (holds ? fanqi_referee_pause : fanqi_referee_resume)(self->referee, reason);
}

static gboolean
follow(gpointer data)
{
  g_autoptr(FanqiFollower) self = g_object_ref(data);
  const FanqiLedger *ledger = fanqi_session_get_ledger(self->session);
  gboolean is_playing;

  self->follow_source = 0;
  if (!ledger || !ledger->game)
    return G_SOURCE_REMOVE;

  if (self->n_games != ledger->n_games)
    start_over(self, ledger);
  reconcile(self, ledger);
  answer_referee(self, ledger);

  is_playing = fanqi_ledger_is_playing(ledger);
  set_pause(self, FANQI_PAUSE_ASKED, is_playing && ledger->paused);
  set_pause(self, FANQI_PAUSE_LINK, is_playing && !fanqi_session_is_connected(self->session));
  return G_SOURCE_REMOVE;
}

static void
follow_soon(FanqiFollower *self)
{
  if (!self->follow_source)
    self->follow_source = g_idle_add_full(G_PRIORITY_HIGH, follow, self, NULL);
}

static void
fanqi_follower_finalize(GObject *object)
{
  FanqiFollower *self = FANQI_FOLLOWER(object);

  g_clear_handle_id(&self->follow_source, g_source_remove);
  g_object_unref(self->session);
  g_object_unref(self->referee);
  g_object_unref(self->local);
  g_object_unref(self->remote);
  g_object_unref(self->dealer);

  G_OBJECT_CLASS(fanqi_follower_parent_class)->finalize(object);
}

static void
fanqi_follower_class_init(FanqiFollowerClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_follower_finalize;
}

static void
fanqi_follower_init(FanqiFollower *self)
{
  self->remote = g_object_new(FANQI_TYPE_REMOTE_PLAYER, NULL);
  self->dealer = g_object_new(FANQI_TYPE_SHARED_DEALER, NULL);
}

FanqiFollower *
fanqi_follower_new(FanqiSession *session, FanqiReferee *referee, FanqiPlayer *local)
{
  FanqiFollower *self = g_object_new(FANQI_TYPE_FOLLOWER, NULL);

  self->session = g_object_ref(session);
  self->referee = g_object_ref(referee);
  self->local = g_object_ref(local);

  g_signal_connect_object(session, "changed", G_CALLBACK(follow_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(referee, "changed", G_CALLBACK(follow_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->remote, "asked", G_CALLBACK(follow_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->dealer, "asked", G_CALLBACK(follow_soon), self, G_CONNECT_SWAPPED);
  if (fanqi_session_get_game(session))
    start_over(self, fanqi_session_get_ledger(session));
  follow_soon(self);
  return self;
}
