/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Novice: attacks or hides in a camp when it notices the chance, and never looks for threats. */

#include "fanqi-plugin.h"
#include "fanqi-tactics.h"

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
  SCORE_ATTACK,
  SCORE_WINS,
};

static int
score_action(const FanqiTactics *now, const FanqiAction *action, gconstpointer data)
{
  const gboolean *notices = data;
  g_auto(FanqiTactics) after = { 0 };
  int verdict;

  if (action->kind == FANQI_ACTION_FLIP || action->kind == FANQI_ACTION_PASS)
    return SCORE_IDLE;

  fanqi_tactics_init_after(&after, now, action);
  verdict = fanqi_tactics_verdict(&after);
  if (verdict != 0)
    return verdict > 0 ? SCORE_WINS : SCORE_LOSES;
  if (fanqi_tactics_gain(now, action) <= -ABSURD_LOSS)
    return SCORE_ABSURD;
  if (!*notices)
    return SCORE_IDLE;
  if (action->kind == FANQI_ACTION_ATTACK)
    return SCORE_ATTACK;
  return fanqi_tactics_shelter(now, action) > 0 ? SCORE_CAMP : SCORE_IDLE;
}

static FanqiAction *
choose(FanqiStrategy *self, FanqiRequest *request, GError **error)
{
  g_auto(FanqiTactics) now = { 0 };
  gboolean short_game, notices;

  fanqi_tactics_init(&now, fanqi_request_get_state(request));
  short_game = fanqi_variant_has_rule(now.variant, FANQI_RULE_COUNT_DECIDES);
  notices =
      fanqi_request_random(request, 100) < (short_game ? NOTICE_PERCENT : LONG_GAME_NOTICE_PERCENT);
  return fanqi_tactics_pick(&now, request, score_action, &notices);
}

void
peas_register_types(PeasObjectModule *module)
{
  fanqi_plugin_register_function(module, "FanqiNovice", choose);
}
