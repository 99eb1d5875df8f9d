/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the page tells the player, on the screen and through a screen reader. */

#include "fanqi-game-page-private.h"

#include "fanqi-announce.h"
#include "fanqi-clock-dial.h"
#include "fanqi-game-status.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

#define REFUSAL_SECONDS 4

/* Earlier than the ticking, as speech takes time. */
#define SPOKEN_WARNING_SECONDS 5

static void
announce_and_free(FanqiGamePage *self, char *text)
{
  fanqi_announce(GTK_WIDGET(self), text);
  g_free(text);
}

void
fanqi_game_page_update_message(FanqiGamePage *self)
{
  g_auto(FanqiGuidance) guidance =
      fanqi_status_get_guidance(self->session, self->advisor, self->narrow);
  g_autofree char *text = g_strjoin("\n", guidance.heading, guidance.detail, NULL);
  gboolean is_news = g_strcmp0(text, self->last_guidance) != 0;

  if (is_news)
    g_clear_handle_id(&self->refusal_timeout, g_source_remove);
  if (is_news && guidance.tone)
    fanqi_announce(GTK_WIDGET(self), text);
  g_free(self->last_guidance);
  self->last_guidance = g_steal_pointer(&text);

  if (self->refusal_timeout != 0)
    return;
  if (fanqi_game_is_over(fanqi_session_get_game(self->session)) && !self->result_dismissed)
    fanqi_message_panel_set(self->message, "", NULL, NULL);
  else
    fanqi_message_panel_set(self->message, guidance.heading, guidance.detail, guidance.tone);
}

static gboolean
on_refusal_read(gpointer data)
{
  FanqiGamePage *self = data;

  self->refusal_timeout = 0;
  fanqi_game_page_update_message(self);
  return G_SOURCE_REMOVE;
}

static void
drop_refusal(FanqiGamePage *self)
{
  g_clear_handle_id(&self->refusal_timeout, g_source_remove);
}

static void
show_refusal(FanqiGamePage *self, const char *reason)
{
  drop_refusal(self);
  self->refusal_timeout = g_timeout_add_seconds(REFUSAL_SECONDS, on_refusal_read, self);
  fanqi_message_panel_set(self->message, reason, NULL, "warning");
  fanqi_announce(GTK_WIDGET(self), reason);
}

static void
on_refused(FanqiGamePage *self, FanqiRefusal refusal)
{
  show_refusal(self, fanqi_words_refusal(refusal));
}

static void
on_blocked(FanqiGamePage *self)
{
  if (fanqi_game_is_over(fanqi_session_get_game(self->session)))
    show_refusal(self, fanqi_words_refusal(FANQI_REFUSAL_GAME_OVER));
  else if (fanqi_session_get_pause(self->session) != FANQI_PAUSE_NONE)
    show_refusal(self, _("The game is paused"));
  else
    show_refusal(self, _("It is not your turn"));
}

static void
announce_turn(FanqiGamePage *self)
{
  FanqiGame *game = fanqi_session_get_game(self->session);

  drop_refusal(self);
  if (fanqi_session_get_pause(self->session) != FANQI_PAUSE_NONE)
    return;
  if (fanqi_game_get_n_turns(game) > 0)
    announce_and_free(self, fanqi_status_get_last_turn(game));
  if (fanqi_session_awaits_person(self->session))
    announce_and_free(self, fanqi_status_get_title(self->session));
}

static void
on_colors_decided(FanqiGamePage *self)
{
  announce_and_free(self, fanqi_status_get_colors(fanqi_session_get_game(self->session)));
}

static void
on_tick(FanqiGamePage *self, int seconds)
{
  if (seconds <= FANQI_LAST_SECONDS)
    fanqi_sound_play(self->services->sound, FANQI_EFFECT_CLOCK);
  if (seconds == SPOKEN_WARNING_SECONDS && fanqi_session_awaits_person(self->session))
    announce_and_free(self, fanqi_clock_describe(seconds));
}

static void
on_opponent_failed(FanqiGamePage *self, const char *name, const char *cause, gboolean replaced)
{
  /* Translators: the first %s is an opponent's name, the second the cause. */
  g_autofree char *message = g_strdup_printf(
      replaced ? _("“%s” failed, so Classic plays on. %s") : _("“%s” failed. %s"), name, cause);

  fanqi_toast_show(GTK_WIDGET(self), message);
}

static void
on_hint_failed(FanqiGamePage *self, const char *cause)
{
  /* Translators: %s is the cause. */
  g_autofree char *message = g_strdup_printf(_("No hint could be found. %s"), cause);

  fanqi_toast_show(GTK_WIDGET(self), message);
}

void
fanqi_game_page_describe(FanqiGamePage *self)
{
  FanqiGame *game = fanqi_session_get_game(self->session);

  announce_and_free(self, fanqi_status_get_title(self->session));
  if (fanqi_session_get_pause(self->session) != FANQI_PAUSE_NONE)
    return;
  announce_and_free(self, fanqi_status_get_last_turn(game));
  fanqi_announce(GTK_WIDGET(self), self->last_guidance);
  announce_and_free(self, fanqi_player_card_describe(self->near_card));
  announce_and_free(self, fanqi_player_card_describe(self->far_card));
  announce_and_free(self, fanqi_quiet_describe_count(fanqi_game_get_position(game)));
}

void
fanqi_game_page_init_speech(FanqiGamePage *self)
{
  FanqiBoard *board = fanqi_session_get_board(self->session);
  const struct {
    gpointer source;
    const char *signal;
    GCallback handler;
  } handlers[] = {
    { board, "played", G_CALLBACK(announce_turn) },
    { board, "reset", G_CALLBACK(announce_turn) },
    { board, "colors-decided", G_CALLBACK(on_colors_decided) },
    { self->session, "tick", G_CALLBACK(on_tick) },
    { self->session, "opponent-failed", G_CALLBACK(on_opponent_failed) },
    { self->advisor, "failed", G_CALLBACK(on_hint_failed) },
    { self->view, "refused", G_CALLBACK(on_refused) },
    { self->view, "blocked", G_CALLBACK(on_blocked) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(handlers); i++)
    g_signal_connect_object(handlers[i].source, handlers[i].signal, handlers[i].handler, self,
                            G_CONNECT_SWAPPED);
}
