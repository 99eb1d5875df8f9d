/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-guard.h"

#include "fanqi-fair-play.h"
#include "fanqi-game-setup.h"
#include "fanqi-status.h"

#define EXPOSES_KEY "fanqi-exposes-game"

/* On X11 the focus leaves for an instant whenever a menu opens or closes. */
#define FOCUS_FLICKER_MS 150

struct _FanqiGameGuard {
  GObject parent_instance;

  GtkWindow *window;
  FanqiPageStack *stack;
  GtkWidget *game_page;
  FanqiReferee *referee;
  gboolean resumes_on_return;
  guint focus_timeout;
  guint close_idle;
};

G_DEFINE_FINAL_TYPE(FanqiGameGuard, fanqi_game_guard, G_TYPE_OBJECT)

void
fanqi_game_guard_declare_exposure(GtkWidget *page)
{
  g_object_set_data(G_OBJECT(page), EXPOSES_KEY, page);
}

/* The page that shows a game which is on the clock, or NULL. */
static GObject *
find_exposure(FanqiGameGuard *self)
{
  FanqiGame *game = fanqi_referee_get_game(self->referee);
  GtkWidget *page = self->game_page;

  if (fanqi_game_get_time_control(game).kind == FANQI_TIME_NONE || fanqi_game_is_over(game) ||
      fanqi_mode_of_game(game) == FANQI_MODE_WATCH)
    return NULL;
  while (page && !g_object_get_data(G_OBJECT(page), EXPOSES_KEY))
    page = gtk_widget_get_next_sibling(page);
  return G_OBJECT(page);
}

/* A game on the clock waits for Resume afterwards. Any other goes on by itself. */
static void
cover(FanqiGameGuard *self)
{
  fanqi_referee_auto_pause(self->referee, FANQI_PAUSE_DIALOG);
  if (!(fanqi_referee_get_pause(self->referee) & FANQI_PAUSE_DIALOG)) {
    self->resumes_on_return = TRUE;
    fanqi_referee_pause(self->referee, FANQI_PAUSE_DIALOG);
  }
}

static void
follow_pages(FanqiGameGuard *self)
{
  if (find_exposure(self)) {
    fanqi_referee_resume(self->referee, FANQI_PAUSE_HIDING);
  } else if (fanqi_page_stack_get_top(self->stack) != self->game_page) {
    cover(self);
  } else if (self->resumes_on_return) {
    self->resumes_on_return = FALSE;
    fanqi_referee_resume(self->referee, FANQI_PAUSE_DIALOG);
  }
}

/* A game that starts under a page waits for that page to close. */
static void
on_new_game(FanqiGameGuard *self)
{
  self->resumes_on_return = fanqi_page_stack_get_top(self->stack) != self->game_page;
  if (self->resumes_on_return)
    fanqi_referee_pause(self->referee, FANQI_PAUSE_DIALOG);
}

static void
close_exposure(gpointer data)
{
  FanqiGameGuard *self = data;

  self->close_idle = 0;
  if (find_exposure(self))
    fanqi_page_stack_close(self->stack, GTK_WIDGET(find_exposure(self)));
}

/* Later, as this may come from a handler of the very page that goes. */
static void
end_exposure(FanqiGameGuard *self)
{
  if (find_exposure(self) && self->close_idle == 0)
    self->close_idle = g_idle_add_once(close_exposure, self);
}

static void
on_pause_changed(FanqiGameGuard *self)
{
  if (fanqi_referee_get_pause(self->referee) != FANQI_PAUSE_NONE)
    end_exposure(self);
}

static void
on_tick(FanqiGameGuard *self, int seconds)
{
  g_autofree char *time_left = fanqi_status_get_time_left(seconds);

  if (find_exposure(self))
    g_object_set(find_exposure(self), "subtitle", time_left, NULL);
}

static gboolean
on_help_asked(FanqiGameGuard *self, FanqiGame *game, FanqiState *state)
{
  GObject *page;

  if (!fanqi_fair_play_concerns(fanqi_referee_get_game(self->referee), game, state))
    return FALSE;

  /* As for a hint, the clock now stands. */
  while ((page = find_exposure(self))) {
    g_object_set_data(page, EXPOSES_KEY, NULL);
    g_object_set(page, "subtitle", NULL, NULL);
  }
  fanqi_referee_mark_assisted(self->referee);
  follow_pages(self);
  return FALSE;
}

static void
on_focus_lost(gpointer data)
{
  FanqiGameGuard *self = data;

  self->focus_timeout = 0;
  /* An open menu can take the focus from its own window. */
  if (!(fanqi_referee_get_pause(self->referee) & FANQI_PAUSE_MENU))
    fanqi_referee_auto_pause(self->referee, FANQI_PAUSE_FOCUS);
  else
    self->focus_timeout = g_timeout_add_once(FOCUS_FLICKER_MS, on_focus_lost, self);
}

static void
on_active_changed(FanqiGameGuard *self)
{
  g_clear_handle_id(&self->focus_timeout, g_source_remove);
  if (!gtk_window_is_active(self->window))
    self->focus_timeout = g_timeout_add_once(FOCUS_FLICKER_MS, on_focus_lost, self);
}

static void
fanqi_game_guard_dispose(GObject *object)
{
  FanqiGameGuard *self = FANQI_GAME_GUARD(object);

  g_clear_handle_id(&self->focus_timeout, g_source_remove);
  g_clear_handle_id(&self->close_idle, g_source_remove);
  g_clear_object(&self->referee);

  G_OBJECT_CLASS(fanqi_game_guard_parent_class)->dispose(object);
}

static void
fanqi_game_guard_class_init(FanqiGameGuardClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_game_guard_dispose;
}

static void
fanqi_game_guard_init(FanqiGameGuard *self)
{
}

FanqiGameGuard *
fanqi_game_guard_new(GtkWidget *game_page, FanqiReferee *referee)
{
  FanqiGameGuard *self = g_object_new(FANQI_TYPE_GAME_GUARD, NULL);

  self->window = GTK_WINDOW(gtk_widget_get_root(game_page));
  self->stack = fanqi_page_stack_of(game_page);
  self->game_page = game_page;
  self->referee = g_object_ref(referee);

  g_object_connect(self->window, "swapped-object-signal::notify::is-active", on_active_changed,
                   self, NULL);
  g_object_connect(self->stack, "swapped-object-signal::notify::top", follow_pages, self,
                   "swapped-object-signal::help-asked", on_help_asked, self, NULL);
  g_object_connect(referee, "swapped-object-signal::notify::game", on_new_game, self,
                   "swapped-object-signal::notify::pause", on_pause_changed, self, NULL);
  g_object_connect(fanqi_referee_get_board(referee), "swapped-object-signal::turned", end_exposure,
                   self, NULL);
  g_object_connect(fanqi_referee_get_clock(referee), "swapped-object-signal::tick", on_tick, self,
                   NULL);
  return self;
}
