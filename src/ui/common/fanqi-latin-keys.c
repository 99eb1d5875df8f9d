/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-latin-keys.h"

#include <gtk/gtk.h>
#include <string.h>

/* The rows of a US keyboard, by the key codes that X11 and Wayland share. */
static const struct {
  guint first_code;
  const char *characters;
} rows[] = { { 24, "qwertyuiop[]" }, { 38, "asdfghjkl;'" }, { 52, "zxcvbnm,./" } };

/* 0 for a key outside the rows. These key values are their characters' codes. */
static guint
get_latin_key(guint code)
{
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
    if (code >= rows[i].first_code && code - rows[i].first_code < strlen(rows[i].characters))
      return (guchar)rows[i].characters[code - rows[i].first_code];
  return 0;
}

static gboolean
matches(GtkShortcutTrigger *trigger, GtkShortcutTrigger *pressed)
{
  if (!GTK_IS_ALTERNATIVE_TRIGGER(trigger))
    return gtk_shortcut_trigger_equal(trigger, pressed);
  return matches(gtk_alternative_trigger_get_first(GTK_ALTERNATIVE_TRIGGER(trigger)), pressed) ||
         matches(gtk_alternative_trigger_get_second(GTK_ALTERNATIVE_TRIGGER(trigger)), pressed);
}

static gboolean
activate_among(GListModel *shortcuts, GtkWidget *widget, GtkShortcutTrigger *pressed)
{
  for (guint i = 0; i < g_list_model_get_n_items(shortcuts); i++) {
    g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(shortcuts, i);

    if (matches(gtk_shortcut_get_trigger(shortcut), pressed) &&
        gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcut),
                                     GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                     gtk_shortcut_get_arguments(shortcut)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
activate_shortcut(GtkWidget *widget, GtkShortcutTrigger *pressed)
{
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);

  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);

    if (GTK_IS_SHORTCUT_CONTROLLER(controller) &&
        activate_among(G_LIST_MODEL(controller), widget, pressed))
      return TRUE;
  }
  return FALSE;
}

/* Runs only for a key that nothing else has handled, so typing is not affected. */
static gboolean
on_key_pressed(GtkWindow *window, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_window_get_focus(window);
  GUnicodeScript script = g_unichar_get_script(gdk_keyval_to_unicode(key));
  g_autoptr(GtkShortcutTrigger) pressed = NULL;

  if (script == G_UNICODE_SCRIPT_COMMON || script == G_UNICODE_SCRIPT_LATIN || !get_latin_key(code))
    return FALSE;

  pressed = gtk_keyval_trigger_new(get_latin_key(code),
                                   modifiers & gtk_accelerator_get_default_mod_mask());
  for (GtkWidget *widget = focus ? focus : GTK_WIDGET(window); widget;
       widget = gtk_widget_get_parent(widget))
    if (activate_shortcut(widget, pressed))
      return TRUE;
  return FALSE;
}

static void
on_windows_changed(GListModel *windows, guint position, guint removed, guint added)
{
  for (guint i = position; i < position + added; i++) {
    g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
    GtkEventController *keys = gtk_event_controller_key_new();

    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), window);
    gtk_widget_add_controller(window, keys);
  }
}

void
fanqi_accept_latin_keys(void)
{
  g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                   NULL);
}
