/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One game: its deal, its players, every turn so far and how it ended.
 *
 * There are two seats, 0 and 1. Seat 0 acts first and the seats alternate, so turn N (counted from
 * 0) belongs to seat N % 2. A game emits no signals and may be handed to another thread. */

#pragma once

#include <fanqi.h>

#define FANQI_N_SEATS 2

/* The winner of a drawn or unfinished game. */
#define FANQI_NO_SEAT (-1)

#define FANQI_MAX_CLOCK 3600

typedef enum {
  FANQI_ENDING_NONE,
  FANQI_ENDING_WIPE_OUT,
  FANQI_ENDING_QUIET,
  FANQI_ENDING_RESIGNATION,
  FANQI_ENDING_PROVED, /* Finished early, on a result proved against best play. */
  FANQI_ENDING_FORFEIT,
} FanqiEnding;

/* Why a game is left out of the main statistics. */
typedef enum {
  FANQI_ASSIST_NONE = 0,
  FANQI_ASSIST_UNDO = 1 << 0,
  FANQI_ASSIST_HINT = 1 << 1,
  FANQI_ASSIST_SWAP = 1 << 2,    /* A seat changed hands after it had acted. */
  FANQI_ASSIST_REMATCH = 1 << 3, /* The deal had been played before. */
} FanqiAssist;

typedef struct {
  FanqiAction action;
  FanqiPiece revealed; /* What a flip turned up; otherwise FANQI_EMPTY. */
  gboolean timed_out;  /* A pass that the clock made, not the position. */
} FanqiTurn;

#define FANQI_TYPE_GAME (fanqi_game_get_type())

G_DECLARE_FINAL_TYPE(FanqiGame, fanqi_game, FANQI, GAME, GObject)

/* A new game has a fresh id, the present date, two people and no clock. */
FanqiGame *fanqi_game_new(void);
FanqiGame *fanqi_game_new_from_seed(guint32 seed);

/* @deal has FANQI_N_POINTS entries: each piece once, and FANQI_EMPTY in the camps. */
FanqiGame *fanqi_game_new_with_deal(const FanqiPiece *deal);

FanqiGame *fanqi_game_copy(FanqiGame *self);

const FanqiPiece *fanqi_game_get_deal(FanqiGame *self);

/* Copies and saved files keep the id. Games are given one at random. */
guint64 fanqi_game_get_id(FanqiGame *self);
void fanqi_game_set_id(FanqiGame *self, guint64 id);

/* When the game began, in seconds since 1970; 0 if its file does not say. */
gint64 fanqi_game_get_date(FanqiGame *self);
void fanqi_game_set_date(FanqiGame *self, gint64 date);

/* Seconds for a turn; 0 for no clock. */
int fanqi_game_get_clock(FanqiGame *self);
void fanqi_game_set_clock(FanqiGame *self, int seconds);

/* A NULL @plugin seats a person. @name is the plugin's display name, or NULL to use its id.
 * Changing who plays a seat that has already acted adds FANQI_ASSIST_SWAP. */
void fanqi_game_set_player(FanqiGame *self, int seat, const char *plugin, const char *name);

/* Both are NULL for a person. */
const char *fanqi_game_get_plugin(FanqiGame *self, int seat);
const char *fanqi_game_get_plugin_name(FanqiGame *self, int seat);

/* The seat of the person who plays a computer; FANQI_NO_SEAT with two people, or none. */
int fanqi_game_get_lone_person(FanqiGame *self);

/* Non-zero for an assisted game. A mark is never taken away. */
FanqiAssist fanqi_game_get_assists(FanqiGame *self);
void fanqi_game_add_assists(FanqiGame *self, FanqiAssist assists);

/* The pointers below last until the game's turns next change. */
int fanqi_game_get_n_turns(FanqiGame *self);
const FanqiTurn *fanqi_game_get_turn(FanqiGame *self, int index);

/* The position once @n_turns turns were played: before turn @n_turns, after turn @n_turns - 1. */
const FanqiPosition *fanqi_game_get_position_at(FanqiGame *self, int n_turns);
const FanqiPosition *fanqi_game_get_position(FanqiGame *self);

static inline int
fanqi_seat_of_turn(int index)
{
  return index % FANQI_N_SEATS;
}

static inline int
fanqi_seat_get_other(int seat)
{
  return 1 - seat;
}

int fanqi_game_get_seat_to_act(FanqiGame *self);

/* FANQI_COLOR_NONE and FANQI_NO_SEAT while the colours are open. */
FanqiColor fanqi_game_get_color(FanqiGame *self, int seat);
int fanqi_game_get_seat_of_color(FanqiGame *self, FanqiColor color);

/* Plays @action if it is legal, and otherwise says why not. */
FanqiRefusal fanqi_game_play(FanqiGame *self, const FanqiAction *action);

/* The seat to act, in an unfinished game, loses its turn on time. */
void fanqi_game_time_out(FanqiGame *self);

/* Ends an unfinished game by resignation, proof or forfeit. The rules' endings come by play. */
void fanqi_game_end(FanqiGame *self, FanqiEnding ending, int winner);

/* Keeps the first @n_turns turns, and takes back an ending given to fanqi_game_end(). */
void fanqi_game_truncate(FanqiGame *self, int n_turns);

FanqiEnding fanqi_game_get_ending(FanqiGame *self);
gboolean fanqi_game_is_over(FanqiGame *self);
int fanqi_game_get_winner(FanqiGame *self);

/* Whether @other has this deal and these turns, and then either goes on or ends the same way. */
gboolean fanqi_game_leads_to(FanqiGame *self, FanqiGame *other);
