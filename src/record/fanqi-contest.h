/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the record that the Banqi contests' client saves. docs/formats.md describes it. */

#pragma once

#include "fanqi-game.h"

/* How much of @data is such a record, without the engine's log that follows it; 0 if it is none. */
gsize fanqi_contest_measure(const char *data, gsize length);

/* @text is UTF-8. It fails with FANQI_RECORD_ERROR_DAMAGED. */
FanqiGame *fanqi_contest_read(const char *text, GError **error);
