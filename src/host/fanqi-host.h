/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs one strategy in a thread of its own, and writes the engine's side of the protocol. */

#pragma once

#include "fanqi-opponent.h"

#include <stdio.h>

typedef struct _FanqiHost FanqiHost;

/* Hosts @opponent, or the random player for NULL. @rating holds until a command gives another. */
FanqiHost *fanqi_host_new(FanqiOpponent *opponent, int rating, FILE *output);

/* Commands are run in order, but `stop` and `quit` also hurry every request before them. */
void fanqi_host_take_line(FanqiHost *self, const char *line);

/* Ends the host once it has answered everything. */
void fanqi_host_take_end(FanqiHost *self);

/* Runs the main loop until the host ends, frees it and returns the exit status. */
int fanqi_host_run(FanqiHost *self);
