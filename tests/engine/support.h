/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-engine.h"
#include "fanqi-referee.h"
#include "helpers.h"

#define START "?????/?.?.?/??.??/?.?.?/????? ABCDEFGHIJabcdefghij open:-- 0"

#define BANQI "banqi .......g/......../......../K....... - red 0"

/* Longer than any test is allowed to take. */
#define FOREVER 3600000

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!(text) || !strstr((text), (part)))                                                        \
      g_error("%s: “%s” lacks “%s”", G_STRLOC, (text), (part));                                    \
  }                                                                                                \
  G_STMT_END

#define wait_until(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration(NULL, TRUE)

/* Gives this process and its children an empty data folder, which support_run() removes. */
void support_init(int *argc, char ***argv);
int support_run(void);

void support_remove(const char *path);

/* Skips the test, and returns TRUE, if @id is a Python fixture that cannot run here. */
gboolean support_skip_without_python(const char *id);

/* Writes a file below the user's plugin folder. */
void support_write(const char *name, const char *contents);

/* Puts a working plugin in the user's folder as ID/ID.plugin, with @lines added. */
void support_install(const char *id, const char *lines);
void support_uninstall(const char *id);

/* An engine that is a shell script. */
FanqiEngine *support_script(const char *script);

/* Asks for an action and waits for it. */
char *support_choose(FanqiEngine *engine, const char *position, int milliseconds, GError **error);

/* Plays the person's first legal action each turn, until @n_turns turns or the end. */
void support_play_until(FanqiReferee *referee, int n_turns);
