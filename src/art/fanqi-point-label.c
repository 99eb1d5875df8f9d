/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-point-label.h"

#include "fanqi-words.h"

#include <glib/gi18n.h>

static char *
describe_attack(const FanqiPosition *position, const FanqiAction *attack)
{
  FanqiPiece mover = fanqi_position_get_piece(position, attack->origin);
  FanqiPiece victim = fanqi_position_get_piece(position, attack->target);
  const char *target = fanqi_point_get_name(attack->target);
  g_autofree char *name = fanqi_words_piece(victim);

  if (fanqi_piece_clash(mover, victim) == FANQI_CLASH_CAPTURE)
    /* Translators: spoken in a list about a point: "b2, Red 3, can take Black 6 on c2". */
    return g_strdup_printf(_("can take %s on %s"), name, target);
  /* Translators: spoken in a list about a point: "b2, Red 3, can trade with Black 3 on c2". */
  return g_strdup_printf(_("can trade with %s on %s"), name, target);
}

static void
add_actions(GPtrArray *facts, const FanqiScene *scene, int point)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];
  int count = fanqi_position_fill_actions(&scene->position, actions);

  for (const FanqiAction *action = actions; action < actions + count; action++) {
    if (action->kind == FANQI_ACTION_ATTACK && action->origin == point)
      g_ptr_array_add(facts, describe_attack(&scene->position, action));

    if (action->origin != scene->selected || action->target != point)
      continue;
    if (action->kind == FANQI_ACTION_STEP)
      /* Translators: spoken of a point that the selected piece can reach. */
      g_ptr_array_add(facts, g_strdup(_("can step here")));
    else if (action->kind == FANQI_ACTION_ATTACK)
      /* Translators: spoken of an enemy that the selected piece can attack. */
      g_ptr_array_add(facts, g_strdup(_("can attack here")));
  }
}

static void
add_contents(GPtrArray *facts, const FanqiScene *scene, int point)
{
  FanqiPiece piece = fanqi_position_get_piece(&scene->position, point);

  if (piece == FANQI_EMPTY)
    g_ptr_array_add(facts, g_strdup(C_("point", "empty")));
  else if (piece == FANQI_FACE_DOWN)
    g_ptr_array_add(facts, g_strdup(C_("point", "face down")));
  else
    g_ptr_array_add(facts, fanqi_words_piece(piece));

  if (point == scene->selected)
    g_ptr_array_add(facts, g_strdup(C_("point", "selected")));
  if (scene->threats >> point & 1)
    g_ptr_array_add(facts, g_strdup(C_("point", "under attack")));
  if (scene->beacons >> point & 1)
    g_ptr_array_add(facts, g_strdup(C_("point", "marked")));
  add_actions(facts, scene, point);
}

char *
fanqi_point_label(const FanqiScene *scene, int point)
{
  g_autoptr(GPtrArray) facts = g_ptr_array_new_null_terminated(8, g_free, TRUE);

  g_ptr_array_add(facts, g_strdup(fanqi_point_get_name(point)));
  if (fanqi_point_is_camp(point))
    g_ptr_array_add(facts, g_strdup(C_("point", "camp")));
  if (scene->hidden)
    g_ptr_array_add(facts, g_strdup(C_("point", "hidden while paused")));
  else
    add_contents(facts, scene, point);

  return g_strjoinv(C_("list separator", ", "), (char **)facts->pdata);
}
