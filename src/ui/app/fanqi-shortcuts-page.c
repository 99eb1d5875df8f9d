/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-shortcuts-page.h"

#include "fanqi-shortcuts.h"

#include <glib/gi18n.h>

struct _FanqiShortcutsPage {
  FanqiPage parent_instance;

  AdwPreferencesPage *list;
};

G_DEFINE_FINAL_TYPE(FanqiShortcutsPage, fanqi_shortcuts_page, FANQI_TYPE_PAGE)

static char *
name_keys(const char *keys)
{
  g_auto(GStrv) names = g_strsplit(keys, "|", -1);

  for (char **name = names; *name; name++) {
    GdkModifierType modifiers = 0;
    guint key = 0;

    gtk_accelerator_parse(*name, &key, &modifiers);
    g_free(*name);
    *name = gtk_accelerator_get_label(key, modifiers);
  }
  return g_strjoinv(C_("list separator", ", "), names);
}

/* The keys are the subtitle: that wraps, and a screen reader says it with the row. */
static GtkWidget *
create_row(const FanqiShortcut *shortcut)
{
  g_autofree char *names = name_keys(shortcut->keys);

  return g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _(shortcut->title),
                      "subtitle", names, NULL);
}

static void
add_group(FanqiShortcutsPage *self, const FanqiShortcutGroup *keys)
{
  g_autofree char *title = g_markup_escape_text(_(keys->title), -1);
  AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  for (gsize i = 0; i < keys->n_shortcuts; i++)
    if (keys->shortcuts[i].title)
      adw_preferences_group_add(group, create_row(&keys->shortcuts[i]));
  adw_preferences_page_add(self->list, group);
}

static void
fanqi_shortcuts_page_class_init(FanqiShortcutsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PATH "/fanqi-shortcuts-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiShortcutsPage, list);
}

static void
fanqi_shortcuts_page_init(FanqiShortcutsPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *
fanqi_shortcuts_page_new(const GType *owners, gsize n_owners)
{
  FanqiShortcutsPage *self = g_object_new(FANQI_TYPE_SHORTCUTS_PAGE, NULL);

  for (gsize i = 0; i < n_owners; i++)
    if (fanqi_shortcuts_get_group(owners[i]))
      add_group(self, fanqi_shortcuts_get_group(owners[i]));
  return GTK_WIDGET(self);
}
