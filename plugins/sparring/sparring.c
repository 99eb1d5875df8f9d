/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sparring: plays at the rating that it is asked for. Below Classic it is Classic with lapses of
 * attention, and above, Classic that sometimes stops to think. Neither depends on who is ahead. */

#include "fanqi-plugin.h"
#include "floyd-choice.h"
#include "sparring-scale.h"

/* @chance is out of SPARRING_STAGE. */
static gboolean
happens(FanqiRequest *request, int chance)
{
  return fanqi_request_random(request, SPARRING_STAGE) < chance;
}

static guint64
pick_points(FanqiRequest *request, guint64 points, int chance)
{
  guint64 picked = 0;

  fanqi_foreach_point (point, points)
    if (happens(request, chance))
      picked |= fanqi_point_bit(point);
  return picked;
}

/* The points on which a capture would end the game. */
static guint64
find_vital_points(const FanqiTactics *now)
{
  guint64 vital = 0;

  if (now->own != 0 && fanqi_state_count_pieces(now->state, now->color) == 1)
    return G_MAXUINT64;
  fanqi_foreach_point (point, now->own)
    if (fanqi_piece_get_role(fanqi_state_get_piece(now->state, (int)point)) == FANQI_ROLE_FLAG)
      vital |= fanqi_point_bit(point);
  return vital;
}

/* People see what they can take long before they see what can take them, hence the square. */
static FanqiAction *
glance(FanqiRequest *request, int skill)
{
  int slip = MAX(0, SPARRING_STAGE - skill);
  g_auto(FanqiTactics) now = { 0 };
  FloydLapse lapse;

  fanqi_tactics_init(&now, fanqi_request_get_state(request));
  lapse.dangers =
      pick_points(request, (now.own | now.enemies | now.empty) & ~find_vital_points(&now), slip);
  lapse.prey = pick_points(request, now.enemies, slip * slip / SPARRING_STAGE);
  lapse.plan = happens(request, slip);
  return floyd_choose(&now, request, &lapse);
}

static FanqiAction *
choose(FanqiStrategy *strategy, FanqiRequest *request, GError **error)
{
  return glance(request, sparring_get_skill(fanqi_state_get_variant(fanqi_request_get_state(request)),
                                 fanqi_request_get_rating(request)));
}

void
peas_register_types(PeasObjectModule *module)
{
  fanqi_plugin_register_function(module, "FanqiSparring", choose);
}
