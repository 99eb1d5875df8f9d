/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-variant-switch.h"

#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

struct _FanqiVariantSwitch {
  GtkBox parent_instance;

  char *variant;
};

G_DEFINE_FINAL_TYPE(FanqiVariantSwitch, fanqi_variant_switch, GTK_TYPE_BOX)

enum {
  PROP_VARIANT = 1,
  PROP_OFFERS_ALL,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static void
fanqi_variant_switch_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VARIANT)
    g_value_set_string(value, FANQI_VARIANT_SWITCH(object)->variant);
  else
    g_value_set_boolean(value,
                        gtk_widget_get_visible(gtk_widget_get_first_child(GTK_WIDGET(object))));
}

static void
fanqi_variant_switch_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const FanqiVariant *variant;

  if (id == PROP_OFFERS_ALL) {
    gtk_widget_set_visible(gtk_widget_get_first_child(GTK_WIDGET(object)),
                           g_value_get_boolean(value));
    return;
  }
  variant = fanqi_variant_find(g_value_get_string(value));
  fanqi_property_set_string(object, pspec, &FANQI_VARIANT_SWITCH(object)->variant,
                            variant ? fanqi_variant_get_id(fanqi_variant_get_standard(variant))
                                    : "");
}

static void
fanqi_variant_switch_finalize(GObject *object)
{
  g_free(FANQI_VARIANT_SWITCH(object)->variant);

  G_OBJECT_CLASS(fanqi_variant_switch_parent_class)->finalize(object);
}

static void
fanqi_variant_switch_class_init(FanqiVariantSwitchClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = fanqi_variant_switch_get_property;
  object_class->set_property = fanqi_variant_switch_set_property;
  object_class->finalize = fanqi_variant_switch_finalize;

  props[PROP_VARIANT] = g_param_spec_string("variant", NULL, NULL, "", FANQI_PARAM_READWRITE);
  props[PROP_OFFERS_ALL] = g_param_spec_boolean("offers-all", NULL, NULL, TRUE,
                                                G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties(object_class, N_PROPS, props);
  gtk_widget_class_install_property_action(GTK_WIDGET_CLASS(klass), "switch.variant", "variant");
}

static void
add_button(FanqiVariantSwitch *self, const char *id, const char *name)
{
  GtkWidget *button = gtk_toggle_button_new_with_label(name);

  gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), PANGO_ELLIPSIZE_END);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", id);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "switch.variant");
  gtk_box_append(GTK_BOX(self), button);
}

static void
fanqi_variant_switch_init(FanqiVariantSwitch *self)
{
  self->variant = g_strdup("");
  gtk_widget_set_halign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
  gtk_widget_add_css_class(GTK_WIDGET(self), "linked");
  gtk_widget_add_css_class(GTK_WIDGET(self), "variant-switch");

  /* Translators: shows the stored games of every kind, beside "Pocket", "Banqi" and "Junqi". */
  add_button(self, "", C_("games", "All"));
  for (int i = 0; fanqi_variant_get_nth(i); i++) {
    const FanqiVariant *variant = fanqi_variant_get_nth(i);

    add_button(self, fanqi_variant_get_id(variant), fanqi_words_variant(variant));
  }
}

const FanqiVariant *
fanqi_variant_switch_get_variant(FanqiVariantSwitch *self)
{
  return fanqi_variant_find(self->variant);
}
