/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The least that a libadwaita program can do, to show how much of a launch is the toolkit's. */

#include <adwaita.h>

static void
on_activate(GtkApplication *application)
{
  gtk_window_present(g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                  "content", adw_header_bar_new(), "default-width", 1000,
                                  "default-height", 700, NULL));
}

int
main(int argc, char **argv)
{
  g_autoptr(AdwApplication) application = adw_application_new(NULL, G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
  return g_application_run(G_APPLICATION(application), argc, argv);
}
