/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-choice.h"

#define LONGEST_CHOICE 40

static gboolean
choice_from_setting(GValue *selected, GVariant *setting, gpointer choices)
{
  for (guint i = 0; i < g_variant_n_children(choices); i++) {
    g_autoptr(GVariant) choice = g_variant_get_child_value(choices, i);

    if (g_variant_equal(choice, setting)) {
      g_value_set_uint(selected, i);
      return TRUE;
    }
  }
  return FALSE;
}

static GVariant *
choice_to_setting(const GValue *selected, const GVariantType *type, gpointer choices)
{
  guint index = g_value_get_uint(selected);

  return index < g_variant_n_children(choices) ? g_variant_get_child_value(choices, index) : NULL;
}

static void
describe_choice(AdwComboRow *row)
{
  GtkStringObject *choice = adw_combo_row_get_selected_item(row);

  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 choice ? gtk_string_object_get_string(choice) : "", -1);
}

static void
widen_item(GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = gtk_widget_get_first_child(gtk_list_item_get_child(item));

  if (GTK_IS_LABEL(label))
    gtk_label_set_max_width_chars(GTK_LABEL(label), LONGEST_CHOICE);
}

void
fanqi_choice_set_up(AdwComboRow *row)
{
  GtkListItemFactory *factory = g_object_ref(adw_combo_row_get_factory(row));

  /* Setting the factory again remakes the items that the row has already. */
  g_signal_connect_after(factory, "setup", G_CALLBACK(widen_item), NULL);
  adw_combo_row_set_factory(row, NULL);
  adw_combo_row_set_factory(row, factory);
  g_object_unref(factory);

  g_signal_connect(row, "notify::selected-item", G_CALLBACK(describe_choice), NULL);
  describe_choice(row);
}

void
fanqi_choice_bind(AdwComboRow *row, GSettings *settings, const char *key, GVariant *values)
{
  g_settings_bind_with_mapping(settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                               choice_from_setting, choice_to_setting, g_variant_ref_sink(values),
                               (GDestroyNotify)g_variant_unref);
  fanqi_choice_set_up(row);
}
