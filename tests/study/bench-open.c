/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long the largest files take from Open to a drawn page. Run it through in-desktop. */

#include "fanqi-record.h"
#include "helpers.h"
#include "support.h"

#include <string.h>
#include <time.h>

static FanqiGame *
make_commented_game(const char *word)
{
  FanqiGame *game = make_game(fanqi_variant_find("junqi"), 1, 197);
  g_autoptr(GString) comment = g_string_new(NULL);

  while (g_utf8_strlen(comment->str, -1) < FANQI_MAX_COMMENT)
    g_string_append(comment, word);
  for (int turn = 1; turn <= fanqi_game_get_n_turns(game); turn++)
    fanqi_game_set_comment(game, fanqi_game_get_node(game, turn), comment->str);
  return game;
}

static char *
write_variations(void)
{
  g_autoptr(FanqiGame) game = make_game(fanqi_variant_find("junqi"), 1, 197);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  char *text = NULL;

  do {
    for (int line = 0; line < 50; line++) {
      FanqiNode *node = fanqi_game_get_node(game, g_rand_int_range(random, 0, 150));

      for (int turn = 0; turn < 20; turn++) {
        FanqiState *state = fanqi_node_get_state(node);
        FanqiAction action;

        if (fanqi_state_get_result(state) != FANQI_RESULT_PLAYING)
          break;
        action = pick_action(state, random);
        node = fanqi_game_add(game, node, &action, pick_piece(state, random));
      }
    }
    g_free(text);
    text = fanqi_record_to_string(game);
  } while (strlen(text) < FANQI_RECORD_MAX_SIZE * 0.95);
  return text;
}

static char *
write_games(void)
{
  GString *text = g_string_new(NULL);

  for (guint32 seed = 1; text->len < FANQI_RECORD_MAX_SIZE * 0.95; seed++) {
    g_autoptr(FanqiGame) game = make_game(fanqi_variant_find("banqi"), seed, 60);
    g_autofree char *record = fanqi_record_to_string(game);

    g_string_append(text, record);
  }
  return g_string_free(text, FALSE);
}

/* Frees @text. */
static void
measure(const char *name, char *text)
{
  g_autoptr(GFile) file = g_file_new_build_filename(g_get_home_dir(), "large.fanqi", NULL);
  GtkWidget *before = support_get_top_page();
  gint64 start;
  clock_t processor;

  g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
  start = g_get_monotonic_time();
  processor = clock();
  g_application_open(g_application_get_default(), &file, 1, "");
  wait_until(support_get_top_page() != before);
  support_settle();
  support_settle();
  g_print("%-20s %7zu bytes  %.2f s, %.2f s of processor time\n", name, strlen(text),
          (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC,
          (double)(clock() - processor) / CLOCKS_PER_SEC);
  support_return_to_game();
  support_settle();
  g_free(text);
}

static int
run(void)
{
  g_autoptr(FanqiGame) english = make_commented_game("word ");
  g_autoptr(FanqiGame) chinese = make_commented_game("這步棋很好");

  gtk_window_set_default_size(support_get_window(), 1000, 700);
  support_settle();
  measure("English comments", fanqi_record_to_string(english));
  measure("Chinese comments", fanqi_record_to_string(chinese));
  fanqi_game_add_assists(chinese, FANQI_ASSIST_STUDY);
  measure("The same as a study", fanqi_record_to_string(chinese));
  measure("Variations", write_variations());
  measure("Games", write_games());
  return 0;
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  return support_run(run);
}
