/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A complete review, for people and for programs. */

#pragma once

#include "fanqi-review.h"

void cli_review_print_text(FanqiReview *review);
void cli_review_print_json(FanqiReview *review);
