/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-figure-card.h"

#include "fanqi-widgets.h"

enum {
  PROP_TITLE = 1,
  PROP_FIGURE,
  PROP_MARGIN,
  PROP_DETAIL,
  N_PROPS,
};

struct _FanqiFigureCard {
  GtkBox parent_instance;

  char *texts[N_PROPS];
};

G_DEFINE_FINAL_TYPE(FanqiFigureCard, fanqi_figure_card, GTK_TYPE_BOX)

static void
fanqi_figure_card_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string(value, FANQI_FIGURE_CARD(object)->texts[id]);
}

static void
fanqi_figure_card_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiFigureCard *self = FANQI_FIGURE_CARD(object);
  g_autoptr(GString) spoken = g_string_new(NULL);

  fanqi_property_set_string(self, pspec, &self->texts[id], g_value_get_string(value));
  for (int i = PROP_TITLE; i < N_PROPS; i++) {
    if (*self->texts[i])
      g_string_append_printf(spoken, "%s%s", spoken->len > 0 ? "\n" : "", self->texts[i]);
  }
  fanqi_widget_set_label(GTK_WIDGET(self), spoken->str);
}

static gboolean
has_text(FanqiFigureCard *self, const char *text)
{
  return text && *text;
}

static void
fanqi_figure_card_finalize(GObject *object)
{
  for (int i = PROP_TITLE; i < N_PROPS; i++)
    g_free(FANQI_FIGURE_CARD(object)->texts[i]);

  G_OBJECT_CLASS(fanqi_figure_card_parent_class)->finalize(object);
}

static void
fanqi_figure_card_class_init(FanqiFigureCardClass *klass)
{
  static const char *const names[N_PROPS] = { NULL, "title", "figure", "margin", "detail" };
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = fanqi_figure_card_get_property;
  object_class->set_property = fanqi_figure_card_set_property;
  object_class->finalize = fanqi_figure_card_finalize;
  for (int i = PROP_TITLE; i < N_PROPS; i++)
    g_object_class_install_property(
        object_class, i, g_param_spec_string(names[i], NULL, NULL, "", FANQI_PARAM_READWRITE));

  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-figure-card.ui");
  gtk_widget_class_bind_template_callback(widget_class, has_text);
}

static void
fanqi_figure_card_init(FanqiFigureCard *self)
{
  for (int i = PROP_TITLE; i < N_PROPS; i++)
    self->texts[i] = g_strdup("");
  gtk_widget_init_template(GTK_WIDGET(self));
}
