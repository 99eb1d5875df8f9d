/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-edit-history.h"
#include "fanqi-library.h"
#include "fanqi-position-edit.h"
#include "fanqi-record.h"
#include "fanqi-replay-words.h"
#include "fanqi-variations.h"
#include "helpers.h"

#include <string.h>

#define TO_THE_END G_MAXINT

static void
assert_text(FanqiState *state, const char *expected)
{
  g_autofree char *text = fanqi_state_to_string(state);

  g_assert_cmpstr(text, ==, expected);
}

static void
play_any(FanqiCursor *cursor, GRand *random)
{
  FanqiState *state = fanqi_cursor_get_state(cursor);
  FanqiAction action;

  if (fanqi_state_get_result(state) != FANQI_RESULT_PLAYING)
    return;
  action = pick_action(state, random);
  fanqi_variation_play(cursor, &action, pick_piece(state, random));
}

static void
go_anywhere(FanqiCursor *cursor, GRand *random)
{
  g_autoptr(GArray) rows = fanqi_variation_outline(fanqi_cursor_get_game(cursor), TRUE);

  fanqi_cursor_go_to(
      cursor, g_array_index(rows, FanqiOutlineRow, g_rand_int_range(random, 0, rows->len)).node);
}

static int
count_nodes(FanqiNode *node)
{
  int count = 1;

  for (int i = 0; i < fanqi_node_get_n_children(node); i++)
    count += count_nodes(fanqi_node_get_child(node, i));
  return count;
}

static void
test_any_position_can_be_set_up(gconstpointer variant)
{
  g_autoptr(FanqiGame) game = make_game(variant, 3, 120);

  for (int n_turns = 0; n_turns <= fanqi_game_get_n_turns(game); n_turns++) {
    FanqiState *state = fanqi_game_get_state_at(game, n_turns);
    FanqiPositionEdit edit = fanqi_position_edit_of_state(state);
    g_autoptr(FanqiState) made = fanqi_position_edit_to_state(&edit, NULL);
    g_autofree char *expected = fanqi_state_to_string(state);

    assert_text(made, expected);
  }
}

static void
test_the_pool_follows_the_board(void)
{
  const FanqiVariant *banqi = fanqi_variant_find("banqi");
  FanqiPiece pawn = (FanqiPiece)fanqi_variant_piece_from_char(banqi, 'p');
  FanqiPiece king = (FanqiPiece)fanqi_variant_piece_from_char(banqi, 'K');
  FanqiPositionEdit edit = fanqi_position_edit_empty(banqi);
  g_autoptr(FanqiState) state = NULL;

  fanqi_position_edit_put(&edit, 0, pawn);
  fanqi_position_edit_put(&edit, 0, FANQI_FACE_DOWN);
  fanqi_position_edit_put(&edit, 1, FANQI_FACE_DOWN);
  g_assert_cmpint(edit.pool[pawn], ==, 1);
  g_assert_cmpint(edit.pool[king], ==, 1);

  /* The only Red king goes on the board, so another piece takes its place in the pool. */
  fanqi_position_edit_put(&edit, 8, king);
  state = fanqi_position_edit_to_state(&edit, NULL);
  assert_text(state, "banqi ......../......../K......./??...... kp red 0");

  for (int count = 2; count <= 6; count++) {
    fanqi_position_edit_cycle_pool(&edit, pawn);
    g_assert_cmpint(edit.pool[pawn], ==, count % 6);
  }
}

static void
test_an_impossible_position_is_explained(void)
{
  FanqiPositionEdit edit = fanqi_position_edit_empty(fanqi_variant_get_default());
  g_autoptr(GError) error = NULL;

  fanqi_position_edit_put(&edit, 0,
                          fanqi_variant_get_piece(fanqi_variant_get_default(), FANQI_COLOR_RED, 3));
  fanqi_position_edit_put(&edit, 1,
                          fanqi_variant_get_piece(fanqi_variant_get_default(), FANQI_COLOR_RED, 3));
  g_assert_null(fanqi_position_edit_to_state(&edit, &error));
  g_assert_error(error, FANQI_ERROR, FANQI_ERROR_IMPOSSIBLE);
}

