/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-referee.h"

#include "fanqi-dealers.h"
#include "fanqi-pending-turn.h"
#include "fanqi-person.h"
#include "fanqi-seats.h"

#define TIME_OUTS_BEFORE_PAUSE 2
#define FULL_TURN 0

enum {
  PROP_GAME = 1,
  PROP_CURSOR,
  PROP_BOARD,
  PROP_CLOCK,
  PROP_PACE,

  /* From here on they are worked out by get_status(). */
  PROP_SEAT_TO_ACT,
  PROP_TIMED_OUT_SEAT,
  PROP_PAUSE,
  PROP_OVER,
  PROP_PAUSED,
  PROP_AWAITS_PERSON,
  PROP_ASSISTED,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_CAN_RESIGN,
  N_PROPS,
};

/* A declared ending that was undone. The tree keeps undone turns, but not this. */
typedef struct {
  FanqiNode *node;
  FanqiEnding ending;
  int winner;
} UndoneEnding;

struct _FanqiReferee {
  GObject parent_instance;

  FanqiCatalog *catalog;
  FanqiCursor *cursor;
  FanqiClock *clock;
  int pace;

  FanqiGame *game;
  FanqiSeats seats;
  FanqiDealer *dealer;
  FanqiPendingTurn *turn; /* NULL once the game is over. */
  int timed_out_seat;
  UndoneEnding undone;

  gboolean has_told_of_end;
  int notified[N_PROPS];
};

G_DEFINE_FINAL_TYPE(FanqiReferee, fanqi_referee, G_TYPE_OBJECT)

static GParamSpec *props[N_PROPS];

static void on_turn_done(gpointer referee, const FanqiTurn *turn);
static void on_turn_failed(gpointer referee, const GError *error, gboolean by_player);

/* Telling */

static int
get_status(FanqiReferee *self, guint id)
{
  switch (id) {
  case PROP_SEAT_TO_ACT:
    return fanqi_game_is_over(self->game) ? FANQI_NO_SEAT : fanqi_game_get_seat_to_act(self->game);
  case PROP_TIMED_OUT_SEAT:
    return self->timed_out_seat;
  case PROP_PAUSE:
    return (int)fanqi_referee_get_pause(self);
  case PROP_OVER:
    return fanqi_game_is_over(self->game);
  case PROP_PAUSED:
    return fanqi_referee_get_pause(self) != FANQI_PAUSE_NONE;
  case PROP_AWAITS_PERSON:
    return fanqi_referee_awaits_person(self);
  case PROP_ASSISTED:
    return fanqi_game_get_assists(self->game) != FANQI_ASSIST_NONE;
  case PROP_CAN_UNDO:
    return fanqi_referee_can_undo(self);
  case PROP_CAN_REDO:
    return fanqi_referee_can_redo(self);
  default:
    return fanqi_referee_can_resign(self);
  }
}

/* Ends each change. Any handler may make another, so every step looks at the game afresh. */
static void
tell(FanqiReferee *referee)
{
  g_autoptr(FanqiReferee) self = g_object_ref(referee);
  gboolean has_just_ended;

  g_object_freeze_notify(G_OBJECT(self));
  if (fanqi_cursor_get_game(self->cursor) != self->game) {
    g_object_notify_by_pspec(G_OBJECT(self), props[PROP_GAME]);
    fanqi_cursor_set_game(self->cursor, self->game);
  } else if (fanqi_cursor_get_node(self->cursor) != fanqi_game_get_last(self->game)) {
    fanqi_cursor_go_to(self->cursor, fanqi_game_get_last(self->game));
  }
  for (guint id = PROP_SEAT_TO_ACT; id < N_PROPS; id++) {
    int status = get_status(self, id);

    if (status != self->notified[id])
      g_object_notify_by_pspec(G_OBJECT(self), props[id]);
    self->notified[id] = status;
  }
  g_object_thaw_notify(G_OBJECT(self));

  has_just_ended = fanqi_game_is_over(self->game) && !self->has_told_of_end;
  self->has_told_of_end = fanqi_game_is_over(self->game);
  if (has_just_ended)
    g_signal_emit_by_name(self, "ended");
  g_signal_emit_by_name(self, "changed");
}

