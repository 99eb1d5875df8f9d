/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-rule-words.h"

#include <glib/gi18n.h>

typedef struct {
  const char *title;
  const char *summary;
  const char *chinese;
} OptionWords;

/* In the order of FanqiOption. */
static const OptionWords option_words[FANQI_N_OPTIONS] = {
  { N_("Chain captures"), N_("After a capture, the same piece may attack again in the same turn."),
    "連吃" },
  { N_("Blind captures"),
    N_("Attack a face-down piece: it turns up, and is taken if it is an enemy that you can take."),
    "暗吃" },
  { N_("Fatal blind attacks"),
    N_("A blind attacker is lost if it turns up an enemy that it cannot take."), "暗吃失敗陣亡" },
  { N_("Charging rook"),
    N_("A rook takes any rank along its row or column, across one or more empty squares."),
    "車直衝" },
  { N_("Diagonal knight"), N_("A knight moves one square diagonally, and takes any rank."),
    "馬斜吃" },
  { N_("Smallest takes the flag"),
    N_("Only your weakest living rank may take the flag, and never a bomb."), "最小子扛旗" },
  { N_("Engineers only"),
    N_("Only an engineer takes the flag, and only an engineer or a bomb clears a mine."),
    "工兵挖雷扛旗" },
  { N_("No endless chase"),
    N_("You may not chase a piece with a step that repeats an earlier board."), "禁止長捉" },
  { N_("Repeats allowed"), N_("The same board for the third time is not a draw."), "重複不判和" },
  { N_("Turns to a draw"), N_("The game is drawn after this many turns with no flip or attack."),
    "判和步數" },
};

typedef struct {
  const char *id;
  const char *name;
  const char *chinese;
} PresetWords;

static const PresetWords preset_words[] = {
  { "banqi+chain+blind+nochase", N_("Chain and Blind"), "連棋" },
  { "banqi+chain+blind+charge+diagonal+nochase", N_("Chain, Rook and Knight"), "車衝馬斜" },
  { "junqi+weakflag", N_("Smallest Takes the Flag"), "最小子扛旗" },
};

static const OptionWords *
get_option_words(FanqiOption option)
{
  int index = g_bit_nth_lsf(option, -1);

  g_return_val_if_fail(index >= 0 && index < FANQI_N_OPTIONS, &option_words[0]);

  return &option_words[index];
}

const char *
fanqi_words_option(FanqiOption option)
{
  return _(get_option_words(option)->title);
}

const char *
fanqi_words_option_summary(FanqiOption option)
{
  return _(get_option_words(option)->summary);
}

const char *
fanqi_words_option_chinese(FanqiOption option)
{
  return get_option_words(option)->chinese;
}

static const PresetWords *
find_preset_words(const FanqiVariant *variant)
{
  for (gsize i = 0; i < G_N_ELEMENTS(preset_words); i++)
    if (g_str_equal(preset_words[i].id, fanqi_variant_get_id(variant)))
      return &preset_words[i];
  return NULL;
}

const char *
fanqi_words_preset(const FanqiVariant *variant)
{
  const PresetWords *words = find_preset_words(variant);

  if (fanqi_variant_get_options(variant) == 0)
    return C_("rules", "Standard");
  return words ? _(words->name) : NULL;
}

const char *
fanqi_words_preset_chinese(const FanqiVariant *variant)
{
  const PresetWords *words = find_preset_words(variant);

  return words ? words->chinese : NULL;
}

char *
fanqi_words_options(const FanqiVariant *variant)
{
  int limit = fanqi_variant_get_quiet_limit(variant);
  GString *list;

  if (fanqi_words_preset(variant))
    return g_strdup(fanqi_words_preset(variant));

  list = g_string_new(NULL);
  for (int i = 0; i < FANQI_N_OPTIONS; i++) {
    if (!fanqi_variant_has_option(variant, 1 << i))
      continue;
    if (list->len > 0)
      /* Translators: stands between the names of rule options. */
      g_string_append(list, C_("list of options", ", "));
    if (1 << i == FANQI_OPTION_QUIET)
      g_string_append_printf(list, ngettext("Draw after %d turn", "Draw after %d turns", limit),
                             limit);
    else
      g_string_append(list, fanqi_words_option(1 << i));
  }
  return g_string_free(list, FALSE);
}

char *
fanqi_words_rules(const FanqiVariant *variant)
{
  g_autofree char *options = NULL;

  if (fanqi_variant_get_options(variant) == 0)
    return g_strdup(fanqi_words_variant(variant));

  options = fanqi_words_options(variant);
  /* Translators: a game and its rules, as in "Banqi: Chain and Blind". */
  return g_strdup_printf(C_("rules", "%s: %s"), fanqi_words_variant(variant), options);
}

int
fanqi_count_living(FanqiState *state, FanqiColor color, FanqiRole role)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);

  for (int number = 1; number <= fanqi_variant_get_n_kinds(variant); number++) {
    FanqiPiece piece = fanqi_variant_get_piece(variant, color, number);

    if (fanqi_piece_get_role(piece) == role)
      return fanqi_state_count_living(state, piece);
  }
  return 0;
}

char *
fanqi_words_mine_takers(FanqiState *state, FanqiColor color)
{
  FanqiPiece taker = fanqi_state_get_mine_taker(state, color);
  gboolean bomb = fanqi_count_living(state, color, FANQI_ROLE_BOMB) > 0;
  g_autofree char *name = NULL;

  if (taker == FANQI_EMPTY)
    /* Translators: %s is "Red" or "Black". */
    return g_strdup_printf(bomb ? _("%s can now clear a mine only with a bomb.")
                                : _("%s has no piece left that can clear a mine."),
                           fanqi_words_color(color));

  name = fanqi_words_piece(taker);
  if (fanqi_piece_get_role(taker) == FANQI_ROLE_ENGINEER)
    /* Translators: %s is "Red engineer". */
    return g_strdup_printf(
        bomb ? _("A %s or a bomb can clear a mine.") : _("Only a %s can clear a mine."), name);
  /* Translators: %s is a piece, such as "Red 8". */
  return g_strdup_printf(bomb ? _("With no engineer left, %s or a bomb can be traded for a mine.")
                              : _("With no engineer left, %s can be traded for a mine."),
                         name);
}

char *
fanqi_words_flag_takers(FanqiState *state, FanqiColor color)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);

  if (!fanqi_variant_has_option(variant, FANQI_OPTION_WEAKFLAG | FANQI_OPTION_ENGINEERS))
    return g_strdup(_("Any piece that moves can take the flag."));

  for (int number = 1; number <= fanqi_variant_get_n_kinds(variant); number++) {
    FanqiPiece piece = fanqi_variant_get_piece(variant, color, number);

    if (fanqi_state_may_take_flag(state, piece)) {
      g_autofree char *name = fanqi_words_piece(piece);

      /* Translators: %s is a piece, such as "Red 8". */
      return g_strdup_printf(_("Only %s can take the flag."), name);
    }
  }
  /* Translators: %s is "Red" or "Black". */
  return g_strdup_printf(_("%s has no piece left that can take the flag."),
                         fanqi_words_color(color));
}
