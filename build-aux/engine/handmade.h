/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A hand-written evaluation: the yardstick that shows what the learned one is worth. */

#pragma once

#include "judge.h"

/* Free it with judge_free(). */
Judge *handmade_judge_new(void);
