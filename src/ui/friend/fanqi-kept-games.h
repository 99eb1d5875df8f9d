/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The games with friends that wait to go on, and those that cannot be read. It hides if empty. */

#pragma once

#include "fanqi-journal.h"

#include <adwaita.h>

#define FANQI_TYPE_KEPT_GAMES (fanqi_kept_games_get_type())

G_DECLARE_FINAL_TYPE(FanqiKeptGames, fanqi_kept_games, FANQI, KEPT_GAMES, AdwPreferencesGroup)

/* The journal of the kept game in which this player is the guest and the code is @code, or NULL. */
FanqiJournal *fanqi_kept_games_find(const char *code);
