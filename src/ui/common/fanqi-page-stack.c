/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-page-stack.h"

#include "fanqi-game.h"
#include "fanqi-toast.h"
#include "fanqi-widgets.h"

struct _FanqiPageStack {
  AdwBin parent_instance;

  GtkWidget *stack;
  guint focus_idle;
};

G_DEFINE_FINAL_TYPE(FanqiPageStack, fanqi_page_stack, ADW_TYPE_BIN)

static GParamSpec *top_property;

static void
restore_focus(gpointer data)
{
  FanqiPageStack *self = data;
  GtkWidget *top = fanqi_page_stack_get_top(self);

  self->focus_idle = 0;
  if (top && !gtk_root_get_focus(gtk_widget_get_root(top)))
    gtk_widget_grab_focus(top);
}

/* A page's keys work only while the focus is in it, and a button that is disabled drops that. */
static void
on_focus_changed(FanqiPageStack *self, GParamSpec *pspec, GtkRoot *root)
{
  if (!gtk_root_get_focus(root) && self->focus_idle == 0)
    self->focus_idle = g_idle_add_once(restore_focus, self);
}

static void
fanqi_page_stack_root(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(fanqi_page_stack_parent_class)->root(widget);

  g_signal_connect_swapped(gtk_widget_get_root(widget), "notify::focus-widget",
                           G_CALLBACK(on_focus_changed), widget);
}

static void
fanqi_page_stack_unroot(GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func(gtk_widget_get_root(widget), on_focus_changed, widget);
  g_clear_handle_id(&FANQI_PAGE_STACK(widget)->focus_idle, g_source_remove);

  GTK_WIDGET_CLASS(fanqi_page_stack_parent_class)->unroot(widget);
}

static void
fanqi_page_stack_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object(value, fanqi_page_stack_get_top(FANQI_PAGE_STACK(object)));
}

static void
fanqi_page_stack_class_init(FanqiPageStackClass *klass)
{
  GType type = FANQI_TYPE_PAGE_STACK;

  G_OBJECT_CLASS(klass)->get_property = fanqi_page_stack_get_property;
  GTK_WIDGET_CLASS(klass)->root = fanqi_page_stack_root;
  GTK_WIDGET_CLASS(klass)->unroot = fanqi_page_stack_unroot;

  top_property = g_param_spec_object("top", NULL, NULL, GTK_TYPE_WIDGET, FANQI_PARAM_READABLE);
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1, top_property);

  g_signal_new("play", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               FANQI_TYPE_GAME);
  g_signal_new("play-from", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               FANQI_TYPE_STATE);
  g_signal_new("help-asked", type, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled, NULL,
               NULL, G_TYPE_BOOLEAN, 2, FANQI_TYPE_GAME, FANQI_TYPE_STATE);
}

static void
fanqi_page_stack_init(FanqiPageStack *self)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

  self->stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE, "vhomogeneous",
                             FALSE, NULL);
  gtk_box_append(GTK_BOX(box), fanqi_toast_overlay_new(self->stack));
  adw_bin_set_child(ADW_BIN(self), box);
}

FanqiPageStack *
fanqi_page_stack_new(void)
{
  return g_object_new(FANQI_TYPE_PAGE_STACK, NULL);
}

FanqiPageStack *
fanqi_page_stack_of(gpointer widget)
{
  return FANQI_PAGE_STACK(gtk_widget_get_ancestor(widget, FANQI_TYPE_PAGE_STACK));
}

static void
show(FanqiPageStack *self, GtkWidget *page)
{
  GtkRoot *root = gtk_widget_get_root(page);

  /* Or the stack would first give the focus to the page's Back button, and that would be spoken. */
  if (root)
    gtk_root_set_focus(root, NULL);
  gtk_widget_set_visible(page, TRUE);
  gtk_stack_set_visible_child(GTK_STACK(self->stack), page);
  /* In GTK 4.8 a screen reader can still reach a page that the stack only covers. */
  if (gtk_widget_get_prev_sibling(page))
    gtk_widget_set_visible(gtk_widget_get_prev_sibling(page), FALSE);
  gtk_widget_grab_focus(page);
}

void
fanqi_page_stack_push(FanqiPageStack *self, GtkWidget *page)
{
  gtk_stack_add_child(GTK_STACK(self->stack), page);
  show(self, page);
  g_object_notify_by_pspec(G_OBJECT(self), top_property);
}

void
fanqi_page_stack_return_to(FanqiPageStack *self, GtkWidget *page)
{
  if (fanqi_page_stack_get_top(self) == page)
    return;

  show(self, page);
  while (fanqi_page_stack_get_top(self) != page)
    gtk_stack_remove(GTK_STACK(self->stack), fanqi_page_stack_get_top(self));
  g_object_notify_by_pspec(G_OBJECT(self), top_property);
}

void
fanqi_page_stack_close(FanqiPageStack *self, GtkWidget *page)
{
  if (gtk_widget_get_prev_sibling(page))
    fanqi_page_stack_return_to(self, gtk_widget_get_prev_sibling(page));
}

void
fanqi_page_stack_add_bar(FanqiPageStack *self, GtkWidget *bar)
{
  gtk_box_append(GTK_BOX(adw_bin_get_child(ADW_BIN(self))), bar);
}

GtkWidget *
fanqi_page_stack_get_top(FanqiPageStack *self)
{
  return gtk_widget_get_last_child(self->stack);
}

GtkWidget *
fanqi_page_stack_find(FanqiPageStack *self, GType type)
{
  GtkWidget *page = gtk_widget_get_first_child(self->stack);

  while (page && !G_TYPE_CHECK_INSTANCE_TYPE(page, type))
    page = gtk_widget_get_next_sibling(page);
  return page;
}
