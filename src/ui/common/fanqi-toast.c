/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-toast.h"

#include "fanqi-announce.h"
#include "fanqi-icon-button.h"
#include "fanqi-toast-layout.h"

#define LEAST_MS 3000
#define MS_TO_ANSWER 7000
#define MS_TO_READ_A_CHARACTER 70

struct _FanqiToastOverlay {
  GtkWidget parent_instance;

  GtkWidget *content;
  GtkWidget *board; /* Weak. */
  GtkWidget *toast;
  GtkLabel *label;
  GtkButton *button;

  guint timeout;  /* Runs while a passing toast shows. */
  GQueue lasting; /* The texts that wait to be dismissed. The first shows otherwise. */
  FanqiToastAnswered answered;
  gpointer data;
};

G_DEFINE_FINAL_TYPE(FanqiToastOverlay, fanqi_toast_overlay, GTK_TYPE_WIDGET)

/* @text is NULL to show nothing. */
static void
show(FanqiToastOverlay *self, const char *text, const char *button)
{
  gtk_widget_set_visible(self->toast, text != NULL);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "toast.dismiss", text != NULL);
  if (!text)
    return;
  gtk_label_set_label(self->label, text);
  gtk_button_set_label(self->button, button ? button : "");
  gtk_widget_set_visible(GTK_WIDGET(self->button), button != NULL);
  fanqi_announce(GTK_WIDGET(self), text);
}

/* The answer may raise a toast of its own. */
static void
end_passing(FanqiToastOverlay *self, gboolean pressed)
{
  FanqiToastAnswered answered = self->answered;

  if (self->timeout == 0)
    return;
  g_clear_handle_id(&self->timeout, g_source_remove);
  self->answered = NULL;
  show(self, g_queue_peek_head(&self->lasting), NULL);
  if (answered)
    answered(pressed, self->data);
}

static void
on_timeout(gpointer data)
{
  end_passing(data, FALSE);
}

static void
on_button_clicked(FanqiToastOverlay *self)
{
  end_passing(self, TRUE);
}

static void
on_dismiss(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiToastOverlay *self = FANQI_TOAST_OVERLAY(widget);

  if (self->timeout != 0) {
    end_passing(self, FALSE);
  } else {
    g_free(g_queue_pop_head(&self->lasting));
    show(self, g_queue_peek_head(&self->lasting), NULL);
  }
}

static GtkSizeRequestMode
fanqi_toast_overlay_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
fanqi_toast_overlay_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                            int *minimum, int *natural, int *minimum_baseline,
                            int *natural_baseline)
{
  gtk_widget_measure(FANQI_TOAST_OVERLAY(widget)->content, orientation, for_size, minimum, natural,
                     NULL, NULL);
}

static void
fanqi_toast_overlay_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  FanqiToastOverlay *self = FANQI_TOAST_OVERLAY(widget);
  gboolean has_board = self->board && gtk_widget_get_mapped(self->board);

  gtk_widget_allocate(self->content, width, height, baseline, NULL);
  if (gtk_widget_get_visible(self->toast))
    fanqi_toast_layout_allocate(self->content, self->toast, has_board ? self->board : NULL, width,
                                height);
}

static void
fanqi_toast_overlay_dispose(GObject *object)
{
  FanqiToastOverlay *self = FANQI_TOAST_OVERLAY(object);

  g_queue_clear_full(&self->lasting, g_free);
  end_passing(self, FALSE);
  g_clear_weak_pointer(&self->board);
  g_clear_pointer(&self->content, gtk_widget_unparent);
  gtk_widget_dispose_template(GTK_WIDGET(self), FANQI_TYPE_TOAST_OVERLAY);

  G_OBJECT_CLASS(fanqi_toast_overlay_parent_class)->dispose(object);
}

static void
fanqi_toast_overlay_class_init(FanqiToastOverlayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_toast_overlay_dispose;
  widget_class->get_request_mode = fanqi_toast_overlay_get_request_mode;
  widget_class->measure = fanqi_toast_overlay_measure;
  widget_class->size_allocate = fanqi_toast_overlay_size_allocate;
  gtk_widget_class_install_action(widget_class, "toast.dismiss", NULL, on_dismiss);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "toast.dismiss", NULL);

  g_type_ensure(FANQI_TYPE_ICON_BUTTON);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-toast.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiToastOverlay, toast);
  gtk_widget_class_bind_template_child(widget_class, FanqiToastOverlay, label);
  gtk_widget_class_bind_template_child(widget_class, FanqiToastOverlay, button);
  gtk_widget_class_bind_template_callback(widget_class, on_button_clicked);
}

static void
fanqi_toast_overlay_init(FanqiToastOverlay *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  show(self, NULL, NULL);
}

GtkWidget *
fanqi_toast_overlay_new(GtkWidget *child)
{
  FanqiToastOverlay *self = g_object_new(FANQI_TYPE_TOAST_OVERLAY, "vexpand", TRUE, NULL);

  self->content = child;
  gtk_widget_insert_after(child, GTK_WIDGET(self), NULL);
  return GTK_WIDGET(self);
}

static FanqiToastOverlay *
find_overlay(GtkWidget *widget)
{
  return FANQI_TOAST_OVERLAY(gtk_widget_get_ancestor(widget, FANQI_TYPE_TOAST_OVERLAY));
}

void
fanqi_toast_keep_clear(GtkWidget *board)
{
  if (find_overlay(board))
    g_set_weak_pointer(&find_overlay(board)->board, board);
}

void
fanqi_toast_offer(GtkWidget *widget, const char *text, const char *button,
                  FanqiToastAnswered answered, gpointer data)
{
  FanqiToastOverlay *self = find_overlay(widget);
  guint reading = LEAST_MS + g_utf8_strlen(text, -1) * MS_TO_READ_A_CHARACTER;

  if (!self) {
    if (answered)
      answered(FALSE, data);
    return;
  }
  while (self->timeout != 0)
    end_passing(self, FALSE);
  self->answered = answered;
  self->data = data;
  self->timeout = g_timeout_add_once(button ? reading + MS_TO_ANSWER : reading, on_timeout, self);
  show(self, text, button);
}

void
fanqi_toast_show(GtkWidget *widget, const char *text)
{
  fanqi_toast_offer(widget, text, NULL, NULL, NULL);
}

void
fanqi_toast_show_until_dismissed(GtkWidget *widget, const char *text)
{
  FanqiToastOverlay *self = find_overlay(widget);

  if (!self || g_queue_find_custom(&self->lasting, text, (GCompareFunc)g_strcmp0))
    return;
  g_queue_push_tail(&self->lasting, g_strdup(text));
  if (self->timeout != 0)
    end_passing(self, FALSE);
  else if (self->lasting.length == 1)
    show(self, text, NULL);
}

void
fanqi_toast_dismiss(GtkWidget *widget)
{
  if (find_overlay(widget))
    end_passing(find_overlay(widget), FALSE);
}
