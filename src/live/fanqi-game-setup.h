/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Starts a referee's games as the settings ask, and keeps the game in step with them: a new
 * opponent, clock or pace applies at once. It also has each game entered in the ratings.
 *
 * Signals:
 *   opponent-replaced (const char *cause)  The chosen opponent cannot play, so Classic does. */

#pragma once

#include "fanqi-ratings.h"
#include "fanqi-referee.h"
#include "fanqi-settings.h"

typedef enum {
  FANQI_MODE_COMPUTER,
  FANQI_MODE_TWO_PLAYERS,
  FANQI_MODE_WATCH,
} FanqiMode;

FanqiMode fanqi_mode_of_game(FanqiGame *game);

/* Reads "computer", "two-players" or "watch". */
gboolean fanqi_mode_parse(const char *name, FanqiMode *mode);

/* The one that was chosen last. */
FanqiMode fanqi_settings_get_mode(GSettings *settings);

#define FANQI_TYPE_GAME_SETUP (fanqi_game_setup_get_type())

G_DECLARE_FINAL_TYPE(FanqiGameSetup, fanqi_game_setup, FANQI, GAME_SETUP, GObject)

FanqiGameSetup *fanqi_game_setup_new(FanqiReferee *referee, GSettings *settings,
                                     FanqiCatalog *catalog, FanqiRatings *ratings);

FanqiReferee *fanqi_game_setup_get_referee(FanqiGameSetup *self);

/* @choices is the settings, or a delayed copy of them. Apply such a copy only after this call, or
 * it would change the game that is being left. With a @start, the person acts first there and the
 * game is assisted. */
void fanqi_game_setup_start(FanqiGameSetup *self, GSettings *choices, FanqiMode mode,
                            FanqiState *start);

/* The opponent that would play @variant; NULL if not even Classic is there. */
FanqiOpponent *fanqi_game_setup_find_opponent(FanqiGameSetup *self, GSettings *choices,
                                              const FanqiVariant *variant);

/* Who would play @variant and on what clock: "Classic · No clock". */
char *fanqi_game_setup_describe(FanqiGameSetup *self, GSettings *choices,
                                const FanqiVariant *variant);

/* As fanqi_referee_rematch(), and an opponent that follows the player's rating catches up. */
void fanqi_game_setup_rematch(FanqiGameSetup *self, gboolean same_deal);

/* Seats the plugin @id, and remembers it if it is a person's opponent. */
void fanqi_game_setup_change_opponent(FanqiGameSetup *self, int seat, const char *id);

/* Starts a game against @id, which may carry a rating, and remembers it. */
void fanqi_game_setup_challenge(FanqiGameSetup *self, const char *id);
