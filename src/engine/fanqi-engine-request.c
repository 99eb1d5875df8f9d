/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What differs between the two protocols: how a request is sent, and how a line is read. */

#include "fanqi-engine-private.h"

#include "fanqi-watchdog.h"

#include <glib/gi18n.h>

/* MGTP has no time for one turn. With no game clock, an engine is told that it has this many turns'
 * worth left, which is about what engines divide their time by. */
#define TURNS_OF_TIME 20

static gint64
send_native(FanqiEngine *self, const Request *request)
{
  g_autofree char *position = fanqi_state_to_string_with_steps(request->analysis->state);
  g_autoptr(GString) text = g_string_new(NULL);
  FanqiLimit limit = request->limit;

  if (self->has_seed && !self->child_has_seed)
    g_string_append_printf(text, "seed %u\n", self->seed);
  self->child_has_seed = TRUE;
  if (self->rating > 0)
    g_string_append_printf(text, "rating %d\n", self->rating);
  g_string_append_printf(text, "position %s\n", position);
  if (limit.work > 0)
    g_string_append_printf(text, "work %" G_GINT64_FORMAT "\n", limit.work);
  g_string_append_printf(text, "%s %d\n", request->command, limit.milliseconds);

  fanqi_child_send(self->child, text->str);
  return (gint64)fanqi_allow_for_work(limit.milliseconds, limit.work) + self->grace;
}

static gint64
send_mgtp(FanqiEngine *self, const Request *request, GError **error)
{
  FanqiLimit limit = request->limit;
  int time_left = limit.clock_milliseconds > 0
                      ? limit.clock_milliseconds
                      : (int)MIN((gint64)limit.milliseconds * TURNS_OF_TIME, G_MAXINT);

  if (!g_str_equal(request->command, "go")) {
    g_set_error_literal(error, FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_REPORTED,
                        _("This opponent cannot analyse"));
    return 0;
  }
  if (!fanqi_mgtp_client_ask(self->mgtp, request->analysis->state, time_left)) {
    g_set_error(error, FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_GAME,
                /* Translators: %s is the name of a computer opponent. */
                _("%s plays only games that begin with every piece face down"), self->name);
    return 0;
  }
  fanqi_engine_continue_mgtp(self);
  /* It may use all the time that it was told of. */
  return MAX((gint64)limit.milliseconds + self->grace, time_left);
}

gint64
fanqi_engine_send_request(FanqiEngine *self, const Request *request, GError **error)
{
  const FanqiVariant *variant = fanqi_state_get_variant(request->analysis->state);

  if (!fanqi_protocol_supports(self->games, self->rules, variant)) {
    g_propagate_error(error, fanqi_engine_error_new_game(self->name, variant));
    return 0;
  }
  fanqi_child_begin_turn(self->child);
  return self->mgtp ? send_mgtp(self, request, error) : send_native(self, request);
}

void
fanqi_engine_continue_mgtp(FanqiEngine *self)
{
  g_autofree char *command = fanqi_mgtp_client_take_command(self->mgtp);

  if (command)
    fanqi_child_send(self->child, command);
}

FanqiReply
fanqi_engine_read_reply(FanqiEngine *self, const Request *asked, const char *line)
{
  FanqiReply reply;

  if (!self->mgtp)
    return fanqi_protocol_parse_reply(line, asked ? fanqi_state_get_variant(asked->analysis->state)
                                                  : fanqi_variant_get_default());

  reply = fanqi_mgtp_client_read(self->mgtp, line);
  if (reply.kind == FANQI_REPLY_UNKNOWN)
    fanqi_engine_continue_mgtp(self);
  return reply;
}
