/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-game-view-private.h"

#include "fanqi-announce.h"
#include "fanqi-current-look.h"
#include "fanqi-game-announcer.h"
#include "fanqi-icon-button.h"
#include "fanqi-move-list.h"
#include "fanqi-quiet-meter.h"
#include "fanqi-rule-words.h"
#include "fanqi-services.h"
#include "fanqi-status.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

enum {
  PROP_REFEREE = 1,
  PROP_TITLE,
  PROP_SUBTITLE,
  N_PROPS,
};

static void fanqi_game_view_buildable_init(GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(FanqiGameView, fanqi_game_view, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE,
                                                    fanqi_game_view_buildable_init))

static GParamSpec *props[N_PROPS];

static void
fanqi_game_view_add_child(GtkBuildable *buildable, GtkBuilder *builder, GObject *child,
                          const char *type)
{
  FanqiGameView *self = FANQI_GAME_VIEW(buildable);

  if (g_strcmp0(type, "pause") == 0)
    fanqi_board_cover_append(self->cover, GTK_WIDGET(child));
  else if (g_strcmp0(type, "result") == 0)
    fanqi_result_panel_append(self->result, GTK_WIDGET(child));
  else if (g_strcmp0(type, "tool-start") == 0)
    gtk_box_append(self->start_tools, GTK_WIDGET(child));
  else if (g_strcmp0(type, "tool-end") == 0)
    gtk_box_append(self->end_tools, GTK_WIDGET(child));
  else
    gtk_box_append(self->prompt_box, GTK_WIDGET(child));
}

static void
fanqi_game_view_buildable_init(GtkBuildableIface *iface)
{
  iface->add_child = fanqi_game_view_add_child;
}

static FanqiGame *
get_game(FanqiGameView *self)
{
  return fanqi_referee_get_game(self->referee);
}

static gboolean
fanqi_game_view_grab_focus(GtkWidget *widget)
{
  FanqiGameView *self = FANQI_GAME_VIEW(widget);
  GtkWidget *result = GTK_WIDGET(self->result);

  return (self->shown_pause && gtk_widget_grab_focus(GTK_WIDGET(self->cover))) ||
         (gtk_widget_get_visible(result) && gtk_widget_grab_focus(result)) ||
         gtk_widget_grab_focus(GTK_WIDGET(self->board_view));
}

/* The game's name gives way to its house rules, since a phone has no room for both. */
static char *
describe_color_and_rules(FanqiGame *game)
{
  const FanqiVariant *variant = fanqi_game_get_variant(game);
  g_autofree char *colors = fanqi_status_get_colors(game);
  g_autofree char *rules = fanqi_variant_get_options(variant) ? fanqi_words_options(variant)
                                                              : fanqi_words_rules(variant);

  return g_strjoin(" · ", colors, rules, NULL);
}

static void
update_titles(FanqiGameView *self)
{
  g_autofree char *title = fanqi_status_get_title(self->referee);
  g_autofree char *subtitle = NULL;
  gboolean stacked, folded;

  g_object_get(self->pane, "stacked", &stacked, "folded", &folded, NULL);
  /* A folded card may have no room for its colour. */
  if (folded && fanqi_game_get_color(get_game(self), 0) != FANQI_COLOR_NONE)
    subtitle = describe_color_and_rules(get_game(self));
  else
    subtitle = fanqi_status_get_subtitle(get_game(self),
                                         !stacked && self->shown_pause == FANQI_PAUSE_NONE);
  fanqi_property_set_string(self, props[PROP_TITLE], &self->title, title);
  fanqi_property_set_string(self, props[PROP_SUBTITLE], &self->subtitle, subtitle);
}

/* Nobody loses time to an animation. */
static void
update_hold(FanqiGameView *self)
{
  if (fanqi_board_view_get_animating(self->board_view) || fanqi_board_cover_is_busy(self->cover) ||
      self->colors_pending)
    fanqi_referee_pause(self->referee, FANQI_PAUSE_ANIMATION);
  else
    fanqi_referee_resume(self->referee, FANQI_PAUSE_ANIMATION);
}

