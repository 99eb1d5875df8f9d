/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"
void add_ending_tests(void) {}
