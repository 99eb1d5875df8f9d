/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli-mgtp.h"

#include "cli-mgtp-game.h"
#include "cli-player.h"
#include "cli.h"
#include "fanqi-mgtp.h"
#include "fanqi-protocol.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define BLANKS " \t\r\n"

/* For a client that names no time. */
#define DEFAULT_MILLISECONDS 1000

/* A turn takes this share of the time left, above a reserve for the cost of answering at all. Games
 * of several hundred turns are usual. */
#define TIME_SHARE 50
#define RESERVE_MILLISECONDS 2000

/* An opponent that has not answered within this share is overruled. */
#define DEADLINE_SHARE 12

typedef struct {
  const char *name;
  FanqiEngine *engine;
  FanqiOption known_options;
  CliMgtpGame game;
  int game_time;    /* Milliseconds, or -1 if the client has not said. */
  int time_left[3]; /* The same, by FanqiColor; under none until the first flip. */
} Server;

/* -1 for anything but a number. */
static int
read_number(const char *text)
{
  char *end;
  double number = g_ascii_strtod(text, &end);

  return end == text ? -1 : (int)(number > 0 ? MIN(number, G_MAXINT) : 0);
}

static void
set_all_times(Server *self, int milliseconds)
{
  for (gsize i = 0; i < G_N_ELEMENTS(self->time_left); i++)
    self->time_left[i] = milliseconds;
}

static gboolean
take_time_left(Server *self, const char *arguments)
{
  int milliseconds = read_number(arguments + strcspn(arguments, BLANKS));
  char color = g_ascii_tolower(arguments[0]);

  if (milliseconds < 0)
    return FALSE;
  if (color == 'r' || color == 'b')
    self->time_left[color == 'r' ? FANQI_COLOR_RED : FANQI_COLOR_BLACK] = milliseconds;
  else
    set_all_times(self, milliseconds);
  return TRUE;
}

static gboolean
take_move(Server *self, const char *arguments)
{
  FanqiAction action;

  return fanqi_mgtp_read_action(self->game.state, arguments, &action) &&
         cli_mgtp_game_play(&self->game, &action, FANQI_EMPTY);
}

static gboolean
take_flip(Server *self, const char *arguments)
{
  int square = fanqi_mgtp_read_square(&arguments);
  int piece = fanqi_variant_piece_from_char(fanqi_mgtp_get_variant(),
                                            arguments[strspn(arguments, BLANKS "(")]);
  FanqiAction flip = { FANQI_ACTION_FLIP, square, square };

  return square >= 0 && piece >= 0 && cli_mgtp_game_play(&self->game, &flip, (FanqiPiece)piece);
}

/* For when the opponent fails or is too late: an attack if there is one. */
static FanqiAction
choose_at_once(FanqiState *state)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int n_actions = fanqi_state_fill_actions(state, actions);

  for (int i = 0; i < n_actions; i++)
    if (actions[i].kind == FANQI_ACTION_ATTACK)
      return actions[i];
  return actions[g_random_int_range(0, n_actions)];
}

static gboolean
on_deadline(gpointer cancellable)
{
  g_cancellable_cancel(cancellable);
  return G_SOURCE_CONTINUE;
}

static FanqiAction
choose(Server *self, FanqiState *state, int time_left)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GAsyncResult) result = NULL;
  g_autoptr(GError) error = NULL;
  FanqiLimit limit = { DEFAULT_MILLISECONDS };
  guint deadline = 0;
  FanqiAction action;

  if (time_left >= 0) {
    /* With little time in all, half of it is the reserve. */
    limit.milliseconds = (time_left - MIN(RESERVE_MILLISECONDS, time_left / 2)) / TIME_SHARE;
    deadline = g_timeout_add(time_left / DEADLINE_SHARE, on_deadline, cancellable);
  }
  fanqi_engine_choose_async(self->engine, state, limit, cancellable, cli_keep_result, &result);
  while (!result)
    g_main_context_iteration(NULL, TRUE);
  g_clear_handle_id(&deadline, g_source_remove);

  if (fanqi_engine_choose_finish(self->engine, result, &action, &error))
    return action;
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    g_clear_error(&error);
    error = fanqi_engine_error_new_silent(self->name);
  }
  g_printerr("%s\n", error->message);
  return choose_at_once(state);
}

