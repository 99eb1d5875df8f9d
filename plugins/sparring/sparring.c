/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sparring: plays at the rating that it is asked for. Below Classic it is Classic with lapses of
 * attention, and above, Classic that sometimes stops to think. Neither depends on who is ahead. */

#include "fanqi-plugin.h"
#include "floyd-choice.h"
#include "search-engine.h"
#include "sparring-scale.h"

#define BASE_NODES 1000
#define MORE_NODES_PER_SKILL 10

G_DECLARE_FINAL_TYPE(FanqiSparring, fanqi_sparring, FANQI, SPARRING, GObject)

struct _FanqiSparring {
  GObject parent_instance;

  SearchEngine *engine; /* Made when first needed. */
};

static void strategy_init(FanqiStrategyInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(FanqiSparring, fanqi_sparring, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(FANQI_TYPE_STRATEGY, strategy_init))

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
  guint64 hidden = 0;

  fanqi_tactics_init(&now, fanqi_request_get_state(request));
  if (fanqi_variant_has_option(now.variant, FANQI_OPTION_BLIND))
    hidden = fanqi_state_find_piece(now.state, FANQI_FACE_DOWN);
  lapse.dangers = pick_points(
      request, (now.own | now.enemies | now.empty | hidden) & ~find_vital_points(&now), slip);
  lapse.prey = pick_points(request, now.enemies | hidden, slip * slip / SPARRING_STAGE);
  lapse.plan = happens(request, slip);
  return floyd_choose(&now, request, &lapse);
}

static FanqiAction *
think(FanqiSparring *self, FanqiRequest *request, int skill)
{
  Limits limits = {
    .nodes = BASE_NODES + MORE_NODES_PER_SKILL * MAX(0, skill - 2 * SPARRING_STAGE),
    .request = request,
  };
  ActionValue best;

  if (!self->engine)
    self->engine = search_engine_new(0);
  best = search_engine_choose(self->engine, fanqi_request_get_state(request), limits);
  return fanqi_action_copy(&best.action);
}

static FanqiAction *
choose(FanqiStrategy *strategy, FanqiRequest *request, GError **error)
{
  int skill = sparring_get_skill(fanqi_state_get_variant(fanqi_request_get_state(request)),
                                 fanqi_request_get_rating(request));

  if (happens(request, skill - SPARRING_STAGE))
    return think(FANQI_SPARRING(strategy), request, skill);
  return glance(request, skill);
}

static void
strategy_init(FanqiStrategyInterface *iface)
{
  iface->choose = choose;
}

static void
fanqi_sparring_finalize(GObject *object)
{
  g_clear_pointer(&FANQI_SPARRING(object)->engine, search_engine_free);

  G_OBJECT_CLASS(fanqi_sparring_parent_class)->finalize(object);
}

static void
fanqi_sparring_class_init(FanqiSparringClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_sparring_finalize;
}

static void
fanqi_sparring_init(FanqiSparring *self)
{
}

void
peas_register_types(PeasObjectModule *module)
{
  fanqi_plugin_register_type(module, fanqi_sparring_get_type());
}
