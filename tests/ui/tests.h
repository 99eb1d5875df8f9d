/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The parts of test-window. */

#pragma once

void add_fair_play_tests(void);
void add_game_tests(void);
void add_home_tests(void);
void add_layout_tests(void);
void add_transcript_tests(void);
void add_whole_game_tests(void);
