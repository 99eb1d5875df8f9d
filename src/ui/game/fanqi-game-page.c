/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-game-page.h"

#include "fanqi-game-announcer.h"
#include "fanqi-game-files.h"
#include "fanqi-game-guard.h"
#include "fanqi-game-prompts.h"
#include "fanqi-menus.h"
#include "fanqi-new-game-page.h"
#include "fanqi-next-steps.h"
#include "fanqi-replay-page.h"
#include "fanqi-services.h"
#include "fanqi-shortcuts.h"
#include "fanqi-toast.h"

#include <glib/gi18n.h>

struct _FanqiGamePage {
  FanqiPage parent_instance;

  GtkMenuButton *menu_button;
  GtkMenuButton *game_menu_button;
  GtkWidget *pause_button;
  GtkWidget *mute_button;
  FanqiGameView *view;
  FanqiNextSteps *next_steps;

  FanqiGameSetup *setup;
  FanqiReferee *referee;
};

G_DEFINE_FINAL_TYPE(FanqiGamePage, fanqi_game_page, FANQI_TYPE_PAGE)

static const FanqiShortcut shortcuts[] = {
  { N_("Go to a Point"), "Left|Right|Up|Down" },
  { N_("Flip, Select or Move"), "Return|space" },
  { N_("Deselect"), "Escape" },
  { N_("Turn the Board"), "t" },
  { N_("Hint"), "h|<Control>h", "prompt.hint" },
  { N_("Show Line"), "l", "prompt.show-line" },
  { N_("Speak the State of the Game"), "s|<Control>i", "game.describe" },
  { N_("New Game"), "<Control>n", "game.new" },
  { N_("Pause"), "p|<Control>p|Pause", "game.pause" },
  { N_("Undo"), "<Control>z", "game.undo" },
  { N_("Redo"), "<Control><Shift>z|<Control>y", "game.redo" },
  { N_("Finish Now"), "<Control>f", "prompt.finish" },
  { N_("Accept"), "<Control>f", "prompt.accept" },
  { N_("Play On"), "Escape", "prompt.play-on" },
  { N_("Moves"), "<Control>l", "game.moves" },
  { N_("Review"), "<Control>r", "game.review" },
  { N_("Save Game"), "<Control>s", "game.save-as" },
  { NULL, "<Control><Shift>s", "game.save-as" },
  { N_("Copy Game"), "<Control>c", "game.copy" },
  { N_("Copy Position"), "<Control><Shift>c", "game.copy-position" },
};

static FanqiGame *
get_game(FanqiGamePage *self)
{
  return fanqi_referee_get_game(self->referee);
}

static void
choose_game(FanqiGamePage *self)
{
  fanqi_page_open(FANQI_PAGE(self), fanqi_new_game_page_new(self->setup, NULL, NULL));
}

static void
rematch(FanqiGamePage *self)
{
  fanqi_game_setup_rematch(self->setup, FALSE);
}

static void
replay_deal(FanqiGamePage *self)
{
  fanqi_game_setup_rematch(self->setup, TRUE);
}

static void
toggle_pause(FanqiGamePage *self)
{
  if (fanqi_referee_get_pause(self->referee) != FANQI_PAUSE_NONE)
    fanqi_referee_resume(self->referee, FANQI_PAUSE_HIDING);
  else
    fanqi_referee_pause(self->referee, FANQI_PAUSE_ASKED);
}

static void
undo(FanqiGamePage *self)
{
  fanqi_referee_undo(self->referee);
}

static void
redo(FanqiGamePage *self)
{
  fanqi_referee_redo(self->referee);
}

static void
resign(FanqiGamePage *self)
{
  gtk_widget_activate_action(GTK_WIDGET(self), "prompt.ask-to-resign", NULL);
}

static void
show_moves(FanqiGamePage *self)
{
  FanqiReplayMode mode =
      fanqi_game_is_over(get_game(self)) ? FANQI_REPLAY_STORED : FANQI_REPLAY_IN_PROGRESS;
  FanqiPage *page = fanqi_replay_page_new(get_game(self), mode);

  if (mode == FANQI_REPLAY_IN_PROGRESS)
    fanqi_game_guard_declare_exposure(GTK_WIDGET(page));
  fanqi_page_open(FANQI_PAGE(self), page);
}

static void
review(FanqiGamePage *self)
{
  fanqi_page_open(FANQI_PAGE(self), fanqi_replay_page_new(get_game(self), FANQI_REPLAY_REVIEW));
}

static void
save_as(FanqiGamePage *self)
{
  fanqi_referee_auto_pause(self->referee, FANQI_PAUSE_DIALOG);
  fanqi_game_files_save_as(GTK_WIDGET(self), get_game(self));
}

static void
copy(FanqiGamePage *self)
{
  fanqi_game_files_copy(GTK_WIDGET(self), get_game(self));
}

static void
copy_position(FanqiGamePage *self)
{
  fanqi_game_files_copy_position(GTK_WIDGET(self), fanqi_game_get_state(get_game(self)));
}

static void
describe(FanqiGamePage *self)
{
  fanqi_game_view_describe(self->view);
}

static const struct {
  const char *name;
  void (*activate)(FanqiGamePage *self);
} actions[] = {
  { "game.new", choose_game },
  { "game.rematch", rematch },
  { "game.same-deal", replay_deal },
  { "game.pause", toggle_pause },
  { "game.undo", undo },
  { "game.redo", redo },
  { "game.resign", resign },
  { "game.moves", show_moves },
  { "game.review", review },
  { "game.save-as", save_as },
  { "game.copy", copy },
  { "game.copy-position", copy_position },
  { "game.describe", describe },
};