/* The action is not played: the client tells it back. */
static gboolean
generate_move(Server *self, GString *answer)
{
  gint64 start = g_get_monotonic_time();
  g_autoptr(FanqiState) state = cli_mgtp_game_make_state(&self->game, self->known_options);
  g_autofree char *squares = NULL;
  FanqiAction action;
  int *time_left;

  if (!state)
    return FALSE;

  time_left = &self->time_left[fanqi_state_get_turn(state)];
  action = choose(self, state, *time_left);
  /* This counts only with a client that sends no time_left. */
  if (*time_left >= 0)
    *time_left =
        (int)MAX(*time_left - 1 - (g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND, 0);

  squares = fanqi_mgtp_write_action(&action);
  g_string_append(answer, squares);
  return TRUE;
}

/* The commands that only ask. FALSE for any other. */
static gboolean
describe(Server *self, int command, const char *arguments, GString *answer)
{
  g_autofree char *position = NULL;

  switch (command) {
  case FANQI_MGTP_PROTOCOL_VERSION:
    g_string_append(answer, "1.0.0");
    return TRUE;
  case FANQI_MGTP_NAME:
    g_string_append_printf(answer, "Fanqi-%s", self->name);
    g_strdelimit(answer->str, " ", '-');
    return TRUE;
  case FANQI_MGTP_VERSION:
    g_string_append(answer, PACKAGE_VERSION);
    return TRUE;
  case FANQI_MGTP_KNOWN_COMMAND:
    g_string_append(answer, fanqi_mgtp_find_command(arguments) >= 0 ? "true" : "false");
    return TRUE;
  case FANQI_MGTP_LIST_COMMANDS:
    for (int i = 0; i < FANQI_MGTP_N_COMMANDS; i++)
      g_string_append_printf(answer, "%s%s", i > 0 ? " " : "", fanqi_mgtp_get_name(i));
    return TRUE;
  case FANQI_MGTP_SHOWBOARD:
    position = fanqi_state_to_string(self->game.state);
    g_string_append_printf(answer, "banqi%s", strchr(position, ' '));
    return TRUE;
  default:
    return FALSE;
  }
}

static gboolean
run_command(Server *self, int command, const char *arguments, GString *answer)
{
  int number = read_number(arguments);

  switch (command) {
  case FANQI_MGTP_QUIT:
  case FANQI_MGTP_BOARDSIZE:
  case FANQI_MGTP_GAME_OVER:
  case FANQI_MGTP_READY:
    return TRUE;
  case FANQI_MGTP_RESET_BOARD:
    cli_mgtp_game_reset(&self->game);
    set_all_times(self, self->game_time);
    return TRUE;
  case FANQI_MGTP_NUM_REPETITION:
    self->game.num_repetition = number < 0 ? self->game.num_repetition : number;
    return number >= 0;
  case FANQI_MGTP_NUM_MOVES_TO_DRAW:
    self->game.quiet_limit = number < 0 ? self->game.quiet_limit : number;
    return number >= 0;
  case FANQI_MGTP_TIME_SETTINGS:
    self->game_time = number > 0 ? number : -1;
    set_all_times(self, self->game_time);
    return number >= 0;
  case FANQI_MGTP_TIME_LEFT:
    return take_time_left(self, arguments);
  case FANQI_MGTP_MOVE:
    return take_move(self, arguments);
  case FANQI_MGTP_FLIP:
    return take_flip(self, arguments);
  case FANQI_MGTP_GENMOVE:
    return generate_move(self, answer);
  default:
    return describe(self, command, arguments, answer);
  }
}

/* A name that we know decides, and otherwise the number. Returns FALSE after `quit`. */
static gboolean
answer_line(Server *self, const char *line)
{
  gsize n_digits = strspn(line, "0123456789");
  g_autofree char *id = g_strndup(line, n_digits);
  const char *rest = line + n_digits + strspn(line + n_digits, BLANKS);
  g_autofree char *name = g_strndup(rest, strcspn(rest, BLANKS));
  const char *arguments = rest + strlen(name) + strspn(rest + strlen(name), BLANKS);
  int command = fanqi_mgtp_find_command(name);
  g_autoptr(GString) answer = g_string_new(NULL);
  gboolean succeeded;

  if (command < 0)
    command = read_number(id);
  succeeded = run_command(self, command, arguments, answer);
  /* Not g_print(), which would recode the name. */
  return printf("%c%s%s%s\n", succeeded ? '=' : '?', id, answer->len > 0 ? " " : "", answer->str) >=
             0 &&
         fflush(stdout) == 0 && command != FANQI_MGTP_QUIT;
}

static FanqiOption
find_known_options(FanqiEngine *engine)
{
  static const char *const variants[] = { "banqi+quiet20", "banqi+repeats" };
  FanqiOption known = 0;

  for (gsize i = 0; i < G_N_ELEMENTS(variants); i++)
    if (fanqi_protocol_supports("banqi", fanqi_engine_get_rules(engine),
                                fanqi_variant_find(variants[i])))
      known |= fanqi_variant_get_options(fanqi_variant_find(variants[i]));
  return known;
}

static void
serve(Server *self)
{
  char *line = NULL;
  size_t size = 0;

  self->known_options = find_known_options(self->engine);
  cli_mgtp_game_init(&self->game);
  set_all_times(self, self->game_time);
  while (getline(&line, &size, stdin) >= 0)
    if (*g_strstrip(line) && !answer_line(self, line))
      break;
  free(line);
  cli_mgtp_game_clear(&self->game);
}

int
cli_serve_mgtp(const char *id)
{
  g_autoptr(FanqiEngine) engine = NULL;
  g_autoptr(GError) error = NULL;
  CliPlayer player = { 0 };

  /* It is started before the first command, while no clock runs. */
  if (cli_player_init(&player, id, fanqi_mgtp_get_variant(), &error))
    engine = cli_player_new_engine(&player);
  if (engine && player.program && player.program->protocol == FANQI_PROTOCOL_MGTP)
    g_set_error(&error, FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_START, _("%s speaks only MGTP"),
                player.title);
  else if (engine && cli_start_engine(engine, &error))
    serve(&(Server){ player.title ? player.title : player.id, engine, .game_time = -1 });

  cli_player_clear(&player);
  return error ? cli_fail(error->message) : EXIT_SUCCESS;
}
