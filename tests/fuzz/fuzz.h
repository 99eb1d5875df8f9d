/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each target gives any bytes to a parser, and aborts if what comes out breaks a promise. */

#pragma once

#include <glib.h>

typedef void (*FuzzTarget)(const char *data, gsize length);

/* "position", "record", "command" or "reply"; NULL for any other name. */
FuzzTarget fuzz_find_target(const char *name);
