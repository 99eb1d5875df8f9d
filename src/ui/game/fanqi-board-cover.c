/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-board-cover.h"

#include "fanqi-piece-icon.h"
#include "fanqi-services.h"
#include "fanqi-status.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

#define COLORS_MS 1400

struct _FanqiBoardCover {
  GtkBox parent_instance;

  GtkWidget *emblem;
  GtkLabel *heading;
  GtkWidget *controls;
  GtkLabel *reason;
  guint timeout;
};

G_DEFINE_FINAL_TYPE(FanqiBoardCover, fanqi_board_cover, GTK_TYPE_BOX)

static GParamSpec *busy_property;

static void
stop_timeout(FanqiBoardCover *self)
{
  if (self->timeout == 0)
    return;
  g_clear_handle_id(&self->timeout, g_source_remove);
  g_object_notify_by_pspec(G_OBJECT(self), busy_property);
}

void
fanqi_board_cover_show_pause(FanqiBoardCover *self, FanqiPause pause)
{
  gtk_label_set_label(self->heading, _("Paused"));
  gtk_label_set_label(self->reason, fanqi_status_get_pause_reason(pause));
  gtk_widget_set_visible(self->controls, TRUE);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  stop_timeout(self);
}

void
fanqi_board_cover_show_colors(FanqiBoardCover *self, FanqiGame *game)
{
  g_autofree char *title = fanqi_status_get_colors(game);
  FanqiColor color = fanqi_game_get_color(game, fanqi_status_get_near_seat(game));

  g_object_set(self->emblem, "piece",
               (guint)fanqi_variant_get_piece(fanqi_game_get_variant(game), color, 1), NULL);
  gtk_label_set_label(self->heading, title);
  gtk_widget_set_visible(self->controls, FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  fanqi_sound_play(fanqi_services_get()->sound, FANQI_EFFECT_COLORS);

  g_clear_handle_id(&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once(COLORS_MS, (GSourceOnceFunc)fanqi_board_cover_hide, self);
  g_object_notify_by_pspec(G_OBJECT(self), busy_property);
}

void
fanqi_board_cover_hide(FanqiBoardCover *self)
{
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
  stop_timeout(self);
}

gboolean
fanqi_board_cover_is_busy(FanqiBoardCover *self)
{
  return self->timeout != 0;
}

void
fanqi_board_cover_append(FanqiBoardCover *self, GtkWidget *control)
{
  gtk_box_append(GTK_BOX(self->controls), control);
}

static gboolean
fanqi_board_cover_grab_focus(GtkWidget *widget)
{
  GtkWidget *controls = FANQI_BOARD_COVER(widget)->controls;

  return gtk_widget_get_focus_child(controls) ||
         gtk_widget_child_focus(controls, GTK_DIR_TAB_FORWARD);
}

static void
fanqi_board_cover_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean(value, fanqi_board_cover_is_busy(FANQI_BOARD_COVER(object)));
}

static void
fanqi_board_cover_dispose(GObject *object)
{
  g_clear_handle_id(&FANQI_BOARD_COVER(object)->timeout, g_source_remove);

  G_OBJECT_CLASS(fanqi_board_cover_parent_class)->dispose(object);
}

static void
fanqi_board_cover_class_init(FanqiBoardCoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->get_property = fanqi_board_cover_get_property;
  G_OBJECT_CLASS(klass)->dispose = fanqi_board_cover_dispose;
  widget_class->grab_focus = fanqi_board_cover_grab_focus;

  busy_property = g_param_spec_boolean("busy", NULL, NULL, FALSE, FANQI_PARAM_READABLE);
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1, busy_property);

  g_type_ensure(FANQI_TYPE_PIECE_ICON);
  gtk_widget_class_set_css_name(widget_class, "boardcover");
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-board-cover.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiBoardCover, emblem);
  gtk_widget_class_bind_template_child(widget_class, FanqiBoardCover, heading);
  gtk_widget_class_bind_template_child(widget_class, FanqiBoardCover, controls);
  gtk_widget_class_bind_template_child(widget_class, FanqiBoardCover, reason);
}

static void
fanqi_board_cover_init(FanqiBoardCover *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
