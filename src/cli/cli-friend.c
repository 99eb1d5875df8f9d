/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The commands host and join: a computer plays one game with a friend elsewhere. */

#include "cli-friend-game.h"
#include "cli.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define DEFAULT_MS 100
#define MAX_MS 3600000

typedef struct {
  char *player;
  char *record;
  char *name;
  char *ms;
  char *relay;
  gboolean claims;

  char *game;
  char *clock;
  char *listen;
} Options;

static void
clear_options(Options *self)
{
  char *texts[] = { self->player, self->record, self->name,  self->ms,
                    self->relay,  self->game,   self->clock, self->listen };

  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
    g_free(texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

static gboolean
parse_options(int *argc, char ***argv, FanqiSide side, Options *self)
{
  enum {
    N_HOST_OPTIONS = 3
  };
  const GOptionEntry entries[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, &self->game, N_("The game: pocket, banqi or junqi"),
      "ID" },
    { "clock", 0, 0, G_OPTION_ARG_STRING, &self->clock,
      N_("Seconds for each turn, 600+5 for a whole game, or 0 for no clock"), "CLOCK" },
    { "listen", 0, 0, G_OPTION_ARG_STRING, &self->listen,
      N_("Where to listen; port 0 picks a free one"), "ADDRESS:PORT" },
    { "relay", 0, 0, G_OPTION_ARG_STRING, &self->relay, N_("Broker"), "mqtt://HOST:PORT" },
    { "player", 0, 0, G_OPTION_ARG_STRING, &self->player,
      N_("Who plays: an ID, random or exec:COMMAND"), "ID" },
    { "record", 0, 0, G_OPTION_ARG_FILENAME, &self->record, N_("Where to save the game"), "FILE" },
    { "name", 0, 0, G_OPTION_ARG_STRING, &self->name, N_("Your Name"), "NAME" },
    { "ms", 0, 0, G_OPTION_ARG_STRING, &self->ms, N_("Milliseconds for each turn"), "MS" },
    { "claim", 0, 0, G_OPTION_ARG_NONE, &self->claims,
      N_("End the game if the friend stays away or runs over the clock") },
    { NULL },
  };
  int n_arguments = side == FANQI_GUEST ? 1 : 0;

  if (!cli_parse(argc, argv, entries + (side == FANQI_HOST ? 0 : N_HOST_OPTIONS), n_arguments,
                 n_arguments))
    return FALSE;

  if (!self->player || !self->record)
    cli_fail(_("Give --player and --record"));
  else if (side == FANQI_HOST && !self->listen && !self->relay)
    cli_fail(_("Give --listen, --relay or both"));
  else
    return TRUE;
  return FALSE;
}

static gboolean
has_content(const char *path)
{
  GStatBuf status;

  return g_stat(path, &status) == 0 && status.st_size > 0;
}

static FanqiJournal *
refuse_to_replace(const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name(path);

  g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
              _("“%s” belongs to another game. Remove it, or give another --record."), name);
  return NULL;
}

static FanqiJournal *
start(const Options *options, const char *path, const char *link, const char *name, GUri *relay,
      GError **error)
{
  FanqiJournal *journal;
  const FanqiVariant *variant;
  FanqiTimeControl clock = FANQI_NO_CLOCK;

  if (has_content(options->record))
    return refuse_to_replace(options->record, error);

  if (link) {
    FanqiInvitation *invitation = fanqi_invitation_parse(link, error);

    if (invitation && relay && !invitation->relay)
      fanqi_invitation_set_relay(invitation, relay);
    return invitation ? fanqi_journal_new(path, FANQI_GUEST, invitation, name) : NULL;
  }

  variant = cli_parse_game(options->game, error);
  if (!variant || (options->clock && !fanqi_time_control_parse(options->clock, &clock, error)))
    return NULL;
  journal = fanqi_journal_new(path, FANQI_HOST, fanqi_invitation_new(), name);
  journal->variant = variant;
  journal->clock = clock;
  fanqi_journal_set_place(journal, options->listen, relay);
  return journal;
}

/* The journal stays beside the record, so that running the command again always finds its game. */
static FanqiJournal *
resume_or_start(const Options *options, const char *link, const char *name, GUri *relay,
                GError **error)
{
  g_autofree char *path = g_strconcat(options->record, ".journal", NULL);
  g_autoptr(FanqiInvitation) invitation = NULL;
  g_autoptr(FanqiJournal) journal = NULL;

  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return start(options, path, link, name, relay, error);

  journal = fanqi_journal_load(path, error);
  if (!journal || (link && !(invitation = fanqi_invitation_parse(link, error))))
    return NULL;
  if (journal->side != (link ? FANQI_GUEST : FANQI_HOST) ||
      (link && !g_str_equal(invitation->code, journal->invitation->code)) ||
      (options->game && journal->variant != fanqi_variant_find(options->game)))
    return refuse_to_replace(path, error);

  /* A host that has moved sends a new link with the old code. */
  if (link && (invitation->addresses->len > 0 || invitation->relay)) {
    fanqi_invitation_free(journal->invitation);
    journal->invitation = g_steal_pointer(&invitation);
  } else if (!link) {
    g_autofree char *old = g_strdup(journal->listen);
    gboolean keeps_port = options->listen && g_str_has_suffix(options->listen, ":0") && *old;

    fanqi_journal_set_place(journal, keeps_port ? old : options->listen, relay);
  }
  return g_steal_pointer(&journal);
}

static gboolean
run(const Options *options, const char *link, GError **error)
{
  g_autoptr(GUri) relay = NULL;
  FanqiJournal *journal;
  CliFriendGame game = { .record = options->record, .claims = options->claims };
  gint64 milliseconds = DEFAULT_MS;
  gboolean done = FALSE;

  if ((options->relay && !(relay = fanqi_relay_parse(options->relay, error))) ||
      !cli_parse_number("--ms", options->ms, 1, MAX_MS, &milliseconds, error) ||
      !cli_player_init(&game.player, options->player, fanqi_variant_find(options->game), error))
    return FALSE;

  game.milliseconds = (int)milliseconds;
  game.login = relay;
  journal = resume_or_start(options, link, options->name ? options->name : game.player.title, relay,
                            error);
  if (journal)
    done = cli_friend_game_play(&game, journal, error);
  cli_player_clear(&game.player);
  return done;
}

static int
run_side(int argc, char **argv, FanqiSide side)
{
  g_auto(Options) options = { 0 };
  g_autoptr(GError) error = NULL;

  if (!parse_options(&argc, &argv, side, &options))
    return CLI_EXIT_USAGE;
  return run(&options, side == FANQI_GUEST ? argv[1] : NULL, &error) ? EXIT_SUCCESS
                                                                     : cli_fail(error->message);
}

int
cli_host(int argc, char **argv)
{
  return run_side(argc, argv, FANQI_HOST);
}

int
cli_join(int argc, char **argv)
{
  return run_side(argc, argv, FANQI_GUEST);
}
