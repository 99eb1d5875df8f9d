/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-puzzle-words.h"

#include <glib/gi18n.h>

const char *
fanqi_words_puzzle_goal(FanqiPuzzleGoal goal, FanqiColor solver)
{
  gboolean red = solver == FANQI_COLOR_RED;

  if (goal == FANQI_PUZZLE_WIN)
    return red ? _("Red to move and win") : _("Black to move and win");
  if (goal == FANQI_PUZZLE_DRAW)
    return red ? _("Red to move and save the draw") : _("Black to move and save the draw");
  return red ? _("Find the best move for Red") : _("Find the best move for Black");
}

const char *
fanqi_words_puzzle_level(FanqiPuzzle *puzzle)
{
  if (puzzle->rating < FANQI_PUZZLE_MEDIUM_RATING)
    return C_("puzzle", "Easy");
  return puzzle->rating < FANQI_PUZZLE_HARD_RATING ? C_("puzzle", "Medium") : C_("puzzle", "Hard");
}

const char *
fanqi_words_puzzle_check(FanqiPuzzleCheck check)
{
  /* Translators: how the answer to a puzzle is known. */
  return check == FANQI_PUZZLE_PROVED ? _("Proved against every defence")
                                      : _("Confirmed by a deeper search");
}

const char *
fanqi_words_theme(FanqiTheme theme)
{
  static const char *const themes[FANQI_N_THEMES] = {
    /* Translators: one move that threatens two pieces. */
    [FANQI_THEME_FORK] = NC_("puzzle theme", "Fork"),
    /* Translators: a threat to a piece that has no way out. */
    [FANQI_THEME_TRAP] = NC_("puzzle theme", "Trap"),
    [FANQI_THEME_CANNON] = NC_("puzzle theme", "Cannon"),
    [FANQI_THEME_BOMB] = NC_("puzzle theme", "Bomb"),
    [FANQI_THEME_SAFE_FLIP] = NC_("puzzle theme", "Safe flip"),
    /* Translators: the count of quiet turns that ends a game. */
    [FANQI_THEME_COUNT] = NC_("puzzle theme", "The count"),
    [FANQI_THEME_ATTACK] = NC_("puzzle theme", "Attack"),
    [FANQI_THEME_DEFENCE] = NC_("puzzle theme", "Defence"),
    /* Translators: several captures by one piece in one turn. */
    [FANQI_THEME_CHAIN] = NC_("puzzle theme", "Chain"),
    [FANQI_THEME_OWN_MISTAKE] = NC_("puzzle theme", "From your own game"),
  };

  return g_dpgettext2(NULL, "puzzle theme", themes[theme]);
}

char *
fanqi_words_puzzle_themes(FanqiPuzzle *puzzle)
{
  GString *text = g_string_new(NULL);

  for (int theme = 0; theme < FANQI_N_THEMES; theme++)
    if (puzzle->themes & 1U << theme)
      g_string_append_printf(text, "%s%s", text->len > 0 ? " · " : "", fanqi_words_theme(theme));
  return g_string_free(text, FALSE);
}
