/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-advisor.h"
#include "fanqi-banner.h"
#include "fanqi-board-view.h"
#include "fanqi-game-page.h"
#include "fanqi-message-panel.h"
#include "fanqi-player-card.h"
#include "fanqi-quiet-meter.h"

typedef enum {
  BANNER_NONE,
  BANNER_PAUSE,
  BANNER_COLORS,
  BANNER_RESULT,
} BannerKind;

struct _FanqiGamePage {
  GtkBox parent_instance;

  const FanqiServices *services;
  FanqiSession *session;
  FanqiAdvisor *advisor;
  gboolean holding;
  gboolean narrow;

  AdwHeaderBar *header_bar;
  AdwWindowTitle *title;
  GtkWidget *new_button;
  GtkWidget *pause_button;
  GtkWidget *mute_button;
  GtkMenuButton *menu_button;
  GtkOverlay *overlay;
  FanqiBoardView *view;
  FanqiPlayerCard *far_card;
  FanqiPlayerCard *near_card;
  FanqiMessagePanel *message;
  GtkWidget *finish_button;
  FanqiQuietMeter *quiet_meter;

  FanqiBanner *banner;
  BannerKind banner_kind;
  guint banner_timeout;
  GCancellable *suggestion;
  gboolean colors_are_news;
  gboolean result_is_news;
  gboolean result_dismissed;

  char *last_guidance;
  guint refusal_timeout;

  gboolean menu_open;
  gboolean paused_for_menu;
  guint resume_idle;
};

/* Brings everything on the page up to date with the session. */
void fanqi_game_page_update(FanqiGamePage *self);

void fanqi_game_page_install_actions(GtkWidgetClass *widget_class);
void fanqi_game_page_init_shortcuts(FanqiGamePage *self);
void fanqi_game_page_update_actions(FanqiGamePage *self);

void fanqi_game_page_init_banner(FanqiGamePage *self);
void fanqi_game_page_update_banner(FanqiGamePage *self);
void fanqi_game_page_clear_banner(FanqiGamePage *self);

void fanqi_game_page_init_speech(FanqiGamePage *self);
void fanqi_game_page_update_message(FanqiGamePage *self);
void fanqi_game_page_describe(FanqiGamePage *self);

/* Pauses a timed game for as long as the menu of @button is open. */
void fanqi_game_page_watch_menu(FanqiGamePage *self, GtkMenuButton *button);