static gboolean
update(gpointer data)
{
  FanqiGameView *self = data;
  FanqiPause old_pause = self->shown_pause;

  g_clear_handle_id(&self->idle, g_source_remove);
  fanqi_game_view_update_pause(self);
  if (self->shown_pause == FANQI_PAUSE_NONE)
    fanqi_board_view_set_interactive(
        self->board_view, !self->shows_other_board && fanqi_referee_awaits_person(self->referee));
  /* The panels wait for a move to land: they would give a flip away, and slow its frames. */
  if (!fanqi_board_view_get_animating(self->board_view) || self->shows_other_board || old_pause ||
      self->shown_pause) {
    update_titles(self);
    fanqi_game_view_update_panels(self);
  }
  update_hold(self);
  return G_SOURCE_REMOVE;
}

/* By the time that this runs, before the next frame, every handler of a turn has run. */
static void
queue_update(FanqiGameView *self)
{
  if (self->idle == 0 && self->referee)
    self->idle = g_idle_add_full(G_PRIORITY_HIGH, update, self, NULL);
}

static void
toggle_fold(FanqiGameView *self)
{
  self->unfolded = !self->unfolded;
  queue_update(self);
}

static void
on_board_changed(FanqiGameView *self)
{
  self->colors_pending = FALSE;
  if (fanqi_board_cover_is_busy(self->cover))
    fanqi_board_cover_hide(self->cover);
}

static void
on_turned(FanqiGameView *self, FanqiState *before, FanqiState *after)
{
  on_board_changed(self);
  self->colors_pending = fanqi_state_get_report(after)->decided_colors;
}

static void
on_ended(FanqiGameView *self)
{
  self->result_pending = TRUE;
}

static void
on_action_chosen(FanqiGameView *self, const FanqiAction *action)
{
  fanqi_referee_play(self->referee, action, NULL);
}

static void
on_blocked(FanqiGameView *self)
{
  if (fanqi_game_is_over(get_game(self)))
    fanqi_board_pane_show_notice(
        self->pane,
        fanqi_words_refusal(fanqi_game_get_variant(get_game(self)), FANQI_REFUSAL_GAME_OVER));
  else if (self->shown_pause != FANQI_PAUSE_NONE)
    fanqi_board_pane_show_notice(self->pane, _("The game is paused"));
  else if (!self->shows_other_board)
    fanqi_board_pane_show_notice(self->pane, _("It is not your turn"));
}

/* A quick pace speeds the animations too, and a relaxed one slows them a little. */
static void
follow_pace(FanqiGameView *self)
{
  int pace;
  double speed = 1;

  g_object_get(self->referee, "pace", &pace, NULL);
  if (pace != FANQI_PACE_NORMAL)
    speed = pace < FANQI_PACE_NORMAL ? 1.8 : 0.85;
  g_object_set(self->board_view, "speed", speed, NULL);
}

static void
set_referee(FanqiGameView *self, FanqiReferee *referee)
{
  g_return_if_fail(self->referee == NULL);

  self->referee = g_object_ref(referee);
  self->game_message = fanqi_game_message_new(self->message, referee);
  fanqi_game_view_show_board(self, NULL);
  g_object_set(self->move_list, "game-cursor", fanqi_referee_get_cursor(referee), NULL);
  fanqi_announce_game(GTK_WIDGET(self), referee);
  g_object_connect(referee, "swapped-object-signal::changed", queue_update, self,
                   "swapped-object-signal::ended", on_ended, self,
                   "swapped-object-signal::notify::pace", follow_pace, self, NULL);
  g_object_connect(fanqi_referee_get_board(referee), "swapped-object-signal::turned", on_turned,
                   self, "swapped-object-signal::reset", on_board_changed, self, NULL);
  fanqi_look_watch(G_CALLBACK(queue_update), self);
  follow_pace(self);
  update(self);
  g_object_notify_by_pspec(G_OBJECT(self), props[PROP_REFEREE]);
}

static void
fanqi_game_view_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(fanqi_game_view_parent_class)->map(widget);

  queue_update(FANQI_GAME_VIEW(widget));
}

/* The music plays on behind other pages. */
static void
fanqi_game_view_unmap(GtkWidget *widget)
{
  g_object_set(fanqi_services_get()->sound, "paused", FALSE, NULL);

  GTK_WIDGET_CLASS(fanqi_game_view_parent_class)->unmap(widget);
}

static void
fanqi_game_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FanqiGameView *self = FANQI_GAME_VIEW(object);

  if (id == PROP_REFEREE)
    g_value_set_object(value, self->referee);
  else
    g_value_set_string(value, id == PROP_TITLE ? self->title : self->subtitle);
}

