/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The board's widgets in a real window, with a real pointer and keyboard, and animations on. */

#include "bare-desk.h"
#include "fanqi-board-picture.h"
#include "fanqi-current-look.h"
#include "fanqi-piece-icon.h"
#include "fanqi-piece-tray.h"
#include "fanqi-quiet-meter.h"
#include "fanqi-services.h"
#include "fanqi-sprite-cache.h"
#include "fanqi-tips.h"
#include "helpers.h"

#define POCKET "....?/...../...../...../Bc..a i red 0"
#define BANQI "banqi ......?g/......../......../K.C..... p red 0"
#define JUNQI                                                                                      \
  "junqi al.../...../...../...../...../...../...../...../...../...../IB.../L.... - red 0"

static FanqiBoard *board;
static FanqiBoardView *view;
static GString *heard;

static void
on_chosen(gpointer source, const FanqiAction *action)
{
  FanqiState *state = fanqi_board_get_state(board);
  g_autofree char *text = fanqi_variant_write_action(fanqi_state_get_variant(state), action);

  g_string_append_printf(heard, "%s ", text);
  fanqi_board_play(board, action, pick_piece(state, NULL));
}

static void
on_number(const char *signal, int number)
{
  g_string_append_printf(heard, "%s:%d ", signal, number);
}

static void
on_blocked(void)
{
  g_string_append(heard, "blocked ");
}

static void
set_up(const char *position)
{
  g_autoptr(FanqiState) state = parse_state(position);

  fanqi_board_set_state(board, state);
}

static void
show(const char *position, int width, int height)
{
  static const char *const numbered[] = { "refused", "point-picked", "point-cleared" };

  set_up(position);
  g_string_truncate(heard, 0);
  view = fanqi_board_view_new(board);
  g_signal_connect(view, "action-chosen", G_CALLBACK(on_chosen), NULL);
  g_signal_connect(view, "blocked", G_CALLBACK(on_blocked), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(numbered); i++)
    g_signal_connect_swapped(view, numbered[i], G_CALLBACK(on_number), (gpointer)numbered[i]);
  bare_desk_show(GTK_WIDGET(view), width, height);
}

static void
at(const char *point, const char *words)
{
  bare_desk_point_at(bare_desk_get_point(view, point));
  if (words)
    bare_desk_send("%s", words);
}

static void
assert_named(gpointer widget, const char *name)
{
  gtk_test_accessible_assert_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name);
}

static void
play(const char *text)
{
  FanqiState *state = fanqi_board_get_state(board);
  FanqiAction action = parse_action_in(fanqi_state_get_variant(state), text);

  fanqi_board_play(board, &action, pick_piece(state, NULL));
}

static void
test_click_and_drag(void)
{
  g_autofree char *expected = g_strdup_printf("refused:%d a2-c6 blocked ", FANQI_REFUSAL_CORNER);

  show(JUNQI, 348, 420);
  at("b2", "click 1");
  at("e4", "click 1");
  at("a2", "mousedown 1");
  at("a4", NULL);
  at("c6", "mouseup 1");
  fanqi_board_view_set_interactive(view, FALSE);
  at("a12", "click 1");
  g_assert_cmpstr(heard->str, ==, expected);
}

static void
test_a_drag_can_be_cancelled(gconstpointer words)
{
  show(POCKET, 400, 400);
  at("a1", "mousedown 1");
  at("a2", NULL);
  assert_named(bare_desk_get_point(view, "a2"), "a2, empty, can step here");
  if (words)
    bare_desk_send("%s", (const char *)words);
  at(words ? "b2" : "a1", "mouseup 1");

  assert_named(bare_desk_get_point(view, "a2"), "a2, empty");
  at("a2", "click 1");
  g_assert_cmpstr(heard->str, ==, "");
  at("a1", "click 1");
  at("b1", "click 1");
  g_assert_cmpstr(heard->str, ==, "a1xb1 ");
}

static void
test_a_key_in_mid_drag(void)
{
  show(POCKET, 400, 400);
  at("a1", "mousedown 1");
  at("b1", "key Return mouseup 1");
  g_assert_cmpstr(heard->str, ==, "");
}

static void
test_keys_follow_a_turned_board(void)
{
  show(BANQI, 348, 420);
  gtk_widget_grab_focus(bare_desk_get_point(view, "a1"));
  bare_desk_send("key Down Down Return Right space");
  g_assert_cmpstr(heard->str, ==, "c1-c2 ");

  /* The keyboard stays on the board when the game changes under it. */
  set_up(POCKET);
  g_assert_true(gtk_widget_is_focus(bare_desk_get_point(view, "c3")));
  bare_desk_wait_for_frame();
  bare_desk_send("key Up Up Right Right Return");
  g_assert_cmpstr(heard->str, ==, "c1-c2 e5 ");
}

