/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-point-label.h"

#include "fanqi-words.h"

#include <glib/gi18n.h>

static char *
describe_attack(const FanqiScene *scene, int origin, int target)
{
  const char *point = fanqi_variant_get_point_name(scene->variant, target);
  FanqiAction attack = { FANQI_ACTION_ATTACK, origin, target };
  g_autofree char *name = NULL;

  if (scene->pieces[target] == FANQI_FACE_DOWN)
    /* Translators: spoken in a list about a point: "b2, Red rook, can attack c2 blind". */
    return g_strdup_printf(_("can attack %s blind"), point);

  name = fanqi_words_piece(scene->pieces[target]);
  if (fanqi_state_get_attack_clash(scene->state, &attack, FANQI_EMPTY) == FANQI_CLASH_CAPTURE)
    /* Translators: spoken in a list about a point: "b2, Red 3, can take Black 6 on c2". */
    return g_strdup_printf(_("can take %s on %s"), name, point);
  /* Translators: spoken in a list about a point: "b2, Red 3, can trade with Black 3 on c2". */
  return g_strdup_printf(_("can trade with %s on %s"), name, point);
}

static void
add_actions(GPtrArray *phrases, const FanqiScene *scene, int point)
{
  guint64 targets = fanqi_state_get_targets(scene->state, point);

  for (int target = 0; target < fanqi_variant_get_n_points(scene->variant); target++)
    if (targets >> target & 1 && scene->pieces[target] != FANQI_EMPTY)
      g_ptr_array_add(phrases, describe_attack(scene, point, target));

  if (point == scene->selected && point == fanqi_state_get_chain(scene->state))
    /* Translators: spoken of the piece in a chain of captures (連吃). */
    g_ptr_array_add(phrases, g_strdup(_("Enter ends the chain")));
  if (scene->selected < 0 || !(fanqi_scene_get_targets(scene, scene->selected) >> point & 1))
    return;
  if (scene->pieces[point] == FANQI_EMPTY)
    /* Translators: spoken of a point that the selected piece can reach. */
    g_ptr_array_add(phrases, g_strdup(_("can step here")));
  else
    /* Translators: spoken of an enemy that the selected piece can attack. */
    g_ptr_array_add(phrases, g_strdup(_("can attack here")));
}

static void
add_contents(GPtrArray *phrases, const FanqiScene *scene, int point)
{
  FanqiPiece piece = scene->pieces[point];

  if (piece == FANQI_EMPTY)
    g_ptr_array_add(phrases, g_strdup(C_("point", "empty")));
  else if (piece == FANQI_FACE_DOWN)
    g_ptr_array_add(phrases, g_strdup(C_("point", "face down")));
  else
    g_ptr_array_add(phrases, fanqi_words_piece(piece));

  if (piece == FANQI_FACE_DOWN && scene->marks.deal[point] != FANQI_EMPTY)
    g_ptr_array_add(phrases, fanqi_words_piece(scene->marks.deal[point]));
  if (point == scene->selected)
    g_ptr_array_add(phrases, g_strdup(C_("point", "selected")));
  if (scene->mine_takers >> point & 1)
    g_ptr_array_add(phrases, g_strdup(C_("point", "clears mines")));
  if (scene->flag_takers >> point & 1)
    g_ptr_array_add(phrases, g_strdup(C_("point", "may take the flag")));
  if (scene->marks.threats >> point & 1)
    g_ptr_array_add(phrases, g_strdup(C_("point", "under attack")));
  if (scene->marks.highlights >> point & 1)
    g_ptr_array_add(phrases, g_strdup(C_("point", "marked")));
  if (scene->marks.tags[point][0])
    g_ptr_array_add(phrases, g_strdup(scene->marks.tags[point]));
  if (scene->state)
    add_actions(phrases, scene, point);
}

char *
fanqi_point_label(const FanqiScene *scene, int point)
{
  g_autoptr(GPtrArray) phrases = g_ptr_array_new_null_terminated(8, g_free, TRUE);

  g_ptr_array_add(phrases, g_strdup(fanqi_variant_get_point_name(scene->variant, point)));
  if (fanqi_variant_get_camps(scene->variant) >> point & 1)
    g_ptr_array_add(phrases, g_strdup(C_("point", "camp")));
  if (scene->hidden)
    g_ptr_array_add(phrases, g_strdup(C_("point", "hidden while paused")));
  else
    add_contents(phrases, scene, point);

  /* Last, since it is the same at every visit and can be skipped. */
  if (fanqi_variant_get_rail_neighbors(scene->variant, point))
    g_ptr_array_add(phrases, g_strdup(C_("point", "railway")));
  if (fanqi_variant_get_headquarters(scene->variant) >> point & 1)
    g_ptr_array_add(phrases, g_strdup(C_("point", "headquarters")));

  return g_strjoinv(C_("list separator", ", "), (char **)phrases->pdata);
}
