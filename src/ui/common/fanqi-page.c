/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-page.h"

#include "fanqi-widgets.h"

#include <glib/gi18n.h>

typedef struct {
  AdwHeaderBar *header_bar;
  AdwWindowTitle *title;
} FanqiPagePrivate;

G_DEFINE_TYPE_WITH_PRIVATE(FanqiPage, fanqi_page, GTK_TYPE_BOX)

enum {
  SIGNAL_OPEN,
  SIGNAL_PLAY,
  SIGNAL_CLOSE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static gboolean
fanqi_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_child_focus(gtk_widget_get_last_child(widget), GTK_DIR_TAB_FORWARD) ||
         gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
}

static void
on_back(GtkWidget *widget, const char *name, GVariant *parameter)
{
  fanqi_page_close(FANQI_PAGE(widget));
}

static void
fanqi_page_class_init(FanqiPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->grab_focus = fanqi_page_grab_focus;

  signals[SIGNAL_OPEN] = g_signal_new("open", FANQI_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 1, FANQI_TYPE_PAGE);
  signals[SIGNAL_PLAY] = g_signal_new("play", FANQI_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 1, FANQI_TYPE_GAME);
  signals[SIGNAL_CLOSE] = g_signal_new("close", FANQI_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action(widget_class, "page.back", NULL, on_back);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "page.back", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "page.back", NULL);
}

static void
fanqi_page_init(FanqiPage *self)
{
  FanqiPagePrivate *priv = fanqi_page_get_instance_private(self);

  priv->header_bar = ADW_HEADER_BAR(adw_header_bar_new());
  priv->title = ADW_WINDOW_TITLE(adw_window_title_new("", ""));
  adw_header_bar_set_title_widget(priv->header_bar, GTK_WIDGET(priv->title));
  adw_header_bar_pack_start(priv->header_bar,
                            fanqi_icon_button_new("go-previous-symbolic", _("Back"), "page.back"));
  gtk_widget_add_css_class(GTK_WIDGET(priv->header_bar), "flat");

  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(priv->header_bar));
}

void
fanqi_page_set_title(FanqiPage *self, const char *title, const char *subtitle)
{
  FanqiPagePrivate *priv = fanqi_page_get_instance_private(self);

  adw_window_title_set_title(priv->title, title);
  adw_window_title_set_subtitle(priv->title, subtitle ? subtitle : "");
  fanqi_widget_set_label(GTK_WIDGET(self), title);
}

AdwHeaderBar *
fanqi_page_get_header_bar(FanqiPage *self)
{
  FanqiPagePrivate *priv = fanqi_page_get_instance_private(self);

  return priv->header_bar;
}

void
fanqi_page_open(FanqiPage *self, FanqiPage *next)
{
  g_autoptr(FanqiPage) owned = g_object_ref_sink(next);

  g_signal_emit(self, signals[SIGNAL_OPEN], 0, owned);
}

void
fanqi_page_play(FanqiPage *self, FanqiGame *game)
{
  g_signal_emit(self, signals[SIGNAL_PLAY], 0, game);
}

void
fanqi_page_close(FanqiPage *self)
{
  g_signal_emit(self, signals[SIGNAL_CLOSE], 0);
}
