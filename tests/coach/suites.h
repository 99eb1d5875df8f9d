/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files of this folder make one program. Each adds its own tests. */

#pragma once

#include <gio/gio.h>

void add_analysis_tests(void);
void add_attempt_tests(void);
void add_puzzle_tests(void);
void add_reason_tests(void);
void add_review_run_tests(void);
void add_review_tests(void);
void add_solver_tests(void);

/* The app's settings, at their defaults and in memory of their own. */
GSettings *make_settings(void);
