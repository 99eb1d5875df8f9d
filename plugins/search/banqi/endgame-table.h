/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The exact result of every placing of a few face-up pieces, under the limit of quiet turns. */

#pragma once

#include "rules.h"

typedef struct EndgameTable EndgameTable;

/* @pieces has at most TABLE_PIECES, of both sides. @find_smaller gives the finished table of
 * the same pieces less one, which must outlive the building of this one and of
 * any larger. */
typedef const EndgameTable *(*FindTableFunc)(Pieces pieces, gpointer data);
EndgameTable *endgame_table_new(Rules rules, Pieces pieces, FindTableFunc find_smaller,
                                gpointer data);
void endgame_table_free(EndgameTable *self);
gsize endgame_table_get_size(const EndgameTable *self);

gboolean endgame_table_is_finished(const EndgameTable *self);
/* Does the next part of the work, which takes about a millisecond at most. */
void endgame_table_advance(EndgameTable *self);

/* Returns the value for the actor. @turns is how long a win or a loss takes to reach its next
 * attack, or to leave the loser with no action. */
int endgame_table_probe(const EndgameTable *self, const State *state, int *turns);