static void
test_a_played_game_keeps_its_main_line(gconstpointer variant)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  g_autoptr(FanqiGame) game = make_game(variant, 5, 14);
  g_autoptr(FanqiGame) played = fanqi_game_copy(game);
  g_autoptr(FanqiCursor) cursor = fanqi_cursor_new(game);
  g_autoptr(GArray) rows = NULL;
  g_autofree char *before = NULL;

  for (int i = 0; i < 200; i++) {
    play_any(cursor, random);
    if (i % 3 == 0)
      go_anywhere(cursor, random);
    if (i % 20 == 0 && fanqi_variation_can_delete(cursor))
      fanqi_variation_delete(cursor);
  }
  rows = fanqi_variation_outline(game, TRUE);
  g_assert_cmpint(rows->len, ==, count_nodes(fanqi_game_get_root(game)));
  for (guint i = 0; i < rows->len; i++) {
    FanqiOutlineRow row = g_array_index(rows, FanqiOutlineRow, i);

    g_assert_cmpint(row.level == 0, ==, fanqi_game_is_on_main_line(game, row.node));
  }

  while (!fanqi_variation_can_promote(cursor))
    go_anywhere(cursor, random);
  before = fanqi_state_to_string(fanqi_cursor_get_state(cursor));
  fanqi_variation_promote(cursor);
  assert_text(fanqi_cursor_get_state(cursor), before);
  g_assert_false(fanqi_variation_can_promote(cursor));
  g_assert_true(fanqi_game_is_study(fanqi_cursor_get_game(cursor)));
  g_assert_cmpuint(fanqi_game_get_id(fanqi_cursor_get_game(cursor)), !=, fanqi_game_get_id(game));
  g_assert_true(fanqi_game_leads_to(game, played) && fanqi_game_leads_to(played, game));
}

static void
test_a_deletion_can_be_undone(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  g_autoptr(FanqiState) start = fanqi_state_new(fanqi_variant_get_default());
  g_autoptr(FanqiGame) study = fanqi_study_new(start);
  g_autoptr(FanqiCursor) cursor = fanqi_cursor_new(study);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  for (int i = 0; i < 6; i++)
    play_any(cursor, random);
  fanqi_cursor_go_to(cursor, fanqi_game_get_node(study, 4));
  play_any(cursor, random);
  fanqi_game_set_comment(study, fanqi_cursor_get_node(cursor), "A try");
  before = fanqi_record_to_string(study);

  fanqi_cursor_go_to(cursor, fanqi_game_get_node(study, 2));
  fanqi_variation_delete(cursor);
  g_assert_cmpint(count_nodes(fanqi_game_get_root(study)), ==, 2);
  g_assert_true(fanqi_edit_history_undo(cursor, 0));
  after = fanqi_record_to_string(study);
  g_assert_cmpstr(after, ==, before);
}

static void
edit_at_random(FanqiCursor *cursor, GRand *random)
{
  FanqiGame *game = fanqi_cursor_get_game(cursor);
  g_autoptr(GArray) rows = fanqi_variation_outline(game, TRUE);
  g_autofree char *comment = g_strdup_printf("note %u", g_rand_int(random));
  int kind = g_rand_int_range(random, 0, 6);
  FanqiAction action;

  fanqi_cursor_go_to(
      cursor,
      g_array_index(rows, FanqiOutlineRow, g_rand_int_range(random, 0, (int)rows->len)).node);
  action = pick_action(fanqi_cursor_get_state(cursor), random);
  if (kind == 0 && fanqi_variation_can_delete(cursor))
    fanqi_variation_delete(cursor);
  else if (kind == 1 && fanqi_variation_can_promote(cursor))
    fanqi_variation_promote(cursor);
  else if (kind == 2)
    fanqi_variation_set_comment(cursor, comment);
  else
    fanqi_variation_play(cursor, &action, pick_piece(fanqi_cursor_get_state(cursor), random));
}

/* The same turns and comments, and the same main line. Variations may come in another order. */
static void
assert_same_tree(FanqiGame *game, FanqiGame *expected)
{
  g_autoptr(GArray) rows = fanqi_variation_outline(expected, TRUE);

  g_assert_cmpint(count_nodes(fanqi_game_get_root(game)), ==, rows->len);
  g_assert_true(fanqi_game_find_twin(game, fanqi_game_get_last(expected)) ==
                fanqi_game_get_last(game));
  for (guint i = 0; i < rows->len; i++) {
    FanqiNode *node = g_array_index(rows, FanqiOutlineRow, i).node;

    g_assert_cmpstr(fanqi_node_get_comment(fanqi_game_find_twin(game, node)), ==,
                    fanqi_node_get_comment(node));
  }
}

