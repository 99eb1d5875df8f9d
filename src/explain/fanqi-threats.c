/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-threats.h"

#include "fanqi-point-set.h"

FanqiState *
fanqi_state_give_turn(FanqiState *state, FanqiColor color)
{
  if (fanqi_state_get_turn(state) == color || fanqi_state_get_result(state) != FANQI_RESULT_PLAYING)
    return fanqi_state_ref(state);
  return fanqi_state_play(state, &(FanqiAction){ FANQI_ACTION_PASS }, FANQI_EMPTY);
}

static gboolean
survives(FanqiState *state, const FanqiAction *attack)
{
  return fanqi_state_get_attack_clash(state, attack, FANQI_EMPTY) == FANQI_CLASH_CAPTURE;
}

/* What the attacker stands to lose: itself, less any piece that would fall with it in reply. */
static int
get_price(FanqiState *after, int point, int worth)
{
  int price = 0;

  if (fanqi_state_get_result(after) != FANQI_RESULT_PLAYING)
    return 0;
  for (guint64 rest = fanqi_state_get_attackers(after, point); rest; rest &= rest - 1) {
    FanqiAction reply = { FANQI_ACTION_ATTACK, __builtin_ctzll(rest), point };
    int refund =
        survives(after, &reply) ? 0 : fanqi_points_get_worth(after, fanqi_points_of(reply.origin));

    price = MAX(price, worth - refund);
  }
  return price;
}

/* Adds the attacks of the piece on @point. Its chain began on @home, and has so far taken the
 * pieces in @taken, which are worth @gain. */
static void
add_attacks(FanqiThreats *self, FanqiState *state, int point, int home, guint64 taken, int gain)
{
  int worth = fanqi_points_get_worth(state, fanqi_points_of(point));
  guint64 targets = fanqi_threats_get_targets(state, point);

  for (int target; fanqi_points_pop(&targets, &target);) {
    FanqiAction attack = { FANQI_ACTION_ATTACK, point, target };
    guint64 victims = taken | fanqi_points_of(target);
    int total = gain + fanqi_points_get_worth(state, fanqi_points_of(target));
    g_autoptr(FanqiState) after = fanqi_state_check(state, &attack) == FANQI_REFUSAL_NONE
                                      ? fanqi_state_play(state, &attack, FANQI_EMPTY)
                                      : NULL;
    int price = survives(state, &attack) ? 0 : worth;

    if (after && price == 0)
      price = get_price(after, target, worth);
    self->attacked |= victims;
    self->attackers[target] |= fanqi_points_of(home);
    if (total > price) {
      guint64 rest = victims;

      self->hanging |= victims;
      for (int victim; fanqi_points_pop(&rest, &victim);)
        self->takers[victim] |= fanqi_points_of(home);
    }
    if (after && fanqi_state_is_mid_turn(after))
      add_attacks(self, after, target, home, victims, total);
  }
}

FanqiThreats
fanqi_threats_find(FanqiState *state, FanqiColor color)
{
  FanqiColor enemy = fanqi_color_get_other(color);
  guint64 enemies = fanqi_points_of_color(state, enemy);
  g_autoptr(FanqiState) acting = enemies ? fanqi_state_give_turn(state, enemy) : NULL;
  FanqiThreats threats = { 0 };

  for (int point; fanqi_points_pop(&enemies, &point);)
    add_attacks(&threats, acting, point, point, 0, 0);
  return threats;
}

guint64
fanqi_threats_get_attacked(FanqiState *state, FanqiColor color)
{
  return fanqi_threats_find(state, color).attacked;
}

guint64
fanqi_threats_get_hunters(FanqiState *state, int point)
{
  guint64 attackers = fanqi_state_get_attackers(state, point);
  guint64 hunters = 0;

  for (int from; fanqi_points_pop(&attackers, &from);)
    if (survives(state, &(FanqiAction){ FANQI_ACTION_ATTACK, from, point }))
      hunters |= fanqi_points_of(from);
  return hunters;
}

guint64
fanqi_threats_get_targets(FanqiState *state, int point)
{
  FanqiColor color = fanqi_piece_get_color(fanqi_state_get_piece(state, point));

  return fanqi_state_get_reach(state, point) &
         fanqi_points_of_color(state, fanqi_color_get_other(color));
}
