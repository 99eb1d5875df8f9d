/* SPDX-License-Identifier: GPL-3.0-or-later */

/* G_MESSAGES_DEBUG=Hand lists what it does. */
#define G_LOG_DOMAIN "Hand"

#include "hand.h"

#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

static Display *
get_display(void)
{
  return gdk_x11_display_get_xdisplay(gdk_display_get_default());
}

static void
deliver(void)
{
  XSync(get_display(), False);
  for (int i = 0; i < 50 && g_main_context_iteration(NULL, FALSE); i++)
    continue;
}

void
hand_move(GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native(widget);
  graphene_rect_t bounds;
  double left, top;
  int screen_x, screen_y;
  Window child;

  if (!gtk_widget_compute_bounds(widget, GTK_WIDGET(native), &bounds))
    return;
  g_debug("To %.2f, %.2f of %s", x, y, G_OBJECT_TYPE_NAME(widget));
  gtk_native_get_surface_transform(native, &left, &top);
  XTranslateCoordinates(
      get_display(), gdk_x11_surface_get_xid(gtk_native_get_surface(native)),
      DefaultRootWindow(get_display()), (int)(left + bounds.origin.x + x * bounds.size.width),
      (int)(top + bounds.origin.y + y * bounds.size.height), &screen_x, &screen_y, &child);
  XTestFakeMotionEvent(get_display(), -1, screen_x, screen_y, CurrentTime);
  deliver();
}

void
hand_set_button(int button, gboolean down)
{
  g_debug("Button %d %s", button, down ? "down" : "up");
  XTestFakeButtonEvent(get_display(), button, down, CurrentTime);
  deliver();
}

void
hand_click(GtkWidget *widget)
{
  hand_move(widget, 0.5, 0.5);
  hand_set_button(1, TRUE);
  hand_set_button(1, FALSE);
}

static void
set_key(KeySym key, gboolean down)
{
  XTestFakeKeyEvent(get_display(), XKeysymToKeycode(get_display(), key), down, CurrentTime);
}

static void
set_modifiers(GdkModifierType modifiers, gboolean down)
{
  if (modifiers & GDK_CONTROL_MASK)
    set_key(GDK_KEY_Control_L, down);
  if (modifiers & GDK_SHIFT_MASK)
    set_key(GDK_KEY_Shift_L, down);
  if (modifiers & GDK_ALT_MASK)
    set_key(GDK_KEY_Alt_L, down);
}

void
hand_type(const char *accelerator)
{
  GdkModifierType modifiers;
  guint key;

  g_debug("Key %s", accelerator);
  g_assert_true(gtk_accelerator_parse(accelerator, &key, &modifiers));
  set_modifiers(modifiers, TRUE);
  set_key(key, TRUE);
  set_key(key, FALSE);
  set_modifiers(modifiers, FALSE);
  deliver();
}

void
hand_centre(GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
  Screen *screen = DefaultScreenOfDisplay(get_display());

  XMoveWindow(get_display(), gdk_x11_surface_get_xid(surface),
              (WidthOfScreen(screen) - gdk_surface_get_width(surface)) / 2,
              (HeightOfScreen(screen) - gdk_surface_get_height(surface)) / 2);
}

void
hand_focus(GtkWindow *window)
{
  GdkDisplay *display = gdk_display_get_default();

  if (gtk_window_is_active(window) || !gtk_widget_get_mapped(GTK_WIDGET(window)))
    return;
  /* The server refuses a window that it has not yet mapped. */
  gdk_x11_display_error_trap_push(display);
  XSetInputFocus(get_display(), gdk_x11_surface_get_xid(gtk_native_get_surface(GTK_NATIVE(window))),
                 RevertToPointerRoot, CurrentTime);
  gdk_x11_display_error_trap_pop_ignored(display);
  deliver();
}

gboolean
hand_is_control(GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget));

  if (!gtk_widget_is_sensitive(widget) || !gtk_widget_get_can_target(widget))
    return FALSE;
  if (GTK_IS_LIST_BOX_ROW(widget))
    return gtk_list_box_row_get_activatable(GTK_LIST_BOX_ROW(widget));
  return GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_SWITCH(widget) ||
         GTK_IS_EXPANDER(widget) || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM ||
         role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX ||
         role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO;
}
