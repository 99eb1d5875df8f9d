/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-page.h"

#include "fanqi-icon-button.h"
#include "fanqi-message-panel.h"
#include "fanqi-page-stack.h"
#include "fanqi-widgets.h"

/* The width that a header bar with six buttons and a title needs. */
#define NARROW_WIDTH 560

typedef struct {
  AdwHeaderBar *header_bar;
  GdkSurface *surface;
  char *title;
  char *subtitle;
  gboolean can_go_back;
  gboolean can_go_home;
  gboolean narrow;
} FanqiPagePrivate;

static void fanqi_page_buildable_init(GtkBuildableIface *iface);

G_DEFINE_TYPE_WITH_CODE(FanqiPage, fanqi_page, GTK_TYPE_BOX,
                        G_ADD_PRIVATE(FanqiPage)
                            G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, fanqi_page_buildable_init))

enum {
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_CAN_GO_BACK,
  PROP_CAN_GO_HOME,
  PROP_NARROW,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];
static GtkBuildableIface *parent_buildable;

static void
fanqi_page_add_child(GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  FanqiPagePrivate *priv = fanqi_page_get_instance_private(FANQI_PAGE(buildable));

  if (g_strcmp0(type, "start") == 0)
    adw_header_bar_pack_start(priv->header_bar, GTK_WIDGET(child));
  else if (g_strcmp0(type, "end") == 0)
    adw_header_bar_pack_end(priv->header_bar, GTK_WIDGET(child));
  else
    parent_buildable->add_child(buildable, builder, child, type);
}

static void
fanqi_page_buildable_init(GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent(iface);
  iface->add_child = fanqi_page_add_child;
}

/* On a phone the title needs the room. The close button stays on the side that it was. */
static char *
get_narrow_decorations(FanqiPage *self)
{
  g_autofree char *usual = NULL;
  GString *layout;

  g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-decoration-layout", &usual, NULL);
  layout = g_string_new(usual);
  g_string_replace(layout, "minimize", "", 0);
  g_string_replace(layout, "maximize", "", 0);
  return g_string_free(layout, FALSE);
}

static void
follow_width(FanqiPage *self)
{
  FanqiPagePrivate *priv = fanqi_page_get_instance_private(self);
  gboolean narrow = gdk_surface_get_width(priv->surface) <
                    fanqi_widget_scale_with_text(GTK_WIDGET(self), NARROW_WIDTH);
  g_autofree char *decorations = narrow ? get_narrow_decorations(self) : NULL;

  if (fanqi_property_set_boolean(self, props[PROP_NARROW], &priv->narrow, narrow))
    adw_header_bar_set_decoration_layout(priv->header_bar, decorations);
}

static void
fanqi_page_realize(GtkWidget *widget)
{
  FanqiPagePrivate *priv = fanqi_page_get_instance_private(FANQI_PAGE(widget));

  GTK_WIDGET_CLASS(fanqi_page_parent_class)->realize(widget);

  priv->surface = gtk_native_get_surface(gtk_widget_get_native(widget));
  g_signal_connect_swapped(priv->surface, "notify::width", G_CALLBACK(follow_width), widget);
  follow_width(FANQI_PAGE(widget));
}

static void
fanqi_page_unrealize(GtkWidget *widget)
{
  FanqiPagePrivate *priv = fanqi_page_get_instance_private(FANQI_PAGE(widget));

  g_signal_handlers_disconnect_by_func(priv->surface, follow_width, widget);

  GTK_WIDGET_CLASS(fanqi_page_parent_class)->unrealize(widget);
}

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
fanqi_page_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FanqiPagePrivate *priv = fanqi_page_get_instance_private(FANQI_PAGE(object));

  if (id == PROP_TITLE || id == PROP_SUBTITLE)
    g_value_set_string(value, id == PROP_TITLE ? priv->title : priv->subtitle);
  else if (id == PROP_CAN_GO_HOME)
    g_value_set_boolean(value, priv->can_go_home);
  else
    g_value_set_boolean(value, id == PROP_NARROW ? priv->narrow : priv->can_go_back);
}

