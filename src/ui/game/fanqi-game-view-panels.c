/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a game view shows around and over its board. */

#include "fanqi-game-view-private.h"

#include "fanqi-announce.h"
#include "fanqi-services.h"
#include "fanqi-status.h"

#include <glib/gi18n.h>

/* In a tall window the result takes the place of the cards and the message. */
#define TALL_RESULT_HEIGHT 188
#define RESULT_ABOVE_PROMPT_HEIGHT 104
#define WIDE_RESULT_HEIGHT 54
#define MESSAGE_HEIGHT 54
#define FOLDED_MESSAGE_HEIGHT 38
#define PROMPT_HEIGHT 80 /* Two lines, and the buttons. */

static void
take_focus(FanqiGameView *self)
{
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

void
fanqi_game_view_update_pause(FanqiGameView *self)
{
  FanqiPause pause = fanqi_referee_get_pause(self->referee);
  gboolean mapped = gtk_widget_get_mapped(GTK_WIDGET(self));

  if (mapped)
    g_object_set(fanqi_services_get()->sound, "paused", pause != FANQI_PAUSE_NONE, NULL);
  if (pause == self->shown_pause)
    return;

  self->shown_pause = pause;
  fanqi_board_view_set_paused(self->board_view, pause != FANQI_PAUSE_NONE);
  if (pause != FANQI_PAUSE_NONE)
    fanqi_board_cover_show_pause(self->cover, pause);
  /* An open menu keeps the focus, and its pause needs no telling. */
  if (!(pause & FANQI_PAUSE_MENU))
    take_focus(self);
  if (pause == FANQI_PAUSE_NONE)
    fanqi_board_cover_hide(self->cover);
  else if (mapped && !(pause & FANQI_PAUSE_MENU))
    fanqi_announce(GTK_WIDGET(self), fanqi_status_get_pause_reason(pause));
}

static void
celebrate(FanqiGameView *self, FanqiGame *game)
{
  FanqiEffect effect = FANQI_EFFECT_WIN;

  if (fanqi_result_is_win(game))
    fanqi_confetti_throw(self->confetti);
  else if (fanqi_game_get_winner(game) == FANQI_NO_SEAT)
    effect = FANQI_EFFECT_DRAW;
  else if (fanqi_game_get_lone_person(game) != FANQI_NO_SEAT)
    effect = FANQI_EFFECT_LOSS;
  fanqi_sound_play(fanqi_services_get()->sound, effect);
}

static void
update_result(FanqiGameView *self, gboolean in_row, gboolean stacked)
{
  FanqiGame *game = fanqi_referee_get_game(self->referee);
  gboolean over = fanqi_game_is_over(game);
  gboolean was_over = gtk_widget_get_visible(GTK_WIDGET(self->result));
  gboolean shows_cards = !over || (!in_row && !stacked);
  int tall_height = self->has_prompt ? RESULT_ABOVE_PROMPT_HEIGHT : TALL_RESULT_HEIGHT;
  FanqiDeal deal;

  fanqi_board_view_show_deal(self->board_view,
                             fanqi_game_get_deal(game, &deal) ? deal.pieces : NULL);
  fanqi_result_panel_set_game(self->result, over ? game : NULL);
  fanqi_result_panel_set_least_height(self->result, stacked ? tall_height : WIDE_RESULT_HEIGHT);
  fanqi_result_panel_set_two_columns(self->result, in_row);
  if (over != was_over)
    take_focus(self);
  gtk_widget_set_visible(self->message_row, !over || self->has_prompt);
  gtk_widget_set_visible(GTK_WIDGET(self->far_card), shows_cards);
  gtk_widget_set_visible(GTK_WIDGET(self->near_card), shows_cards);

  if (!over)
    fanqi_confetti_clear(self->confetti);
  else if (self->result_pending)
    celebrate(self, game);
  self->result_pending = FALSE;
}

/* On a phone the pieces' trays and the tools give way to the board, until a prompt needs the room.
 */
static void
update_fold(FanqiGameView *self)
{
  gboolean can_fold, folded;

  g_object_get(self->pane, "can-fold", &can_fold, NULL);
  can_fold =
      can_fold && !self->has_prompt && !fanqi_game_is_over(fanqi_referee_get_game(self->referee));
  folded = can_fold && !self->unfolded;
  g_object_set(self->fold_button, "visible", can_fold, "icon-name",
               folded ? "pan-up-symbolic" : "pan-down-symbolic", "tooltip-text",
               folded ? _("Show Pieces and Tools") : _("Enlarge the Board"), NULL);
  fanqi_player_card_set_folded(self->near_card, folded);
  fanqi_player_card_set_folded(self->far_card, folded);
  fanqi_message_panel_set_least_height(self->message, self->has_prompt ? PROMPT_HEIGHT
                                                      : folded         ? FOLDED_MESSAGE_HEIGHT
                                                                       : MESSAGE_HEIGHT);
  gtk_widget_set_visible(self->tools, !folded);
  g_object_set(self->pane, "folded", folded, NULL);
}

void
fanqi_game_view_update_panels(FanqiGameView *self)
{
  FanqiGame *game = fanqi_referee_get_game(self->referee);
  gboolean hidden = self->shown_pause != FANQI_PAUSE_NONE;
  int near_seat = fanqi_status_get_near_seat(game);
  gboolean in_row, stacked, folded;

  g_object_get(self->pane, "in-row", &in_row, "stacked", &stacked, "folded", &folded, NULL);
  fanqi_player_card_update(self->near_card, self->referee, near_seat);
  fanqi_player_card_update(self->far_card, self->referee, fanqi_seat_get_other(near_seat));
  g_object_set(self->quiet_meter, "state", hidden ? NULL : fanqi_game_get_state(game), NULL);
  gtk_widget_set_visible(self->move_list, !hidden);
  fanqi_game_message_update(self->game_message, stacked, folded);

  if (self->colors_pending && !hidden) {
    self->colors_pending = FALSE;
    fanqi_board_cover_show_colors(self->cover, game);
  }
  update_result(self, in_row, stacked);
  update_fold(self);
}
