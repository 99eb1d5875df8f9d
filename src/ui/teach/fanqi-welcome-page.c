/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-welcome-page.h"

#include "fanqi-art.h"
#include "fanqi-layout.h"
#include "fanqi-picture.h"
#include "fanqi-tutorial-page.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

#define EMBLEM_WIDTH 330
#define EMBLEM_HEIGHT 170

struct _FanqiWelcomePage {
  FanqiPage parent_instance;

  const FanqiServices *services;
  GtkWidget *learn;
};

G_DEFINE_FINAL_TYPE(FanqiWelcomePage, fanqi_welcome_page, FANQI_TYPE_PAGE)

/* A fan of pieces, the outer ones behind. */
static void
paint_emblem(cairo_t *cr, const FanqiLook *look, int scale, gconstpointer subject)
{
  static const struct {
    char piece;
    double x, y, size, tilt;
  } fan[] = {
    { '?', -132, 34, 0.85, -0.3 }, { '?', 132, 34, 0.85, 0.3 }, { 'b', -83, 10, 1.25, -0.2 },
    { 'j', 83, 10, 1.25, 0.2 },    { 'A', 0, -8, 1.75, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(fan); i++) {
    cairo_save(cr);
    cairo_translate(cr, EMBLEM_WIDTH / 2.0 + fan[i].x, EMBLEM_HEIGHT / 2.0 + fan[i].y);
    cairo_scale(cr, fan[i].size, fan[i].size);
    fanqi_art_paint_marker(cr, FANQI_MARKER_SHADOW, look);
    cairo_rotate(cr, fan[i].tilt);
    fanqi_art_paint_piece(cr, fanqi_piece_from_char(fan[i].piece), look);
    cairo_restore(cr);
  }
}

static void
on_learn(FanqiWelcomePage *self)
{
  g_settings_set_boolean(self->services->settings, "welcomed", TRUE);
  fanqi_page_open(FANQI_PAGE(self), fanqi_tutorial_page_new(self->services));
}

static void
on_play(FanqiWelcomePage *self)
{
  g_settings_set_boolean(self->services->settings, "welcomed", TRUE);
  fanqi_page_play(FANQI_PAGE(self), NULL);
}

static gboolean
fanqi_welcome_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(FANQI_WELCOME_PAGE(widget)->learn);
}

static void
fanqi_welcome_page_class_init(FanqiWelcomePageClass *klass)
{
  GTK_WIDGET_CLASS(klass)->grab_focus = fanqi_welcome_page_grab_focus;
}

/* There is nothing to go back to, so a bare header bar replaces the usual one. */
static void
fanqi_welcome_page_init(FanqiWelcomePage *self)
{
  GtkWidget *bar = g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", adw_bin_new(), NULL);

  fanqi_page_set_title(FANQI_PAGE(self), _("Welcome to Fanqi"), NULL);
  gtk_widget_set_visible(GTK_WIDGET(fanqi_page_get_header_bar(FANQI_PAGE(self))), FALSE);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "page.back", FALSE);
  gtk_widget_add_css_class(bar, "flat");
  gtk_widget_add_css_class(GTK_WIDGET(self), "welcome");
  gtk_box_append(GTK_BOX(self), bar);
}

static GtkWidget *
make_choices(FanqiWelcomePage *self)
{
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                12, "halign", GTK_ALIGN_CENTER, "width-request", 230, "margin-top",
                                18, "margin-bottom", 6, NULL);

  /* Translators: a button that starts the tutorial. */
  self->learn = fanqi_pill_button_new(_("Learn"), TRUE, G_CALLBACK(on_learn), self);
  gtk_box_append(GTK_BOX(box), self->learn);
  /* Translators: a button that starts a game. */
  gtk_box_append(GTK_BOX(box), fanqi_pill_button_new(_("Play"), FALSE, G_CALLBACK(on_play), self));
  return box;
}

FanqiPage *
fanqi_welcome_page_new(const FanqiServices *services)
{
  FanqiWelcomePage *self = g_object_new(FANQI_TYPE_WELCOME_PAGE, NULL);
  GtkBox *column;
  GtkWidget *scroller = fanqi_scrolling_column_new(460, 9, &column);

  self->services = services;
  gtk_widget_set_valign(GTK_WIDGET(column), GTK_ALIGN_CENTER);
  gtk_box_append(column, fanqi_picture_new(services->settings, EMBLEM_WIDTH, EMBLEM_HEIGHT,
                                           paint_emblem, NULL, NULL));
  gtk_box_append(column, fanqi_paragraph_new(_("Welcome to Fanqi"), "title-1"));
  gtk_box_append(column,
                 fanqi_paragraph_new(
                     _("Flip hidden pieces, earn your colour and outwit your opponent."), "lead"));
  gtk_box_append(column, make_choices(self));
  gtk_box_append(column, fanqi_paragraph_new(_("Learning takes about two minutes."), "dim-label"));
  gtk_box_append(GTK_BOX(self), scroller);
  return FANQI_PAGE(self);
}
