/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The study pages in the real application, by pointer and keyboard, with animations on. */

#include "fanqi-analysis-page.h"
#include "fanqi-board-view.h"
#include "fanqi-chances-graph.h"
#include "fanqi-engine-line.h"
#include "fanqi-replay-page.h"
#include "hand.h"
#include "helpers.h"
#include "support.h"

#include <signal.h>
#include <string.h>

#define WHEEL_UP 4
#define WHEEL_DOWN 5
#define wait_for_label(text) wait_until(support_find_label(text))

/* Red walks out of a camp, and Black takes it. */
#define BLUNDER_START "...../...../..a../...../BI..c - red 0"
#define BLUNDER_TURNS "a1-b2 c3-c2 b2-c1 c2xc1"

static GtkWidget *
find_control(const char *text)
{
  g_autoptr(GPtrArray) controls = g_ptr_array_new();
  GtkWidget *label = support_find_label(text);

  if (label)
    return label;
  support_collect(GTK_WIDGET(support_get_window()), gtk_widget_get_has_tooltip, controls);
  for (guint i = 0; i < controls->len; i++)
    if (g_strcmp0(gtk_widget_get_tooltip_text(controls->pdata[i]), text) == 0)
      return controls->pdata[i];
  return NULL;
}

/* Clicks the label or the tooltip that @text matches. */
static void
click(const char *text)
{
  wait_until(find_control(text) && gtk_widget_is_sensitive(find_control(text)) &&
             gtk_widget_get_width(find_control(text)) > 0);
  support_settle();
  hand_click(find_control(text));
  support_settle();
}

static void
type(const char *keys)
{
  g_auto(GStrv) each = g_strsplit(keys, " ", -1);

  hand_focus(support_get_top_window());
  for (char **key = each; *key; key++)
    hand_type(*key);
  support_settle();
}

static gpointer
find(GType type)
{
  return find_widget(support_get_top_page(), type);
}

static void
turn_wheel(int button)
{
  hand_set_button(button, TRUE);
  hand_set_button(button, FALSE);
}

static void
click_point(int point)
{
  GtkWidget *view = find(FANQI_TYPE_BOARD_VIEW);
  GdkRectangle cell = fanqi_board_view_get_cell(FANQI_BOARD_VIEW(view), point);

  hand_move(view, (cell.x + cell.width / 2.0) / gtk_widget_get_width(view),
            (cell.y + cell.height / 2.0) / gtk_widget_get_height(view));
  hand_set_button(1, TRUE);
  hand_set_button(1, FALSE);
  support_settle();
}

static void
click_action(const FanqiVariant *variant, const char *text)
{
  FanqiAction action = parse_action_in(variant, text);

  click_point(action.origin);
  if (action.target != action.origin)
    click_point(action.target);
}

static FanqiCursor *
get_cursor(void)
{
  return fanqi_study_page_get_cursor(support_get_top_page());
}

static int
get_depth(void)
{
  return fanqi_cursor_get_depth(get_cursor());
}

static gboolean
board_shows(const char *text)
{
  g_autoptr(FanqiState) expected = parse_state(text);
  g_autoptr(FanqiBoard) board = NULL;

  g_object_get(find(FANQI_TYPE_BOARD_VIEW), "board", &board, NULL);
  return fanqi_state_equal(fanqi_board_get_state(board), expected);
}

/* The process id of one of this process's engines, or 0. */
static int
find_engine(void)
{
  g_autofree char *command = g_strdup_printf("pgrep --parent %d --full 'engine master'", getpid());
  g_autofree char *output = NULL;

  /* Asking is slow, so do not let the main loop fall behind. */
  for (int i = 0; i < 100 && g_main_context_iteration(NULL, FALSE); i++)
    continue;
  g_assert_true(g_spawn_command_line_sync(command, &output, NULL, NULL, NULL));
  return (int)g_ascii_strtoll(output, NULL, 10);
}

static void
open_page(FanqiPage *page)
{
  support_return_to_game();
  fanqi_page_open(FANQI_PAGE(support_get_top_page()), page);
  support_settle();
  support_settle();
}

