/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Files and comparisons for the tests of records and of what stores them. */

#pragma once

#include "fanqi-game-file.h"
#include "helpers.h"

#define POCKET (fanqi_variant_get_default())

char *read_text(const char *path);
void write_text(const char *path, const char *text);

/* A file of tests/record/data. */
char *data_path(const char *name);
char *read_data(const char *name);

FanqiGame *parse_game(const char *data, gssize length);
FanqiGame *load_game(const char *name);
void assert_same_game(FanqiGame *game, FanqiGame *other);
void assert_state(FanqiState *state, const char *expected);
