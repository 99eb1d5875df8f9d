/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-mgtp.h"

#include <string.h>

#define BLANKS " \t\r"
#define N_COLUMNS 8

static const char *const names[FANQI_MGTP_N_COMMANDS] = {
  "protocol_version",  "name",          "version",
  "known_command",     "list_commands", "quit",
  "boardsize",         "reset_board",   "num_repetition",
  "num_moves_to_draw", "move",          "flip",
  "genmove",           "game_over",     "ready",
  "time_settings",     "time_left",     "showboard",
};

const FanqiVariant *
fanqi_mgtp_get_variant(void)
{
  return fanqi_variant_get_nth(FANQI_GAME_BANQI);
}

const char *
fanqi_mgtp_get_name(FanqiMgtpCommand command)
{
  return names[command];
}

int
fanqi_mgtp_find_command(const char *name)
{
  for (int i = 0; i < FANQI_MGTP_N_COMMANDS; i++)
    if (g_ascii_strcasecmp(name, names[i]) == 0)
      return i;
  /* The contest's client spells it so. */
  return g_ascii_strcasecmp(name, "time_setting") == 0 ? FANQI_MGTP_TIME_SETTINGS : -1;
}

const char *
fanqi_mgtp_write_color(FanqiColor color)
{
  if (color == FANQI_COLOR_NONE)
    return "unknown";
  return color == FANQI_COLOR_RED ? "red" : "black";
}

int
fanqi_mgtp_read_square(const char **text)
{
  const char *name = *text + strspn(*text, BLANKS "-,");
  char letter = g_ascii_tolower(name[0]);

  if (letter < 'a' || letter > 'd' || name[1] < '1' || name[1] > '8' || g_ascii_isdigit(name[2]))
    return -1;
  *text = name + 2;
  return (letter - 'a') * N_COLUMNS + (name[1] - '1');
}

gboolean
fanqi_mgtp_read_action(FanqiState *state, const char *text, FanqiAction *action)
{
  int origin = fanqi_mgtp_read_square(&text);
  int target = fanqi_mgtp_read_square(&text);

  if (origin < 0 || target < 0)
    return FALSE;

  *action = (FanqiAction){ FANQI_ACTION_ATTACK, origin, target };
  if (origin == target)
    action->kind = FANQI_ACTION_FLIP;
  else if (fanqi_state_get_piece(state, target) == FANQI_EMPTY)
    action->kind = FANQI_ACTION_STEP;
  return TRUE;
}

char *
fanqi_mgtp_write_action(const FanqiAction *action)
{
  return g_strdup_printf("%c%d %c%d", 'a' + action->origin / N_COLUMNS,
                         action->origin % N_COLUMNS + 1, 'a' + action->target / N_COLUMNS,
                         action->target % N_COLUMNS + 1);
}

const char *
fanqi_mgtp_read_answer(const char *line, FanqiMgtpCommand command, gboolean *failed)
{
  const char *number;
  char *end;

  line += strspn(line, BLANKS);
  if (*line != '=' && *line != '?')
    return NULL;
  number = line + 1 + strspn(line + 1, BLANKS);
  if (!g_ascii_isdigit(*number) || g_ascii_strtoull(number, &end, 10) != command)
    return NULL;

  *failed = *line == '?';
  return end + strspn(end, BLANKS);
}
