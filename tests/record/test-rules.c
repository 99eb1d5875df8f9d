/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Game files under house rules. */

#include "support.h"

#include <string.h>

enum {
  COLUMN_POSITION,
  COLUMN_RESULT,
  COLUMN_ACTIONS = 4,
};

/* Each action of the row is a variation, and the first is the main line. */
static void
check_row(char **columns, GRand *random)
{
  g_autoptr(FanqiState) start = parse_state(columns[COLUMN_POSITION]);
  g_autoptr(FanqiGame) game = fanqi_game_new_from_state(start);
  g_auto(GStrv) actions =
      g_strsplit(columns[COLUMN_ACTIONS] ? columns[COLUMN_ACTIONS] : "", " ", -1);
  FanqiNode *root = fanqi_game_get_root(game);
  g_autoptr(FanqiGame) read = NULL;
  g_autofree char *text = NULL;
  int n_actions = 0;

  for (; g_str_equal(columns[COLUMN_RESULT], "playing") && actions[n_actions]; n_actions++) {
    FanqiAction action = parse_action_in(fanqi_game_get_variant(game), actions[n_actions]);
    FanqiNode *node = fanqi_game_add(game, root, &action, pick_piece(start, random));

    g_assert_cmpint(fanqi_node_get_seat_to_act(node) == 0, >=,
                    fanqi_state_is_mid_turn(fanqi_node_get_state(node)));
  }
  if (n_actions > 0)
    fanqi_game_set_last(game, fanqi_node_get_child(root, 0));

  text = fanqi_record_to_string(game);
  read = parse_game(text, -1);
  assert_same_game(game, read);
  g_assert_cmpint(fanqi_node_get_n_children(fanqi_game_get_root(read)), ==, n_actions);
  g_assert_cmpint(fanqi_game_get_ending(read), ==, fanqi_game_get_ending(game));
}

static void
test_vectors(void)
{
  g_autofree char *text =
      read_text(g_test_get_filename(G_TEST_DIST, "data", "house-rules.tsv", NULL));
  g_auto(GStrv) rows = g_strsplit(g_strchomp(text), "\n", -1);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  g_assert_cmpuint(g_strv_length(rows), >, 100);
  for (char **row = rows; *row; row++) {
    g_auto(GStrv) columns = g_strsplit(*row, "\t", -1);

    check_row(columns, random);
  }
}

static void
test_chain_and_blind(void)
{
  g_autoptr(FanqiGame) game = parse_game(
      "Fanqi game 2\nGame: Banqi + Blind + Chain\nPlayer 1: person\nPlayer 2: person\n1. a1 RG 2. h4 BK 3. a1xb1 BP 4. b1xc1 BR 5. done 6. h4xg4 BN\nEnd\n",
      -1);
  static const int seats[] = { 0, 1, 0, 0, 0, 1 };

  g_assert_cmpstr(fanqi_variant_get_id(fanqi_game_get_variant(game)), ==, "banqi+chain+blind");
  for (int i = 0; i < (int)G_N_ELEMENTS(seats); i++)
    g_assert_cmpint(fanqi_game_get_turn(game, i)->seat, ==, seats[i]);
  g_assert_cmpint(fanqi_game_get_seat_to_act(game), ==, 0);
}

static void
test_unknown_option(void)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(fanqi_record_parse("Fanqi game 2\nGame: banqi+chain+swap\nEnd\n", -1, &error));
  g_assert_error(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_NEWER);
  g_assert_true(
      g_str_has_suffix(error->message, "“swap”. It may be from a newer version of Fanqi"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rules/vectors", test_vectors);
  g_test_add_func("/rules/chain-and-blind", test_chain_and_blind);
  g_test_add_func("/rules/unknown-option", test_unknown_option);
  return g_test_run();
}