/* The turn loop */

static void
drop_turn(FanqiReferee *self)
{
  g_clear_pointer(&self->turn, fanqi_pending_turn_free);
}

/* The first turn is not timed, so that a new game waits for its player. */
static gboolean
is_on_the_clock(FanqiReferee *self)
{
  return fanqi_game_get_clock(self->game) > 0 && fanqi_game_get_n_turns(self->game) > 0;
}

static void
wind_clock(FanqiReferee *self, gint64 time_left)
{
  gint64 full = fanqi_game_get_clock(self->game) * G_TIME_SPAN_SECOND;

  if (full == 0 || fanqi_game_is_over(self->game))
    fanqi_clock_wind(self->clock, -1, FALSE);
  else
    fanqi_clock_wind(self->clock, time_left > 0 ? MIN(time_left, full) : full,
                     is_on_the_clock(self));
}

/* Forgets the turn that was under way, and begins the one at the game's last node. */
static void
begin_turn(FanqiReferee *self, gint64 time_left)
{
  if (fanqi_game_is_over(self->game) && FANQI_IS_FIXED_DEALER(self->dealer))
    fanqi_game_set_deal(self->game, fanqi_fixed_dealer_get_deal(FANQI_FIXED_DEALER(self->dealer)));

  g_object_freeze_notify(G_OBJECT(self->clock));
  drop_turn(self);
  wind_clock(self, time_left);
  fanqi_clock_resume(self->clock, FANQI_PAUSE_DEALER);
  if (fanqi_game_is_over(self->game))
    fanqi_clock_resume(self->clock, FANQI_PAUSE_HIDING);
  else
    self->turn = fanqi_pending_turn_new(&(FanqiTurnPlan){
        .node = fanqi_game_get_last(self->game),
        .player = self->seats.players[fanqi_game_get_seat_to_act(self->game)],
        .dealer = self->dealer,
        .clock = self->clock,
        .pace = self->pace,
        .on_done = on_turn_done,
        .on_failed = on_turn_failed,
        .user_data = self,
    });
  g_object_thaw_notify(G_OBJECT(self->clock));
  tell(self);
}

static gboolean
may_pause_by_itself(FanqiReferee *self)
{
  return is_on_the_clock(self) && fanqi_seats_have_person(&self->seats) &&
         !fanqi_game_is_between_friends(self->game);
}

static void
on_turn_done(gpointer referee, const FanqiTurn *turn)
{
  g_autoptr(FanqiReferee) self = g_object_ref(referee);
  gboolean by_person = fanqi_seats_is_person(&self->seats, turn->seat);
  int *time_outs = &self->seats.time_outs[turn->seat];

  drop_turn(self);
  self->undone.node = NULL;
  if (turn->timed_out) {
    gboolean is_idle =
        by_person && ++*time_outs >= TIME_OUTS_BEFORE_PAUSE && may_pause_by_itself(self);

    if (is_idle)
      *time_outs = 0;
    self->timed_out_seat = turn->seat;
    fanqi_game_time_out(self->game);
    fanqi_clock_pause(self->clock, is_idle ? FANQI_PAUSE_IDLE : FANQI_PAUSE_NONE);
  } else {
    if (by_person && turn->action.kind != FANQI_ACTION_PASS) {
      *time_outs = 0;
      self->timed_out_seat = FANQI_NO_SEAT;
    }
    fanqi_game_play(self->game, &turn->action, turn->revealed);
  }
  if (fanqi_game_is_over(self->game))
    self->timed_out_seat = FANQI_NO_SEAT;
  begin_turn(self, FULL_TURN);
}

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
    drop_turn(self);
  fanqi_seats_fill(&self->seats, seat, NULL, self->catalog, plugin);
  write_player(self, self->game, seat, plugin);
  if (is_to_act)
    begin_turn(self, FULL_TURN);
  else
    tell(self);
}

