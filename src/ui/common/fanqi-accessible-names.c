/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-accessible-names.h"

#include <gtk/gtk.h>

/* Only GTK's testing calls can tell whether a label is set. */
static gboolean
has_label(GtkAccessible *accessible)
{
  return gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL) ||
         gtk_test_accessible_has_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static void
hide_type_name(gpointer accessible)
{
  if (has_label(accessible))
    return;
  /* A button's image may be part of its name, to which an empty label would add a space. */
  if (GTK_IS_IMAGE(accessible))
    gtk_accessible_update_state(accessible, GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  else if (!GTK_IS_BUTTON(accessible))
    gtk_accessible_update_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
}

static gboolean
on_map(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object(values);
  GtkWidget *parent = gtk_widget_get_parent(widget);

  hide_type_name(widget);
  if (GTK_IS_STACK(parent))
    hide_type_name(gtk_stack_get_page(GTK_STACK(parent), widget));
  return TRUE;
}

void
fanqi_hide_type_names(void)
{
  g_autoptr(GTypeClass) widget_class = g_type_class_ref(GTK_TYPE_WIDGET);

  if (gtk_get_minor_version() < 12)
    g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, on_map, NULL, NULL);
}
