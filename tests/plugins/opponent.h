/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks a real plugin from the build tree, loaded through libpeas. */

#pragma once

#include "helpers.h"

FanqiAction opponent_choose(const char *id, const FanqiPosition *position, guint32 seed);

/* Lets the opponent take one turn, with a random piece under a flip. */
void opponent_play(const char *id, FanqiPosition *position, GRand *random);

/* Every action that the opponent chooses under many seeds, sorted and joined by spaces. */
char *opponent_list_choices(const char *id, const char *position);

#define assert_choices(id, position, expected)                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *choices = opponent_list_choices(id, position);                                \
    g_assert_cmpstr(choices, ==, expected);                                                        \
  }                                                                                                \
  G_STMT_END
