/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli.h"
#include "fanqi-paths.h"
#include "fanqi-text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
  const char *name;
  const char *arguments;
  const char *summary;
  int (*run)(int argc, char **argv);
} Command;

static const Command commands[] = {
  { "list", "", N_("List the opponents"), cli_list },
  { "match", "A B", N_("Play a match; a player is an ID, random, exec:COMMAND or mgtp:COMMAND"),
    cli_match },
  { "engine", "ID", N_("Speak the engine protocol for an opponent"), cli_engine },
  { "check", "FILE", N_("Replay a saved game and print its last position"), cli_check },
  { "review", "FILE", N_("Tell luck from skill in a saved game"), cli_review },
  { "picture", "FILE POSITION", N_("Save a position as a PNG or SVG picture"), cli_picture },
  { "host", "", N_("Invite a friend, and let a computer play them"), cli_host },
  { "join", "LINK", N_("Accept an invitation, and let a computer play"), cli_join },
  { "legal", "POSITION", N_("Print the legal actions"), cli_legal },
  { "perft", "DEPTH POSITION", N_("Count the action sequences of a given length"), cli_perft },
};

static const Command *
find_command(const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    if (g_str_equal(commands[i].name, name))
      return &commands[i];
  return NULL;
}

static char *
describe_commands(void)
{
  GString *text = g_string_new(NULL);

  /* Translators: %s is a command line. */
  g_string_append_printf(text, _("Usage: %s"), "fanqi-cli COMMAND [--help] | --version");
  g_string_append(text, "\n\n");
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    g_string_append_printf(text, "  %-7s %-15s %s\n", commands[i].name, commands[i].arguments,
                           _(commands[i].summary));
  return g_string_free(text, FALSE);
}

int
cli_fail(const char *message)
{
  g_printerr("%s\n", message);
  return EXIT_FAILURE;
}

int
cli_hand_over(FanqiPath program, const char *const *argv)
{
  g_autofree char *path = fanqi_paths_get(program);

  execv(path, (char *const *)argv);
  g_printerr("%s: %s\n", path, g_strerror(errno));
  return EXIT_FAILURE;
}

gboolean
cli_parse(int *argc, char ***argv, const GOptionEntry *options, int fewest, int most)
{
  const Command *command = find_command((*argv)[0]);
  g_autofree char *usage = g_strjoin(" ", "fanqi-cli", command->name, command->arguments, NULL);
  g_autoptr(GOptionContext) context = g_option_context_new(usage + strlen("fanqi-cli "));
  g_autoptr(GError) error = NULL;
  g_autofree char *hint = g_strdup_printf(_("Usage: %s"), usage);

  g_option_context_set_summary(context, _(command->summary));
  if (options)
    g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
  if (!g_option_context_parse(context, argc, argv, &error))
    cli_fail(error->message);
  else if (*argc - 1 < fewest || *argc - 1 > most)
    cli_fail(hint);
  else
    return TRUE;
  return FALSE;
}

static int
run(int argc, char **argv)
{
  const char *name = argc > 1 ? argv[1] : "";
  const Command *command = find_command(name);
  g_autofree char *help = NULL;

  if (command)
    return command->run(argc - 1, argv + 1);
  if (g_str_equal(name, "--version")) {
    g_print("fanqi-cli " PACKAGE_VERSION "\n");
    return EXIT_SUCCESS;
  }

  help = describe_commands();
  if (g_strv_contains((const char *[]){ "--help", "-h", "help", NULL }, name)) {
    g_print("%s", help);
    return EXIT_SUCCESS;
  }
  if (*name) {
    g_autofree char *word = fanqi_text_clean(name, FANQI_TEXT_REMARK);
    g_autofree char *message = g_strdup_printf(_("“%s” is not a command"), word);

    cli_fail(message);
  }
  g_printerr("%s", help);
  return CLI_EXIT_USAGE;
}

int
main(int argc, char **argv)
{
  int status;

  fanqi_paths_init_locale();
  /* Other programs read the numbers, so they keep their decimal point in every language. */
  (void)setlocale(LC_NUMERIC, "C");
  g_set_prgname("fanqi-cli");

  status = run(argc, argv);
  if (fflush(stdout) != 0 || ferror(stdout))
    return cli_fail(g_strerror(errno));
  return status;
}
