/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

void add_geometry_tests(void);
void add_intent_tests(void);
void add_motion_tests(void);