static void
test_a_chain_by_keyboard(void)
{
  show("banqi+chain+blind .......k/......../..?...../Rppp.... p red 0", 600, 400);
  gtk_widget_grab_focus(bare_desk_get_point(view, "a1"));
  bare_desk_send("key Return Right Return Escape");
  assert_named(bare_desk_get_point(view, "b1"),
               "b1, Red rook, selected, can take Black pawn on c1, Enter ends the chain");
  bare_desk_send("key Right Return");
  assert_named(bare_desk_get_point(view, "c1"),
               "c1, Red rook, selected, can take Black pawn on d1, "
               "can attack c2 blind, Enter ends the chain");
  assert_named(bare_desk_get_point(view, "c2"), "c2, face down, can attack here");
  /* A double click on a target must not end the chain. */
  at("c1", "click 1");
  g_assert_cmpstr(heard->str, ==, "a1xb1 b1xc1 ");
  bare_desk_send("key Return");
  g_assert_cmpstr(heard->str, ==, "a1xb1 b1xc1 done ");
  assert_named(bare_desk_get_point(view, "c1"), "c1, Red rook");
}

static void
test_a_late_link_is_no_flip(void)
{
  show("banqi+chain+blind .......k/......../?......./R?...... gg red 0", 600, 400);
  g_object_set(view, "speed", 0.1, NULL);
  play("a1xb1");
  at("a2", "click 1");
  g_assert_cmpstr(heard->str, ==, "");
  g_object_set(view, "speed", 100.0, NULL);
  WAIT_UNTIL(!fanqi_board_view_get_animating(view));
  at("a2", "click 1");
  g_assert_cmpstr(heard->str, ==, "a2 ");
}

static void
assert_tip(const char *position, const char *expected)
{
  g_autoptr(FanqiState) state = parse_state(position);
  g_autofree char *detail = NULL;
  const char *heading = fanqi_words_tip(state, FANQI_COLOR_RED, &detail);
  g_autofree char *tip = g_strjoin("|", heading, detail, NULL);

  g_assert_cmpstr(tip, ==, expected);
}

#define EMPTY_ROWS "/...../...../...../...../...../...../...../...../...../"

static void
test_who_may_dig(void)
{
  const char *no_engineer = "junqi alk.." EMPTY_ROWS ".B.H./L.... - red 0";
  const char *no_mine = "junqi+weakflag al..." EMPTY_ROWS ".B.H./L.... - red 0";

  show(no_engineer, 400, 500);
  assert_named(bare_desk_get_point(view, "d2"), "d2, Red 8, clears mines, railway");
  assert_named(bare_desk_get_point(view, "b2"), "b2, Red 2, railway");
  assert_tip(no_engineer, "Clear the mines, then take the flag|"
                          "With no engineer left, Red 8 can be traded for a mine.");
  set_up(no_mine);
  assert_named(bare_desk_get_point(view, "d2"), "d2, Red 8, may take the flag, railway");
  assert_tip(no_mine, "The mines are gone: take the flag|Only Red 8 can take the flag.");
}

static void
test_tips_fit_the_faces(void)
{
  assert_tip(BANQI, "A piece takes its own number or higher|"
                    "A pawn (7) takes the king (1). A cannon (6) jumps to take.");
  g_settings_set_string(fanqi_services_get()->settings, "piece-faces", "ranks");
  assert_tip(BANQI,
             "A piece takes its own rank or lower|Pawns take the king. Cannons jump to take.");
  g_settings_reset(fanqi_services_get()->settings, "piece-faces");
}

static gboolean
count_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer ticks)
{
  ++*(int *)ticks;
  return G_SOURCE_CONTINUE;
}

static void
test_a_motion_ends_without_frames(void)
{
  int ticks = 0;
  guint counter;

  show(POCKET, 400, 400);
  /* GTK stops the frames of a window that is taken off the screen, as Wayland does. */
  bare_desk_send("windowunmap --sync %lu", bare_desk_get_window_id());
  counter = gtk_widget_add_tick_callback(GTK_WIDGET(view), count_tick, &ticks, NULL);
  play("a1xb1");
  g_assert_true(fanqi_board_view_get_animating(view));
  WAIT_UNTIL(!fanqi_board_view_get_animating(view));
  g_assert_cmpint(ticks, ==, 0);
  gtk_widget_remove_tick_callback(GTK_WIDGET(view), counter);
}

