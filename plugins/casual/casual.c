/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Casual: takes the best piece on offer, and watches one threat at a time. Its only plan is to
 * finish a game that it has all but won. */

#include "fanqi-hunt.h"
#include "fanqi-plugin.h"

#define ENDS_GAME 10000
#define CAMP 20

/* How often it thinks about where a piece lands. Slips add up in the long games. */
#define CAREFUL_PERCENT 63
#define LONG_GAME_CAREFUL_PERCENT 80

typedef struct {
  int worry; /* The point of the one threatened piece that it has seen, or -1. */
  gboolean careful;
  FanqiHunt hunt;
} Attention;

static int
pick_worry(const FanqiTactics *now, FanqiRequest *request)
{
  int threatened[FANQI_MAX_POINTS];
  int count = 0;

  fanqi_foreach_point (point, now->own)
    if (now->danger[point] > 0)
      threatened[count++] = (int)point;
  return count > 0 ? threatened[fanqi_request_random(request, count)] : -1;
}

static int
score_action(const FanqiTactics *now, const FanqiAction *action, gconstpointer data)
{
  const Attention *attention = data;
  g_auto(FanqiTactics) after = { 0 };
  int score;

  if (fanqi_action_is_idle(action))
    return 0;
  if (action->kind == FANQI_ACTION_FLIP)
    return fanqi_hunt_score_flip(&attention->hunt, now);
  if (fanqi_state_reveals(now->state, action))
    return fanqi_hunt_score_flip(&attention->hunt, now) +
           fanqi_tactics_blind_gain(now, action, attention->careful);

  fanqi_tactics_init_after(&after, now, action);
  score = fanqi_tactics_gain(now, action) +
          fanqi_hunt_score_move(&attention->hunt, now, &after, action);
  if (attention->worry >= 0)
    score += now->danger[attention->worry] - after.danger[attention->worry];
  if (attention->careful)
    score += CAMP * fanqi_tactics_shelter(now, action);
  if (attention->careful || action->origin == attention->worry)
    score -= after.danger[action->target];
  return score + ENDS_GAME * fanqi_tactics_verdict(&after);
}

static FanqiAction *
choose(FanqiStrategy *self, FanqiRequest *request, GError **error)
{
  g_auto(FanqiTactics) now = { 0 };
  Attention attention;
  gboolean short_game;

  fanqi_tactics_init(&now, fanqi_request_get_state(request));
  fanqi_hunt_init(&attention.hunt, &now);
  attention.worry = pick_worry(&now, request);
  short_game = fanqi_variant_has_rule(now.variant, FANQI_RULE_COUNT_DECIDES);
  attention.careful = fanqi_request_random(request, 100) <
                      (short_game ? CAREFUL_PERCENT : LONG_GAME_CAREFUL_PERCENT);
  return fanqi_tactics_pick(&now, request, score_action, &attention);
}

void
peas_register_types(PeasObjectModule *module)
{
  fanqi_plugin_register_function(module, "FanqiCasual", choose);
}
