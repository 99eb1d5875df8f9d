/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-toast.h"

#include "fanqi-announce.h"
#include "fanqi-widgets.h"

#define TOASTER_KEY "fanqi-toaster"
#define LEAST_SECONDS 4
#define SECONDS_TO_ANSWER 6
#define CHARACTERS_READ_A_SECOND 12

/* One for each overlay. libadwaita is only ever given one toast, so its own queue stays empty. */
typedef struct {
  AdwToastOverlay *overlay;
  AdwToast *current;
  GQueue lasting; /* The texts that wait to be dismissed. */
  FanqiToastAnswered answered;
  gpointer data;
} Toaster;

static void
answer(Toaster *self, gboolean pressed)
{
  FanqiToastAnswered answered = self->answered;

  self->answered = NULL;
  if (answered)
    answered(pressed, self->data);
}

static AdwToast *
release_current(Toaster *self)
{
  if (self->current)
    g_signal_handlers_disconnect_by_data(self->current, self);
  return g_steal_pointer(&self->current);
}

static void
toaster_free(gpointer data)
{
  Toaster *self = data;
  g_autoptr(AdwToast) toast = release_current(self);

  answer(self, FALSE);
  g_queue_clear_full(&self->lasting, g_free);
  g_free(self);
}

static Toaster *
get_toaster(GtkWidget *widget)
{
  GtkWidget *overlay = gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY);
  Toaster *self = overlay ? g_object_get_data(G_OBJECT(overlay), TOASTER_KEY) : NULL;

  if (overlay && !self) {
    self = g_new0(Toaster, 1);
    self->overlay = ADW_TOAST_OVERLAY(overlay);
    g_object_set_data_full(G_OBJECT(overlay), TOASTER_KEY, self, toaster_free);
  }
  return self;
}

static void
take_away(Toaster *self)
{
  while (self->current) {
    g_autoptr(AdwToast) toast = release_current(self);

    adw_toast_dismiss(toast);
    answer(self, FALSE);
  }
}

static void
on_button_clicked(Toaster *self)
{
  answer(self, TRUE);
}

static void on_dismissed(Toaster *self);

static void
present(Toaster *self, const char *text, const char *button, guint seconds)
{
  GtkWidget *label = fanqi_paragraph_new(text, "heading");

  take_away(self);
  gtk_label_set_max_width_chars(GTK_LABEL(label), 60);
  self->current = g_object_new(ADW_TYPE_TOAST, "custom-title", label, "button-label", button,
                               "timeout", seconds, NULL);
  g_signal_connect_swapped(self->current, "button-clicked", G_CALLBACK(on_button_clicked), self);
  g_signal_connect_data(self->current, "dismissed", G_CALLBACK(on_dismissed), self, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  adw_toast_overlay_add_toast(self->overlay, g_object_ref(self->current));
  fanqi_announce(GTK_WIDGET(self->overlay), text);
}

static void
on_dismissed(Toaster *self)
{
  g_autoptr(AdwToast) toast = release_current(self);

  if (adw_toast_get_timeout(toast) == 0)
    g_free(g_queue_pop_head(&self->lasting));
  answer(self, FALSE);
  if (!self->current && self->lasting.head && gtk_widget_get_root(GTK_WIDGET(self->overlay)))
    present(self, self->lasting.head->data, NULL, 0);
}

static guint
get_reading_seconds(const char *text)
{
  return LEAST_SECONDS + g_utf8_strlen(text, -1) / CHARACTERS_READ_A_SECOND;
}

void
fanqi_toast_show(GtkWidget *widget, const char *text)
{
  Toaster *self = get_toaster(widget);

  if (self)
    present(self, text, NULL, get_reading_seconds(text));
}

void
fanqi_toast_show_until_dismissed(GtkWidget *widget, const char *text)
{
  Toaster *self = get_toaster(widget);

  if (!self || g_queue_find_custom(&self->lasting, text, (GCompareFunc)strcmp))
    return;
  g_queue_push_tail(&self->lasting, g_strdup(text));
  if (self->lasting.length == 1)
    present(self, text, NULL, 0);
}

void
fanqi_toast_offer(GtkWidget *widget, const char *text, const char *button,
                  FanqiToastAnswered answered, gpointer data)
{
  Toaster *self = get_toaster(widget);

  if (!self) {
    answered(FALSE, data);
    return;
  }
  present(self, text, button, get_reading_seconds(text) + SECONDS_TO_ANSWER);
  self->answered = answered;
  self->data = data;
}

void
fanqi_toast_dismiss(GtkWidget *widget)
{
  Toaster *self = get_toaster(widget);

  if (self && self->current && adw_toast_get_timeout(self->current) > 0)
    adw_toast_dismiss(self->current);
}
