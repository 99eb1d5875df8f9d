/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "art-tests.h"
#include "fanqi-intent.h"
#include "helpers.h"

#define BANQI "banqi ....?.../......../p......./KCg..... k red 0"
#define JUNQI                                                                                      \
  "junqi ...../...../...../...../...../...../...../...../l..../k..../B..../K..L. - red 0"
#define OPEN_JUNQI                                                                                 \
  "junqi ...../...../...../...../...../...../...../...../...../...../.Bl.a/K.kL. - red 0"

static FanqiIntent
press(const char *position, const char *selected, const char *point)
{
  g_autoptr(FanqiState) state = parse_state(position);
  const FanqiVariant *variant = fanqi_state_get_variant(state);

  return fanqi_intent_for_press(state, selected ? parse_action_in(variant, selected).origin : -1,
                                parse_action_in(variant, point).origin);
}

static void
test_refusals_have_their_reasons(void)
{
  static const struct {
    const char *position, *selected, *point;
    FanqiRefusal refusal;
  } cases[] = {
    { BANQI, NULL, "a2", FANQI_REFUSAL_NOT_YOURS },
    { BANQI, "a1", "a2", FANQI_REFUSAL_KING_AND_PAWN },
    { BANQI, "b1", "c1", FANQI_REFUSAL_NEEDS_SCREEN },
    { BANQI, "a1", "d3", FANQI_REFUSAL_TOO_FAR },
    { JUNQI, NULL, "a1", FANQI_REFUSAL_IMMOBILE },
    { JUNQI, "a2", "a1", FANQI_REFUSAL_IMMOBILE },
    { JUNQI, "a2", "e4", FANQI_REFUSAL_CORNER },
    { JUNQI, "a2", "a5", FANQI_REFUSAL_BLOCKED },
    { OPEN_JUNQI, "b2", "c2", FANQI_REFUSAL_FLAG_GUARDED },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    FanqiIntent intent = press(cases[i].position, cases[i].selected, cases[i].point);

    g_assert_cmpint(intent.kind, ==, FANQI_INTENT_REFUSED);
    g_assert_cmpint(intent.refusal, ==, cases[i].refusal);
  }
}

static void
test_selecting(void)
{
  g_assert_cmpint(press(BANQI, NULL, "h3").kind, ==, FANQI_INTENT_NOTHING);
  g_assert_cmpint(press(BANQI, "a1", "b1").kind, ==, FANQI_INTENT_SELECT);
  g_assert_cmpint(press(BANQI, "a1", "b1").action.origin, ==, 1);
  g_assert_cmpint(press(BANQI, "a1", "a1").action.origin, ==, -1);
  g_assert_cmpint(press(BANQI, "a1", "e4").action.kind, ==, FANQI_ACTION_FLIP);
}

static void
test_every_action_can_be_chosen(void)
{
  for (int i = 0; fanqi_variant_get_preset(i); i++) {
    g_autoptr(FanqiGame) game = make_game(fanqi_variant_get_preset(i), 7, 150);

    for (FanqiNode *node = fanqi_game_get_last(game); node; node = fanqi_node_get_parent(node)) {
      FanqiState *state = fanqi_node_get_state(node);
      FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
      int count = fanqi_state_fill_actions(state, actions);

      for (int k = 0; k < count && actions[k].kind != FANQI_ACTION_PASS; k++) {
        FanqiIntent intent = fanqi_intent_for_press(state, -1, actions[k].origin);

        if (actions[k].kind == FANQI_ACTION_DONE)
          continue;
        if (intent.kind == FANQI_INTENT_SELECT)
          intent = fanqi_intent_for_press(state, intent.action.origin, actions[k].target);
        g_assert_cmpint(intent.kind, ==, FANQI_INTENT_PLAY);
        g_assert_true(fanqi_action_equal(&intent.action, &actions[k]));
      }
    }
  }
}

static void
test_a_selected_piece_never_flips(void)
{
  const char *blind = "banqi+blind .......?/......../?......./R......k gp red 0";
  const char *chain = "banqi+chain+blind .......?/......../?......./R.P....k gp red:a1 0";

  g_assert_cmpint(press(blind, NULL, "a2").action.kind, ==, FANQI_ACTION_FLIP);
  g_assert_cmpint(press(blind, "a1", "a2").action.kind, ==, FANQI_ACTION_ATTACK);
  g_assert_cmpint(press(blind, "a1", "a2").kind, ==, FANQI_INTENT_PLAY);
  g_assert_cmpint(press(blind, "a1", "h4").refusal, ==, FANQI_REFUSAL_TOO_FAR);

  g_assert_cmpint(press(chain, NULL, "a2").action.kind, ==, FANQI_ACTION_ATTACK);
  g_assert_cmpint(press(chain, "a1", "a1").action.origin, ==, 0);
  g_assert_cmpint(press(chain, "a1", "b1").refusal, ==, FANQI_REFUSAL_IN_CHAIN);
  g_assert_cmpint(press(chain, "a1", "c1").refusal, ==, FANQI_REFUSAL_IN_CHAIN);
}

void
add_intent_tests(void)
{
  g_test_add_func("/intent/blind-and-chain", test_a_selected_piece_never_flips);
  g_test_add_func("/intent/refusals", test_refusals_have_their_reasons);
  g_test_add_func("/intent/selecting", test_selecting);
  g_test_add_func("/intent/every-action", test_every_action_can_be_chosen);
}
