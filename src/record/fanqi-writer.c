/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes a game as text. */

#include "fanqi-notation.h"
#include "fanqi-record.h"

#include <string.h>

/* Deeper variations are not indented further, or a file would grow with the square of their depth.
 */
#define MAX_INDENT 8

static void
append_braces(GString *text, const char *words)
{
  g_autoptr(GString) escaped = g_string_new(words);

  g_string_replace(escaped, "}", "}}", 0);
  g_string_append_printf(text, "{%s}", escaped->str);
}

static void
append_plugin(GString *text, const char *plugin)
{
  /* Capitals are escaped too, since a record may lose its letter case. */
  for (const char *letter = plugin; *letter; letter++) {
    if (g_ascii_islower(*letter) || g_ascii_isdigit(*letter) || strchr("-_.:/", *letter))
      g_string_append_c(text, *letter);
    else
      g_string_append_printf(text, "%%%02x", (guint8)*letter);
  }
}

static void
append_player(GString *text, FanqiGame *game, int seat)
{
  g_string_append_printf(text, "Player %d: ", seat + 1);
  if (fanqi_game_get_plugin(game, seat)) {
    append_plugin(g_string_append(text, "computer "), fanqi_game_get_plugin(game, seat));
    g_string_append_printf(text, " %s", fanqi_game_get_name(game, seat));
  } else if (fanqi_game_is_friend(game, seat)) {
    append_braces(g_string_append(text, "friend "), fanqi_game_get_name(game, seat));
  } else if (fanqi_game_get_name(game, seat)) {
    append_braces(g_string_append(text, "person "), fanqi_game_get_name(game, seat));
  } else {
    g_string_append(text, "person");
  }
  g_string_append_c(text, '\n');
}

static void
append_fields(GString *text, FanqiGame *game)
{
  gint64 seconds = fanqi_game_get_date(game);
  g_autoptr(GDateTime) date = seconds > 0 ? g_date_time_new_from_unix_utc(seconds) : NULL;
  g_autofree char *iso = date ? g_date_time_format_iso8601(date) : NULL;
  g_autofree char *clock = fanqi_time_control_to_string(fanqi_game_get_time_control(game));

  if (!fanqi_game_has_usual_start(game)) {
    g_autofree char *start = fanqi_state_to_string_with_steps(fanqi_game_get_state_at(game, 0));

    g_string_append_printf(text, "Start: %s\n", start);
  }
  g_string_append_printf(text, "Id: %016" G_GINT64_MODIFIER "x\n", fanqi_game_get_id(game));
  if (iso)
    g_string_append_printf(text, "Date: %s\n", iso);
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    append_player(text, game, seat);
  if (fanqi_game_get_local_seat(game) != FANQI_NO_SEAT)
    g_string_append_printf(text, "Local: player %d\n", fanqi_game_get_local_seat(game) + 1);
  if (fanqi_game_get_proof(game))
    g_string_append_printf(text, "Proof: %s\n", fanqi_game_get_proof(game));
  g_string_append_printf(text, "Clock: %s\n", clock);
  if (fanqi_game_get_assists(game) != FANQI_ASSIST_NONE) {
    fanqi_notation_append_assists(g_string_append(text, "Assisted:"), fanqi_game_get_assists(game));
    g_string_append_c(text, '\n');
  }
}

static void
append_deal(GString *text, FanqiState *start, const FanqiDeal *deal)
{
  const FanqiVariant *variant = fanqi_state_get_variant(start);
  int n_columns = fanqi_variant_get_n_columns(variant);

  for (int row = fanqi_variant_get_n_rows(variant) - 1; row >= 0; row--) {
    g_string_append_printf(text, "Row %d:", row + 1);
    for (int point = row * n_columns; point < (row + 1) * n_columns; point++) {
      if (fanqi_state_get_piece(start, point) == FANQI_FACE_DOWN)
        fanqi_notation_append_piece(g_string_append_c(text, ' '), deal->pieces[point]);
      else
        g_string_append(text, " .");
    }
    g_string_append_c(text, '\n');
  }
}

