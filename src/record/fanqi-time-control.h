/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How much time the players have. It is a small value, passed and stored whole.
 *
 * Files, settings, flags and invitations all use one text for it: "0" for no clock, "10" for ten
 * seconds a turn, and "600+5" for ten minutes a game with five seconds added after each turn. */

#pragma once

#include <glib.h>

#define FANQI_MAX_TURN_SECONDS 3600
#define FANQI_MAX_GAME_SECONDS 10800
#define FANQI_MAX_INCREMENT 180

typedef enum {
  FANQI_TIME_NONE,
  FANQI_TIME_PER_TURN,
  FANQI_TIME_PER_GAME,
} FanqiTimeKind;

typedef struct {
  FanqiTimeKind kind;
  int seconds;   /* For each turn, or for each player's whole game. */
  int increment; /* Seconds; 0 unless the time is for the game. */
} FanqiTimeControl;

#define FANQI_NO_CLOCK ((FanqiTimeControl){ FANQI_TIME_NONE })

/* 0 gives no clock. */
FanqiTimeControl fanqi_time_control_per_turn(int seconds);
FanqiTimeControl fanqi_time_control_per_game(int seconds, int increment);

gboolean fanqi_time_control_is_valid(FanqiTimeControl self);
gboolean fanqi_time_control_equal(FanqiTimeControl self, FanqiTimeControl other);

/* Gives only valid values. It fails with G_IO_ERROR_INVALID_DATA, and a message fit to show. */
gboolean fanqi_time_control_parse(const char *text, FanqiTimeControl *control, GError **error);
char *fanqi_time_control_to_string(FanqiTimeControl self);

/* In the player's language: "No clock", "10 seconds a turn", "10 min + 5 s". */
char *fanqi_time_control_describe(FanqiTimeControl self);

/* How long a computer should think with @time_left on its clock. Both are microseconds, or -1. */
gint64 fanqi_time_control_get_budget(FanqiTimeControl self, gint64 time_left);

/* The seconds left from which a clock warns. */
int fanqi_time_control_get_warning(FanqiTimeControl self);

/* What a chooser offers, with no clock first. */
const FanqiTimeControl *fanqi_time_control_list_presets(int *n_presets);
