/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* How many characters of outside text are kept: quoted in a message, as a name, as a remark. */
#define FANQI_TEXT_QUOTE 40
#define FANQI_TEXT_NAME 80
#define FANQI_TEXT_REMARK 300

/* Makes any bytes one valid, printable line of at most @limit characters, and "…" if it was cut. */
char *fanqi_text_clean(const char *text, int limit);

/* The same, but it keeps line breaks. */
char *fanqi_text_clean_lines(const char *text, int limit);
