/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The engine's side of MGTP, for any opponent. */

#pragma once

/* Answers the commands on standard input until `quit` or its end, and returns the exit status. */
int cli_serve_mgtp(const char *id);
