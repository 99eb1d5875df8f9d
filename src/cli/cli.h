/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The commands of fanqi-cli. Each gets its own name as argv[0] and returns the exit status. */

#pragma once

#include "fanqi-game-file.h"
#include "fanqi-paths.h"

#define CLI_EXIT_USAGE 2

int cli_check(int argc, char **argv);
int cli_engine(int argc, char **argv);
int cli_host(int argc, char **argv);
int cli_join(int argc, char **argv);
int cli_legal(int argc, char **argv);
int cli_list(int argc, char **argv);
int cli_match(int argc, char **argv);
int cli_perft(int argc, char **argv);
int cli_picture(int argc, char **argv);
int cli_review(int argc, char **argv);

/* Takes @options (or NULL) and --help out of the arguments, and checks that between @fewest and
 * @most are left after argv[0]. On failure it has already said why. */
gboolean cli_parse(int *argc, char ***argv, const GOptionEntry *options, int fewest, int most);

/* Prints @message on standard error, and returns EXIT_FAILURE. */
int cli_fail(const char *message);

/* Becomes @program, and returns only if that fails. */
int cli_hand_over(FanqiPath program, const char *const *argv);

/* Reads the decimal number that @option was given. With no @text it leaves @number as it is. Use it
 * for every number: G_OPTION_ARG_INT would take 010 for 8. */
gboolean cli_parse_number(const char *option, const char *text, gint64 lowest, gint64 highest,
                          gint64 *number, GError **error);

/* Reads the argument of --game. With no @id it is the default game. */
const FanqiVariant *cli_parse_game(const char *id, GError **error);

/* Reads a position given as one argument or as several. */
FanqiState *cli_parse_state(char **words, GError **error);

/* Reads a game file, or standard input for "-". The error names the file. */
FanqiGame *cli_load_game(const char *path, GError **error);
FanqiGameFile *cli_load_games(const char *path, GError **error);

/* Prints "PATH: MESSAGE" on standard error. */
void cli_tell_about(const char *path, const char *message);
