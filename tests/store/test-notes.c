/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Nothing that was written about a stored game is lost. */

#include "fixture.h"

#include <glib/gstdio.h>
#include <string.h>

#define HEAD                                                                                       \
  "Fanqi game 2\nGame: banqi\nId: 7a9b3f24685d1c0e\nPlayer 1: person\nPlayer 2: person\nClock: 0\n"
#define WON HEAD "\n1. a1 RC\n2. c1 BK\n3. a1xc1\nResult: player 1 wins (resignation)\nEnd\n"
#define DRAWN HEAD "\n1. h4 BP\n2. g4 RK\nResult: draw (agreement)\nEnd\n"

static FanqiSummary *
get_summary(Fixture *f, guint position)
{
  g_autoptr(FanqiSummary) summary = g_list_model_get_item(G_LIST_MODEL(f->library), position);

  g_assert_nonnull(summary);
  return summary;
}

static FanqiGame *
open_listed(Fixture *f, guint position)
{
  g_autoptr(GAsyncResult) result = NULL;

  fanqi_library_open_listed_async(f->library, get_summary(f, position), NULL, store_result,
                                  &result);
  return fanqi_library_open_listed_finish(f->library, wait_for_result(&result), NULL, NULL);
}

static FanqiGame *
open_text(Fixture *f, const char *text)
{
  g_autoptr(FanqiGame) game = parse_game(text, -1);

  return fanqi_library_open(f->library, game, TRUE);
}

static void
comment(FanqiGame *game, int n_turns, const char *words)
{
  fanqi_game_set_comment(game, fanqi_game_get_node(game, n_turns), words);
}

/* For each game on the disk, its result, "*" for a study, and the comments of its main line. */
static void
assert_stored(Fixture *f, const char *expected)
{
  g_autoptr(GString) list = g_string_new(NULL);
  guint count = load_library(f->library);

  for (guint i = 0; i < count; i++) {
    g_autoptr(FanqiGame) game = fanqi_library_read(get_summary(f, i));
    g_autofree char *result = fanqi_words_result(fanqi_summary_get_outcome(get_summary(f, i)));

    g_string_append_printf(list, "[%s%s", result, fanqi_game_is_study(game) ? "*" : "");
    for (int n = 0; n <= fanqi_game_get_n_turns(game); n++) {
      if (*fanqi_node_get_comment(fanqi_game_get_node(game, n)))
        g_string_append_printf(list, " %d:%s", n,
                               fanqi_node_get_comment(fanqi_game_get_node(game, n)));
    }
    g_string_append_c(list, ']');
  }
  g_assert_cmpstr(list->str, ==, expected);
}

static void
test_one_owner(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) played = parse_game(WON, -1);
  g_autoptr(FanqiGame) reviewed = NULL;
  g_autoptr(FanqiGame) listed = NULL;

  fanqi_library_store(f->library, played);
  reviewed = fanqi_library_open(f->library, played, FALSE);
  load_library(f->library);
  listed = open_listed(f, 0);
  g_assert_true(listed == reviewed);

  comment(listed, 1, "one");
  comment(reviewed, 2, "two");
  assert_stored(f, "[Player 1 wins 1:one 2:two]");
  add_game(f, played);
  assert_stored(f, "[Player 1 wins 1:one 2:two]");
}

static void
test_file_opened_again(Fixture *f, gconstpointer data)
{
  static const char text[] = HEAD "1. a1 RC {old} 2. c1 BK {unwanted} 3. a1xc1\nEnd\n";
  g_autoptr(FanqiGame) game = open_text(f, text);

  assert_stored(f, "");
  comment(game, 1, "new");
  comment(game, 2, "");
  assert_stored(f, "[Unfinished* 1:new]");

  g_clear_object(&game);
  game = open_text(f, text);
  g_assert_false(fanqi_game_is_study(game));
  comment(game, 3, "more");
  assert_stored(f, "[Unfinished* 1:new 3:more]");
}

static void
test_same_id(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) won = open_text(f, WON);
  g_autoptr(FanqiGame) drawn = NULL;

  comment(won, 1, "won");
  assert_stored(f, "[Player 1 wins* 1:won]");
  drawn = open_text(f, DRAWN);
  g_assert_true(fanqi_game_is_plain(drawn));
  comment(drawn, 1, "drawn");
  comment(won, 2, "again");
  assert_stored(f, "[Draw* 1:drawn][Player 1 wins* 1:won 2:again]");
}