static void
fanqi_page_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiPagePrivate *priv = fanqi_page_get_instance_private(FANQI_PAGE(object));

  if (id == PROP_SUBTITLE) {
    fanqi_property_set_string(object, pspec, &priv->subtitle, g_value_get_string(value));
  } else if (id == PROP_TITLE) {
    fanqi_property_set_string(object, pspec, &priv->title, g_value_get_string(value));
    fanqi_widget_set_label(GTK_WIDGET(object), priv->title);
  } else if (id == PROP_CAN_GO_HOME) {
    fanqi_property_set_boolean(object, pspec, &priv->can_go_home, g_value_get_boolean(value));
  } else {
    fanqi_property_set_boolean(object, pspec, &priv->can_go_back, g_value_get_boolean(value));
    gtk_widget_action_set_enabled(GTK_WIDGET(object), "page.back", priv->can_go_back);
  }
}

static void
fanqi_page_finalize(GObject *object)
{
  FanqiPagePrivate *priv = fanqi_page_get_instance_private(FANQI_PAGE(object));

  g_free(priv->title);
  g_free(priv->subtitle);

  G_OBJECT_CLASS(fanqi_page_parent_class)->finalize(object);
}

static void
fanqi_page_class_init(FanqiPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = fanqi_page_get_property;
  object_class->set_property = fanqi_page_set_property;
  object_class->finalize = fanqi_page_finalize;
  widget_class->realize = fanqi_page_realize;
  widget_class->unrealize = fanqi_page_unrealize;
  widget_class->grab_focus = fanqi_page_grab_focus;

  props[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, "", FANQI_PARAM_READWRITE);
  props[PROP_SUBTITLE] = g_param_spec_string("subtitle", NULL, NULL, "", FANQI_PARAM_READWRITE);
  props[PROP_CAN_GO_BACK] =
      g_param_spec_boolean("can-go-back", NULL, NULL, TRUE, FANQI_PARAM_READWRITE);
  props[PROP_CAN_GO_HOME] =
      g_param_spec_boolean("can-go-home", NULL, NULL, TRUE, FANQI_PARAM_READWRITE);
  props[PROP_NARROW] = g_param_spec_boolean("narrow", NULL, NULL, FALSE, FANQI_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, props);

  gtk_widget_class_install_action(widget_class, "page.back", NULL, on_back);
  /* A FanqiBoardPane supplies this action. */
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_t, 0, "board.turn", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "page.back", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "page.back", NULL);

  g_type_ensure(FANQI_TYPE_ICON_BUTTON);
  g_type_ensure(FANQI_TYPE_MESSAGE_PANEL);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-page.ui");
  gtk_widget_class_bind_template_child_private(widget_class, FanqiPage, header_bar);
}

static void
fanqi_page_init(FanqiPage *self)
{
  FanqiPagePrivate *priv = fanqi_page_get_instance_private(self);

  priv->title = g_strdup("");
  priv->subtitle = g_strdup("");
  priv->can_go_back = TRUE;
  priv->can_go_home = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
fanqi_page_set_title(FanqiPage *self, const char *title, const char *subtitle)
{
  g_object_set(self, "title", title, "subtitle", subtitle, NULL);
}

void
fanqi_page_open(FanqiPage *self, FanqiPage *next)
{
  g_autoptr(FanqiPage) owned = g_object_ref_sink(next);

  if (fanqi_page_stack_of(self))
    fanqi_page_stack_push(fanqi_page_stack_of(self), GTK_WIDGET(owned));
}

void
fanqi_page_close(FanqiPage *self)
{
  if (fanqi_page_stack_of(self))
    fanqi_page_stack_close(fanqi_page_stack_of(self), GTK_WIDGET(self));
}

void
fanqi_page_play(FanqiPage *self, FanqiGame *game)
{
  if (fanqi_page_stack_of(self))
    g_signal_emit_by_name(fanqi_page_stack_of(self), "play", game);
}

void
fanqi_page_play_from(FanqiPage *self, FanqiState *state)
{
  if (fanqi_page_stack_of(self))
    g_signal_emit_by_name(fanqi_page_stack_of(self), "play-from", state);
}

gboolean
fanqi_page_ask_for_help(FanqiPage *self, FanqiGame *game, FanqiState *state)
{
  gboolean refused = FALSE;

  if (fanqi_page_stack_of(self))
    g_signal_emit_by_name(fanqi_page_stack_of(self), "help-asked", game, state, &refused);
  return !refused;
}
