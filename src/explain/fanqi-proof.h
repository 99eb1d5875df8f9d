/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whether the result of a state is certain against best play, for Finish Now.
 *
 * Requests run and fail as those of fanqi-hint.h do. */

#pragma once

#include <fanqi.h>

/* Whether asking can help: the game goes on, and no piece is face down. */
gboolean fanqi_proof_is_possible(FanqiState *state);

/* Takes up to a third of a second. Where no proof is possible it starts no process. */
void fanqi_proof_find_async(FanqiState *state, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data);

/* FALSE on an error only. @proved is FANQI_RESULT_PLAYING if nothing was proved. */
gboolean fanqi_proof_find_finish(GAsyncResult *result, FanqiResult *proved, GError **error);