static void
test_every_edit_can_be_undone_and_redone(void)
{
  for (guint32 seed = 0; seed < 40; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(FanqiGame) game = make_game(fanqi_variant_get_preset((int)seed % 4), seed, 6);
    g_autoptr(FanqiGame) first = fanqi_game_copy(game);
    g_autoptr(FanqiCursor) cursor = fanqi_cursor_new(game);
    g_autoptr(FanqiGame) last = NULL;

    for (int i = 0; i < 30; i++)
      edit_at_random(cursor, random);
    last = fanqi_game_copy(fanqi_cursor_get_game(cursor));
    while (fanqi_edit_history_undo(cursor, 0))
      continue;
    g_assert_true(fanqi_cursor_get_game(cursor) == game);
    assert_same_tree(game, first);
    while (fanqi_edit_history_redo(cursor))
      continue;
    assert_same_tree(fanqi_cursor_get_game(cursor), last);
  }
}

static void
test_a_forced_pass_happens_by_itself(void)
{
  g_autoptr(FanqiState) boxed = parse_state("....C/...../...../AD.../iB... - red 0");
  g_autoptr(FanqiGame) study = fanqi_study_new(boxed);
  g_autoptr(FanqiCursor) cursor = fanqi_cursor_new(study);
  FanqiAction step = parse_action("e5-e4");

  fanqi_variation_play(cursor, &step, FANQI_EMPTY);
  assert_text(fanqi_cursor_get_state(cursor), "...../....C/...../AD.../iB... - red 2");
}

static int
count_stored_with(const char *text)
{
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "fanqi", "games", NULL);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  const char *name;
  int count = 0;

  while (dir && (name = g_dir_read_name(dir))) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *contents = NULL;

    count += g_str_has_suffix(name, FANQI_RECORD_SUFFIX) &&
             g_file_get_contents(path, &contents, NULL, NULL) && strstr(contents, text);
  }
  return count;
}

static void
adopt_game(FanqiCursor *cursor, GParamSpec *pspec, FanqiLibrary *library)
{
  fanqi_library_adopt(library, fanqi_cursor_get_game(cursor));
}

static void
test_notes_are_kept(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(FanqiLibrary) library = fanqi_library_new();
  g_autoptr(FanqiGame) game = make_game(fanqi_variant_get_default(), 1, TO_THE_END);
  g_autoptr(FanqiCursor) cursor = fanqi_cursor_new(game);

  fanqi_library_store(library, game);
  fanqi_library_adopt(library, game);
  fanqi_cursor_go_to_start(cursor);
  fanqi_game_set_comment(game, fanqi_cursor_get_node(cursor), "First");
  while (count_stored_with("First") == 0)
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpint(count_stored_with("Fanqi game"), ==, 1);

  /* What is not saved yet goes to the game that the cursor leaves, and to its copy. */
  play_any(cursor, random);
  play_any(cursor, random);
  fanqi_game_set_comment(game, fanqi_cursor_get_node(cursor), "Second");
  g_signal_connect(cursor, "notify::game", G_CALLBACK(adopt_game), library);
  fanqi_variation_promote(cursor);
  fanqi_library_flush(library);
  g_assert_cmpint(count_stored_with("Second"), ==, 2);
}

static FanqiReplay *
make_reviewed_replay(FanqiGame *game)
{
  FanqiReplay *replay = g_object_new(FANQI_TYPE_REPLAY, NULL);

  fanqi_cursor_set_game(fanqi_replay_get_cursor(replay), game);
  fanqi_replay_start_review(replay);
  while (!fanqi_review_is_complete(fanqi_replay_get_review(replay)) ||
         G_OBJECT(replay)->ref_count > 1) {
    g_assert_cmpstr(fanqi_replay_get_failure(replay), ==, NULL);
    g_main_context_iteration(NULL, TRUE);
  }
  return replay;
}

