/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A variant as a value: its options, its text, and the presets. */

#include "config.h"

#include "fanqi-private.h"
#include "fanqi-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const struct {
  const char *id;
  FanqiOption needs;
  FanqiOption excludes;
} option_infos[FANQI_N_OPTIONS] = {
  { "chain" },
  { "blind" },
  { "fatal", .needs = FANQI_OPTION_BLIND },
  { "charge" },
  { "diagonal" },
  { "weakflag", .excludes = FANQI_OPTION_ENGINEERS },
  { "engineers", .excludes = FANQI_OPTION_WEAKFLAG },
  { "nochase" },
  { "repeats" },
  { "quiet" },
};

static const char *const presets[] = {
  "pocket",
  "banqi",
  "banqi+chain+blind+nochase",
  "banqi+chain+blind+charge+diagonal+nochase",
  "junqi",
  "junqi+weakflag",
};

/**
 * fanqi_option_get_id:
 * @option: one option
 *
 * Gets the word for an option in a variant's text and in the protocol.
 *
 * Returns: (transfer none): a word such as `chain` or `quiet`
 */
const char *
fanqi_option_get_id(FanqiOption option)
{
  int index = g_bit_nth_lsf(option, -1);

  g_return_val_if_fail(index >= 0 && index < FANQI_N_OPTIONS, "");

  return option_infos[index].id;
}

/**
 * fanqi_option_find:
 * @id: a word, in any letter case
 *
 * The reverse of [func@Option.get_id].
 *
 * Returns: the option, or 0 if there is none
 */
FanqiOption
fanqi_option_find(const char *id)
{
  for (int i = 0; i < FANQI_N_OPTIONS; i++)
    if (g_ascii_strcasecmp(option_infos[i].id, id) == 0)
      return 1 << i;
  return 0;
}

static char *
write_id(const FanqiVariant *standard, FanqiOption options, int quiet_limit)
{
  GString *id = g_string_new(standard->id);

  for (int i = 0; i < FANQI_N_OPTIONS; i++)
    if (options & 1 << i)
      g_string_append_printf(id, "+%s", option_infos[i].id);
  if (options & FANQI_OPTION_QUIET)
    g_string_append_printf(id, "%d", quiet_limit);
  return g_string_free(id, FALSE);
}

/* Gets the one variant that has these rules, which must be valid. */
static const FanqiVariant *
intern(const FanqiVariant *standard, FanqiOption options, int quiet_limit)
{
  static GMutex mutex;
  static GHashTable *variants;
  g_autoptr(GMutexLocker) locker = NULL;
  g_autofree char *id = NULL;
  FanqiVariant *variant;

  options &= ~FANQI_OPTION_QUIET;
  if (quiet_limit != standard->quiet_limit)
    options |= FANQI_OPTION_QUIET;
  if (options == 0)
    return standard;

  id = write_id(standard, options, quiet_limit);
  locker = g_mutex_locker_new(&mutex);
  if (!variants)
    variants = g_hash_table_new(g_str_hash, g_str_equal);
  variant = g_hash_table_lookup(variants, id);
  if (variant)
    return variant;

  variant = g_memdup2(standard, sizeof *standard);
  variant->id = id;
  variant->options = options;
  variant->quiet_limit = quiet_limit;
  if (options & FANQI_OPTION_REPEATS)
    variant->rules &= ~(1U << FANQI_RULE_REPETITION);
  g_hash_table_insert(variants, g_steal_pointer(&id), variant);
  return variant;
}

static const FanqiVariant *
read_game(const char *word, GError **error)
{
  g_autofree char *excerpt = NULL;

  for (int i = 0; i < FANQI_N_GAMES; i++)
    if (g_ascii_strcasecmp(standard_variants[i].id, word) == 0)
      return &standard_variants[i];

  excerpt = fanqi_text_clean(word, FANQI_TEXT_QUOTE);
  g_set_error(error, FANQI_ERROR, FANQI_ERROR_UNKNOWN_RULES,
              /* Translators: keep pocket, banqi and junqi as they are. */
              _("The game “%s” is not pocket, banqi or junqi"), excerpt);
  return NULL;
}

/* Adds @word to @options. @quiet_limit is 0 until a word sets it. */
static gboolean
read_option(const FanqiVariant *standard, const char *word, FanqiOption *options, int *quiet_limit,
            GError **error)
{
  g_autofree char *excerpt = fanqi_text_clean(word, FANQI_TEXT_QUOTE);
  const char *digits = word + strcspn(word, "0123456789");
  g_autofree char *name = g_strndup(word, digits - word);
  FanqiOption option = fanqi_option_find(name);
  guint64 limit;

  if (!option || (*digits && option != FANQI_OPTION_QUIET)) {
    g_set_error(error, FANQI_ERROR, FANQI_ERROR_UNKNOWN_RULES, _("There is no rule option “%s”"),
                excerpt);
    return FALSE;
  }
  if (!(standard->allowed_options & option)) {
    g_set_error(error, FANQI_ERROR, FANQI_ERROR_IMPOSSIBLE,
                /* Translators: "“chain” is not an option of junqi". */
                _("“%s” is not an option of %s"), excerpt, standard->id);
    return FALSE;
  }
  *options |= option;
  if (option != FANQI_OPTION_QUIET)
    return TRUE;

  if (!g_ascii_string_to_unsigned(digits, 10, FANQI_MIN_QUIET_LIMIT, FANQI_MAX_QUIET_LIMIT, &limit,
                                  NULL) ||
      (*quiet_limit && *quiet_limit != (int)limit)) {
    g_set_error(error, FANQI_ERROR, FANQI_ERROR_IMPOSSIBLE,
                /* Translators: keep quiet as it is. */
                _("“%s”: the rules take one quiet limit, from quiet%d to quiet%d"), excerpt,
                FANQI_MIN_QUIET_LIMIT, FANQI_MAX_QUIET_LIMIT);
    return FALSE;
  }
  *quiet_limit = (int)limit;
  return TRUE;
}

