/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Names the cause when a plugin fails because it calls something that libfanqi no longer has. */

#pragma once

#include "fanqi-opponent.h"

/* An error that names the first such call in the plugin's code, or NULL. It searches the text, so
 * for Python, where a comment would match too, ask only after a failure. */
GError *fanqi_find_removed_call(FanqiOpponent *opponent);
