/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-rating-log.h"

#include "fanqi-disk.h"

#include <math.h>
#include <string.h>

/* Scores are written as whole thousandths. */
#define SCORE_UNIT 1000

enum {
  COLUMN_ID,
  COLUMN_DATE,
  COLUMN_RULES,
  COLUMN_OPPONENT,
  COLUMN_FIRST_GUESS,
  COLUMN_TURNS,
  COLUMN_VALUE, /* The score, or the position that Master is to judge. */
  COLUMN_KIND,  /* Last, so that a line that was cut short is not read. */
  N_COLUMNS,
};

static const struct {
  const char *word;
  FanqiRatedBy by;
  gboolean is_to_act;
} kinds[] = {
  { "result", FANQI_RATED_BY_RESULT },
  { "chances", FANQI_RATED_BY_CHANCES },
  { "player-to-act", FANQI_RATED_LATER, TRUE },
  { "opponent-to-act", FANQI_RATED_LATER },
};

FanqiRatedGame *
fanqi_rated_game_copy(const FanqiRatedGame *game)
{
  if (game->state)
    fanqi_state_ref(game->state);
  return g_memdup2(game, sizeof *game);
}

void
fanqi_rated_game_free(FanqiRatedGame *game)
{
  g_clear_pointer(&game->state, fanqi_state_unref);
  g_free(game);
}

static char *
get_path(void)
{
  return g_build_filename(g_get_user_data_dir(), "fanqi", "ratings.tsv", NULL);
}

static gboolean
parse_number(const char *text, int most, int *number)
{
  guint64 parsed = 0;
  gboolean is_valid = g_ascii_string_to_unsigned(text, 10, 0, most, &parsed, NULL);

  *number = (int)parsed;
  return is_valid;
}

static gboolean
parse_kind(const char *word, FanqiRatedGame *game)
{
  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
    if (g_str_equal(word, kinds[i].word)) {
      game->by = kinds[i].by;
      game->is_to_act = kinds[i].is_to_act;
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
parse_value(const char *text, FanqiRatedGame *game)
{
  int score;

  if (game->by == FANQI_RATED_LATER) {
    game->state = fanqi_state_parse(text, NULL);
    return game->state && fanqi_state_get_result(game->state) == FANQI_RESULT_PLAYING;
  }
  if (!parse_number(text, SCORE_UNIT, &score))
    return FALSE;
  game->score = (double)score / SCORE_UNIT;
  return TRUE;
}

static gboolean
parse_line(char *line, FanqiRatedGame *game)
{
  g_auto(GStrv) columns = g_strsplit(g_strstrip(line), "\t", 0);

  if (g_strv_length(columns) != N_COLUMNS)
    return FALSE;
  game->variant = fanqi_variant_find(columns[COLUMN_RULES]);
  return game->variant && parse_kind(columns[COLUMN_KIND], game) &&
         g_ascii_string_to_unsigned(columns[COLUMN_ID], 16, 0, G_MAXUINT64, &game->id, NULL) &&
         g_ascii_string_to_signed(columns[COLUMN_DATE], 10, 0, G_MAXINT64, &game->date, NULL) &&
         parse_number(columns[COLUMN_OPPONENT], G_MAXINT, &game->opponent) &&
         parse_number(columns[COLUMN_FIRST_GUESS], G_MAXINT, &game->first_guess) &&
         parse_number(columns[COLUMN_TURNS], G_MAXINT, &game->n_turns) &&
         parse_value(columns[COLUMN_VALUE], game);
}

GPtrArray *
fanqi_rating_log_read(void)
{
  g_autofree char *path = get_path();
  g_autofree char *text = NULL;
  GPtrArray *games;

  if (!g_file_get_contents(path, &text, NULL, NULL))
    return NULL;
  games = g_ptr_array_new_with_free_func((GDestroyNotify)fanqi_rated_game_free);
  for (char *rest = text; rest;) {
    FanqiRatedGame *game = g_new0(FanqiRatedGame, 1);

    if (parse_line(strsep(&rest, "\n"), game))
      g_ptr_array_add(games, game);
    else
      fanqi_rated_game_free(game);
  }
  return games;
}

double
fanqi_rating_log_round(double score)
{
  return round(score * SCORE_UNIT) / SCORE_UNIT;
}

/* A line starts with its line break, which parts it from one that a full disk cut short. */
void
fanqi_rating_log_format(GString *lines, const FanqiRatedGame *game)
{
  g_autofree char *value = game->state ? fanqi_state_to_string_with_steps(game->state)
                                       : g_strdup_printf("%ld", lround(game->score * SCORE_UNIT));
  gsize kind = 0;

  while (kinds[kind].by != game->by || (game->state && kinds[kind].is_to_act != game->is_to_act))
    kind++;
  g_string_append_printf(
      lines, "\n%016" G_GINT64_MODIFIER "x\t%" G_GINT64_FORMAT "\t%s\t%d\t%d\t%d\t%s\t%s", game->id,
      game->date, fanqi_variant_get_id(game->variant), game->opponent, game->first_guess,
      game->n_turns, value, kinds[kind].word);
}

gboolean
fanqi_rating_log_append(const char *lines, GError **error)
{
  g_autofree char *path = get_path();
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GOutputStream) stream = NULL;

  if (!fanqi_disk_make_folder(folder, error))
    return FALSE;
  stream = (GOutputStream *)g_file_append_to(file, G_FILE_CREATE_PRIVATE, NULL, error);
  return stream && g_output_stream_write_all(stream, lines, strlen(lines), NULL, NULL, error);
}
