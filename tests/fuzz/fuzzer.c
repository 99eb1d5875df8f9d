/* SPDX-License-Identifier: GPL-3.0-or-later */

/* libFuzzer's way in. build-aux/fuzz builds it, and names the target in FUZZ_TARGET. */

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const guint8 *data, gsize length);

int
LLVMFuzzerTestOneInput(const guint8 *data, gsize length)
{
  fuzz_find_target(g_getenv("FUZZ_TARGET"))((const char *)data, length);
  return 0;
}
