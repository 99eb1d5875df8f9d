/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-record-private.h"

#include <string.h>

const char *const fanqi_record_assist_names[RECORD_N_ASSISTS] = { "undo", "hint", "swap",
                                                                  "rematch" };

char *
fanqi_record_result_to_string(FanqiEnding ending, int winner)
{
  static const char *const causes[] = {
    [FANQI_ENDING_WIPE_OUT] = "wipe-out",       [FANQI_ENDING_QUIET] = "quiet count",
    [FANQI_ENDING_RESIGNATION] = "resignation", [FANQI_ENDING_PROVED] = "finished early as proved",
    [FANQI_ENDING_FORFEIT] = "forfeit",
  };

  if (winner == FANQI_NO_SEAT)
    return g_strdup_printf("draw (%s)", causes[ending]);
  return g_strdup_printf("player %d wins (%s)", winner + 1, causes[ending]);
}

static void
append_piece(GString *text, FanqiPiece piece)
{
  g_string_append_printf(text, " %c%d", fanqi_piece_get_color(piece) == FANQI_COLOR_RED ? 'R' : 'B',
                         fanqi_piece_get_number(piece));
}

static void
append_date(GString *text, gint64 seconds)
{
  g_autoptr(GDateTime) date = seconds > 0 ? g_date_time_new_from_unix_utc(seconds) : NULL;
  g_autofree char *iso = date ? g_date_time_format_iso8601(date) : NULL;

  if (iso)
    g_string_append_printf(text, "Date: %s\n", iso);
}

static void
append_player(GString *text, FanqiGame *game, int seat)
{
  const char *plugin = fanqi_game_get_plugin(game, seat);

  g_string_append_printf(text, "Player %d: %s", seat + 1, plugin ? "computer " : "person\n");
  if (!plugin)
    return;

  /* Capitals are escaped too, since a record may lose its letter case. */
  for (const char *letter = plugin; *letter; letter++) {
    if (g_ascii_islower(*letter) || g_ascii_isdigit(*letter) || strchr("-_.:/", *letter))
      g_string_append_c(text, *letter);
    else
      g_string_append_printf(text, "%%%02x", (guint8)*letter);
  }
  g_string_append_printf(text, " %s\n", fanqi_game_get_plugin_name(game, seat));
}

static void
append_assists(GString *text, FanqiAssist assists)
{
  if (assists == FANQI_ASSIST_NONE)
    return;

  g_string_append(text, "Assisted:");
  for (int bit = 0; bit < RECORD_N_ASSISTS; bit++) {
    if (assists & 1U << bit)
      g_string_append_printf(text, " %s", fanqi_record_assist_names[bit]);
  }
  g_string_append_c(text, '\n');
}

static void
append_deal(GString *text, const FanqiPiece *deal)
{
  for (int row = RECORD_SIDE - 1; row >= 0; row--) {
    g_string_append_printf(text, "Row %d:", row + 1);
    for (int point = row * RECORD_SIDE; point < (row + 1) * RECORD_SIDE; point++) {
      if (deal[point] == FANQI_EMPTY)
        g_string_append(text, " .");
      else
        append_piece(text, deal[point]);
    }
    g_string_append_c(text, '\n');
  }
}

static void
append_turn(GString *text, const FanqiTurn *turn, int index)
{
  g_autofree char *action = fanqi_action_to_string(&turn->action);

  g_string_append_printf(text, "%d. %s", index + 1, action);
  if (turn->revealed != FANQI_EMPTY)
    append_piece(text, turn->revealed);
  g_string_append(text, turn->timed_out ? " (out of time)\n" : "\n");
}

char *
fanqi_record_to_string(FanqiGame *game)
{
  GString *text = g_string_new(NULL);

  g_string_append_printf(text, "Fanqi game %d\nId: %016" G_GINT64_MODIFIER "x\n",
                         FANQI_RECORD_VERSION, fanqi_game_get_id(game));
  append_date(text, fanqi_game_get_date(game));
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    append_player(text, game, seat);
  g_string_append_printf(text, "Clock: %d\n", fanqi_game_get_clock(game));
  append_assists(text, fanqi_game_get_assists(game));
  append_deal(text, fanqi_game_get_deal(game));

  g_string_append_c(text, '\n');
  for (int i = 0; i < fanqi_game_get_n_turns(game); i++)
    append_turn(text, fanqi_game_get_turn(game, i), i);

  if (fanqi_game_is_over(game)) {
    g_autofree char *result =
        fanqi_record_result_to_string(fanqi_game_get_ending(game), fanqi_game_get_winner(game));

    g_string_append_printf(text, "Result: %s\n", result);
  }
  g_string_append(text, "End\n");
  return g_string_free(text, FALSE);
}
