/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The names of the options and presets, and who may take a mine or the flag. */

#pragma once

#include "fanqi-words.h"

/* "Chain captures", one sentence that explains it, and "連吃". */
const char *fanqi_words_option(FanqiOption option);
const char *fanqi_words_option_summary(FanqiOption option);
const char *fanqi_words_option_chinese(FanqiOption option);

/* "Standard" or "Chain and Blind", and "連棋". Each is NULL for rules that have no such name. */
const char *fanqi_words_preset(const FanqiVariant *variant);
const char *fanqi_words_preset_chinese(const FanqiVariant *variant);

/* The preset's name, or else the options in force: "Chain captures, Draw after 40 turns". */
char *fanqi_words_options(const FanqiVariant *variant);

/* The game and its options: "Banqi", or "Banqi: Chain and Blind". */
char *fanqi_words_rules(const FanqiVariant *variant);

/* How many pieces of @color are alive with @role, which only one kind may have. */
int fanqi_count_living(FanqiState *state, FanqiColor color, FanqiRole role);

/* In Junqi, one sentence on which of @color's pieces may now take a mine, or the flag. */
char *fanqi_words_mine_takers(FanqiState *state, FanqiColor color);
char *fanqi_words_flag_takers(FanqiState *state, FanqiColor color);