static void
append_turn(GString *text, FanqiNode *node)
{
  const FanqiTurn *turn = fanqi_node_get_turn(node);
  const FanqiVariant *variant = fanqi_state_get_variant(fanqi_node_get_state(node));
  g_autofree char *action = fanqi_variant_write_action(variant, &turn->action);

  g_string_append_printf(text, "%d. %s", fanqi_node_get_depth(node), action);
  if (turn->revealed != FANQI_EMPTY)
    fanqi_notation_append_piece(g_string_append_c(text, ' '), turn->revealed);
  if (turn->timed_out)
    g_string_append(text, " (out of time)");
  if (turn->time_left > 0)
    fanqi_notation_append_time(g_string_append_c(text, ' '), turn->time_left);
  if (*fanqi_node_get_comment(node))
    append_braces(g_string_append_c(text, ' '), fanqi_node_get_comment(node));
}

/* What is left to write: all that follows a node, a bracket and a node's turn, or a closing
 * bracket. These go on a stack, as a file decides how deep the brackets get. */
typedef struct {
  enum {
    CONTINUE,
    OPEN,
    CLOSE
  } kind;
  FanqiNode *node;
} Task;

/* Pushes the children of @parent from @first on, each with its line in brackets. */
static void
push_variations(GArray *tasks, FanqiNode *parent, int first)
{
  for (int i = fanqi_node_get_n_children(parent) - 1; i >= first; i--) {
    FanqiNode *child = fanqi_node_get_child(parent, i);
    Task variation[] = { { CLOSE, NULL }, { CONTINUE, child }, { OPEN, child } };

    g_array_append_vals(tasks, variation, G_N_ELEMENTS(variation));
  }
}

static void
append_turns(GString *text, FanqiGame *game)
{
  g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(Task));
  Task task = { CONTINUE, fanqi_game_get_root(game) };
  int level = 0;

  if (*fanqi_node_get_comment(task.node))
    append_braces(g_string_append_c(text, '\n'), fanqi_node_get_comment(task.node));
  g_array_append_val(tasks, task);

  while (tasks->len > 0) {
    task = g_array_index(tasks, Task, tasks->len - 1);
    g_array_set_size(tasks, tasks->len - 1);

    if (task.kind == OPEN) {
      level++;
      g_string_append_printf(text, "\n%*s(", 2 * MIN(level, MAX_INDENT) - 1, "");
      append_turn(text, task.node);
    } else if (task.kind == CLOSE) {
      level--;
      g_string_append_c(text, ')');
    } else if (task.node == fanqi_game_get_last(game)) {
      push_variations(tasks, task.node, 0);
    } else if (fanqi_node_get_child(task.node, 0)) {
      Task next = { CONTINUE, fanqi_node_get_child(task.node, 0) };

      g_string_append_printf(text, "\n%*s", 2 * MIN(level, MAX_INDENT), "");
      append_turn(text, next.node);
      g_array_append_val(tasks, next);
      push_variations(tasks, task.node, 1);
    }
  }
  g_string_append_c(text, '\n');
}

static void
append_result(GString *text, FanqiGame *game)
{
  const char *cause = fanqi_notation_get_cause(fanqi_game_get_ending(game));

  if (fanqi_game_get_winner(game) == FANQI_NO_SEAT)
    g_string_append(text, "Result: draw");
  else
    g_string_append_printf(text, "Result: player %d wins", fanqi_game_get_winner(game) + 1);
  if (*cause)
    g_string_append_printf(text, " (%s)", cause);
  g_string_append_c(text, '\n');
}

char *
fanqi_record_to_string(FanqiGame *game)
{
  GString *text = g_string_new(NULL);
  FanqiDeal deal;

  g_string_append_printf(text, "Fanqi game %d\nGame: %s\n", FANQI_NOTATION_VERSION,
                         fanqi_variant_get_id(fanqi_game_get_variant(game)));
  append_fields(text, game);
  if (fanqi_game_get_deal(game, &deal) &&
      fanqi_state_get_pool_size(fanqi_game_get_state_at(game, 0)) > 0)
    append_deal(text, fanqi_game_get_state_at(game, 0), &deal);

  append_turns(text, game);
  if (fanqi_game_is_over(game))
    append_result(text, game);
  return g_string_free(g_string_append(text, "End\n"), FALSE);
}
