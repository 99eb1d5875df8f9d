/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-mgtp-client.h"

#include "fanqi-mgtp.h"
#include "fanqi-text.h"

#define NOTHING_AWAITED (-1)

struct _FanqiMgtpClient {
  GQueue commands; /* Lines that are still to be sent. */
  int awaited;     /* The command that was sent and is not answered yet. */
  /* The line of each action that the engine has, or NULL before the first game. */
  GPtrArray *moves;
  FanqiState *state;
  char *name;
};

/* @arguments may be NULL. */
static char *
write_command(FanqiMgtpCommand command, const char *arguments)
{
  return g_strdup_printf("%d %s%s%s\n", command, fanqi_mgtp_get_name(command), arguments ? " " : "",
                         arguments ? arguments : "");
}

static void
queue(FanqiMgtpClient *self, FanqiMgtpCommand command, const char *arguments)
{
  g_queue_push_tail(&self->commands, write_command(command, arguments));
}

FanqiMgtpClient *
fanqi_mgtp_client_new(void)
{
  FanqiMgtpClient *self = g_new0(FanqiMgtpClient, 1);

  self->awaited = NOTHING_AWAITED;
  self->name = g_strdup("");
  queue(self, FANQI_MGTP_NAME, NULL);
  queue(self, FANQI_MGTP_VERSION, NULL);
  return self;
}

void
fanqi_mgtp_client_free(FanqiMgtpClient *self)
{
  g_queue_clear_full(&self->commands, g_free);
  g_clear_pointer(&self->moves, g_ptr_array_unref);
  g_clear_pointer(&self->state, fanqi_state_unref);
  g_free(self->name);
  g_free(self);
}

const char *
fanqi_mgtp_client_get_name(FanqiMgtpClient *self)
{
  return self->name;
}

static char *
write_move(const FanqiReport *report)
{
  g_autofree char *squares = fanqi_mgtp_write_action(&report->action);
  g_autofree char *flip = NULL;

  if (report->action.kind != FANQI_ACTION_FLIP)
    return write_command(FANQI_MGTP_MOVE, squares);
  flip = g_strdup_printf("%.2s %c", squares, fanqi_piece_to_char(report->revealed));
  return write_command(FANQI_MGTP_FLIP, flip);
}

/* NULL unless the game began at the usual start. */
static GPtrArray *
list_moves(FanqiState *state)
{
  g_autoptr(GPtrArray) moves = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(FanqiState) start = fanqi_state_new(fanqi_mgtp_get_variant());

  for (; fanqi_state_get_parent(state); state = fanqi_state_get_parent(state))
    g_ptr_array_insert(moves, 0, write_move(fanqi_state_get_report(state)));
  return fanqi_state_equal(state, start) ? g_steal_pointer(&moves) : NULL;
}

static gboolean
starts_with(GPtrArray *moves, GPtrArray *start)
{
  for (guint i = 0; i < start->len; i++)
    if (i >= moves->len || !g_str_equal(moves->pdata[i], start->pdata[i]))
      return FALSE;
  return TRUE;
}

static void
queue_time_left(FanqiMgtpClient *self, FanqiColor color, int time_left)
{
  g_autofree char *text = g_strdup_printf("%s %d", fanqi_mgtp_write_color(color), time_left);

  queue(self, FANQI_MGTP_TIME_LEFT, text);
}

gboolean
fanqi_mgtp_client_ask(FanqiMgtpClient *self, FanqiState *state, int time_left)
{
  g_autoptr(GPtrArray) moves = list_moves(state);
  FanqiColor color = fanqi_state_get_turn(state);
  gboolean continues = moves && self->moves && starts_with(moves, self->moves);

  if (!moves)
    return FALSE;

  /* The protocol has no undo, so going back is a new game. */
  if (!continues) {
    g_autofree char *total = g_strdup_printf("%d", time_left);

    queue(self, FANQI_MGTP_RESET_BOARD, NULL);
    queue(self, FANQI_MGTP_TIME_SETTINGS, total);
    queue(self, FANQI_MGTP_READY, NULL);
  }
  for (guint i = continues ? self->moves->len : 0; i < moves->len; i++)
    g_queue_push_tail(&self->commands, g_strdup(moves->pdata[i]));
  if (color != FANQI_COLOR_NONE)
    queue_time_left(self, color, time_left);
  queue(self, FANQI_MGTP_GENMOVE, fanqi_mgtp_write_color(color));

  g_clear_pointer(&self->moves, g_ptr_array_unref);
  g_clear_pointer(&self->state, fanqi_state_unref);
  self->moves = g_steal_pointer(&moves);
  self->state = fanqi_state_ref(state);
  return TRUE;
}

char *
fanqi_mgtp_client_take_command(FanqiMgtpClient *self)
{
  char *line = self->awaited == NOTHING_AWAITED ? g_queue_pop_head(&self->commands) : NULL;

  if (line)
    self->awaited = (int)g_ascii_strtoll(line, NULL, 10);
  return line;
}

char *
fanqi_mgtp_client_write_quit(void)
{
  return write_command(FANQI_MGTP_QUIT, NULL);
}

/* An engine may refuse the other commands and still play. */
static gboolean
is_essential(FanqiMgtpCommand command)
{
  return command == FANQI_MGTP_RESET_BOARD || command == FANQI_MGTP_MOVE ||
         command == FANQI_MGTP_FLIP || command == FANQI_MGTP_GENMOVE;
}

FanqiReply
fanqi_mgtp_client_read(FanqiMgtpClient *self, const char *line)
{
  FanqiReply reply = { .kind = FANQI_REPLY_UNKNOWN };
  int command = self->awaited;
  gboolean failed = FALSE;

  reply.text = command == NOTHING_AWAITED ? NULL : fanqi_mgtp_read_answer(line, command, &failed);
  if (!reply.text)
    return reply;
  self->awaited = NOTHING_AWAITED;

  if (failed && is_essential(command)) {
    reply.kind = FANQI_REPLY_ERROR;
    reply.text = line;
  } else if (command == FANQI_MGTP_GENMOVE) {
    reply.kind = FANQI_REPLY_ACTION;
    reply.n_actions = fanqi_mgtp_read_action(self->state, reply.text, reply.actions);
  } else if (command == FANQI_MGTP_VERSION) {
    reply.kind = FANQI_REPLY_READY;
  } else if (command == FANQI_MGTP_NAME && !failed) {
    g_free(self->name);
    self->name = fanqi_text_clean(reply.text, FANQI_TEXT_NAME);
  }
  return reply;
}
