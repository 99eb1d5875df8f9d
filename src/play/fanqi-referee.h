/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one turn loop: ask the player, ask the dealer, play, tell.
 *
 * It runs in the default main context. Any call may be made at any moment, from a signal handler
 * too; one that does not apply does nothing. The live position is always the game's last node.
 *
 * Properties, read-only but for pace, and notified only when they change:
 *   game (FanqiGame), cursor (FanqiCursor), board (FanqiBoard), clock (FanqiClock), pace (int)
 *   seat-to-act (int)      FANQI_NO_SEAT once the game is over.
 *   timed-out-seat (int)   Who last lost a turn on time, until a person next acts.
 *   pause (uint)           The reasons that hide the position.
 *   over, paused, awaits-person, assisted, can-undo, can-redo, can-resign (boolean)
 *
 * Signals:
 *   changed    Anything that a getter returns has changed, time and mere holds aside.
 *   ended      The game has just ended, by any cause or by redo. Not for one loaded finished.
 *   replacing  The game is about to give way to another, and can still be read.
 *   played (const FanqiTurn *turn)
 *              Comes before all the others for a turn. Its handlers must not change the referee.
 *   declined (int seat, FanqiOffer offer)
 *              That seat said no, or acted instead of accepting a draw.
 *   failed (int seat, const GError *error, gboolean replaced)
 *              A player failed, or the dealer did in that seat's turn; the message says who and
 *              why. If `replaced`, Classic has taken the seat, as by fanqi_referee_set_player().
 *              Otherwise the game is paused with FANQI_PAUSE_FAILURE, and a handler may end it.
 *
 * For a turn the order is: the board's signals, the properties, `ended` if it is the last,
 * `changed`. The getters are up to date for all of them. */

#pragma once

#include "fanqi-catalog.h"
#include "fanqi-clock.h"
#include "fanqi-cursor.h"
#include "fanqi-dealer.h"
#include "fanqi-player.h"

/* Paces, in milliseconds. */
#define FANQI_PACE_RELAXED 1000
#define FANQI_PACE_NORMAL 500
#define FANQI_PACE_QUICK 100

/* Why a person's action was not played. */
typedef enum {
  FANQI_DENIAL_NONE,
  FANQI_DENIAL_RULES, /* The FanqiRefusal says which rule; the end of the game is one. */
  FANQI_DENIAL_PAUSED,
  FANQI_DENIAL_NOT_YOUR_TURN,
} FanqiDenial;

#define FANQI_TYPE_REFEREE (fanqi_referee_get_type())

G_DECLARE_FINAL_TYPE(FanqiReferee, fanqi_referee, FANQI, REFEREE, GObject)

/* Begins with an untimed pocket game between two people. @catalog may be NULL if every computer is
 * given to fanqi_referee_start_with(). @now is NULL outside tests. */
FanqiReferee *fanqi_referee_new(FanqiCatalog *catalog, FanqiTimeFunc now);

/* These three last as long as the referee. Listen to them; only the referee changes them. */
FanqiCursor *fanqi_referee_get_cursor(FanqiReferee *self);
FanqiBoard *fanqi_referee_get_board(FanqiReferee *self);
FanqiClock *fanqi_referee_get_clock(FanqiReferee *self);

/* Another object after each start. Leave its turns, players, clock and ending to the referee. It
 * has no deal until it is over, so it can be copied and saved at any time. */
FanqiGame *fanqi_referee_get_game(FanqiReferee *self);

/* Starting */

/* @first and @second are plugin ids, which may carry a rating, or NULL for a person. */
void fanqi_referee_new_game(FanqiReferee *self, const FanqiVariant *variant, const char *first,
                            const char *second, FanqiTimeControl control);

/* Plays on in @game itself, from its last node. A NULL player is made from the game's seat, and a
 * NULL @dealer has a fixed deal. A player that is given is never replaced by Classic. */
void fanqi_referee_start_with(FanqiReferee *self, FanqiGame *game, FanqiPlayer *first,
                              FanqiPlayer *second, FanqiDealer *dealer);

/* The same game and clock with the seats swapped. With @same_deal it is marked as assisted. */
void fanqi_referee_rematch(FanqiReferee *self, gboolean same_deal);

/* Goes on with a copy of @game, which is paused and marked as continued unless it is over. What is
 * still face down is dealt afresh, and a friend's seat goes to a person. */
void fanqi_referee_load(FanqiReferee *self, FanqiGame *game);

/* For the autosave, which keeps the game, whose tree has the turns to redo, and the clock's time
 * left. This is loading with no mark. A @time_left of 0 or less is a full turn. @deal is NULL,
 * except from an old autosave that held one. */
