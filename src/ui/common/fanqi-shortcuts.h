/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A class lists its keys once. That both binds them and puts them on the Keyboard Shortcuts page.
 */

#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *title;  /* Marked with N_(); NULL to leave it off the page. */
  const char *keys;   /* Such as "<Control>r", or "Left|<Control>z" for either. */
  const char *action; /* Such as "win.show-page::rules"; NULL if the widget handles the keys. */
} FanqiShortcut;

typedef struct {
  const char *title;
  const FanqiShortcut *shortcuts;
  gsize n_shortcuts;
} FanqiShortcutGroup;

/* Call it in class_init, with static arguments. @title is marked with N_(). */
void fanqi_shortcuts_install(GtkWidgetClass *widget_class, const char *title,
                             const FanqiShortcut *shortcuts, gsize n_shortcuts);

/* NULL if the class of @type installs none. */
const FanqiShortcutGroup *fanqi_shortcuts_get_group(GType type);
