/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Novice: attacks, chases or hides when it notices the chance, and never looks for threats. */

#include "fanqi-hunt.h"
#include "fanqi-plugin.h"

/* The long games need more attention for the same strength, since slips add up. */
#define NOTICE_PERCENT 50
#define LONG_GAME_NOTICE_PERCENT 85

/* Giving up this much more than an attack takes is something even a child avoids. */
#define ABSURD_LOSS 75

enum {
  SCORE_LOSES,
  SCORE_ABSURD,
  SCORE_IDLE,
  SCORE_CAMP,
  SCORE_CHASE,
  SCORE_ATTACK,
  SCORE_WINS,
};

typedef struct {
  gboolean notices;
  FanqiHunt hunt;
} Attention;

static int
score_blind_attack(const FanqiTactics *now, const FanqiAction *action, const Attention *attention)
{
  int gain = fanqi_tactics_blind_gain(now, action, FALSE);

  if (gain <= -ABSURD_LOSS)
    return SCORE_ABSURD;
  return attention->notices && gain > 0 ? SCORE_CHASE : SCORE_IDLE;
}

static int
score_action(const FanqiTactics *now, const FanqiAction *action, gconstpointer data)
{
  const Attention *attention = data;
  g_auto(FanqiTactics) after = { 0 };
  int verdict, progress;

  if (action->kind == FANQI_ACTION_FLIP || fanqi_action_is_idle(action))
    return SCORE_IDLE;
  if (fanqi_state_reveals(now->state, action))
    return score_blind_attack(now, action, attention);

  fanqi_tactics_init_after(&after, now, action);
  verdict = fanqi_tactics_verdict(&after);
  if (verdict != 0)
    return verdict > 0 ? SCORE_WINS : SCORE_LOSES;
  progress = fanqi_hunt_score_move(&attention->hunt, now, &after, action);
  if (fanqi_tactics_gain(now, action) + MAX(progress, 0) <= -ABSURD_LOSS)
    return SCORE_ABSURD;
  if (!attention->notices)
    return SCORE_IDLE;
  if (action->kind == FANQI_ACTION_ATTACK)
    return SCORE_ATTACK;
  if (progress > 0)
    return SCORE_CHASE;
  return fanqi_tactics_shelter(now, action) > 0 ? SCORE_CAMP : SCORE_IDLE;
}

static FanqiAction *
choose(FanqiStrategy *self, FanqiRequest *request, GError **error)
{
  g_auto(FanqiTactics) now = { 0 };
  Attention attention;
  gboolean short_game;

  fanqi_tactics_init(&now, fanqi_request_get_state(request));
  short_game = fanqi_variant_has_rule(now.variant, FANQI_RULE_COUNT_DECIDES);
  fanqi_hunt_init(&attention.hunt, &now);
  attention.notices =
      fanqi_request_random(request, 100) < (short_game ? NOTICE_PERCENT : LONG_GAME_NOTICE_PERCENT);
  return fanqi_tactics_pick(&now, request, score_action, &attention);
}

void
peas_register_types(PeasObjectModule *module)
{
  fanqi_plugin_register_function(module, "FanqiNovice", choose);
}
