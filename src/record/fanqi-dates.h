/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Reads a date as people and programs write one, to seconds since 1970: "2026-12-25T09:30:00Z",
 * "2026.12.25", "25 December 2026" or "4:56am Jan 10, 2022". With no zone it is local, and with "?"
 * in it, 0. Returns -1 for anything else, and where day and month cannot be told apart. */
gint64 fanqi_date_parse(const char *text);