static FanqiGame *
make_resigned_game(const char *start, const char *turns)
{
  g_autoptr(FanqiState) state = parse_state(start);
  FanqiGame *game = fanqi_game_new_from_state(state);

  fanqi_game_set_player(game, 1, "floyd", "Classic");
  play_turns(game, turns);
  fanqi_game_end(game, FANQI_ENDING_RESIGNATION, 1);
  return game;
}

static void
test_stepping(void)
{
  g_autoptr(FanqiGame) game = make_game(fanqi_variant_find("banqi"), 1, 8);

  open_page(fanqi_replay_page_new(game, FANQI_REPLAY_STORED));
  type("Home Right Right");
  g_assert_cmpint(get_depth(), ==, 2);
  click("Previous Turn");
  g_assert_cmpint(get_depth(), ==, 1);

  hand_move(find(FANQI_TYPE_BOARD_VIEW), 0.5, 0.5);
  turn_wheel(WHEEL_DOWN);
  turn_wheel(WHEEL_DOWN);
  wait_until(get_depth() == 3);
  turn_wheel(WHEEL_UP);
  wait_until(get_depth() == 2);

  /* The first row has to be in view. */
  type("Home");
  type("Right");
  click("Start of the game\n*");
  g_assert_cmpint(get_depth(), ==, 0);
  type("Down Down Down Up");
  g_assert_cmpint(get_depth(), ==, 2);
  type("Page_Down");
  g_assert_cmpint(get_depth(), ==, 8);

  click("Continue Game");
  wait_until(fanqi_game_get_n_turns(support_get_game()) == 8);
  g_assert_cmpint(fanqi_game_get_assists(support_get_game()), !=, FANQI_ASSIST_NONE);
}

static void
test_review_and_retry(void)
{
  g_autoptr(FanqiGame) game = make_resigned_game(BLUNDER_START, BLUNDER_TURNS);
  GtkWidget *graph;

  open_page(fanqi_replay_page_new(game, FANQI_REPLAY_STORED));
  click("Review");
  wait_for_label("Accuracy");
  g_assert_null(support_find_label("Unexplained"));

  support_settle();
  graph = find(FANQI_TYPE_CHANCES_GRAPH);
  hand_move(graph, 0.05, 0.5);
  hand_set_button(1, TRUE);
  wait_until(get_depth() == 0);
  hand_move(graph, 0.74, 0.5);
  hand_set_button(1, FALSE);
  wait_until(get_depth() == 3);
  wait_for_label("You · Blunder*\n*Black 1*");

  click("Show Best");
  wait_for_label("Best: *");
  g_assert_true(board_shows("...../...../...../.Ba../.I..c - red 2"));
  click("Why?");
  wait_for_label("Black 1 on c2 takes Red 2 on c1");
  type("w");
  g_assert_true(board_shows("...../...../...../..a../.IB.c - black 3"));

  click("Retry Your Worst Moments");
  wait_for_label("Find a better action for Red");
  click_action(fanqi_variant_get_default(), "b2-c1");
  wait_for_label("Blunder · Cost *");
  click("Try Again");
  wait_for_label("Find a better action for Red");
  click("Play On From Here…");
  wait_for_label("Novice");
}

static gboolean
break_review(void)
{
  int engine = find_engine();

  if (engine > 0)
    kill(engine, SIGKILL);
  return support_find_label("The review failed") != NULL;
}

static void
test_a_dead_engine_and_leaving_early(void)
{
  g_autoptr(FanqiGame) game = make_game(fanqi_variant_find("junqi"), 1, 100);

  open_page(fanqi_replay_page_new(game, FANQI_REPLAY_REVIEW));
  /* One that dies between two questions is simply started again, so keep at it. */
  wait_until(break_review());
  wait_until(!find_engine());
  click("Try Again");
  wait_until(find_engine());
  type("Escape");
  g_assert_false(FANQI_IS_REPLAY_PAGE(support_get_top_page()));
  wait_until(!find_engine());
}