static gboolean
check_combination(FanqiOption options, GError **error)
{
  for (int i = 0; i < FANQI_N_OPTIONS; i++) {
    FanqiOption missing = option_infos[i].needs & ~options;
    FanqiOption conflict = option_infos[i].excludes & options;

    if (!(options & 1 << i) || !(missing | conflict))
      continue;
    g_set_error(error, FANQI_ERROR, FANQI_ERROR_IMPOSSIBLE,
                missing ? _("The option “%s” needs “%s”")
                        : _("The options “%s” and “%s” cannot be combined"),
                option_infos[i].id, fanqi_option_get_id(missing | conflict));
    return FALSE;
  }
  return TRUE;
}

/**
 * fanqi_variant_parse:
 * @text: a game and its options in any order and letter case, such as `banqi+chain+quiet40`
 * @error: where to put the cause of a failure
 *
 * Reads and validates a set of rules. [method@Variant.get_id] writes it.
 *
 * Returns: (transfer none): the variant, or %NULL on failure
 */
const FanqiVariant *
fanqi_variant_parse(const char *text, GError **error)
{
  g_auto(GStrv) words = g_strsplit(text, "+", -1);
  const FanqiVariant *standard = read_game(words[0] ? g_strstrip(words[0]) : "", error);
  FanqiOption options = 0;
  int quiet_limit = 0;

  if (!standard)
    return NULL;
  for (char **word = words + 1; *word; word++)
    if (!read_option(standard, g_strstrip(*word), &options, &quiet_limit, error))
      return NULL;
  if (!check_combination(options, error))
    return NULL;
  return intern(standard, options, quiet_limit ? quiet_limit : standard->quiet_limit);
}

/**
 * fanqi_variant_find:
 * @text: (nullable): as for [func@Variant.parse]
 *
 * Reads a set of rules, for a caller that has no use for the error.
 *
 * Returns: (transfer none) (nullable): the variant, if @text is one
 */
const FanqiVariant *
fanqi_variant_find(const char *text)
{
  return text ? fanqi_variant_parse(text, NULL) : NULL;
}

/**
 * fanqi_variant_with_option:
 * @self: a variant
 * @option: one of [method@Variant.get_allowed_options], other than the quiet limit
 * @on: whether it is to apply
 *
 * Switches an option, and with it any other that would make the rules invalid.
 *
 * Returns: (transfer none): the variant
 */
const FanqiVariant *
fanqi_variant_with_option(const FanqiVariant *self, FanqiOption option, gboolean on)
{
  FanqiOption options = on ? self->options | option : self->options & ~option;

  g_return_val_if_fail(self->allowed_options & option, self);

  for (int i = 0; i < FANQI_N_OPTIONS; i++) {
    if (on && option == 1U << i)
      options = (options | option_infos[i].needs) & ~option_infos[i].excludes;
    if (!on && option_infos[i].needs == option)
      options &= ~(1U << i);
  }
  return intern(fanqi_variant_get_standard(self), options, self->quiet_limit);
}

/**
 * fanqi_variant_with_quiet_limit:
 * @self: a variant whose game has that option
 * @limit: from [const@MIN_QUIET_LIMIT] to [const@MAX_QUIET_LIMIT]
 *
 * Changes how many turns may go by with no flip or attack.
 *
 * Returns: (transfer none): the variant
 */
const FanqiVariant *
fanqi_variant_with_quiet_limit(const FanqiVariant *self, int limit)
{
  g_return_val_if_fail(self->allowed_options & FANQI_OPTION_QUIET, self);
  g_return_val_if_fail(limit >= FANQI_MIN_QUIET_LIMIT && limit <= FANQI_MAX_QUIET_LIMIT, self);

  return intern(fanqi_variant_get_standard(self), self->options, limit);
}

/**
 * fanqi_variant_get_options:
 * @self: a variant
 *
 * Gets the options in force.
 *
 * Returns: the options; 0 for the standard rules
 */
FanqiOption
fanqi_variant_get_options(const FanqiVariant *self)
{
  return self->options;
}

/**
 * fanqi_variant_get_allowed_options:
 * @self: a variant
 *
 * Gets the options that the game can take.
 *
 * Returns: the options; 0 for the pocket game
 */
FanqiOption
fanqi_variant_get_allowed_options(const FanqiVariant *self)
{
  return self->allowed_options;
}

/**
 * fanqi_variant_has_option:
 * @self: a variant
 * @option: an option
 *
 * Tells whether an option is in force.
 *
 * Returns: %TRUE if it is
 */
gboolean
fanqi_variant_has_option(const FanqiVariant *self, FanqiOption option)
{
  return (self->options & option) != 0;
}

/**
 * fanqi_variant_get_preset:
 * @index: a number from 0
 *
 * Lists the sets of rules that have a name, game by game, each game's standard rules first.
 *
 * Returns: (transfer none) (nullable): the variant, or %NULL past the last
 */
const FanqiVariant *
fanqi_variant_get_preset(int index)
{
  return index >= 0 && index < (int)G_N_ELEMENTS(presets) ? fanqi_variant_find(presets[index])
                                                          : NULL;
}

/**
 * fanqi_variant_is_preset:
 * @self: a variant
 *
 * Tells whether [func@Variant.get_preset] lists these rules.
 *
 * Returns: %TRUE if it does
 */
gboolean
fanqi_variant_is_preset(const FanqiVariant *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS(presets); i++)
    if (g_str_equal(presets[i], self->id))
      return TRUE;
  return FALSE;
}