static void
test_undo_and_pause(void)
{
  g_autoptr(FanqiState) start = NULL;

  show(POCKET, 400, 400);
  start = fanqi_state_ref(fanqi_board_get_state(board));
  play("e5");
  WAIT_UNTIL(!fanqi_board_view_get_animating(view));
  fanqi_board_set_state(board, start);
  g_assert_true(fanqi_board_view_get_animating(view));

  fanqi_board_view_set_paused(view, TRUE);
  assert_named(bare_desk_get_point(view, "a1"), "a1, hidden while paused");
  at("e5", "click 1");
  g_assert_cmpstr(heard->str, ==, "blocked ");
  g_assert_true(fanqi_board_view_get_animating(view));
  fanqi_board_view_set_paused(view, FALSE);
  WAIT_UNTIL(!fanqi_board_view_get_animating(view));
}

static void
mark_first_point(void)
{
  fanqi_board_view_set_threats(view, 1);
}

static void
test_marks_do_not_depend_on_the_order_of_handlers(void)
{
  gulong earlier = g_signal_connect(board, "turned", G_CALLBACK(mark_first_point), NULL);

  show(BANQI, 600, 400);
  fanqi_board_view_set_tag(view, 0, "123456789", TRUE);
  assert_named(bare_desk_get_point(view, "a1"), "a1, Red king, 12345");
  play("g4");
  assert_named(bare_desk_get_point(view, "a1"), "a1, Red king, under attack");
  g_signal_handler_disconnect(board, earlier);
  play("h4-h3");
  assert_named(bare_desk_get_point(view, "a1"), "a1, Red king");
}

static void
on_piece_moved(gpointer source, int from, int to)
{
  g_string_append_printf(heard, "%d>%d", from, to);
}

static void
test_picking(void)
{
  const FanqiPiece twins[FANQI_MAX_POINTS] = { 1, 1 };

  show(BANQI, 400, 400);
  g_object_set(view, "picking", TRUE, NULL);
  fanqi_board_view_show_pieces(view, fanqi_variant_get_default(), twins);
  bare_desk_wait_for_frame();
  assert_named(bare_desk_get_point(view, "b1"), "b1, Red 1");
  at("b1", "click 1 click 3 key Up Return Delete");
  g_assert_cmpstr(heard->str, ==, "point-picked:1 point-cleared:1 point-picked:6 point-cleared:6 ");

  g_string_truncate(heard, 0);
  g_signal_connect(view, "piece-moved", G_CALLBACK(on_piece_moved), NULL);
  at("b1", "mousedown 1");
  at("c1", NULL);
  at("c2", "mouseup 1");
  g_assert_cmpstr(heard->str, ==, "1>7");
  assert_named(bare_desk_get_point(view, "b1"), "b1, Red 1");
}

static void
assert_quiet_warning(const char *position, const char *expected)
{
  g_autoptr(FanqiState) state = parse_state(position);
  g_autoptr(FanqiQuietMeter) meter =
      g_object_ref_sink(g_object_new(FANQI_TYPE_QUIET_METER, "state", state, NULL));
  g_autofree char *warning = NULL;

  g_object_get(meter, "warning", &warning, NULL);
  g_assert_cmpstr(warning, ==, expected);
}

static void
test_warnings(void)
{
  assert_quiet_warning("...../...../...../...../Bc..a - red 9", NULL);
  assert_quiet_warning("...../...../...../...../Bc..a - red 10", "At 20 quiet turns, Black wins");
  assert_quiet_warning("....?/...../...../...../Bc..a i red 10",
                       "At 20 quiet turns, a flip is forced");
  assert_quiet_warning("banqi ......?g/......../......../K.C..... p red 39", NULL);
  assert_quiet_warning("banqi ......?g/......../......../K.C..... p red 40",
                       "At 60 quiet turns, it is a draw");
  assert_quiet_warning(BANQI " a1-a2 h4-h3 a2-a1", NULL);
  assert_quiet_warning(BANQI " a1-a2 h4-h3 a2-a1 h3-h4",
                       "The same position a third time is a draw");
  /* This position is new, but one step from it makes the third. */
  assert_quiet_warning(BANQI " a1-a2 h4-h3 a2-a1 h3-h4 a1-b1 h4-h3 b1-a1",
                       "The same position a third time is a draw");
}