static char *
read_stored(FanqiGame *game)
{
  g_autofree char *path = g_strdup_printf("%s/fanqi/games/%016" G_GINT64_MODIFIER "x.fanqi",
                                          g_get_user_data_dir(), fanqi_game_get_id(game));
  char *text = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

static void
test_variations_of_a_stored_game(void)
{
  g_autoptr(FanqiGame) game = make_resigned_game(
      "?????/?.?.?/??.??/?.?.?/????? ABCDEFGHIJabcdefghij open:-- 0", "a1=C b1=f c1=D");
  g_autofree char *stored = NULL;

  fanqi_library_store(fanqi_services_get()->library, game);
  open_page(fanqi_replay_page_new(game, FANQI_REPLAY_STORED));
  type("Left");
  click("Analyse");
  click("Pick Flips");
  click_action(fanqi_variant_get_default(), "e5");
  click("Red 1");
  wait_for_label("Red 1 turns up on e5\n*");

  hand_click(find(GTK_TYPE_TEXT_VIEW));
  type("m e e k Return Left");
  g_assert_cmpint(get_depth(), ==, 2);
  click("meek");
  click("Delete From Here");
  g_assert_null(support_find_label("*meek"));
  click("Undo");
  click("meek");
  click("Make Main Line");
  g_assert_true(fanqi_cursor_get_node(get_cursor()) ==
                fanqi_game_get_last(fanqi_cursor_get_game(get_cursor())));

  support_return_to_game();
  wait_until(!find_engine());
  stored = read_stored(game);
  g_assert_nonnull(strstr(stored, "meek"));
  g_assert_nonnull(strstr(stored, "resignation"));

  /* A copy of the game from before the notes gets them back, and so cannot wipe them. */
  open_page(fanqi_replay_page_new(game, FANQI_REPLAY_STORED));
  wait_for_label("meek");

  /* Where a copy says something else, that can be seen too. */
  fanqi_game_set_comment(fanqi_cursor_get_game(get_cursor()),
                         fanqi_game_get_root(fanqi_cursor_get_game(get_cursor())), "mine");
  fanqi_game_set_comment(game, fanqi_game_get_root(game), "theirs");
  open_page(fanqi_replay_page_new(game, FANQI_REPLAY_STORED));
  wait_for_label("mine");
  click("Show This Copy");
  wait_for_label("theirs");
}

static void
export_picture(const char *item, const char *name, const char *start)
{
  g_autoptr(GFile) file = g_file_new_build_filename(g_get_user_data_dir(), name, NULL);
  g_autofree char *contents = NULL;
  GtkWindow *dialog;

  click("Menu");
  click(item);
  wait_until(GTK_IS_FILE_CHOOSER(support_get_top_window()));
  dialog = support_get_top_window();
  hand_focus(dialog);
  gtk_editable_set_text(GTK_EDITABLE(gtk_window_get_focus(dialog)), g_file_peek_path(file));
  hand_type("Return");
  wait_until(g_file_load_contents(file, NULL, &contents, NULL, NULL, NULL));
  g_assert_true(g_str_has_prefix(contents, start));
  wait_until(support_get_top_window() == support_get_window());
}

static void
test_the_engine_the_clipboard_and_pictures(void)
{
  g_autoptr(FanqiState) start = parse_state("banqi ......../......../r......./K......p - red 0");

  open_page(fanqi_analysis_page_new(start));
  click("Red king on a1 takes Black rook on a2");
  type("<Control><Shift>c Left");
  g_assert_cmpint(get_depth(), ==, 0);
  type("<Control>v");
  wait_until(board_shows("banqi ......../......../K......./.......p - black 0"));
  g_assert_cmpint(get_depth(), ==, 0);

  wait_for_label("Black pawn steps *");
  type("e");
  wait_until(!find_engine());
  g_assert_null(find(FANQI_TYPE_ENGINE_LINE));

  export_picture("Export as PNG…", "a.png", "\x89PNG");
  export_picture("Export as SVG…", "a.svg", "<?xml");
}

#define EMPTY_ROWS "...../...../...../...../"

static void
test_setting_up(void)
{
  const FanqiVariant *junqi = fanqi_variant_find("junqi");
  g_autoptr(FanqiState) start =
      parse_state("junqi ...../...../" EMPTY_ROWS EMPTY_ROWS "A...a/L...l - red 0");

  open_page(fanqi_analysis_page_new(start));
  type("<Control>e");
  wait_until(!find_engine());
  click("Red 1");
  click_action(junqi, "c7");
  wait_for_label("This position is impossible");
  g_assert_false(gtk_widget_is_sensitive(find_control("Done")));

  type("Delete");
  wait_for_label("Choose a piece, then its point");
  type("Return");
  click_action(junqi, "a2");
  click("Done");
  g_assert_true(board_shows("junqi ...../" EMPTY_ROWS "..A../" EMPTY_ROWS "....a/L...l - red 0"));
  click_action(junqi, "c7-b7");
  wait_for_label("Saved in Games");
}

static void
test_the_editor_keeps_its_position(void)
{
  g_autoptr(FanqiState) start = parse_state("banqi ......../......../......../Kp.....p - red 0");

  open_page(fanqi_analysis_page_new(start));
  type("<Control>e");
  click("Clear Board");
  type("<Control>z");
  click("Black rook");
  click_point(3);
  type("Escape");
  wait_until(ADW_IS_MESSAGE_DIALOG(support_get_top_window()));
  type("Escape");
  wait_until(support_get_top_window() == support_get_window());

  /* Closing every page cannot ask, so the position comes back. */
  open_page(fanqi_analysis_page_new(start));
  type("<Control>e");
  click("Done");
  g_assert_true(board_shows("banqi ......../......../......../Kp.r...p - red 0"));

  type("<Control>e");
  g_assert_null(support_find_label("*unfinished"));
  type("Escape");
  g_assert_true(FANQI_IS_ANALYSIS_PAGE(support_get_top_page()));
}

static void
test_house_rules(void)
{
  const FanqiVariant *variant = fanqi_variant_find("banqi+chain+blind");
  g_autoptr(FanqiState) start =
      parse_state("banqi+chain+blind ......../......../......../Gr??...k Pn red 0");

  open_page(fanqi_analysis_page_new(start));
  click("Pick Flips");
  click_action(variant, "a1xb1");
  click_point(2);
  click("Black knight");
  g_assert_true(board_shows("banqi+chain+blind ......../......../......../..G?...k P red:c1 0"));
  wait_for_label("↳");

  type("F1");
  wait_for_label("Chain captures*");
}

static void
drag(int from, int to)
{
  GtkWidget *view = find(FANQI_TYPE_BOARD_VIEW);

  for (int i = 0; i < 2; i++) {
    GdkRectangle cell = fanqi_board_view_get_cell(FANQI_BOARD_VIEW(view), i == 0 ? from : to);

    hand_move(view, (cell.x + cell.width / 2.0) / gtk_widget_get_width(view),
              (cell.y + cell.height / 2.0) / gtk_widget_get_height(view));
    support_settle();
    hand_set_button(1, i == 0);
  }
  support_settle();
}

static void
test_pasting_and_dragging_in_the_editor(void)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(support_get_window()));

  support_return_to_game();
  gdk_clipboard_set_text(clipboard, "banqi ......../......../......../KK.....p - red 0");
  type("<Control>v");
  wait_for_label("This position is impossible");

  gdk_clipboard_set_text(clipboard, "banqi ......../......../......../KG.....p - black 3");
  type("<Control>v");
  wait_for_label("Choose a piece, then its point");
  drag(1, 10);
  click("Done");
  g_assert_true(board_shows("banqi ......../......../..G...../K......p - black 3"));

  type("<Control>z");
  g_assert_cmpint(fanqi_state_get_pool_size(fanqi_cursor_get_state(get_cursor())), ==, 32);
}

static int
run_tests(void)
{
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
  return g_test_run();
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);

  g_test_add_func("/stepping", test_stepping);
  g_test_add_func("/review", test_review_and_retry);
  g_test_add_func("/dead-engine", test_a_dead_engine_and_leaving_early);
  g_test_add_func("/variations", test_variations_of_a_stored_game);
  g_test_add_func("/engine", test_the_engine_the_clipboard_and_pictures);
  g_test_add_func("/set-up/editing", test_setting_up);
  g_test_add_func("/set-up/keeping", test_the_editor_keeps_its_position);
  g_test_add_func("/house-rules", test_house_rules);
  g_test_add_func("/set-up/pasting", test_pasting_and_dragging_in_the_editor);
  return support_run(run_tests);
}
