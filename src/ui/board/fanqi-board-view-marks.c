/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-board-view-private.h"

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
