/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What there is to say about a game in progress, in the player's language. */

#pragma once

#include "fanqi-ratings.h"
#include "fanqi-referee.h"

/* The seat whose card is nearest to the player. */
int fanqi_status_get_near_seat(FanqiGame *game);

/* "You", "Classic". */
char *fanqi_status_get_name(FanqiGame *game, int seat);

/* "Your Turn", "Paused". */
char *fanqi_status_get_title(FanqiReferee *referee);

/* "Classic: Black 6 turns up on c2"; empty before the first turn. */
char *fanqi_status_get_last_turn(FanqiGame *game);

/* The rules in force, and @with_last_turn that turn, which takes the place of standard rules. */
char *fanqi_status_get_subtitle(FanqiGame *game, gboolean with_last_turn);

/* "You Are Red", for a game whose colours are decided. */
char *fanqi_status_get_colors(FanqiGame *game);

/* "Red · 8 left, 5 face down", or "Last flip: Red" while the colours are open. The short form is
 * for where that does not fit. */
char *fanqi_status_get_army(FanqiGame *game, int seat, gboolean in_short);

/* "You ran out of time and lost a turn", or NULL. */
char *fanqi_status_get_lost_turn(FanqiReferee *referee);

const char *fanqi_status_get_pause_reason(FanqiPause pause);

/* "9:41". */
char *fanqi_status_format_time(int seconds);

/* "9 seconds left", or "9:41 left". */
char *fanqi_status_get_time_left(int seconds);

/* What the finished @game did to the rating: "Rating 1234 (+12)". NULL if there is nothing to say.
 */
char *fanqi_status_get_rating(FanqiGame *game, FanqiRatings *ratings);

/* Why the rating went by something other than the result of @game, or NULL. */
char *fanqi_status_get_rating_note(FanqiGame *game, FanqiRatings *ratings);
