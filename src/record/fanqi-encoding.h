/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns bytes into UTF-8 with ICU. It is the module "record/decoder", so that a program loads ICU
 * only when it meets a file in another encoding. */

#pragma once

#include <glib.h>

/* Sets @guess to the name of the encoding that was taken, unless a byte order mark gave it. */
GString *fanqi_decode(const char *data, gsize length, char **guess);
