/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each target gives any bytes to a parser, and aborts if what comes out breaks a promise. */

#pragma once

#include <glib.h>

typedef void (*FuzzTarget)(const char *data, gsize length);

/* By one of the names that build-aux/fuzz lists; NULL for any other. */
FuzzTarget fuzz_find_target(const char *name);

void fuzz_link(const char *data, gsize length);
void fuzz_message(const char *data, gsize length);
void fuzz_lobby(const char *data, gsize length);

static inline void
fuzz_check_error(const GError *error)
{
  g_assert_nonnull(error);
  g_assert_true(g_utf8_validate(error->message, -1, NULL));
}
