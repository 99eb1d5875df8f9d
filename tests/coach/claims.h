/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks reasons by playing legal actions under the rules, with none of the code that found them.
 */

#pragma once

#include "fanqi-explanation.h"

/* The pieces of @color that some run of legal attacks by one enemy removes. */
guint64 claim_find_attacked(FanqiState *state, FanqiColor color);

/* What is false about @reasons for the first action of @line, or NULL. */
const char *claim_check(FanqiState *state, const FanqiLine *line, const FanqiReason *reasons,
                        int n_reasons);

/* Whether @reasons name every piece that @line loses in its first exchange. */
gboolean claim_names_losses(FanqiState *state, const FanqiLine *line, const FanqiReason *reasons,
                            int n_reasons);