void fanqi_referee_restore(FanqiReferee *self, FanqiGame *game, const FanqiDeal *deal,
                           gint64 time_left);

/* Playing */

/* Takes a person's action, which reaches the board from the main loop. @refusal may be NULL. */
FanqiDenial fanqi_referee_play(FanqiReferee *self, const FanqiAction *action,
                               FanqiRefusal *refusal);

/* Plays a turn that was decided on another computer, at once. It must be legal. Its time_left,
 * if set, is what the clock showed there, before any increment. */
void fanqi_referee_play_turn(FanqiReferee *referee, const FanqiTurn *turn);

/* Whether the game is waiting, unpaused, for a person to choose. A forced pass is no choice. */
gboolean fanqi_referee_awaits_person(FanqiReferee *self);

FanqiPlayer *fanqi_referee_get_player(FanqiReferee *self, int seat);
int fanqi_referee_get_timed_out_seat(FanqiReferee *self);

/* Both leave a finished game as it is. A new player to act, or a new clock, gets a full turn.
 * Changing a seat that has acted marks the game as assisted. A clock for the whole game can be set
 * or taken away only before the first turn. */
void fanqi_referee_set_player(FanqiReferee *self, int seat, const char *plugin);
void fanqi_referee_set_clock(FanqiReferee *self, FanqiTimeControl control);

/* Microseconds, or -1 if @seat has no time to show, as when only the other's turn is timed. */
gint64 fanqi_referee_get_time_left(FanqiReferee *self, int seat);

/* Puts the clock of the seat to act back to where it stood before a restart. */
void fanqi_referee_set_time_left(FanqiReferee *self, gint64 microseconds);

/* How long the board rests before a computer acts or a forced pass is made; much less when a step
 * answers a step and attacks nothing. FANQI_PACE_NORMAL at first. */
void fanqi_referee_set_pace(FanqiReferee *self, int milliseconds);

/* For a hint. It leaves a finished game as it is. */
void fanqi_referee_mark_assisted(FanqiReferee *self);

/* Offers */

const FanqiOffers *fanqi_referee_get_offers(FanqiReferee *self);

/* Whether @offer makes sense in the game as it stands. */
gboolean fanqi_referee_allows(FanqiReferee *self, FanqiOffer offer);

/* @seat makes @offer, or accepts the other seat's. It takes effect once it is agreed, unless a
 * player settles offers itself. An offer from afar names the @revision at which it was made. */
void fanqi_referee_offer(FanqiReferee *self, int seat, FanqiOffer offer);
void fanqi_referee_offer_at(FanqiReferee *self, int seat, FanqiOffer offer, gint64 revision);

/* Whether the other seat's @offer waits for an answer from @seat. */
gboolean fanqi_referee_is_asked(FanqiReferee *self, int seat, FanqiOffer offer);
void fanqi_referee_decline(FanqiReferee *self, int seat, FanqiOffer offer);

/* Makes @offer take effect. Returns FALSE if it is not agreed or not allowed. */
gboolean fanqi_referee_settle(FanqiReferee *self, FanqiOffer offer);

/* Ending */

/* Declares an ending, such as a forfeit. */
void fanqi_referee_end(FanqiReferee *self, FanqiEnding ending, int winner);

/* The person resigns; of two people, the one to act. */
gboolean fanqi_referee_can_resign(FanqiReferee *self);
void fanqi_referee_resign(FanqiReferee *self);

/* Ends the game with a result proved for the present position. */
void fanqi_referee_finish_now(FanqiReferee *self, FanqiResult result);

/* Going back */

/* Back to a person's last choice, which marks the game as assisted, and forward to the next. A
 * declared ending is a step of its own. Neither ends a pause, unless redo ends the game. A chain
 * is one choice. There is nothing to undo between two computers, or if a player must be asked. */
gboolean fanqi_referee_can_undo(FanqiReferee *self);
gboolean fanqi_referee_can_redo(FanqiReferee *self);
void fanqi_referee_undo(FanqiReferee *self);
void fanqi_referee_redo(FanqiReferee *self);

/* Pausing */

/* The reasons that hide the position. A finished game has none, and a new game ends them; the
 * reasons that only hold the clock last until they are taken away. */
FanqiPause fanqi_referee_get_pause(FanqiReferee *self);
void fanqi_referee_pause(FanqiReferee *self, FanqiPause reasons);

/* Takes @reasons away. A Resume button gives FANQI_PAUSE_HIDING. */
void fanqi_referee_resume(FanqiReferee *self, FanqiPause reasons);

/* Pauses only a game that is on the clock, has a person in it, and needs nobody's consent. */
void fanqi_referee_auto_pause(FanqiReferee *self, FanqiPause reason);
