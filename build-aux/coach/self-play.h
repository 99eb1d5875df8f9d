/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Master for tools and tests: it answers at once, and plays games against itself. */

#pragma once

#include "fanqi-engine.h"

/* Waits for an analysis of @work nodes. It aborts if the engine fails. */
FanqiAnalysis *analyse_now(FanqiEngine *engine, FanqiState *state, gint64 work);

/* Returns FALSE to end the game there. */
typedef gboolean (*SelfPlayFunc)(FanqiAnalysis *analysis, gpointer data);

/* Plays one seeded game, with errors such as people make, and shows @visit each position. */
void self_play(FanqiEngine *engine, const FanqiVariant *variant, guint32 seed, gint64 work,
               SelfPlayFunc visit, gpointer data);