static void
on_turn_failed(gpointer referee, const GError *error, gboolean by_player)
{
  g_autoptr(FanqiReferee) self = g_object_ref(referee);
  int seat = fanqi_game_get_seat_to_act(self->game);
  gboolean replaced = by_player && !self->seats.is_given[seat] &&
                      g_strcmp0(fanqi_game_get_plugin(self->game, seat), FANQI_CLASSIC_ID) != 0;

  if (replaced)
    change_player(self, seat, FANQI_CLASSIC_ID);
  else
    fanqi_referee_pause(self, FANQI_PAUSE_FAILURE);
  g_signal_emit_by_name(self, "failed", seat, error, replaced);
}

static void
on_frozen(FanqiReferee *self)
{
  fanqi_referee_auto_pause(self, FANQI_PAUSE_SLEEP);
}

/* The object */

static void
fanqi_referee_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  FanqiReferee *self = FANQI_REFEREE(object);
  gpointer parts[] = { NULL, self->game, self->cursor, fanqi_referee_get_board(self), self->clock };

  if (id < PROP_PACE)
    g_value_set_object(value, parts[id]);
  else if (id < PROP_PAUSE)
    g_value_set_int(value, id == PROP_PACE ? self->pace : get_status(self, id));
  else if (id == PROP_PAUSE)
    g_value_set_uint(value, get_status(self, id));
  else
    g_value_set_boolean(value, get_status(self, id));
}

static void
fanqi_referee_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  fanqi_referee_set_pace(FANQI_REFEREE(object), g_value_get_int(value));
}

static void
fanqi_referee_finalize(GObject *object)
{
  FanqiReferee *self = FANQI_REFEREE(object);

  drop_turn(self);
  fanqi_seats_clear(&self->seats);
  g_object_unref(self->dealer);
  g_object_unref(self->game);
  g_object_unref(self->clock);
  g_object_unref(self->cursor);
  g_clear_object(&self->catalog);

  G_OBJECT_CLASS(fanqi_referee_parent_class)->finalize(object);
}