static void
fanqi_game_view_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (g_value_get_object(value))
    set_referee(FANQI_GAME_VIEW(object), g_value_get_object(value));
}

static void
fanqi_game_view_dispose(GObject *object)
{
  FanqiGameView *self = FANQI_GAME_VIEW(object);
  g_autoptr(FanqiReferee) referee = g_steal_pointer(&self->referee);

  if (referee)
    fanqi_referee_resume(referee, FANQI_PAUSE_ANIMATION);
  g_clear_handle_id(&self->idle, g_source_remove);
  g_clear_pointer(&self->game_message, fanqi_game_message_free);
  g_clear_pointer(&self->title, g_free);
  g_clear_pointer(&self->subtitle, g_free);

  G_OBJECT_CLASS(fanqi_game_view_parent_class)->dispose(object);
}

static void
fanqi_game_view_class_init(FanqiGameViewClass *klass)
{
  const GType parts[] = {
    FANQI_TYPE_BOARD_COVER, FANQI_TYPE_BOARD_PANE,    FANQI_TYPE_CONFETTI,
    FANQI_TYPE_ICON_BUTTON, FANQI_TYPE_MESSAGE_PANEL, FANQI_TYPE_MOVE_LIST,
    FANQI_TYPE_PLAYER_CARD, FANQI_TYPE_QUIET_METER,   FANQI_TYPE_RESULT_PANEL,
  };
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = fanqi_game_view_get_property;
  object_class->set_property = fanqi_game_view_set_property;
  object_class->dispose = fanqi_game_view_dispose;
  widget_class->map = fanqi_game_view_map;
  widget_class->unmap = fanqi_game_view_unmap;
  widget_class->grab_focus = fanqi_game_view_grab_focus;

  props[PROP_REFEREE] =
      g_param_spec_object("referee", NULL, NULL, FANQI_TYPE_REFEREE, FANQI_PARAM_READWRITE);
  props[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, FANQI_PARAM_READABLE);
  props[PROP_SUBTITLE] = g_param_spec_string("subtitle", NULL, NULL, NULL, FANQI_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, props);

  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    g_type_ensure(parts[i]);
  gtk_widget_class_set_css_name(widget_class, "gameview");
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-game-view.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiGameView, pane);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameView, confetti);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameView, cover);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameView, far_card);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameView, near_card);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameView, move_list);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameView, result);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameView, message);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameView, prompt_box);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameView, start_tools);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameView, end_tools);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameView, quiet_meter);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameView, message_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameView, fold_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameView, tools);
  gtk_widget_class_bind_template_callback(widget_class, toggle_fold);
  gtk_widget_class_bind_template_callback(widget_class, queue_update);
  gtk_widget_class_bind_template_callback(widget_class, on_action_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_blocked);
}

static void
fanqi_game_view_init(FanqiGameView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->board_view = fanqi_board_pane_get_view(self->pane);
}

void
fanqi_game_view_set_prompt(FanqiGameView *self, const char *heading, const char *detail)
{
  self->has_prompt = heading != NULL;
  fanqi_game_message_set_prompt(self->game_message, heading, detail);
  queue_update(self);
}

FanqiBoardView *
fanqi_game_view_get_board_view(FanqiGameView *self)
{
  return self->board_view;
}

void
fanqi_game_view_show_board(FanqiGameView *self, FanqiBoard *board)
{
  self->shows_other_board = board != NULL;
  fanqi_board_view_set_board(self->board_view,
                             board ? board : fanqi_referee_get_board(self->referee));
  queue_update(self);
}

void
fanqi_game_view_describe(FanqiGameView *self)
{
  g_autofree char *last_turn = fanqi_status_get_last_turn(get_game(self));
  g_autofree char *near = fanqi_player_card_describe(self->near_card);
  g_autofree char *far = fanqi_player_card_describe(self->far_card);
  g_autofree char *count = fanqi_quiet_describe_count(fanqi_game_get_state(get_game(self)));
  g_autofree char *rest = g_strjoin("\n", near, far, count, NULL);

  fanqi_announce(GTK_WIDGET(self), self->title);
  if (self->shown_pause != FANQI_PAUSE_NONE)
    return;
  fanqi_announce(GTK_WIDGET(self), last_turn);
  fanqi_game_message_announce(self->game_message);
  fanqi_announce(GTK_WIDGET(self), rest);
}
