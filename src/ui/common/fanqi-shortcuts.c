/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-shortcuts.h"

#define GROUP_QUARK g_quark_from_static_string("fanqi-shortcut-group")

static void
bind_keys(GtkWidgetClass *widget_class, const FanqiShortcut *entry)
{
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  g_autoptr(GtkShortcut) shortcut = NULL;

  g_action_parse_detailed_name(entry->action, &name, &target, NULL);
  shortcut =
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(entry->keys), gtk_named_action_new(name));
  gtk_shortcut_set_arguments(shortcut, target);
  gtk_widget_class_add_shortcut(widget_class, shortcut);
}

void
fanqi_shortcuts_install(GtkWidgetClass *widget_class, const char *title,
                        const FanqiShortcut *shortcuts, gsize n_shortcuts)
{
  FanqiShortcutGroup group = { title, shortcuts, n_shortcuts };

  for (gsize i = 0; i < n_shortcuts; i++)
    if (shortcuts[i].action)
      bind_keys(widget_class, &shortcuts[i]);
  g_type_set_qdata(G_TYPE_FROM_CLASS(widget_class), GROUP_QUARK, g_memdup2(&group, sizeof group));
}

const FanqiShortcutGroup *
fanqi_shortcuts_get_group(GType type)
{
  g_type_class_unref(g_type_class_ref(type));
  return g_type_get_qdata(type, GROUP_QUARK);
}