static void
on_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    if (g_str_equal(name, actions[i].name))
      actions[i].activate(FANQI_GAME_PAGE(widget));
}

static void
on_challenge(GtkWidget *widget, const char *name, GVariant *id)
{
  fanqi_game_setup_challenge(FANQI_GAME_PAGE(widget)->setup, g_variant_get_string(id, NULL));
}

static void
on_change_opponent(GtkWidget *widget, const char *name, GVariant *parameter)
{
  const char *id;
  int seat;

  g_variant_get(parameter, "(i&s)", &seat, &id);
  fanqi_game_setup_change_opponent(FANQI_GAME_PAGE(widget)->setup, seat, id);
}

static void
update_controls(FanqiGamePage *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  gboolean over = fanqi_game_is_over(get_game(self));
  gboolean begun = fanqi_game_get_n_turns(get_game(self)) > 0;
  gboolean paused = fanqi_referee_get_pause(self->referee) != FANQI_PAUSE_NONE;
  const char *icon = paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic";

  gtk_widget_action_set_enabled(widget, "game.rematch", begun || over);
  gtk_widget_action_set_enabled(widget, "game.same-deal", over);
  gtk_widget_action_set_enabled(widget, "game.pause", !over);
  gtk_widget_action_set_enabled(widget, "game.undo", fanqi_referee_can_undo(self->referee));
  gtk_widget_action_set_enabled(widget, "game.redo", fanqi_referee_can_redo(self->referee));
  gtk_widget_action_set_enabled(widget, "game.resign", fanqi_referee_can_resign(self->referee));
  gtk_widget_action_set_enabled(widget, "game.moves", begun && !paused);
  gtk_widget_action_set_enabled(widget, "game.review", begun && over);
  /* Even the same icon would lay the header out again, in the first frame of every turn. */
  if (g_strcmp0(icon, gtk_button_get_icon_name(GTK_BUTTON(self->pause_button))) != 0)
    g_object_set(self->pause_button, "icon-name", icon, "tooltip-text",
                 paused ? _("Resume") : _("Pause"), NULL);
}

static void
update_mute_button(FanqiGamePage *self)
{
  gboolean muted = g_settings_get_boolean(fanqi_services_get()->settings, "muted");

  g_object_set(self->mute_button, "icon-name",
               muted ? "audio-volume-muted-symbolic" : "audio-volume-high-symbolic", "tooltip-text",
               muted ? _("Unmute") : _("Mute"), NULL);
}

static void
tell_if_shelved(FanqiGamePage *self)
{
  FanqiGame *game = get_game(self);

  if (fanqi_node_get_n_children(fanqi_game_get_root(game)) > 0 && !fanqi_game_is_over(game) &&
      fanqi_mode_of_game(game) != FANQI_MODE_WATCH)
    fanqi_toast_show(GTK_WIDGET(self), _("The unfinished game is kept in Games"));
}

static gboolean
fanqi_game_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(FANQI_GAME_PAGE(widget)->view));
}

static void
fanqi_game_page_dispose(GObject *object)
{
  FanqiGamePage *self = FANQI_GAME_PAGE(object);

  if (self->setup) {
    g_signal_handlers_disconnect_by_data(self->referee, self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "prompt", NULL);
  }
  g_clear_object(&self->setup);

  G_OBJECT_CLASS(fanqi_game_page_parent_class)->dispose(object);
}

static void
fanqi_game_page_class_init(FanqiGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_game_page_dispose;
  widget_class->grab_focus = fanqi_game_page_grab_focus;

  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    gtk_widget_class_install_action(widget_class, actions[i].name, NULL, on_action);
  gtk_widget_class_install_action(widget_class, "game.challenge", "s", on_challenge);
  gtk_widget_class_install_action(widget_class, "game.change-opponent", "(is)", on_change_opponent);
  fanqi_shortcuts_install(widget_class, N_("Game"), shortcuts, G_N_ELEMENTS(shortcuts));

  g_type_ensure(FANQI_TYPE_GAME_VIEW);
  g_type_ensure(FANQI_TYPE_NEXT_STEPS);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-game-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiGamePage, menu_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiGamePage, game_menu_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiGamePage, pause_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiGamePage, mute_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiGamePage, view);
  gtk_widget_class_bind_template_child(widget_class, FanqiGamePage, next_steps);
}

static void
fanqi_game_page_init(FanqiGamePage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_object(fanqi_services_get()->settings, "changed::muted",
                          G_CALLBACK(update_mute_button), self, G_CONNECT_SWAPPED);
  update_mute_button(self);
}

FanqiPage *
fanqi_game_page_new(FanqiGameSetup *setup)
{
  FanqiGamePage *self = g_object_new(FANQI_TYPE_GAME_PAGE, NULL);
  g_autoptr(FanqiGamePrompts) prompts = NULL;

  self->setup = g_object_ref(setup);
  self->referee = fanqi_game_setup_get_referee(setup);
  fanqi_menu_attach(self->menu_button, "main", self->referee);
  fanqi_menu_attach(self->game_menu_button, "game", self->referee);
  g_object_set(self->view, "referee", self->referee, NULL);
  prompts = fanqi_game_prompts_new(self->view, self->referee);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "prompt", G_ACTION_GROUP(prompts));
  fanqi_next_steps_follow(self->next_steps, self->referee);

  g_signal_connect_swapped(self->referee, "changed", G_CALLBACK(update_controls), self);
  g_signal_connect_swapped(self->referee, "replacing", G_CALLBACK(tell_if_shelved), self);
  g_signal_connect_object(setup, "opponent-replaced", G_CALLBACK(fanqi_toast_substitute), self,
                          G_CONNECT_SWAPPED);
  update_controls(self);
  return FANQI_PAGE(self);
}
