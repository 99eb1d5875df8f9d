/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Carries turns and comments from one game to another with the same start. A node's twin is the
 * node of the other game that the same turns lead to. */

#include "fanqi-game-private.h"
#include "fanqi-node-private.h"

#include <string.h>

static FanqiNode *
find_turn(FanqiNode *parent, FanqiNode *original)
{
  const FanqiTurn *turn = fanqi_node_get_turn(original);

  return parent ? fanqi_node_find_child(parent, &turn->action, turn->revealed) : NULL;
}

static FanqiNode *
repeat_turn(FanqiNode *parent, FanqiNode *original)
{
  const FanqiTurn *turn = fanqi_node_get_turn(original);
  FanqiNode *twin = fanqi_node_ensure_child(parent, &turn->action, turn->revealed);

  if (fanqi_node_get_turn(twin)->time_left == 0)
    fanqi_node_set_time_left(twin, turn->time_left);
  return twin;
}

typedef FanqiNode *(*StepFunc)(FanqiNode *parent, FanqiNode *original);

static FanqiNode *
follow_line(FanqiGame *self, FanqiNode *original, StepFunc step)
{
  FanqiNode *twin = fanqi_game_get_root(self);
  g_autoptr(GSList) line = NULL;

  for (; fanqi_node_get_parent(original); original = fanqi_node_get_parent(original))
    line = g_slist_prepend(line, original);
  for (GSList *link = line; link; link = link->next)
    twin = step(twin, link->data);
  return twin;
}

FanqiNode *
fanqi_game_find_twin(FanqiGame *self, FanqiNode *other)
{
  return follow_line(self, other, find_turn);
}

/* Maps each node of @other to its twin in @self, as far as @step finds or makes one. */
static GHashTable *
map_twins(FanqiGame *self, FanqiGame *other, StepFunc step)
{
  GHashTable *twins = g_hash_table_new(NULL, NULL);
  FanqiNode *node = fanqi_game_get_root(other);

  g_hash_table_insert(twins, node, fanqi_game_get_root(self));
  while ((node = fanqi_node_get_next(node)))
    g_hash_table_insert(twins, node,
                        step(g_hash_table_lookup(twins, fanqi_node_get_parent(node)), node));
  return twins;
}

void
fanqi_game_merge(FanqiGame *self, FanqiGame *other)
{
  g_autoptr(GHashTable) twins = map_twins(self, other, repeat_turn);

  for (FanqiNode *node = fanqi_game_get_root(other); node; node = fanqi_node_get_next(node)) {
    FanqiNode *twin = g_hash_table_lookup(twins, node);

    if (!*fanqi_node_get_comment(twin))
      fanqi_node_set_comment(twin, fanqi_node_get_comment(node));
  }
  fanqi_game_emit_changed(self);
}

gboolean
fanqi_game_has_comments_of(FanqiGame *self, FanqiGame *other)
{
  g_autoptr(GHashTable) twins = map_twins(self, other, find_turn);

  for (FanqiNode *node = fanqi_game_get_root(other); node; node = fanqi_node_get_next(node)) {
    FanqiNode *twin = g_hash_table_lookup(twins, node);

    if (!strstr(twin ? fanqi_node_get_comment(twin) : "", fanqi_node_get_comment(node)))
      return FALSE;
  }
  return TRUE;
}

static void
take_main_line(FanqiGame *self, FanqiGame *other)
{
  fanqi_game_move_main_line(self, follow_line(self, fanqi_game_get_last(other), repeat_turn));
  self->end = other->end;
  self->end.node = other->end.node ? fanqi_game_find_twin(self, other->end.node) : NULL;
}

FanqiGame *
fanqi_game_copy(FanqiGame *self)
{
  FanqiGame *copy = fanqi_game_copy_fields(self);

  fanqi_game_merge(copy, self);
  take_main_line(copy, self);
  return copy;
}

FanqiGame *
fanqi_game_copy_main_line(FanqiGame *self)
{
  FanqiGame *copy = fanqi_game_copy_fields(self);

  take_main_line(copy, self);
  return copy;
}

/* If the comment is no longer @before, the words that someone else put there stay, below. */
static void
change_comment(FanqiNode *node, const char *before, const char *after)
{
  const char *others = fanqi_node_get_comment(node);
  g_autofree char *both = NULL;

  if (g_str_equal(others, after))
    return;
  if (g_str_has_prefix(others, before) &&
      (!others[strlen(before)] || others[strlen(before)] == '\n'))
    others += strlen(before);
  both = g_strstrip(g_strconcat(after, *others == '\n' ? "" : "\n", others, NULL));
  if (g_utf8_strlen(both, -1) > FANQI_MAX_COMMENT)
    fanqi_node_set_comment(node, after);
  else
    fanqi_node_set_comment(node, both);
}

static void
apply_additions(FanqiGame *self, FanqiGame *before, FanqiGame *after)
{
  g_autoptr(GHashTable) olds = map_twins(before, after, find_turn);
  g_autoptr(GHashTable) twins = map_twins(self, after, find_turn);

  for (FanqiNode *node = fanqi_game_get_root(after); node; node = fanqi_node_get_next(node)) {
    FanqiNode *old = g_hash_table_lookup(olds, node);
    FanqiNode *twin = g_hash_table_lookup(twins, node);
    const char *old_comment = old ? fanqi_node_get_comment(old) : "";
    gboolean has_new_comment = !g_str_equal(old_comment, fanqi_node_get_comment(node));

    if (!twin && (!old || has_new_comment)) {
      FanqiNode *parent = g_hash_table_lookup(twins, fanqi_node_get_parent(node));

      twin = parent ? repeat_turn(parent, node) : follow_line(self, node, repeat_turn);
      g_hash_table_insert(twins, node, twin);
    }
    if (has_new_comment)
      change_comment(twin, old_comment, fanqi_node_get_comment(node));
  }
}

static void
apply_removals(FanqiGame *self, FanqiGame *before, FanqiGame *after)
{
  g_autoptr(GHashTable) kept = map_twins(after, before, find_turn);
  g_autoptr(GHashTable) twins = map_twins(self, before, find_turn);

  for (FanqiNode *node = fanqi_game_get_root(before); node; node = fanqi_node_get_next(node)) {
    FanqiNode *twin = g_hash_table_lookup(twins, node);

    /* Removing the first node of a line frees the rest. */
    if (!g_hash_table_lookup(kept, node) &&
        g_hash_table_lookup(kept, fanqi_node_get_parent(node)) && twin &&
        !fanqi_game_is_on_main_line(self, twin))
      fanqi_game_remove(self, twin);
  }
}

void
fanqi_game_apply_changes(FanqiGame *self, FanqiGame *before, FanqiGame *after)
{
  apply_additions(self, before, after);
  if (!fanqi_game_leads_to(before, after) || !fanqi_game_leads_to(after, before))
    take_main_line(self, after);
  apply_removals(self, before, after);
  fanqi_game_emit_changed(self);
}
