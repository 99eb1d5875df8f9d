/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-current-look.h"

#include "fanqi-services.h"

#include <adwaita.h>

FanqiLook
fanqi_look_get(void)
{
  AdwStyleManager *style = adw_style_manager_get_default();
  g_autofree char *faces = g_settings_get_string(fanqi_services_get()->settings, "piece-faces");
  g_autofree char *theme = g_settings_get_string(fanqi_services_get()->settings, "theme");

  return (FanqiLook){
    .dark = adw_style_manager_get_dark(style),
    .high_contrast = adw_style_manager_get_high_contrast(style),
    .ranks = g_str_equal(faces, "ranks"),
    .theme = fanqi_board_theme_find(theme),
  };
}

void
fanqi_look_watch(GCallback changed, gpointer object)
{
  AdwStyleManager *style = adw_style_manager_get_default();

  g_signal_connect_object(style, "notify::dark", changed, object, G_CONNECT_SWAPPED);
  g_signal_connect_object(style, "notify::high-contrast", changed, object, G_CONNECT_SWAPPED);
  g_signal_connect_object(fanqi_services_get()->settings, "changed::theme", changed, object,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(fanqi_services_get()->settings, "changed::piece-faces", changed, object,
                          G_CONNECT_SWAPPED);
}
