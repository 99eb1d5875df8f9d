/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-fixed-dealer.h"
#include "fanqi-record.h"
#include "fixture.h"

static void
test_fresh_draw_weighs_twins(void)
{
  g_autoptr(FanqiState) state = parse_state("banqi ????..../......../......../.......k KPPP red 0");
  int n_kings = 0;

  g_random_set_seed(1);
  for (int i = 0; i < 4000; i++)
    n_kings += fanqi_fresh_dealer_draw(state) == fanqi_state_get_pool_piece(state, 0);
  g_assert_cmpint(ABS(n_kings - 1000), <, 100);
}

static FanqiState *
flip_four(Fixture *f)
{
  for (int i = 0; i < 4; i++)
    play_any(f);
  return fanqi_state_ref(fanqi_game_get_state(game_of(f)));
}

/* By any route, a copy of the live game turns up what was seen before, and nothing that was not. */
static void
test_copies_give_nothing_away(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiState) seen = flip_four(f);
  g_autoptr(FanqiGame) saved = NULL;
  g_autofree char *text = NULL;
  FanqiDeal deals[3];

  for (int i = 0; i < 4; i++)
    fanqi_referee_undo(f->referee);
  text = fanqi_record_to_string(game_of(f));
  g_assert_null(strstr(text, "Row"));
  saved = fanqi_record_parse(text, -1, NULL);

  for (int i = 0; i < 3; i++) {
    g_autoptr(FanqiState) seen_again = NULL;

    if (i > 0)
      fanqi_referee_load(f->referee, saved);
    if (i > 1)
      fanqi_referee_rematch(f->referee, TRUE);
    fanqi_referee_resume(f->referee, FANQI_PAUSE_HIDING);
    seen_again = flip_four(f);
    g_assert_true(fanqi_state_equal(seen, seen_again));
    fanqi_referee_resign(f->referee);
    g_assert_true(fanqi_game_get_deal(game_of(f), &deals[i]));
    g_assert_true(i == 0 || memcmp(&deals[i], &deals[0], sizeof(FanqiDeal)) != 0);
  }
}

static void
test_blind_chain(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiState) state =
      parse_state("banqi+chain+blind .......k/......../......../.R??.... pp red 0");
  g_autoptr(FanqiGame) game = fanqi_game_new_from_state(state);

  f->variant = fanqi_state_get_variant(state);
  fanqi_referee_start_with(f->referee, game, NULL, NULL, NULL);
  play(f, "b1xc1");
  g_assert_cmpint(fanqi_game_get_turn(game, 0)->revealed, ==, fanqi_state_get_pool_piece(state, 0));
  play(f, "done");
  play(f, "h4-h3");

  fanqi_referee_undo(f->referee);
  assert_turns(f, 2);
  fanqi_referee_undo(f->referee);
  assert_turns(f, 0);
  fanqi_referee_redo(f->referee);
  assert_turns(f, 2);
}

void
add_dealer_tests(void)
{
  fixture_add("/dealers/blind-chain-is-one-turn", "banqi", test_blind_chain);
  g_test_add_func("/dealers/fresh-draw-weighs-twins", test_fresh_draw_weighs_twins);
  fixture_add("/dealers/copies-give-nothing-away", NULL, test_copies_give_nothing_away);
}