static void
test_several_in_a_file(Fixture *f, gconstpointer data)
{
  g_autofree char *path = games_path("club.fanqi");
  g_autoptr(FanqiSummary) first = NULL;
  g_autoptr(FanqiGame) last = NULL;
  g_autofree char *text = NULL;

  write_text(path, "Club night\n" WON "Then:\n" DRAWN "Fanqi game 2\nGame: chess\nEnd\n" WON);
  assert_stored(f, "[Player 1 wins][Draw][Player 1 wins]");
  last = open_listed(f, 2);
  comment(last, 1, "last");
  assert_stored(f, "[Player 1 wins][Draw][Player 1 wins 1:last]");

  first = g_object_ref(get_summary(f, 0));
  delete_game(f, first);
  comment(last, 2, "still");
  assert_stored(f, "[Draw][Player 1 wins 1:last 2:still]");
  put_back(f, first);
  assert_stored(f, "[Draw][Player 1 wins 1:last 2:still][Player 1 wins]");
  text = read_text(path);
  g_assert_true(g_str_has_prefix(text, "Club night\nThen:\n" DRAWN "Fanqi game 2\nGame: chess\n"));
}

static void
store_error(GError **slot, FanqiGame *game, const GError *error)
{
  g_clear_error(slot);
  *slot = error ? g_error_copy(error) : NULL;
}

static void
test_size_limit(Fixture *f, gconstpointer data)
{
  g_autofree char *path = games_path("full.fanqi");
  g_autofree char *filler = g_strnfill(FANQI_RECORD_MAX_SIZE - strlen(WON) - 10, '\n');
  g_autofree char *text = g_strconcat(WON, filler, NULL);
  g_autoptr(FanqiGame) game = NULL;
  g_autoptr(GError) error = NULL;

  write_text(path, text);
  load_library(f->library);
  game = open_listed(f, 0);
  comment(game, 1, "fits");
  assert_stored(f, "[Player 1 wins 1:fits]");

  g_signal_connect_swapped(f->library, "saved", G_CALLBACK(store_error), &error);
  comment(game, 1, "does not fit");
  assert_stored(f, "[Player 1 wins 1:fits]");
  g_assert_error(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_TOO_LARGE);
  g_assert_cmpstr(fanqi_node_get_comment(fanqi_game_get_node(game, 1)), ==, "fits");
}

static void
test_notes_wait_for_the_disk(Fixture *f, gconstpointer data)
{
  g_autofree char *folder = games_path(NULL);
  g_autofree char *aside = g_strconcat(folder, ".aside", NULL);
  g_autofree char *path = games_path("mine.fanqi");
  g_autoptr(FanqiGame) game = NULL;

  write_text(path, HEAD "1. a1 RC {old}\nEnd\n");
  fixture_launch(f);
  load_library(f->library);
  game = open_listed(f, 0);
  g_assert_cmpint(g_rename(folder, aside), ==, 0);
  write_text(folder, "in the way");
  comment(game, 1, "two\nlines");
  g_clear_object(&game);
  g_assert_false(fanqi_library_flush(f->library));
  g_assert_cmpint(f->n_problems, ==, 1);

  fixture_launch(f);
  g_assert_false(fanqi_library_flush(f->library));
  g_assert_cmpint(g_unlink(folder), ==, 0);
  g_assert_cmpint(g_rename(aside, folder), ==, 0);
  assert_stored(f, "[Unfinished 1:two\nlines]");
}

static void
test_two_programs(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) played = parse_game(WON, -1);
  g_autoptr(FanqiLibrary) second = fanqi_library_new();
  g_autoptr(FanqiGame) here = NULL;
  g_autoptr(FanqiGame) there = NULL;

  add_game(f, played);
  here = fanqi_library_open(f->library, played, FALSE);
  there = fanqi_library_open(second, played, FALSE);
  comment(there, 1, "theirs");
  comment(there, 2, "only theirs");
  fanqi_library_flush(second);
  comment(here, 1, "ou");
  fanqi_library_flush(f->library);
  comment(here, 1, "ours");
  assert_stored(f, "[Player 1 wins 1:ours\ntheirs 2:only theirs]");
}

static FanqiNode *
pick_node(FanqiGame *game, GRand *random)
{
  FanqiNode *picked = NULL;
  int count = 0;

  for (FanqiNode *node = fanqi_game_get_root(game); node; node = fanqi_node_get_next(node)) {
    if (g_rand_int_range(random, 0, ++count) == 0)
      picked = node;
  }
  return picked;
}

