/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-message-panel.h"

#include "fanqi-scroller-layout.h"
#include "fanqi-widgets.h"

enum {
  PROP_HEADING = 1,
  PROP_DETAIL,
  PROP_TONE,
  N_PROPS,
};

struct _FanqiMessagePanel {
  AdwBin parent_instance;

  GtkBox *box;
  GtkWidget *heading_label;
  GtkWidget *detail_label;
  char *texts[N_PROPS];
};

static void fanqi_message_panel_buildable_init(GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(FanqiMessagePanel, fanqi_message_panel, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE,
                                                    fanqi_message_panel_buildable_init))

static void
fanqi_message_panel_add_child(GtkBuildable *buildable, GtkBuilder *builder, GObject *child,
                              const char *type)
{
  gtk_box_append(FANQI_MESSAGE_PANEL(buildable)->box, GTK_WIDGET(child));
}

static void
fanqi_message_panel_buildable_init(GtkBuildableIface *iface)
{
  iface->add_child = fanqi_message_panel_add_child;
}

static void
update(FanqiMessagePanel *self)
{
  const char *tone = *self->texts[PROP_TONE] ? self->texts[PROP_TONE] : NULL;
  g_autofree char *text =
      g_strjoin("\n", self->texts[PROP_HEADING], self->texts[PROP_DETAIL], NULL);

  /* The scroller is a stop for the Tab key, where a screen reader says the message. */
  fanqi_widget_set_label(adw_bin_get_child(ADW_BIN(self)), g_strstrip(text));
  gtk_widget_set_css_classes(self->heading_label, (const char *[]){ "heading", tone, NULL });
  gtk_widget_set_visible(self->heading_label, *self->texts[PROP_HEADING] != '\0');
  gtk_widget_set_visible(self->detail_label, *self->texts[PROP_DETAIL] != '\0');
}

static void
fanqi_message_panel_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string(value, FANQI_MESSAGE_PANEL(object)->texts[id]);
}

static void
fanqi_message_panel_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiMessagePanel *self = FANQI_MESSAGE_PANEL(object);

  if (fanqi_property_set_string(object, pspec, &self->texts[id], g_value_get_string(value)))
    update(self);
}

static void
fanqi_message_panel_finalize(GObject *object)
{
  for (int id = PROP_HEADING; id < N_PROPS; id++)
    g_free(FANQI_MESSAGE_PANEL(object)->texts[id]);

  G_OBJECT_CLASS(fanqi_message_panel_parent_class)->finalize(object);
}

static void
fanqi_message_panel_class_init(FanqiMessagePanelClass *klass)
{
  static const char *const names[N_PROPS] = { NULL, "heading", "detail", "tone" };
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = fanqi_message_panel_get_property;
  object_class->set_property = fanqi_message_panel_set_property;
  object_class->finalize = fanqi_message_panel_finalize;
  for (int id = PROP_HEADING; id < N_PROPS; id++)
    g_object_class_install_property(
        object_class, id, g_param_spec_string(names[id], NULL, NULL, "", FANQI_PARAM_READWRITE));

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PATH "/fanqi-message-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiMessagePanel, box);
  gtk_widget_class_bind_template_child(widget_class, FanqiMessagePanel, heading_label);
  gtk_widget_class_bind_template_child(widget_class, FanqiMessagePanel, detail_label);
}

static void
fanqi_message_panel_init(FanqiMessagePanel *self)
{
  for (int id = PROP_HEADING; id < N_PROPS; id++)
    self->texts[id] = g_strdup("");
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_layout_manager(GTK_WIDGET(self), fanqi_scroller_layout_new());
  update(self);
}

void
fanqi_message_panel_set(FanqiMessagePanel *self, const char *heading, const char *detail,
                        const char *tone)
{
  g_object_set(self, "heading", heading, "detail", detail, "tone", tone, NULL);
}
