/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-engine-error.h"

#include "fanqi-rule-words.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK(fanqi - engine - error - quark, fanqi_engine_error)

GError *
fanqi_engine_error_new_silent(const char *name)
{
  return g_error_new(FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_SILENT,
                     /* Translators: %s is the name of a computer opponent. */
                     _("%s did not answer in time"), name);
}

GError *
fanqi_engine_error_new_start(const char *name, const char *cause)
{
  return g_error_new(FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_START,
                     /* Translators: the name of a computer opponent, then the cause. */
                     _("%s could not start: %s"), name, cause);
}

GError *
fanqi_engine_error_new_game(const char *name, const FanqiVariant *variant)
{
  g_autofree char *rules = fanqi_words_rules(variant);

  return g_error_new(FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_GAME,
                     /* Translators: "Greedy does not play Banqi". */
                     _("%s does not play %s"), name, rules);
}
