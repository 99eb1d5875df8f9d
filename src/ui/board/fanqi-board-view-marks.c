/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-board-view-private.h"

#include <adwaita.h>

#define DEAL_MILLISECONDS 900

void
fanqi_board_view_set_hint(FanqiBoardView *self, const FanqiAction *hint)
{
  fanqi_board_view_get_marks(self)->hint = hint ? *hint : (FanqiAction){ FANQI_ACTION_PASS };
  fanqi_board_view_repaint(self);
}

static void
set_mask(FanqiBoardView *self, guint64 *mask, guint64 points)
{
  if (*mask != points) {
    *mask = points;
    fanqi_board_view_refresh(self);
  }
}

void
fanqi_board_view_set_highlights(FanqiBoardView *self, guint64 points)
{
  set_mask(self, &fanqi_board_view_get_marks(self)->highlights, points);
}

void
fanqi_board_view_set_threats(FanqiBoardView *self, guint64 points)
{
  set_mask(self, &fanqi_board_view_get_marks(self)->threats, points);
}

static void
turn_deal(double turned, gpointer data)
{
  fanqi_board_view_get_marks(data)->deal_turned = turned;
  fanqi_board_view_repaint(data);
}

void
fanqi_board_view_show_deal(FanqiBoardView *self, const FanqiPiece *pieces)
{
  static const FanqiPiece none[FANQI_MAX_POINTS];
  FanqiMarks *marks = fanqi_board_view_get_marks(self);
  g_autoptr(AdwAnimation) animation = NULL;

  if (memcmp(marks->deal, pieces ? pieces : none, sizeof none) == 0)
    return;
  memcpy(marks->deal, pieces ? pieces : none, sizeof none);
  marks->deal_turned = 0;
  fanqi_board_view_refresh(self);
  if (!pieces)
    return;

  animation = adw_timed_animation_new(GTK_WIDGET(self), 0, 1, DEAL_MILLISECONDS,
                                      adw_callback_animation_target_new(turn_deal, self, NULL));
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(animation), ADW_LINEAR);
  adw_animation_play(animation);
}

void
fanqi_board_view_set_arrows(FanqiBoardView *self, const FanqiAction *actions, int n_actions)
{
  FanqiMarks *marks = fanqi_board_view_get_marks(self);

  for (int i = 0; i < FANQI_MAX_ARROWS; i++)
    marks->arrows[i] = i < n_actions ? actions[i] : (FanqiAction){ FANQI_ACTION_PASS };
  fanqi_board_view_repaint(self);
}

void
fanqi_board_view_set_tag(FanqiBoardView *self, int point, const char *text, gboolean strong)
{
  FanqiMarks *marks = fanqi_board_view_get_marks(self);

  g_utf8_strncpy(marks->tags[point], text ? text : "", FANQI_TAG_LENGTH);
  marks->strong_tags &= ~(G_GUINT64_CONSTANT(1) << point);
  marks->strong_tags |= (guint64)(strong != FALSE) << point;
  if (point < fanqi_variant_get_n_points(self->scene.variant))
    fanqi_board_view_relabel(self, point);
  fanqi_board_view_repaint(self);
}

void
fanqi_board_view_clear_tags(FanqiBoardView *self)
{
  FanqiMarks *marks = fanqi_board_view_get_marks(self);

  memset(marks->tags, 0, sizeof marks->tags);
  fanqi_board_view_refresh(self);
}
