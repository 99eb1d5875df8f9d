/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-shortcuts-page.h"

#include <glib/gi18n.h>

/* A line without keys starts a group. */
static const struct {
  const char *title;
  const char *keys;
} lines[] = {
  { N_("Board") },
  { N_("Go to a Point"), "Left&Right&Up&Down" },
  { N_("Flip, Select or Move"), "Return" },
  { N_("Deselect"), "Escape" },
  { N_("Hint"), "h" },
  { N_("Speak the State of the Game"), "s" },
  { N_("Game") },
  { N_("New Game"), "<Control>n" },
  { N_("Pause"), "p" },
  { N_("Undo"), "<Control>z" },
  { N_("Redo"), "<Control><Shift>z" },
  { N_("Finish Now"), "<Control>f" },
  { N_("Moves"), "<Control>l" },
  { N_("Review"), "<Control>r" },
  { N_("Moves") },
  { N_("Previous Turn"), "Left" },
  { N_("Next Turn"), "Right" },
  { N_("Go to Start"), "Home" },
  { N_("Go to End"), "End" },
  { N_("Show Best"), "b" },
  { N_("Game File") },
  { N_("Games"), "<Control>g" },
  { N_("Open Game"), "<Control>o" },
  { N_("Save Game"), "<Control>s" },
  { N_("Copy Game"), "<Control>c" },
  { N_("Paste Game"), "<Control>v" },
  { N_("Delete Game"), "Delete" },
  { N_("General") },
  { N_("Mute"), "<Control>m" },
  { N_("Main Menu"), "F10" },
  { N_("How to Play"), "F1" },
  { N_("Preferences"), "<Control>comma" },
  { N_("Keyboard Shortcuts"), "<Control>question" },
  { N_("Quit"), "<Control>q" },
};

static char *
name_keys(const char *keys)
{
  g_auto(GStrv) names = g_strsplit(keys, "&", -1);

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
create_row(const char *title, const char *keys)
{
  g_autofree char *names = name_keys(keys);

  return g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, "subtitle", names,
                      NULL);
}

FanqiPage *
fanqi_shortcuts_page_new(const FanqiServices *services)
{
  FanqiPage *page = g_object_new(FANQI_TYPE_PAGE, NULL);
  AdwPreferencesPage *list = g_object_new(ADW_TYPE_PREFERENCES_PAGE, "vexpand", TRUE, NULL);
  AdwPreferencesGroup *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
    if (lines[i].keys) {
      adw_preferences_group_add(group, create_row(_(lines[i].title), lines[i].keys));
    } else {
      g_autofree char *title = g_markup_escape_text(_(lines[i].title), -1);

      group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
      adw_preferences_page_add(list, group);
    }
  }

  fanqi_page_set_title(page, _("Keyboard Shortcuts"), NULL);
  gtk_box_append(GTK_BOX(page), GTK_WIDGET(list));
  return page;
}
