/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-message-panel.h"

#include "fanqi-scroller-layout.h"
#include "fanqi-widgets.h"

#define NOTICE_MS 3000
#define NOTICE_MS_PER_CHARACTER 40

enum {
  PROP_HEADING = 1,
  PROP_DETAIL,
  PROP_TONE,
  N_PROPS,
};

struct _FanqiMessagePanel {
  AdwBin parent_instance;

  GtkBox *box;
  GtkLabel *heading_label;
  GtkLabel *detail_label;
  char *texts[N_PROPS];
  guint notice_timeout;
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
show(FanqiMessagePanel *self, const char *heading, const char *detail, const char *tone)
{
  g_autofree char *text = g_strjoin("\n", heading, detail, NULL);

  /* The scroller is a stop for the Tab key, where a screen reader says the message. */
  fanqi_widget_set_label(adw_bin_get_child(ADW_BIN(self)), g_strstrip(text));
  g_object_set(self->heading_label, "label", heading, "visible", *heading != '\0', "css-classes",
               (const char *[]){ "heading", *tone ? tone : NULL, NULL }, NULL);
  g_object_set(self->detail_label, "label", detail, "visible", *detail != '\0', NULL);
}

static void
show_message(gpointer data)
{
  FanqiMessagePanel *self = data;

  g_clear_handle_id(&self->notice_timeout, g_source_remove);
  show(self, self->texts[PROP_HEADING], self->texts[PROP_DETAIL], self->texts[PROP_TONE]);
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

  if (fanqi_property_set_string(object, pspec, &self->texts[id], g_value_get_string(value)) &&
      (self->notice_timeout == 0 || *self->texts[PROP_TONE]))
    show_message(self);
}

static void
fanqi_message_panel_dispose(GObject *object)
{
  g_clear_handle_id(&FANQI_MESSAGE_PANEL(object)->notice_timeout, g_source_remove);

  G_OBJECT_CLASS(fanqi_message_panel_parent_class)->dispose(object);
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
  object_class->dispose = fanqi_message_panel_dispose;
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
  show_message(self);
}

void
fanqi_message_panel_set(FanqiMessagePanel *self, const char *heading, const char *detail,
                        const char *tone)
{
  g_object_set(self, "heading", heading, "detail", detail, "tone", tone, NULL);
}

void
fanqi_message_panel_set_least_height(FanqiMessagePanel *self, int height)
{
  g_object_set(adw_bin_get_child(ADW_BIN(self)), "min-content-height", height, NULL);
}

void
fanqi_message_panel_show_notice(FanqiMessagePanel *self, const char *heading, const char *detail)
{
  g_autofree char *text = heading ? g_strconcat(heading, detail, NULL) : NULL;

  show_message(self);
  if (!text)
    return;
  show(self, heading, detail ? detail : "", "warning");
  self->notice_timeout = g_timeout_add_once(
      NOTICE_MS + NOTICE_MS_PER_CHARACTER * g_utf8_strlen(text, -1), show_message, self);
}
