/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-message.h"

#include "fanqi-announce.h"
#include "fanqi-quiet-meter.h"
#include "fanqi-status.h"
#include "fanqi-tips.h"

#include <glib/gi18n.h>

typedef struct {
  char *heading;
  char *detail;
  const char *tone; /* NULL for what is only a tip. */
} Message;

struct _FanqiGameMessage {
  FanqiMessagePanel *panel;
  FanqiReferee *referee;
  Message prompt;
  Message current;
};

static void
message_clear(Message *self)
{
  g_clear_pointer(&self->heading, g_free);
  g_clear_pointer(&self->detail, g_free);
}

static Message
message_make(const char *heading, const char *detail, const char *tone)
{
  return (Message){ g_strdup(heading), g_strdup(detail), tone };
}

/* Tips are for the one person who plays, or else for the side to act. */
static FanqiColor
get_tip_color(FanqiGame *game)
{
  int seat = fanqi_game_get_lone_person(game);

  return fanqi_game_get_color(game,
                              seat != FANQI_NO_SEAT ? seat : fanqi_game_get_seat_to_act(game));
}

static Message
choose_message(FanqiGameMessage *self, gboolean with_last_turn, gboolean in_short)
{
  FanqiGame *game = fanqi_referee_get_game(self->referee);
  FanqiState *state = fanqi_game_get_state(game);
  g_autofree char *lost_turn = fanqi_status_get_lost_turn(self->referee);
  g_autofree char *quiet_warning = fanqi_quiet_describe_warning(state);
  g_autofree char *last_turn = fanqi_status_get_last_turn(game);
  g_autofree char *detail = NULL;
  const char *tip = fanqi_words_tip(state, get_tip_color(game), &detail);

  if (self->prompt.heading)
    return message_make(self->prompt.heading, self->prompt.detail ? self->prompt.detail : lost_turn,
                        "accent");
  if (fanqi_game_is_over(game) || fanqi_referee_get_pause(self->referee) != FANQI_PAUSE_NONE)
    return message_make("", NULL, NULL);
  if (lost_turn)
    return message_make(lost_turn, quiet_warning ? quiet_warning : last_turn, "warning");
  if (quiet_warning)
    return message_make(quiet_warning, _("A flip or an attack restarts the count."), "warning");
  if (fanqi_state_is_mid_turn(state) && fanqi_referee_awaits_person(self->referee))
    return message_make(tip, detail, "accent");
  if (with_last_turn && fanqi_state_get_turn(state) != FANQI_COLOR_NONE && *last_turn)
    return message_make(in_short ? "" : tip, last_turn, NULL);
  return message_make(in_short ? "" : tip, detail, NULL);
}

FanqiGameMessage *
fanqi_game_message_new(FanqiMessagePanel *panel, FanqiReferee *referee)
{
  FanqiGameMessage *self = g_new0(FanqiGameMessage, 1);

  self->panel = panel;
  self->referee = referee;
  return self;
}

void
fanqi_game_message_free(FanqiGameMessage *self)
{
  message_clear(&self->prompt);
  message_clear(&self->current);
  g_free(self);
}

void
fanqi_game_message_update(FanqiGameMessage *self, gboolean with_last_turn, gboolean in_short)
{
  Message next = choose_message(self, with_last_turn, in_short);
  gboolean is_new = g_strcmp0(next.heading, self->current.heading) != 0;

  message_clear(&self->current);
  self->current = next;
  if (is_new && next.tone)
    fanqi_game_message_announce(self);
  fanqi_message_panel_set(self->panel, next.heading, next.detail, next.tone);
}

void
fanqi_game_message_set_prompt(FanqiGameMessage *self, const char *heading, const char *detail)
{
  message_clear(&self->prompt);
  self->prompt = message_make(heading, detail, NULL);
}

void
fanqi_game_message_announce(FanqiGameMessage *self)
{
  fanqi_announce(GTK_WIDGET(self->panel), self->current.heading);
  if (self->current.detail)
    fanqi_announce(GTK_WIDGET(self->panel), self->current.detail);
}
