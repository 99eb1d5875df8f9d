/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-tips.h"

#include "fanqi-rule-words.h"

#include <glib/gi18n.h>

static void
add_sentence(GString *text, const char *sentence)
{
  /* Chinese and Japanese put no space after a full stop. */
  if (text->len > 0 && !g_str_has_suffix(text->str, "。"))
    g_string_append_c(text, ' ');
  g_string_append(text, sentence);
}

static const char *
describe_junqi(FanqiState *state, FanqiColor color, GString *detail)
{
  gboolean guarded = fanqi_count_living(state, fanqi_color_get_other(color), FANQI_ROLE_MINE) > 0;
  g_autofree char *mine_takers = fanqi_words_mine_takers(state, color);
  g_autofree char *flag_takers = fanqi_words_flag_takers(state, color);

  if (guarded)
    add_sentence(detail, mine_takers);
  if (!guarded || fanqi_variant_has_option(fanqi_state_get_variant(state),
                                           FANQI_OPTION_WEAKFLAG | FANQI_OPTION_ENGINEERS))
    add_sentence(detail, flag_takers);
  return guarded ? _("Clear the mines, then take the flag")
                 : _("The mines are gone: take the flag");
}

static const char *
describe_banqi(const FanqiVariant *variant, GString *detail)
{
  gboolean by_rank = fanqi_words_uses_ranks();

  add_sentence(detail, by_rank ? _("Pawns take the king. Cannons jump to take.")
                               : _("A pawn (7) takes the king (1). A cannon (6) jumps to take."));
  if (fanqi_variant_has_option(variant, FANQI_OPTION_CHARGE))
    add_sentence(detail, _("A rook charges any rank."));
  if (fanqi_variant_has_option(variant, FANQI_OPTION_DIAGONAL))
    add_sentence(detail, _("A knight takes any rank diagonally."));
  if (fanqi_variant_has_option(variant, FANQI_OPTION_BLIND))
    add_sentence(detail, _("Face-down pieces can be attacked too."));
  return by_rank ? _("A piece takes its own rank or lower")
                 : _("A piece takes its own number or higher");
}

static const char *
describe(FanqiState *state, FanqiColor color, GString *detail)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);

  if (fanqi_state_get_turn(state) == FANQI_COLOR_NONE) {
    add_sentence(detail,
                 fanqi_variant_has_rule(variant, FANQI_RULE_FIRST_FLIP_DECIDES)
                     ? _("Whoever flips first takes that piece’s colour.")
                     : _("Flip the same colour on two of your turns in a row, and it is yours."));
    return _("Flip a piece");
  }
  if (fanqi_state_is_mid_turn(state) && fanqi_state_get_turn(state) == color) {
    add_sentence(detail, _("Done or Enter ends the turn."));
    /* Translators: in a chain of captures (連吃). */
    return _("The same piece may attack again");
  }
  if (fanqi_variant_get_game(variant) == FANQI_GAME_JUNQI)
    return describe_junqi(state, color, detail);
  if (fanqi_variant_get_game(variant) == FANQI_GAME_BANQI)
    return describe_banqi(variant, detail);
  add_sentence(detail, _("Equals and bombs trade. Camps are safe."));
  return _("Smaller numbers capture larger ones");
}

const char *
fanqi_words_tip(FanqiState *state, FanqiColor color, char **detail)
{
  GString *text = g_string_new(NULL);
  const char *heading = describe(state, color, text);

  *detail = g_string_free(text, FALSE);
  return heading;
}
