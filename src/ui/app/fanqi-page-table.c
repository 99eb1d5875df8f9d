/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-page-table.h"

#include "fanqi-analysis-page.h"
#include "fanqi-board-view.h"
#include "fanqi-engines-page.h"
#include "fanqi-exercise-page.h"
#include "fanqi-friend-page.h"
#include "fanqi-game-page.h"
#include "fanqi-games-page.h"
#include "fanqi-invite-page.h"
#include "fanqi-join-page.h"
#include "fanqi-learn-page.h"
#include "fanqi-puzzle-series.h"
#include "fanqi-puzzles-page.h"
#include "fanqi-puzzles.h"
#include "fanqi-replay-page.h"
#include "fanqi-rules-page.h"
#include "fanqi-services.h"
#include "fanqi-setup-page.h"
#include "fanqi-shortcuts-page.h"
#include "fanqi-statistics-page.h"
#include "fanqi-study-page.h"
#include "fanqi-welcome-page.h"

static FanqiPage *
create_analysis(void)
{
  g_autoptr(FanqiState) start = fanqi_state_new(fanqi_services_get_variant());

  return fanqi_analysis_page_new(start);
}

static FanqiPage *
create_join(void)
{
  return fanqi_join_page_new(NULL);
}

static FanqiPage *
create_daily_puzzle(void)
{
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  FanqiPuzzle *puzzle = fanqi_puzzles_get_daily(fanqi_services_get_variant(), now);

  return fanqi_exercise_page_new(
      fanqi_puzzle_series_new_daily(fanqi_services_get()->settings, puzzle));
}

static const struct {
  const char *name;
  GType (*get_type)(void);
  FanqiPage *(*create)(void);
} pages[] = {
  { "analysis", fanqi_analysis_page_get_type, create_analysis },
  { "daily-puzzle", fanqi_exercise_page_get_type, create_daily_puzzle },
  { "engines", fanqi_engines_page_get_type, fanqi_engines_page_new },
  { "games", fanqi_games_page_get_type, fanqi_games_page_new },
  { "invite", fanqi_invite_page_get_type, fanqi_invite_page_new },
  { "join", fanqi_join_page_get_type, create_join },
  { "learn", fanqi_learn_page_get_type, fanqi_learn_page_new },
  { "puzzles", fanqi_puzzles_page_get_type, fanqi_puzzles_page_new },
  { "statistics", fanqi_statistics_page_get_type, fanqi_statistics_page_new },
  { "welcome", fanqi_welcome_page_get_type, fanqi_welcome_page_new },
};

static void
show_shortcuts(FanqiPageStack *stack)
{
  const GType owners[] = {
    FANQI_TYPE_GAME_PAGE,     G_OBJECT_TYPE(gtk_widget_get_root(GTK_WIDGET(stack))),
    FANQI_TYPE_STUDY_PAGE,    FANQI_TYPE_REPLAY_PAGE,
    FANQI_TYPE_ANALYSIS_PAGE, FANQI_TYPE_GAMES_PAGE,
    FANQI_TYPE_EXERCISE_PAGE, FANQI_TYPE_FRIEND_PAGE,
    FANQI_TYPE_SETUP_PAGE,
  };
  GtkWidget *page = fanqi_page_stack_find(stack, FANQI_TYPE_SHORTCUTS_PAGE);

  if (page)
    fanqi_page_stack_return_to(stack, page);
  else
    fanqi_page_stack_push(stack, fanqi_shortcuts_page_new(owners, G_N_ELEMENTS(owners)));
}

/* NULL if there is no board at or below @widget. */
static const FanqiVariant *
find_variant(GtkWidget *widget)
{
  const FanqiVariant *variant = NULL;

  if (FANQI_IS_BOARD_VIEW(widget))
    return fanqi_board_view_get_variant(FANQI_BOARD_VIEW(widget));
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !variant;
       child = gtk_widget_get_next_sibling(child))
    variant = find_variant(child);
  return variant;
}

/* The rules of the board on show, or else those last chosen. */
static const FanqiVariant *
get_shown_variant(FanqiPageStack *stack)
{
  const FanqiVariant *variant = find_variant(fanqi_page_stack_get_top(stack));

  return variant ? variant : fanqi_services_get_variant();
}

void
fanqi_page_table_show(FanqiPageStack *stack, const char *name)
{
  if (g_str_equal(name, "shortcuts"))
    show_shortcuts(stack);
  else if (g_str_equal(name, "rules") && !FANQI_IS_RULES_PAGE(fanqi_page_stack_get_top(stack)))
    fanqi_page_stack_push(stack, GTK_WIDGET(fanqi_rules_page_new(get_shown_variant(stack))));

  for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
    GtkWidget *page;

    if (!g_str_equal(name, pages[i].name))
      continue;
    page = fanqi_page_stack_find(stack, pages[i].get_type());
    if (page)
      fanqi_page_stack_return_to(stack, page);
    else
      fanqi_page_stack_push(stack, GTK_WIDGET(pages[i].create()));
  }
}
