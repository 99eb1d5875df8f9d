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

static const char *
get_game_id(const FanqiVariant *variant)
{
  return fanqi_variant_get_id(fanqi_variant_get_standard(variant));
}

int
fanqi_look_get_turns(const FanqiVariant *variant)
{
  g_autoptr(GVariant) all = g_settings_get_value(fanqi_services_get()->settings, "board-turns");
  int turns = 0;

  g_variant_lookup(all, get_game_id(variant), "i", &turns);
  return turns & 3;
}

void
fanqi_look_set_turns(const FanqiVariant *variant, int turns)
{
  GVariantBuilder all = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{si}"));

  for (int game = 0; fanqi_variant_get_nth(game); game++) {
    const FanqiVariant *each = fanqi_variant_get_nth(game);

    g_variant_builder_add(&all, "{si}", get_game_id(each),
                          each == fanqi_variant_get_standard(variant) ? turns
                                                                      : fanqi_look_get_turns(each));
  }
  g_settings_set_value(fanqi_services_get()->settings, "board-turns", g_variant_builder_end(&all));
}
