/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The commands of fanqi-cli. Each gets its own name as argv[0] and returns the exit status. */

#pragma once

#include "fanqi-game.h"

#define CLI_EXIT_USAGE 2

int cli_check(int argc, char **argv);
int cli_engine(int argc, char **argv);
int cli_legal(int argc, char **argv);
int cli_list(int argc, char **argv);
int cli_match(int argc, char **argv);
int cli_perft(int argc, char **argv);
int cli_review(int argc, char **argv);

/* Takes @options (or NULL) and --help out of the arguments, and checks that between @fewest and
 * @most are left after argv[0]. On failure it has already said why. */
gboolean cli_parse(int *argc, char ***argv, const GOptionEntry *options, int fewest, int most);

/* Prints @message on standard error, and returns EXIT_FAILURE. */
int cli_fail(const char *message);

/* Reads a position given as one argument or as four. */
gboolean cli_parse_position(char **words, FanqiPosition *position, GError **error);

/* Reads a game file, or standard input for "-". The error names the file. */
FanqiGame *cli_load_game(const char *path, GError **error);
