/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Master's search for tools and tests. It runs in this process, because a miner asks so many small
 * questions that the protocol would cost more than the answers. */

#pragma once

#include "fanqi-analysis.h"
#include "search-engine.h"

/* What Master would answer after "work @work". */
FanqiAnalysis *analyse_now(SearchEngine *engine, FanqiState *state, gint64 work);

/* Returns FALSE to end the game there. */
typedef gboolean (*SelfPlayFunc)(FanqiState *state, gpointer data);

/* Plays one seeded game, with errors such as people make, and shows @visit each position. */
void self_play(SearchEngine *engine, const FanqiVariant *variant, guint32 seed, SelfPlayFunc visit,
               gpointer data);