/* Makes one edit in @page, and the same in @model, which the library knows nothing of. */
static void
edit_at_random(FanqiGame *page, FanqiGame *model, GRand *random)
{
  FanqiNode *modelled = pick_node(model, random);
  FanqiNode *node = fanqi_game_find_twin(page, modelled);
  FanqiState *state = fanqi_node_get_state(modelled);
  g_autofree char *words = g_strdup_printf("note\n%u", g_rand_int(random));
  int kind = g_rand_int_range(random, 0, 8);

  g_assert_nonnull(node);
  if (kind < 3 && fanqi_state_get_result(state) == FANQI_RESULT_PLAYING) {
    FanqiAction action = pick_action(state, random);
    FanqiPiece piece = pick_piece(state, random);

    fanqi_game_add(page, node, &action, piece);
    fanqi_game_add(model, modelled, &action, piece);
  } else if (kind == 3 && !fanqi_game_is_on_main_line(model, modelled)) {
    fanqi_game_remove(page, node);
    fanqi_game_remove(model, modelled);
  } else if (kind == 4 && fanqi_game_is_study(model)) {
    fanqi_game_set_last(page, node);
    fanqi_game_set_last(model, modelled);
  } else {
    fanqi_game_set_comment(page, node, kind == 5 ? "" : words);
    fanqi_game_set_comment(model, modelled, kind == 5 ? "" : words);
  }
}

static void
assert_has_all_of(FanqiGame *game, FanqiGame *other)
{
  g_assert_true(fanqi_game_leads_to(other, game));
  for (FanqiNode *node = fanqi_game_get_root(other); node; node = fanqi_node_get_next(node)) {
    FanqiNode *twin = fanqi_game_find_twin(game, node);

    g_assert_nonnull(twin);
    g_assert_cmpstr(fanqi_node_get_comment(twin), ==, fanqi_node_get_comment(node));
  }
}

/* This starts a write, and does not wait for it. */
static void
file_again(Fixture *f, FanqiGame *game)
{
  g_autoptr(FanqiGame) played = fanqi_game_copy_main_line(game);

  fanqi_library_store(f->library, played);
}

enum {
  N_GAMES = 3,
  N_PAGES = 4
};

static void
edit_through_pages(Fixture *f, FanqiGame **models, GRand *random)
{
  FanqiGame *pages[N_GAMES][N_PAGES] = { { NULL } };

  for (int step = 0; step < 300; step++) {
    guint which = g_rand_int_range(random, 0, N_GAMES);
    int place = g_rand_int_range(random, 0, N_PAGES);
    FanqiGame **page = &pages[which][place];
    int chance = g_rand_int_range(random, 0, 20);

    if (chance < 6)
      g_clear_object(page);
    else if (chance == 6)
      fanqi_library_flush(f->library);
    else if (chance < 9)
      file_again(f, models[0]);
    else if (!*page)
      *page = g_rand_boolean(random) ? open_listed(f, which)
                                     : fanqi_library_open(f->library, models[which], FALSE);
    else
      edit_at_random(*page, models[which], random);
  }
  for (int i = 0; i < N_GAMES * N_PAGES; i++)
    g_clear_object(&pages[i / N_PAGES][i % N_PAGES]);
}

static void
test_random_edits(Fixture *f, gconstpointer data)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(19);
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *path = games_path("three.fanqi");
  FanqiGame *models[N_GAMES];

  /* They share a file, and two of them an id. */
  for (int i = 0; i < N_GAMES; i++) {
    g_autofree char *record = NULL;

    models[i] = make_game(fanqi_variant_find(i < 2 ? "banqi+chain+blind" : "junqi"), i, 12);
    fanqi_game_set_id(models[i], i / 2 + 1);
    fanqi_game_set_date(models[i], 1798191000 - i);
    fanqi_game_add_assists(models[i], i == 2 ? FANQI_ASSIST_STUDY : FANQI_ASSIST_NONE);
    record = fanqi_record_to_string(models[i]);
    g_string_append(text, record);
  }
  write_text(path, text->str);

  for (int launch = 0; launch < 4; launch++) {
    fixture_launch(f);
    load_library(f->library);
    edit_through_pages(f, models, random);
    g_assert_cmpuint(load_library(f->library), ==, N_GAMES);
    for (int i = 0; i < N_GAMES; i++) {
      g_autoptr(FanqiGame) stored = fanqi_library_read(get_summary(f, i));

      assert_has_all_of(stored, models[i]);
      assert_has_all_of(models[i], stored);
    }
  }
  for (int i = 0; i < N_GAMES; i++)
    g_object_unref(models[i]);
}

void
add_notes_tests(void)
{
  fixture_add("/notes/one-owner", test_one_owner);
  fixture_add("/notes/file-opened-again", test_file_opened_again);
  fixture_add("/notes/same-id", test_same_id);
  fixture_add("/notes/several-in-a-file", test_several_in_a_file);
  fixture_add("/notes/size-limit", test_size_limit);
  fixture_add("/notes/wait-for-the-disk", test_notes_wait_for_the_disk);
  fixture_add("/notes/two-programs", test_two_programs);
  fixture_add("/notes/random-edits", test_random_edits);
}
