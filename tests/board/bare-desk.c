/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bare-desk.h"

#include "fanqi-services.h"

#include <adwaita.h>
#include <gdk/x11/gdkx.h>

static GtkWindow *window;

int
bare_desk_run(int (*run)(void))
{
  g_autofree char *home = g_build_filename(g_get_user_runtime_dir(), "home", NULL);
  int status;

  g_setenv("XDG_DATA_HOME", home, TRUE);
  g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
  adw_init();
  fanqi_services_start();
  g_settings_set_boolean(fanqi_services_get()->settings, "muted", TRUE);

  status = run();

  g_clear_pointer(&window, gtk_window_destroy);
  fanqi_services_stop();
  return status;
}

void
bare_desk_wait_for_frame(void)
{
  wait_for_frame(window);
}

gulong
bare_desk_get_window_id(void)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gdk_x11_surface_get_xid(gtk_native_get_surface(GTK_NATIVE(window)));
  G_GNUC_END_IGNORE_DEPRECATIONS
}

static void
deliver_events(void)
{
  gdk_display_sync(gdk_display_get_default());
  while (g_main_context_iteration(NULL, FALSE))
    continue;
}

void
bare_desk_send(const char *format, ...)
{
  g_autofree char *words = NULL, *command = NULL;
  va_list arguments;
  int status;

  va_start(arguments, format);
  words = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  command = g_strconcat("xdotool ", words, NULL);
  g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, &status, NULL));
  g_assert_cmpint(status, ==, 0);
  deliver_events();
}

GtkWindow *
bare_desk_show(GtkWidget *content, int width, int height)
{
  g_clear_pointer(&window, gtk_window_destroy);
  window = g_object_new(ADW_TYPE_WINDOW, "content", content, "decorated", FALSE, "default-width",
                        width, "default-height", height, NULL);
  gtk_window_present(window);
  WAIT_UNTIL(gtk_widget_get_width(content) > 0);
  bare_desk_wait_for_frame();
  bare_desk_send("windowfocus --sync %lu", bare_desk_get_window_id());
  return window;
}

void
bare_desk_point_at(GtkWidget *widget)
{
  graphene_rect_t box;

  g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(window), &box));
  bare_desk_send("mousemove --window %lu %d %d", bare_desk_get_window_id(),
                 (int)(box.origin.x + box.size.width / 2),
                 (int)(box.origin.y + box.size.height / 2));
  /* GTK holds a motion back until the next frame. */
  bare_desk_wait_for_frame();
  deliver_events();
}

GtkWidget *
bare_desk_get_point(FanqiBoardView *view, const char *name)
{
  GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(view));
  const FanqiVariant *variant;
  FanqiAction flip;
  int n_columns, rows_above;

  g_object_get(view, "variant", &variant, NULL);
  g_assert_true(fanqi_variant_parse_action(variant, name, &flip, NULL));
  n_columns = fanqi_variant_get_n_columns(variant);
  rows_above = fanqi_variant_get_n_rows(variant) - 1 - flip.origin / n_columns;

  /* The buttons are in reading order. */
  for (int i = 0; i < rows_above * n_columns + flip.origin % n_columns; i++)
    button = gtk_widget_get_next_sibling(button);
  return button;
}