static void
test_pictures_are_named(void)
{
  g_autoptr(FanqiState) state = parse_state(POCKET);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), *icon = fanqi_piece_icon_new(1, 40);
  GtkWidget *tray = g_object_new(FANQI_TYPE_PIECE_TRAY, "state", state, "acting", FALSE, NULL);
  GtkWidget *picture = g_object_new(FANQI_TYPE_BOARD_PICTURE, "top-left", "a1", "bottom-right",
                                    "b1", "threats", "b1", "position", BANQI, NULL);

  gtk_box_append(GTK_BOX(box), icon);
  gtk_box_append(GTK_BOX(box), tray);
  gtk_box_append(GTK_BOX(box), picture);
  bare_desk_show(box, 300, 300);

  assert_named(icon, "Red 1");
  assert_named(tray, "On the board: 1, 3. Face down: 9. Lost: 2, 4, 5, 6, 7, 8, bomb.");
  assert_named(picture, "a1, Red king\nb1, empty, under attack");
  g_settings_set_string(fanqi_services_get()->settings, "piece-faces", "ranks");
  assert_named(icon, "Red marshal");
  g_settings_reset(fanqi_services_get()->settings, "piece-faces");
}

static void
test_every_theme_can_be_set(void)
{
  GSettings *settings = fanqi_services_get()->settings;

  for (int i = 0; fanqi_board_theme_get_nth(i); i++) {
    g_assert_true(g_settings_set_string(settings, "theme", fanqi_board_theme_get_nth(i)->id));
    g_assert_true(fanqi_look_get().theme == fanqi_board_theme_get_nth(i));
  }
  g_settings_reset(settings, "theme");
}

static GBytes *
render(FanqiSpriteKind kind, int density)
{
  g_autoptr(FanqiState) state = parse_state(POCKET);
  FanqiScene scene = fanqi_scene_for(state);
  FanqiGeometry geometry = fanqi_geometry_fit(scene.variant, 0, 233, 233);
  g_autoptr(FanqiSpriteCache) sprites =
      fanqi_sprite_cache_new(&geometry, density, &(FanqiLook){ 0 }, kind);
  int side = geometry.width * density;
  guchar *pixels = g_malloc0_n(4 * (gsize)side, side);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, side, side, 4 * side);
  GtkSnapshot *snapshot = gtk_snapshot_new();
  g_autoptr(GskRenderNode) node = NULL;
  cairo_t *cr;

  fanqi_sprite_cache_snapshot(sprites, &scene, snapshot);
  node = gtk_snapshot_free_to_node(snapshot);
  cairo_surface_set_device_scale(surface, density, density);
  cr = cairo_create(surface);
  gsk_render_node_draw(node, cr);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return g_bytes_new_take(pixels, 4 * (gsize)side * side);
}

static void
test_sprites_are_as_sharp_with_cairo(void)
{
  for (int density = 1; density <= 2; density++) {
    g_autoptr(GBytes) gpu = render(FANQI_SPRITE_FOR_GPU, density);
    g_autoptr(GBytes) cairo = render(FANQI_SPRITE_FOR_CAIRO, density);

    g_assert_true(g_bytes_equal(gpu, cairo));
  }
}

int
main(int argc, char **argv)
{
  g_autoptr(FanqiBoard) model = board = fanqi_board_new();
  g_autoptr(GString) log = heard = g_string_new(NULL);

  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/view/click-and-drag", test_click_and_drag);
  g_test_add_data_func("/view/cancel/drag-back", NULL, test_a_drag_can_be_cancelled);
  g_test_add_data_func("/view/cancel/right-click", "click 3", test_a_drag_can_be_cancelled);
  g_test_add_data_func("/view/cancel/escape", "key Escape", test_a_drag_can_be_cancelled);
  g_test_add_func("/view/cancel/return", test_a_key_in_mid_drag);
  g_test_add_func("/view/keys", test_keys_follow_a_turned_board);
  g_test_add_func("/view/chain", test_a_chain_by_keyboard);
  g_test_add_func("/view/late-link", test_a_late_link_is_no_flip);
  g_test_add_func("/view/who-may-dig", test_who_may_dig);
  g_test_add_func("/tips/faces", test_tips_fit_the_faces);
  g_test_add_func("/view/no-frames", test_a_motion_ends_without_frames);
  g_test_add_func("/view/undo-and-pause", test_undo_and_pause);
  g_test_add_func("/view/marks", test_marks_do_not_depend_on_the_order_of_handlers);
  g_test_add_func("/view/picking", test_picking);
  g_test_add_func("/meter/warnings", test_warnings);
  g_test_add_func("/pictures/names", test_pictures_are_named);
  g_test_add_func("/look/themes", test_every_theme_can_be_set);
  g_test_add_func("/sprites/as-sharp-with-cairo", test_sprites_are_as_sharp_with_cairo);
  return bare_desk_run(g_test_run);
}
