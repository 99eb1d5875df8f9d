/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Novice: takes what it happens to notice, and never looks at what the enemy can do. */

#include "fanqi-plugin.h"
#include "fanqi-tactics.h"

#define NOTICE_PERCENT 70

/* Giving up this much more than an attack takes is something even a child avoids. */
#define ABSURD_LOSS 75

enum {
  SCORE_LOSES,
  SCORE_ABSURD,
  SCORE_IDLE,
  SCORE_ATTACK,
  SCORE_WINS,
};

static int
score_action(const FanqiPosition *position, const FanqiAction *action, gconstpointer data)
{
  const gboolean *notices = data;
  int verdict = fanqi_tactics_verdict(position, action);

  if (verdict != 0)
    return verdict > 0 ? SCORE_WINS : SCORE_LOSES;
  if (fanqi_tactics_gain(position, action) <= -ABSURD_LOSS)
    return SCORE_ABSURD;
  return action->kind == FANQI_ACTION_ATTACK && *notices ? SCORE_ATTACK : SCORE_IDLE;
}

static FanqiAction *
choose(FanqiStrategy *self, FanqiRequest *request, GError **error)
{
  gboolean notices = fanqi_request_random(request, 100) < NOTICE_PERCENT;

  return fanqi_tactics_pick(request, score_action, &notices);
}

void
peas_register_types(PeasObjectModule *module)
{
  fanqi_plugin_register_function(module, "FanqiNovice", choose);
}