static void
check_board(FanqiReplay *replay)
{
  FanqiNode *node = fanqi_cursor_get_node(fanqi_replay_get_cursor(replay));
  const FanqiReviewTurn *verdict = fanqi_replay_get_verdict(replay);
  const FanqiAction *hint = fanqi_replay_get_hint(replay);
  g_autofree char *spoken = fanqi_words_replay_spoken(replay);
  g_autofree char *detail = fanqi_words_replay_detail(replay);
  g_autoptr(FanqiBoard) board = NULL;
  g_autoptr(FanqiState) expected = NULL;

  g_object_get(replay, "board", &board, NULL);
  if (fanqi_replay_get_showing(replay) == FANQI_SHOWING_REFUTATION)
    expected = fanqi_line_play(&verdict->refutation, fanqi_node_get_state(node), 1);
  else if (fanqi_replay_get_showing(replay) == FANQI_SHOWING_BEST)
    expected = fanqi_state_ref(fanqi_node_get_state(fanqi_node_get_parent(node)));
  else
    expected = fanqi_state_ref(fanqi_node_get_state(node));

  g_assert_true(fanqi_state_equal(fanqi_board_get_state(board), expected));
  if (hint)
    g_assert_cmpint(fanqi_state_check(expected, hint), ==, FANQI_REFUSAL_NONE);
  g_assert_true(*spoken && *detail);
  g_assert_null(strstr(spoken, "Best · Cost"));
}

static void
test_any_path_shows_the_right_position(gconstpointer variant)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(FanqiGame) game = make_game(variant, 1, 18);
  g_autoptr(FanqiReplay) replay = NULL;
  int n_shown[FANQI_SHOWING_REFUTATION + 1] = { 0 };

  fanqi_game_time_out(game);
  replay = make_reviewed_replay(game);
  g_assert_true(fanqi_replay_has_kept_review(replay));

  for (int i = 0; i < 1000; i++) {
    if (i % 100 == 0)
      play_any(fanqi_replay_get_cursor(replay), random);
    else if (g_rand_boolean(random))
      go_anywhere(fanqi_replay_get_cursor(replay), random);
    else
      fanqi_replay_show(replay, (FanqiShowing)g_rand_int_range(random, 0, G_N_ELEMENTS(n_shown)));
    check_board(replay);
    n_shown[fanqi_replay_get_showing(replay)]++;
  }
  g_assert_cmpint(n_shown[FANQI_SHOWING_BEST], >, 0);
  g_assert_cmpint(n_shown[FANQI_SHOWING_REFUTATION], >, 0);

  /* Another main line is another game, which the review says nothing about. */
  fanqi_game_set_last(game, fanqi_game_get_node(game, 3));
  g_assert_null(fanqi_replay_get_review(replay));
  check_board(replay);
}

static void
test_a_refutation_plays_itself_out(void)
{
  g_autoptr(FanqiState) start = parse_state("...../...../..a../...../BI..c - red 0");
  g_autoptr(FanqiGame) game = fanqi_game_new_from_state(start);
  g_autoptr(FanqiReplay) replay = NULL;
  g_autoptr(FanqiBoard) board = NULL;
  g_autofree char *detail = NULL;

  play_turns(game, "a1-b2 c3-c2 b2-c1");
  replay = make_reviewed_replay(game);
  detail = fanqi_words_replay_detail(replay);
  g_assert_nonnull(strstr(detail, "Black 1"));

  g_object_set(replay, "showing-refutation", TRUE, NULL);
  g_object_get(replay, "board", &board, NULL);
  g_assert_cmpstr(fanqi_replay_get_caption(replay), ==, "Black 1 on c2 takes Red 2 on c1");
  while (fanqi_state_get_turn(fanqi_board_get_state(board)) == FANQI_COLOR_RED)
    g_main_context_iteration(NULL, TRUE);
  g_assert_true(fanqi_game_is_plain(game));
}

static void
add_for_each_variant(const char *path, GTestDataFunc test)
{
  for (int i = 0; fanqi_variant_get_nth(i); i++) {
    const FanqiVariant *variant = fanqi_variant_get_nth(i);
    g_autofree char *name = g_strdup_printf("%s/%s", path, fanqi_variant_get_id(variant));

    g_test_add_data_func(name, variant, test);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  add_for_each_variant("/setup/any-position", test_any_position_can_be_set_up);
  g_test_add_func("/setup/pool", test_the_pool_follows_the_board);
  g_test_add_func("/setup/impossible", test_an_impossible_position_is_explained);
  add_for_each_variant("/variations/main-line", test_a_played_game_keeps_its_main_line);
  g_test_add_func("/variations/undo", test_a_deletion_can_be_undone);
  g_test_add_func("/variations/pass", test_a_forced_pass_happens_by_itself);
  g_test_add_func("/variations/kept", test_notes_are_kept);
  add_for_each_variant("/replay/any-path", test_any_path_shows_the_right_position);
  g_test_add_func("/replay/refutation", test_a_refutation_plays_itself_out);
  g_test_add_func("/variations/undo-and-redo", test_every_edit_can_be_undone_and_redone);
  return g_test_run();
}
