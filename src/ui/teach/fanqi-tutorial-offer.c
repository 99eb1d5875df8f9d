/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-tutorial-offer.h"

#include "fanqi-exercise-page.h"
#include "fanqi-rule-words.h"
#include "fanqi-services.h"
#include "fanqi-toast.h"
#include "fanqi-tutorial.h"

#include <glib/gi18n.h>

#define KEY "known-games"

typedef struct {
  FanqiPage *page; /* A weak pointer. */
  const FanqiVariant *variant;
  gboolean knows_game;
} Offer;

static gboolean
is_known(const FanqiVariant *variant)
{
  g_auto(GStrv) ids = g_settings_get_strv(fanqi_services_get()->settings, KEY);

  return g_strv_contains((const char *const *)ids, fanqi_variant_get_id(variant)) ||
         fanqi_ratings_get(fanqi_services_get()->ratings, variant).n_games > 0;
}

void
fanqi_tutorial_stop_offering(const FanqiVariant *variant)
{
  g_auto(GStrv) old_ids = g_settings_get_strv(fanqi_services_get()->settings, KEY);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_auto(GStrv) ids = NULL;

  if (is_known(variant))
    return;
  g_strv_builder_addv(builder, (const char **)old_ids);
  g_strv_builder_add(builder, fanqi_variant_get_id(variant));
  ids = g_strv_builder_end(builder);
  g_settings_set_strv(fanqi_services_get()->settings, KEY, (const char *const *)ids);
}

FanqiPage *
fanqi_tutorial_page_new(const FanqiVariant *variant, gboolean knows_game)
{
  FanqiSeries *lessons = knows_game ? fanqi_tutorial_new_for_options(variant) : NULL;

  fanqi_tutorial_stop_offering(variant);
  return fanqi_exercise_page_new(lessons ? lessons : fanqi_tutorial_new(variant));
}

static void
on_answered(gboolean pressed, gpointer data)
{
  g_autofree Offer *offer = data;

  if (pressed && offer->page)
    fanqi_page_open(offer->page, fanqi_tutorial_page_new(offer->variant, offer->knows_game));
  g_clear_weak_pointer(&offer->page);
}

void
fanqi_tutorial_offer(FanqiPage *page, const FanqiVariant *variant)
{
  const FanqiVariant *game = fanqi_variant_get_standard(variant);
  g_autofree char *text = NULL;
  Offer *offer;

  if (!fanqi_variant_is_preset(variant) || is_known(variant))
    return;

  offer = g_new0(Offer, 1);
  g_set_weak_pointer(&offer->page, page);
  offer->variant = variant;
  offer->knows_game = is_known(game);
  /* Translators: %s is a game or its rules, such as "Banqi" or "Chain and Blind". */
  text = g_strdup_printf(_("New to %s?"),
                         variant == game ? fanqi_words_variant(game) : fanqi_words_preset(variant));
  fanqi_tutorial_stop_offering(variant);
  fanqi_toast_offer(GTK_WIDGET(page), text, _("Start the Tutorial"), on_answered, offer);
}