static void
fanqi_referee_class_init(FanqiRefereeClass *klass)
{
  static const char *const booleans[] = { "over",     "paused",   "awaits-person", "assisted",
                                          "can-undo", "can-redo", "can-resign" };
  static const char *const plain_signals[] = { "changed", "ended", "replacing" };
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = fanqi_referee_get_property;
  object_class->set_property = fanqi_referee_set_property;
  object_class->finalize = fanqi_referee_finalize;

  props[PROP_GAME] = g_param_spec_object("game", NULL, NULL, FANQI_TYPE_GAME, flags);
  props[PROP_CURSOR] = g_param_spec_object("cursor", NULL, NULL, FANQI_TYPE_CURSOR, flags);
  props[PROP_BOARD] = g_param_spec_object("board", NULL, NULL, FANQI_TYPE_BOARD, flags);
  props[PROP_CLOCK] = g_param_spec_object("clock", NULL, NULL, FANQI_TYPE_CLOCK, flags);
  props[PROP_PACE] = g_param_spec_int("pace", NULL, NULL, 0, G_MAXINT, FANQI_PACE_NORMAL,
                                      flags | G_PARAM_WRITABLE);
  props[PROP_SEAT_TO_ACT] = g_param_spec_int("seat-to-act", NULL, NULL, FANQI_NO_SEAT, 1, 0, flags);
  props[PROP_TIMED_OUT_SEAT] =
      g_param_spec_int("timed-out-seat", NULL, NULL, FANQI_NO_SEAT, 1, FANQI_NO_SEAT, flags);
  props[PROP_PAUSE] = g_param_spec_uint("pause", NULL, NULL, 0, FANQI_PAUSE_HIDING, 0, flags);
  for (guint id = PROP_OVER; id < N_PROPS; id++)
    props[id] = g_param_spec_boolean(booleans[id - PROP_OVER], NULL, NULL, FALSE, flags);
  g_object_class_install_properties(object_class, N_PROPS, props);

  for (gsize i = 0; i < G_N_ELEMENTS(plain_signals); i++)
    g_signal_new(plain_signals[i], FANQI_TYPE_REFEREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
  g_signal_new("failed", FANQI_TYPE_REFEREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 3,
               G_TYPE_INT, G_TYPE_ERROR, G_TYPE_BOOLEAN);
}

static void
fanqi_referee_init(FanqiReferee *self)
{
  self->cursor = fanqi_cursor_new(NULL);
  self->pace = FANQI_PACE_NORMAL;
}

FanqiReferee *
fanqi_referee_new(FanqiCatalog *catalog, FanqiTimeFunc now)
{
  FanqiReferee *self = g_object_new(FANQI_TYPE_REFEREE, NULL);

  g_set_object(&self->catalog, catalog);
  self->clock = fanqi_clock_new(now);
  g_signal_connect_object(self->clock, "frozen", G_CALLBACK(on_frozen), self, G_CONNECT_SWAPPED);
  fanqi_referee_start_with(self, fanqi_cursor_get_game(self->cursor), NULL, NULL, NULL);
  return self;
}

FanqiCursor *
fanqi_referee_get_cursor(FanqiReferee *self)
{
  return self->cursor;
}

FanqiBoard *
fanqi_referee_get_board(FanqiReferee *self)
{
  return fanqi_cursor_get_board(self->cursor);
}

FanqiClock *
fanqi_referee_get_clock(FanqiReferee *self)
{
  return self->clock;
}

FanqiGame *
fanqi_referee_get_game(FanqiReferee *self)
{
  return self->game;
}

/* Starting */

static void
start(FanqiReferee *self, FanqiGame *game, FanqiPlayer *const *players, FanqiDealer *dealer,
      FanqiPause pause, gint64 time_left)
{
  g_autoptr(FanqiDealer) new_dealer =
      dealer ? g_object_ref(dealer) : fanqi_fixed_dealer_new_for_game(game);

  g_signal_emit_by_name(self, "replacing");

  drop_turn(self);
  g_set_object(&self->game, game);
  g_set_object(&self->dealer, new_dealer);
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    fanqi_seats_fill(&self->seats, seat, players ? players[seat] : NULL, self->catalog,
                     fanqi_game_get_plugin(game, seat));
  self->timed_out_seat = FANQI_NO_SEAT;
  self->undone.node = NULL;
  self->has_told_of_end = fanqi_game_is_over(game);

  fanqi_clock_pause(self->clock, pause);
  fanqi_clock_resume(self->clock, FANQI_PAUSE_HIDING & ~pause);
  begin_turn(self, time_left);
}

void
fanqi_referee_start_with(FanqiReferee *self, FanqiGame *game, FanqiPlayer *first,
                         FanqiPlayer *second, FanqiDealer *dealer)
{
  start(self, game, (FanqiPlayer *[]){ first, second }, dealer, FANQI_PAUSE_NONE, FULL_TURN);
}

void
fanqi_referee_new_game(FanqiReferee *self, const FanqiVariant *variant, const char *first,
                       const char *second, int clock)
{
  g_autoptr(FanqiGame) game = fanqi_game_new(variant);

  write_player(self, game, 0, first);
  write_player(self, game, 1, second);
  fanqi_game_set_clock(game, clock);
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
  fanqi_game_set_clock(game, fanqi_game_get_clock(old));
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

  if (fanqi_game_is_between_friends(copy) && !fanqi_game_is_over(copy)) {
    for (int seat = 0; seat < FANQI_N_SEATS; seat++)
      fanqi_game_set_player(copy, seat, NULL, NULL);
    fanqi_game_set_local_seat(copy, FANQI_NO_SEAT);
    fanqi_game_set_proof(copy, NULL);
  }
  start(self, copy, NULL, dealer, FANQI_PAUSE_RESTORED, time_left);
}

/* Playing */

gboolean
fanqi_referee_awaits_person(FanqiReferee *self)
{
  FanqiPlayer *player = self->seats.players[fanqi_game_get_seat_to_act(self->game)];

  return self->turn && fanqi_referee_get_pause(self) == FANQI_PAUSE_NONE &&
         FANQI_IS_PERSON(player) && fanqi_person_is_choosing(FANQI_PERSON(player));
}

FanqiDenial
fanqi_referee_play(FanqiReferee *self, const FanqiAction *action, FanqiRefusal *refusal)
{
  FanqiRefusal broken_rule = FANQI_REFUSAL_GAME_OVER;

  if (refusal)
    *refusal = FANQI_REFUSAL_NONE;
  if (fanqi_referee_get_pause(self) != FANQI_PAUSE_NONE)
    return FANQI_DENIAL_PAUSED;
  if (!fanqi_game_is_over(self->game)) {
    if (!fanqi_referee_awaits_person(self))
      return FANQI_DENIAL_NOT_YOUR_TURN;
    broken_rule = fanqi_state_check(fanqi_game_get_state(self->game), action);
  }
  if (refusal)
    *refusal = broken_rule;
  if (broken_rule != FANQI_REFUSAL_NONE)
    return FANQI_DENIAL_RULES;

  fanqi_person_act(FANQI_PERSON(self->seats.players[fanqi_game_get_seat_to_act(self->game)]),
                   action);
  tell(self);
  return FANQI_DENIAL_NONE;
}

FanqiPlayer *
fanqi_referee_get_player(FanqiReferee *self, int seat)
{
  return self->seats.players[seat];
}

int
fanqi_referee_get_timed_out_seat(FanqiReferee *self)
{
  return self->timed_out_seat;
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

void
fanqi_referee_set_clock(FanqiReferee *self, int seconds)
{
  if (fanqi_game_is_over(self->game) || seconds == fanqi_game_get_clock(self->game))
    return;
  fanqi_game_set_clock(self->game, seconds);
  wind_clock(self, FULL_TURN);
  tell(self);
}

void
fanqi_referee_set_pace(FanqiReferee *self, int milliseconds)
{
  if (milliseconds == self->pace)
    return;
  self->pace = milliseconds;
  if (self->turn)
    fanqi_pending_turn_set_pace(self->turn, milliseconds);
  g_object_notify_by_pspec(G_OBJECT(self), props[PROP_PACE]);
}

void
fanqi_referee_mark_assisted(FanqiReferee *self)
{
  if (fanqi_game_is_over(self->game) || fanqi_game_get_assists(self->game) & FANQI_ASSIST_HINT)
    return;
  fanqi_game_add_assists(self->game, FANQI_ASSIST_HINT);
  tell(self);
}

/* Ending */

void
fanqi_referee_end(FanqiReferee *self, FanqiEnding ending, int winner)
{
  if (fanqi_game_is_over(self->game))
    return;
  drop_turn(self);
  self->undone.node = NULL;
  self->timed_out_seat = FANQI_NO_SEAT;
  fanqi_game_end(self->game, ending, winner);
  begin_turn(self, FULL_TURN);
}

gboolean
fanqi_referee_can_resign(FanqiReferee *self)
{
  return fanqi_seats_have_person(&self->seats) && !fanqi_game_is_over(self->game);
}

void
fanqi_referee_resign(FanqiReferee *self)
{
  int seat = fanqi_game_get_seat_to_act(self->game);

  if (fanqi_referee_can_resign(self))
    fanqi_referee_end(self, FANQI_ENDING_RESIGNATION,
                      fanqi_seats_is_person(&self->seats, seat) ? fanqi_seat_get_other(seat)
                                                                : seat);
}

void
fanqi_referee_finish_now(FanqiReferee *self, FanqiResult result)
{
  FanqiColor color = result == FANQI_RESULT_RED ? FANQI_COLOR_RED : FANQI_COLOR_BLACK;
  int winner = fanqi_game_get_seat_of_color(self->game, color);

  if (result != FANQI_RESULT_PLAYING && winner != FANQI_NO_SEAT)
    fanqi_referee_end(self, FANQI_ENDING_PROVED,
                      result == FANQI_RESULT_DRAW ? FANQI_NO_SEAT : winner);
}

/* Going back */

static void
jump(FanqiReferee *self, FanqiNode *node)
{
  drop_turn(self);
  self->timed_out_seat = FANQI_NO_SEAT;
  memset(self->seats.time_outs, 0, sizeof self->seats.time_outs);
  fanqi_game_set_last(self->game, node);
  begin_turn(self, FULL_TURN);
}

static FanqiNode *
find_undo_target(FanqiReferee *self)
{
  FanqiGame *game = self->game;

  if (fanqi_game_is_between_friends(game) || !fanqi_seats_have_person(&self->seats))
    return NULL;
  if (fanqi_ending_can_be_declared(fanqi_game_get_ending(game), fanqi_game_get_winner(game)))
    return fanqi_game_get_last(game);
  return fanqi_seats_find_last_choice(&self->seats, fanqi_game_get_last(game));
}

gboolean
fanqi_referee_can_undo(FanqiReferee *self)
{
  return find_undo_target(self) != NULL;
}

void
fanqi_referee_undo(FanqiReferee *self)
{
  g_autoptr(FanqiGame) game = g_object_ref(self->game);
  FanqiNode *target = find_undo_target(self);

  if (!target)
    return;
  if (target == fanqi_game_get_last(game))
    self->undone =
        (UndoneEnding){ target, fanqi_game_get_ending(game), fanqi_game_get_winner(game) };
  fanqi_game_add_assists(game, FANQI_ASSIST_UNDO);
  if (game == self->game)
    jump(self, target);
}

gboolean
fanqi_referee_can_redo(FanqiReferee *self)
{
  FanqiNode *last = fanqi_game_get_last(self->game);

  return !fanqi_game_is_over(self->game) && !fanqi_game_is_between_friends(self->game) &&
         (last == self->undone.node || fanqi_node_get_n_children(last) > 0);
}

void
fanqi_referee_redo(FanqiReferee *self)
{
  FanqiNode *last = fanqi_game_get_last(self->game);

  if (!fanqi_referee_can_redo(self))
    return;
  if (last == self->undone.node)
    fanqi_referee_end(self, self->undone.ending, self->undone.winner);
  else
    jump(self, fanqi_seats_find_next_choice(&self->seats, last));
}

void
fanqi_referee_take_back(FanqiReferee *self, int n_turns)
{
  if (n_turns >= 0 && n_turns <= fanqi_game_get_n_turns(self->game))
    jump(self, fanqi_game_get_node(self->game, n_turns));
}

/* Pausing */

FanqiPause
fanqi_referee_get_pause(FanqiReferee *self)
{
  return fanqi_clock_get_pauses(self->clock) & FANQI_PAUSE_HIDING;
}

static void
tell_of_pause(FanqiReferee *self)
{
  if ((int)fanqi_referee_get_pause(self) != self->notified[PROP_PAUSE])
    tell(self);
}

void
fanqi_referee_pause(FanqiReferee *self, FanqiPause reasons)
{
  fanqi_clock_pause(self->clock,
                    fanqi_game_is_over(self->game) ? reasons & ~FANQI_PAUSE_HIDING : reasons);
  tell_of_pause(self);
}

void
fanqi_referee_resume(FanqiReferee *self, FanqiPause reasons)
{
  fanqi_clock_resume(self->clock, reasons);
  tell_of_pause(self);
}

void
fanqi_referee_auto_pause(FanqiReferee *self, FanqiPause reason)
{
  if (may_pause_by_itself(self))
    fanqi_referee_pause(self, reason);
}
