/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-banner.h"

#include "fanqi-art.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

#define EMBLEM_SIDE 84
#define WIDTH_CHARS 30

struct _FanqiBanner {
  GtkBox parent_instance;

  GtkWidget *main_button;
  FanqiColor color;
  FanqiLook look;
};

G_DEFINE_FINAL_TYPE(FanqiBanner, fanqi_banner, GTK_TYPE_BOX)

static gboolean
fanqi_banner_grab_focus(GtkWidget *widget)
{
  FanqiBanner *self = FANQI_BANNER(widget);

  return self->main_button && gtk_widget_grab_focus(self->main_button);
}

static void
fanqi_banner_class_init(FanqiBannerClass *klass)
{
  GTK_WIDGET_CLASS(klass)->grab_focus = fanqi_banner_grab_focus;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "boardbanner");
}

static void
fanqi_banner_init(FanqiBanner *self)
{
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, "halign",
               GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}

static GtkWidget *
create_text(const char *text, const char *css_class)
{
  GtkWidget *label = fanqi_paragraph_new(text, css_class);

  g_object_set(label, "max-width-chars", WIDTH_CHARS, "hexpand", TRUE, NULL);
  return label;
}

static GtkWidget *
create_button(const char *label, const char *action)
{
  GtkWidget *button = fanqi_wrapping_button_new(GTK_TYPE_BUTTON, label, action);

  gtk_label_set_max_width_chars(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), WIDTH_CHARS);
  return button;
}

static void
add_main_button(FanqiBanner *self, const char *label, const char *action)
{
  self->main_button = create_button(label, action);
  gtk_widget_add_css_class(self->main_button, "suggested-action");
  gtk_box_append(GTK_BOX(self), self->main_button);
}

FanqiBanner *
fanqi_banner_new_for_pause(const char *reason)
{
  FanqiBanner *self = g_object_new(FANQI_TYPE_BANNER, NULL);

  gtk_box_append(GTK_BOX(self), create_text(_("Paused"), "title-1"));
  gtk_box_append(GTK_BOX(self), create_text(reason, NULL));
  add_main_button(self, _("Resume"), "game.pause");
  return self;
}

static void
draw_emblem(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  FanqiBanner *self = data;
  double scale = height / (2.3 * FANQI_ART_PIECE_RADIUS);

  cairo_translate(cr, width / 2.0, height / 2.0);
  cairo_scale(cr, scale, scale);
  fanqi_art_paint_piece(cr, fanqi_piece_make(self->color, 1), &self->look);
}

FanqiBanner *
fanqi_banner_new_for_colors(const char *title, FanqiColor color, GSettings *settings)
{
  FanqiBanner *self = g_object_new(FANQI_TYPE_BANNER, "can-target", FALSE, NULL);
  GtkWidget *emblem = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", EMBLEM_SIDE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  self->color = color;
  self->look = fanqi_look_get(settings);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(emblem), draw_emblem, self, NULL);
  gtk_box_append(GTK_BOX(self), emblem);
  gtk_box_append(GTK_BOX(self), create_text(title, "title-1"));
  return self;
}

FanqiBanner *
fanqi_banner_new_for_result(const char *title, const char *reason)
{
  FanqiBanner *self = g_object_new(FANQI_TYPE_BANNER, NULL);
  GtkWidget *head = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *heading = create_text(title, "title-1");
  GtkWidget *close =
      fanqi_icon_button_new("window-close-symbolic", _("Show the Board"), "game.dismiss");
  GtkWidget *others = g_object_new(GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, NULL);

  /* As wide as the button opposite, to keep the title centred. */
  gtk_widget_set_margin_start(heading, 34);
  g_object_set(close, "has-frame", FALSE, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class(close, "circular");
  gtk_box_append(GTK_BOX(head), heading);
  gtk_box_append(GTK_BOX(head), close);
  gtk_box_append(GTK_BOX(others), create_button(_("Review"), "game.review"));
  gtk_box_append(GTK_BOX(others), create_button(_("Rematch"), "game.rematch"));

  gtk_box_append(GTK_BOX(self), head);
  gtk_box_append(GTK_BOX(self), create_text(reason, NULL));
  add_main_button(self, _("New Game"), "game.new");
  gtk_box_append(GTK_BOX(self), others);
  return self;
}

void
fanqi_banner_suggest(FanqiBanner *self, const char *id, const char *name)
{
  /* Translators: a button after a run of wins; %s is the next stronger opponent. */
  g_autofree char *label = g_strdup_printf(_("On a Streak! Try %s"), name);
  GtkWidget *button = create_button(label, NULL);

  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", id);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "game.challenge");
  gtk_box_insert_child_after(GTK_BOX(self), button, self->main_button);
}
