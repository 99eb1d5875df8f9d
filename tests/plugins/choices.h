/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an opponent does in one position, over many seeds. */

#pragma once

#include "opponent.h"

/* Every action that it chooses, sorted and joined by spaces. */
char *list_choices(const char *name, const char *position);

/* How often it chooses @action, from 0 to 1. */
double get_share(const char *name, const char *position, const char *action);

/* The share of the points that it scores against @rival, acting first from @position. */
double get_score(const char *name, const char *rival, const char *position, int games);

#define assert_choices(name, position, expected)                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *choices = list_choices(name, position);                                       \
    g_assert_cmpstr(choices, ==, expected);                                                        \
  }                                                                                                \
  G_STMT_END

void add_beginner_tests(void);
void add_floyd_tests(void);
void add_sparring_tests(void);
