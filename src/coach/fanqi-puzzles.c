/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-puzzles.h"

#include "fanqi-puzzle-resources.h"

#include <glib/gi18n.h>

enum {
  FIELD_ID,
  FIELD_LEVEL,
  FIELD_GOAL,
  FIELD_POSITION,
  FIELD_LINE,
  N_FIELDS,
};

static FanqiPuzzleLevel
parse_level(const char *text)
{
  if (g_str_equal(text, "easy"))
    return FANQI_PUZZLE_EASY;
  return g_str_equal(text, "medium") ? FANQI_PUZZLE_MEDIUM : FANQI_PUZZLE_HARD;
}

static gboolean
parse_puzzle(const char *row, FanqiPuzzle *puzzle)
{
  g_auto(GStrv) fields = g_strsplit(row, "\t", -1);
  g_auto(GStrv) line = NULL;

  if (g_strv_length(fields) != N_FIELDS)
    return FALSE;

  puzzle->id = g_intern_string(fields[FIELD_ID]);
  puzzle->level = parse_level(fields[FIELD_LEVEL]);
  puzzle->goal = g_str_equal(fields[FIELD_GOAL], "win") ? FANQI_PUZZLE_WIN : FANQI_PUZZLE_DRAW;
  line = g_strsplit(fields[FIELD_LINE], " ", FANQI_PUZZLE_MAX_LINE);
  for (; line[puzzle->line_length]; puzzle->line_length++)
    if (!fanqi_action_parse(line[puzzle->line_length], &puzzle->line[puzzle->line_length], NULL))
      return FALSE;
  return fanqi_position_parse(fields[FIELD_POSITION], &puzzle->position, NULL);
}

/* Naming the resource, where a look-up by path would do, makes the linker keep it. */
static gpointer
load_puzzles(gpointer unused)
{
  g_autoptr(GBytes) bytes =
      g_resource_lookup_data(fanqi_puzzle_get_resource(), "/puzzles/puzzles.tsv", 0, NULL);
  g_auto(GStrv) rows = g_strsplit(g_bytes_get_data(bytes, NULL), "\n", -1);
  GArray *puzzles = g_array_new(FALSE, FALSE, sizeof(FanqiPuzzle));

  for (char **row = rows; *row; row++) {
    FanqiPuzzle puzzle = { 0 };

    if (**row == '#' || **row == '\0')
      continue;
    if (parse_puzzle(*row, &puzzle))
      g_array_append_val(puzzles, puzzle);
    else
      g_critical("Bad puzzle: %s", *row);
  }
  return puzzles;
}

static GArray *
get_puzzles(void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once(&once, load_puzzles, NULL);
}

int
fanqi_puzzles_get_count(void)
{
  return (int)get_puzzles()->len;
}

const FanqiPuzzle *
fanqi_puzzles_get(int index)
{
  g_return_val_if_fail(index >= 0 && index < fanqi_puzzles_get_count(), NULL);

  return &g_array_index(get_puzzles(), FanqiPuzzle, index);
}

const char *
fanqi_words_puzzle_goal(const FanqiPuzzle *puzzle)
{
  gboolean red = fanqi_position_get_turn(&puzzle->position) == FANQI_COLOR_RED;

  if (puzzle->goal == FANQI_PUZZLE_WIN)
    return red ? _("Red to move and win") : _("Black to move and win");
  return red ? _("Red to move and save the draw") : _("Black to move and save the draw");
}

const char *
fanqi_words_puzzle_level(FanqiPuzzleLevel level)
{
  if (level == FANQI_PUZZLE_EASY)
    return C_("puzzle", "Easy");
  return level == FANQI_PUZZLE_MEDIUM ? C_("puzzle", "Medium") : C_("puzzle", "Hard");
}
