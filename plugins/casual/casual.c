/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Casual: takes the best piece on offer, and watches one threat at a time. It makes no plans. */

#include "fanqi-plugin.h"
#include "fanqi-tactics.h"

#define ENDS_GAME 10000
#define CAMP 20

/* How often it thinks about where a piece lands. */
#define CAREFUL_PERCENT 63

typedef struct {
  int worry; /* The point of the one threatened piece that it has seen, or -1. */
  gboolean careful;
} Attention;

static int
pick_worry(FanqiRequest *request)
{
  const FanqiPosition *position = fanqi_request_get_position(request);
  FanqiColor color = fanqi_position_get_turn(position);
  int threatened[FANQI_N_POINTS];
  int count = 0;

  for (int point = 0; point < FANQI_N_POINTS; point++)
    if (fanqi_piece_get_color(fanqi_position_get_piece(position, point)) == color &&
        fanqi_tactics_danger(position, point) > 0)
      threatened[count++] = point;
  return count > 0 ? threatened[fanqi_request_random(request, count)] : -1;
}

static int
score_action(const FanqiPosition *position, const FanqiAction *action, gconstpointer data)
{
  const Attention *attention = data;
  int score = fanqi_tactics_gain(position, action);
  FanqiPosition after;

  if (action->kind == FANQI_ACTION_FLIP || action->kind == FANQI_ACTION_PASS)
    return 0;

  after = fanqi_tactics_after(position, action);
  if (attention->worry >= 0)
    score += fanqi_tactics_danger(position, attention->worry) -
             fanqi_tactics_danger(&after, attention->worry);
  if (attention->careful)
    score += CAMP * (fanqi_point_is_camp(action->target) - fanqi_point_is_camp(action->origin));
  if (attention->careful || action->origin == attention->worry)
    score -= fanqi_tactics_danger(&after, action->target);
  return score + ENDS_GAME * fanqi_tactics_verdict(position, action);
}

static FanqiAction *
choose(FanqiStrategy *self, FanqiRequest *request, GError **error)
{
  Attention attention = { .worry = pick_worry(request) };

  attention.careful = fanqi_request_random(request, 100) < CAREFUL_PERCENT;
  return fanqi_tactics_pick(request, score_action, &attention);
}

void
peas_register_types(PeasObjectModule *module)
{
  fanqi_plugin_register_function(module, "FanqiCasual", choose);
}
