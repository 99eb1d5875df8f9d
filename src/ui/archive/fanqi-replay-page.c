/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-replay-page.h"

struct _FanqiReplayPage {
  FanqiPage parent_instance;
};

G_DEFINE_FINAL_TYPE(FanqiReplayPage, fanqi_replay_page, FANQI_TYPE_PAGE)

static void
fanqi_replay_page_class_init(FanqiReplayPageClass *klass)
{
}

static void
fanqi_replay_page_init(FanqiReplayPage *self)
{
}

FanqiPage *
fanqi_replay_page_new(const FanqiServices *services, FanqiGame *game, FanqiReplayMode mode)
{
  return g_object_new(FANQI_TYPE_REPLAY_PAGE, NULL);
}
