/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-variations.h"

#include "fanqi-edit-history.h"

FanqiGame *
fanqi_study_new(FanqiState *start)
{
  FanqiGame *game = fanqi_game_new_from_state(start);

  fanqi_game_add_assists(game, FANQI_ASSIST_STUDY);
  return game;
}

static void
play(FanqiCursor *cursor, const FanqiAction *action, FanqiPiece revealed)
{
  FanqiGame *game = fanqi_cursor_get_game(cursor);

  if (fanqi_game_is_study(game))
    fanqi_cursor_play(cursor, action, revealed);
  else
    fanqi_cursor_go_to(cursor,
                       fanqi_game_add(game, fanqi_cursor_get_node(cursor), action, revealed));
}

void
fanqi_variation_play(FanqiCursor *cursor, const FanqiAction *action, FanqiPiece revealed)
{
  const FanqiAction pass = { .kind = FANQI_ACTION_PASS };

  fanqi_edit_history_begin(cursor);
  play(cursor, action, revealed);
  while (fanqi_state_check(fanqi_cursor_get_state(cursor), &pass) == FANQI_REFUSAL_NONE)
    play(cursor, &pass, FANQI_EMPTY);
  fanqi_edit_history_end(cursor, FALSE);
}

gboolean
fanqi_variation_can_promote(FanqiCursor *cursor)
{
  return !fanqi_game_is_on_main_line(fanqi_cursor_get_game(cursor), fanqi_cursor_get_node(cursor));
}

static void
move_to_a_study(FanqiCursor *cursor)
{
  g_autoptr(FanqiGame) study = fanqi_game_copy(fanqi_cursor_get_game(cursor));
  g_autoptr(FanqiGame) fresh = fanqi_game_new(fanqi_game_get_variant(study));
  FanqiNode *node = fanqi_game_find_twin(study, fanqi_cursor_get_node(cursor));

  fanqi_game_set_id(study, fanqi_game_get_id(fresh));
  fanqi_game_set_date(study, fanqi_game_get_date(fresh));
  fanqi_game_set_proof(study, NULL);
  fanqi_game_add_assists(study, FANQI_ASSIST_STUDY);
  fanqi_cursor_set_game(cursor, study);
  fanqi_cursor_go_to(cursor, node);
}

void
fanqi_variation_promote(FanqiCursor *cursor)
{
  fanqi_edit_history_begin(cursor);
  if (!fanqi_game_is_study(fanqi_cursor_get_game(cursor)))
    move_to_a_study(cursor);
  fanqi_game_promote(fanqi_cursor_get_game(cursor), fanqi_cursor_get_node(cursor));
  fanqi_edit_history_end(cursor, FALSE);
}

gboolean
fanqi_variation_can_delete(FanqiCursor *cursor)
{
  return fanqi_cursor_can_go_back(cursor) && (fanqi_game_is_study(fanqi_cursor_get_game(cursor)) ||
                                              fanqi_variation_can_promote(cursor));
}

guint
fanqi_variation_delete(FanqiCursor *cursor)
{
  fanqi_edit_history_begin(cursor);
  fanqi_game_remove(fanqi_cursor_get_game(cursor), fanqi_cursor_get_node(cursor));
  return fanqi_edit_history_end(cursor, FALSE);
}

void
fanqi_variation_set_comment(FanqiCursor *cursor, const char *comment)
{
  fanqi_edit_history_begin(cursor);
  fanqi_game_set_comment(fanqi_cursor_get_game(cursor), fanqi_cursor_get_node(cursor), comment);
  fanqi_edit_history_end(cursor, TRUE);
}

void
fanqi_variation_replace_game(FanqiCursor *cursor, FanqiGame *game)
{
  fanqi_edit_history_begin(cursor);
  fanqi_cursor_set_game(cursor, game);
  fanqi_edit_history_end(cursor, FALSE);
}

static void
add_row(GArray *rows, FanqiNode *node, int level)
{
  FanqiOutlineRow row = { node, level };

  g_array_append_val(rows, row);
}

/* Adds what follows @node, up to @last, whose own children are then variations too. */
static void
outline_from(GArray *rows, FanqiNode *node, FanqiNode *last, int level)
{
  while (node) {
    FanqiNode *next = node == last ? NULL : fanqi_node_get_child(node, 0);

    if (next)
      add_row(rows, next, level);
    for (int i = next ? 1 : 0; i < fanqi_node_get_n_children(node); i++) {
      add_row(rows, fanqi_node_get_child(node, i), level + 1);
      outline_from(rows, fanqi_node_get_child(node, i), NULL, level + 1);
    }
    node = next;
  }
}

GArray *
fanqi_variation_outline(FanqiGame *game, gboolean variations)
{
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(FanqiOutlineRow));

  add_row(rows, fanqi_game_get_root(game), 0);
  if (variations)
    outline_from(rows, fanqi_game_get_root(game), fanqi_game_get_last(game), 0);
  else
    for (int n_turns = 1; n_turns <= fanqi_game_get_n_turns(game); n_turns++)
      add_row(rows, fanqi_game_get_node(game, n_turns), 0);
  return rows;
}
