/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-settings.h"

/* The most that the keys for a turn's seconds can hold. */
#define MAX_TURN_SECONDS 60

const FanqiVariant *
fanqi_settings_get_variant(GSettings *settings)
{
  g_autofree char *id = g_settings_get_string(settings, "variant");
  const FanqiVariant *variant = fanqi_variant_find(id);

  return variant ? variant : fanqi_variant_get_default();
}

static gboolean
is_same_game(const FanqiVariant *variant, const FanqiVariant *other)
{
  return variant && fanqi_variant_get_game(variant) == fanqi_variant_get_game(other);
}

void
fanqi_settings_set_variant(GSettings *settings, const FanqiVariant *variant)
{
  g_auto(GStrv) old_ids = g_settings_get_strv(settings, "rules");
  g_autoptr(GPtrArray) ids = g_ptr_array_new();

  g_ptr_array_add(ids, (char *)fanqi_variant_get_id(variant));
  for (char **id = old_ids; *id; id++)
    if (!is_same_game(fanqi_variant_find(*id), variant))
      g_ptr_array_add(ids, *id);
  g_ptr_array_add(ids, NULL);
  g_settings_set_strv(settings, "rules", (const char *const *)ids->pdata);
  g_settings_set_string(settings, "variant", fanqi_variant_get_id(variant));
}

const FanqiVariant *
fanqi_settings_get_rules(GSettings *settings, const FanqiVariant *variant)
{
  g_auto(GStrv) ids = g_settings_get_strv(settings, "rules");

  if (is_same_game(fanqi_settings_get_variant(settings), variant))
    return fanqi_settings_get_variant(settings);
  for (char **id = ids; *id; id++)
    if (is_same_game(fanqi_variant_find(*id), variant))
      return fanqi_variant_find(*id);
  return fanqi_variant_get_standard(variant);
}

static const char *
get_turn_key(const FanqiVariant *variant)
{
  return fanqi_variant_has_rule(variant, FANQI_RULE_PASSING) ? "turn-seconds"
                                                             : "strict-turn-seconds";
}

static const char *
get_game_key(const FanqiVariant *variant)
{
  return fanqi_variant_has_rule(variant, FANQI_RULE_PASSING) ? "game-clock" : "strict-game-clock";
}

/* The seconds for a turn come first, so that setting them alone always takes effect. */
FanqiTimeControl
fanqi_settings_get_clock(GSettings *settings, const FanqiVariant *variant)
{
  g_autofree char *text = g_settings_get_string(settings, get_game_key(variant));
  FanqiTimeControl clock =
      fanqi_time_control_per_turn(g_settings_get_int(settings, get_turn_key(variant)));

  if (clock.kind == FANQI_TIME_NONE)
    fanqi_time_control_parse(text, &clock, NULL);
  return clock;
}

void
fanqi_settings_set_clock(GSettings *settings, const FanqiVariant *variant, FanqiTimeControl clock)
{
  gboolean fits_turn_key = clock.kind != FANQI_TIME_PER_GAME && clock.seconds <= MAX_TURN_SECONDS;
  g_autofree char *text = fits_turn_key ? g_strdup("") : fanqi_time_control_to_string(clock);

  g_settings_set_string(settings, get_game_key(variant), text);
  g_settings_set_int(settings, get_turn_key(variant), fits_turn_key ? clock.seconds : 0);
}

gboolean
fanqi_settings_is_clock_key(const char *key, const FanqiVariant *variant)
{
  return g_str_equal(key, get_turn_key(variant)) || g_str_equal(key, get_game_key(variant));
}
