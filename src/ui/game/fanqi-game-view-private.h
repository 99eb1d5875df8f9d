/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the files of FanqiGameView share. */

#pragma once

#include "fanqi-board-cover.h"
#include "fanqi-board-pane.h"
#include "fanqi-confetti.h"
#include "fanqi-game-message.h"
#include "fanqi-game-view.h"
#include "fanqi-player-card.h"
#include "fanqi-result-panel.h"

struct _FanqiGameView {
  AdwBin parent_instance;

  FanqiBoardPane *pane;
  FanqiBoardView *board_view;
  FanqiConfetti *confetti;
  FanqiBoardCover *cover;
  FanqiPlayerCard *far_card;
  FanqiPlayerCard *near_card;
  GtkWidget *move_list;
  FanqiResultPanel *result;
  FanqiMessagePanel *message;
  GtkWidget *message_row;
  GtkWidget *fold_button;
  GtkWidget *tools;
  GtkBox *prompt_box;
  GtkBox *start_tools;
  GtkBox *end_tools;
  GtkWidget *quiet_meter;

  FanqiReferee *referee;
  FanqiGameMessage *game_message;
  char *title;
  char *subtitle;
  guint idle;
  gboolean has_prompt;
  gboolean unfolded; /* The player has asked for the whole of the panels. */
  gboolean shows_other_board;
  FanqiPause shown_pause;

  /* These wait until the turn's animation is over. */
  gboolean colors_pending;
  gboolean result_pending;
};

/* Shows or hides the card of a paused game. */
void fanqi_game_view_update_pause(FanqiGameView *self);

/* Brings the cards, the message and the result up to date. */
void fanqi_game_view_update_panels(FanqiGameView *self);
