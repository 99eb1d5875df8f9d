/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-edit-history.h"

/* Each holds two copies of its game. */
#define MOST_EDITS 100

typedef struct {
  FanqiGame *game;
  FanqiGame *copy; /* Of the game as it was. */
  FanqiNode *node; /* In the copy. */
} Snapshot;

typedef struct {
  guint id;
  gboolean is_comment;
  Snapshot before, after;
} Edit;

typedef struct {
  GPtrArray *done, *undone;
  Snapshot pending;
  guint last_id;
} History;

static Snapshot
take_snapshot(FanqiCursor *cursor)
{
  FanqiGame *game = fanqi_cursor_get_game(cursor);
  FanqiGame *copy = fanqi_game_copy(game);

  return (Snapshot){ g_object_ref(game), copy,
                     fanqi_game_find_twin(copy, fanqi_cursor_get_node(cursor)) };
}

static void
snapshot_clear(Snapshot *self)
{
  g_object_unref(self->game);
  g_object_unref(self->copy);
}

static void
edit_free(gpointer data)
{
  Edit *self = data;

  snapshot_clear(&self->before);
  snapshot_clear(&self->after);
  g_free(self);
}

static void
history_free(gpointer data)
{
  History *self = data;

  g_ptr_array_unref(self->done);
  g_ptr_array_unref(self->undone);
  g_free(self);
}

static History *
get_history(FanqiCursor *cursor)
{
  History *self = g_object_get_data(G_OBJECT(cursor), "edit-history");

  if (!self) {
    self = g_new0(History, 1);
    self->done = g_ptr_array_new_with_free_func(edit_free);
    self->undone = g_ptr_array_new_with_free_func(edit_free);
    g_object_set_data_full(G_OBJECT(cursor), "edit-history", self, history_free);
  }
  return self;
}

void
fanqi_edit_history_begin(FanqiCursor *cursor)
{
  get_history(cursor)->pending = take_snapshot(cursor);
}

static Edit *
finish_edit(FanqiCursor *cursor)
{
  History *self = get_history(cursor);
  Edit edit = { ++self->last_id, FALSE, self->pending, take_snapshot(cursor) };

  return g_memdup2(&edit, sizeof edit);
}

static gboolean
continues_comment(const Edit *last, const Edit *edit)
{
  return last->is_comment && edit->is_comment && last->after.game == edit->before.game &&
         fanqi_game_find_twin(last->after.copy, edit->before.node) == last->after.node;
}

guint
fanqi_edit_history_end(FanqiCursor *cursor, gboolean is_comment)
{
  History *self = get_history(cursor);
  Edit *edit = finish_edit(cursor);
  Edit *last = self->done->len > 0 ? self->done->pdata[self->done->len - 1] : NULL;

  edit->is_comment = is_comment;
  if (last && continues_comment(last, edit)) {
    /* Only the comment is taken from the earlier edit, as another page may have come between. */
    fanqi_game_set_comment(edit->before.copy, edit->before.node,
                           fanqi_node_get_comment(last->before.node));
    g_ptr_array_remove(self->done, last);
  }
  if (self->done->len == MOST_EDITS)
    g_ptr_array_remove_index(self->done, 0);
  g_ptr_array_add(self->done, edit);
  g_ptr_array_set_size(self->undone, 0);
  return edit->id;
}

/* Taking an edit back is an edit too, and goes to @inverses. */
static void
take_back(FanqiCursor *cursor, GPtrArray *edits, guint index, GPtrArray *inverses)
{
  Edit *edit = edits->pdata[index];
  FanqiGame *game = edit->before.game;
  FanqiNode *node;

  if (fanqi_cursor_get_game(cursor) != edit->after.game)
    fanqi_cursor_set_game(cursor, edit->after.game);
  fanqi_edit_history_begin(cursor);
  if (game == edit->after.game)
    fanqi_game_apply_changes(game, edit->after.copy, edit->before.copy);
  else
    fanqi_cursor_set_game(cursor, game);
  node = fanqi_game_find_twin(game, edit->before.node);
  if (node)
    fanqi_cursor_go_to(cursor, node);
  g_ptr_array_add(inverses, finish_edit(cursor));
  g_ptr_array_remove_index(edits, index);
}

gboolean
fanqi_edit_history_undo(FanqiCursor *cursor, guint edit)
{
  History *self = get_history(cursor);

  for (guint i = self->done->len; i-- > 0;) {
    if (edit == 0 || ((Edit *)self->done->pdata[i])->id == edit) {
      take_back(cursor, self->done, i, self->undone);
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
fanqi_edit_history_redo(FanqiCursor *cursor)
{
  History *self = get_history(cursor);

  if (self->undone->len == 0)
    return FALSE;
  take_back(cursor, self->undone, self->undone->len - 1, self->done);
  return TRUE;
}
