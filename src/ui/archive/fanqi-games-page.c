/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-games-page.h"

struct _FanqiGamesPage {
  FanqiPage parent_instance;
};

G_DEFINE_FINAL_TYPE(FanqiGamesPage, fanqi_games_page, FANQI_TYPE_PAGE)

static void
fanqi_games_page_class_init(FanqiGamesPageClass *klass)
{
}

static void
fanqi_games_page_init(FanqiGamesPage *self)
{
}

FanqiPage *
fanqi_games_page_new(const FanqiServices *services)
{
  return g_object_new(FANQI_TYPE_GAMES_PAGE, NULL);
}
