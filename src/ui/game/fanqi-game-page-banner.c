/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides which banner lies over the board. News waits until the turn's animation is over. */

#include "fanqi-game-page-private.h"

#include "fanqi-announce.h"
#include "fanqi-game-status.h"
#include "fanqi-game-words.h"
#include "fanqi-statistics.h"

#define COLORS_BANNER_MS 1700

static gboolean
on_colors_shown(gpointer data)
{
  FanqiGamePage *self = data;

  self->banner_timeout = 0;
  self->colors_are_news = FALSE;
  fanqi_game_page_update(self);
  return G_SOURCE_REMOVE;
}

static FanqiBanner *
present_colors(FanqiGamePage *self, FanqiGame *game)
{
  g_autofree char *title = fanqi_status_get_colors(game);
  FanqiColor color = fanqi_game_get_color(game, fanqi_status_get_near_seat(game));

  fanqi_sound_play(self->services->sound, FANQI_EFFECT_COLORS);
  self->banner_timeout = g_timeout_add(COLORS_BANNER_MS, on_colors_shown, self);
  return fanqi_banner_new_for_colors(title, color, self->services->settings);
}

static void
on_library_loaded(GObject *library, GAsyncResult *result, gpointer data)
{
  FanqiGamePage *self = data;
  g_autofree char *next = NULL;
  FanqiOpponent *opponent;
  FanqiGame *game;

  if (!fanqi_library_load_finish(FANQI_LIBRARY(library), result, NULL))
    return;

  game = fanqi_session_get_game(self->session);
  next = fanqi_statistics_suggest(
      FANQI_LIBRARY(library), self->services->catalog,
      fanqi_game_get_plugin(game, fanqi_seat_get_other(fanqi_game_get_lone_person(game))));
  opponent = next ? fanqi_catalog_lookup(self->services->catalog, next) : NULL;
  if (opponent)
    fanqi_banner_suggest(self->banner, next, fanqi_opponent_get_name(opponent));
}

static FanqiBanner *
present_result(FanqiGamePage *self, FanqiGame *game)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(game);
  g_autofree char *title = fanqi_words_result(&outcome);
  g_autofree char *reason = fanqi_words_ending(game);
  int person = fanqi_game_get_lone_person(game);
  FanqiEffect effect = FANQI_EFFECT_WIN;

  if (outcome.winner == FANQI_NO_SEAT) {
    effect = FANQI_EFFECT_DRAW;
  } else if (outcome.winner == person) {
    self->suggestion = g_cancellable_new();
    fanqi_library_load_async(self->services->library, self->suggestion, on_library_loaded, self);
  } else if (person != FANQI_NO_SEAT) {
    effect = FANQI_EFFECT_LOSS;
  }

  if (self->result_is_news)
    fanqi_sound_play(self->services->sound, effect);
  self->result_is_news = FALSE;
  fanqi_announce(GTK_WIDGET(self), title);
  fanqi_announce(GTK_WIDGET(self), reason);
  return fanqi_banner_new_for_result(title, reason);
}

static FanqiBanner *
present_pause(FanqiGamePage *self)
{
  const char *reason = fanqi_status_get_pause_reason(fanqi_session_get_pause(self->session));

  if (!self->menu_open)
    fanqi_announce(GTK_WIDGET(self), reason);
  return fanqi_banner_new_for_pause(reason);
}

static BannerKind
choose_banner(FanqiGamePage *self)
{
  if (fanqi_session_get_pause(self->session) != FANQI_PAUSE_NONE)
    return BANNER_PAUSE;
  if (fanqi_board_view_get_animating(self->view))
    return BANNER_NONE;
  if (fanqi_game_is_over(fanqi_session_get_game(self->session)))
    return self->result_dismissed ? BANNER_NONE : BANNER_RESULT;
  return self->colors_are_news ? BANNER_COLORS : BANNER_NONE;
}

void
fanqi_game_page_clear_banner(FanqiGamePage *self)
{
  g_clear_handle_id(&self->banner_timeout, g_source_remove);
  g_cancellable_cancel(self->suggestion);
  g_clear_object(&self->suggestion);
  self->banner_kind = BANNER_NONE;
  if (!self->banner)
    return;

  if (gtk_widget_get_focus_child(GTK_WIDGET(self->banner)))
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
  gtk_overlay_remove_overlay(self->overlay, GTK_WIDGET(g_steal_pointer(&self->banner)));
}

void
fanqi_game_page_update_banner(FanqiGamePage *self)
{
  FanqiGame *game = fanqi_session_get_game(self->session);
  BannerKind kind = choose_banner(self);

  if (!fanqi_game_is_over(game))
    self->result_dismissed = FALSE;
  if (kind == self->banner_kind)
    return;

  fanqi_game_page_clear_banner(self);
  self->banner_kind = kind;
  if (kind == BANNER_NONE)
    return;

  if (kind == BANNER_PAUSE)
    self->banner = present_pause(self);
  else
    self->banner = kind == BANNER_COLORS ? present_colors(self, game) : present_result(self, game);
  gtk_overlay_add_overlay(self->overlay, GTK_WIDGET(self->banner));
  if (!self->menu_open && gtk_widget_get_visible(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self->banner));
}

static void
on_board_changed(FanqiGamePage *self)
{
  self->colors_are_news = FALSE;
  fanqi_game_page_clear_banner(self);
}

static void
on_colors_decided(FanqiGamePage *self)
{
  self->colors_are_news = TRUE;
}

static void
on_ended(FanqiGamePage *self)
{
  self->result_is_news = TRUE;
}

void
fanqi_game_page_init_banner(FanqiGamePage *self)
{
  FanqiBoard *board = fanqi_session_get_board(self->session);

  g_signal_connect_object(board, "played", G_CALLBACK(on_board_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(board, "reset", G_CALLBACK(on_board_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(board, "colors-decided", G_CALLBACK(on_colors_decided), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->session, "ended", G_CALLBACK(on_ended), self, G_CONNECT_SWAPPED);
}
