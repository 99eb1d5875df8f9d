/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The art must read without colour, in every look and every game. */

#include "art-tests.h"
#include "fanqi-art-board.h"
#include "fanqi-art-effects.h"
#include "fanqi-point-label.h"
#include "fanqi-tray.h"
#include "helpers.h"

#define SIDE 130
#define NO_SPRITE FANQI_EMPTY

typedef struct {
  guint8 grey[SIDE][SIDE];
} Picture;

/* Paints @sprite on the point c2. */
static Picture *
paint(const FanqiVariant *variant, const FanqiLook *look, FanqiSpriteId sprite)
{
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  cairo_t *cr = cairo_create(surface);
  guint32(*pixels)[SIDE] = (gpointer)cairo_image_surface_get_data(surface);
  FanqiGeometry geometry = fanqi_geometry_make(variant, FALSE, 1);
  FanqiVector place = fanqi_geometry_locate(&geometry, parse_action_in(variant, "c2").origin);
  FanqiArt art = fanqi_art_for(&geometry, look);
  Picture *picture = g_new(Picture, 1);

  cairo_translate(cr, SIDE / 2.0 - place.x, SIDE / 2.0 - place.y);
  fanqi_art_paint_board(cr, &geometry, look);
  cairo_translate(cr, place.x, place.y);
  if (sprite != NO_SPRITE)
    fanqi_sprite_id_paint(cr, &art, sprite);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush(surface);

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      picture->grey[y][x] = (30 * (pixels[y][x] >> 16 & 0xff) + 59 * (pixels[y][x] >> 8 & 0xff) +
                             11 * (pixels[y][x] & 0xff)) /
                            100;
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return picture;
}

static int
count_plain_differences(const Picture *one, const Picture *other)
{
  int count = 0;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      count += ABS(one->grey[y][x] - other->grey[y][x]) > 60;
  return count;
}

static void
assert_all_differ(GPtrArray *pictures)
{
  for (guint i = 0; i < pictures->len; i++)
    for (guint j = 0; j < i; j++)
      g_assert_cmpint(count_plain_differences(pictures->pdata[i], pictures->pdata[j]), >, 40);
}

static void
check_greyscale(const FanqiVariant *variant, const FanqiLook *look)
{
  g_autoptr(GPtrArray) markers = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) pieces = g_ptr_array_new_with_free_func(g_free);

  g_ptr_array_add(markers, paint(variant, look, NO_SPRITE));
  for (FanqiMarker marker = FANQI_MARKER_SELECTED; marker < FANQI_N_MARKERS; marker++)
    g_ptr_array_add(markers, paint(variant, look, FANQI_MARKER_SPRITE(marker)));
  assert_all_differ(markers);

  g_ptr_array_add(pieces, paint(variant, look, NO_SPRITE));
  g_ptr_array_add(pieces, paint(variant, look, FANQI_FACE_DOWN));
  for (FanqiColor color = FANQI_COLOR_RED; color <= FANQI_COLOR_BLACK; color++)
    for (int number = 1; number <= fanqi_variant_get_n_kinds(variant); number++)
      g_ptr_array_add(pieces,
                      paint(variant, look, fanqi_variant_get_piece(variant, color, number)));
  assert_all_differ(pieces);
}

static void
test_greyscale(void)
{
  static const FanqiLook looks[] = {
    { 0 },
    { .dark = TRUE, .ranks = TRUE },
    { .high_contrast = TRUE, .ranks = TRUE },
    { .dark = TRUE, .high_contrast = TRUE },
  };

  for (int i = 0; fanqi_variant_get_nth(i); i++)
    for (gsize look = 0; look < G_N_ELEMENTS(looks); look++)
      check_greyscale(fanqi_variant_get_nth(i), &looks[look]);

  for (int i = 0; fanqi_variant_get_nth(i); i++)
    for (int theme = 1; fanqi_board_theme_get_nth(theme); theme++)
      for (int dark = 0; dark <= 1; dark++)
        check_greyscale(fanqi_variant_get_nth(i),
                        &(FanqiLook){ .dark = dark,
                                      .ranks = !dark,
                                      .theme = fanqi_board_theme_get_nth(theme) });
}

static Picture *
paint_red(const char *id, int number, gboolean ranks)
{
  const FanqiVariant *variant = fanqi_variant_find(id);

  return paint(variant, &(FanqiLook){ .ranks = ranks },
               fanqi_variant_get_piece(variant, FANQI_COLOR_RED, number));
}

static int
compare_ranks_with_numbers(const char *id)
{
  g_autofree Picture *number = paint_red(id, 3, FALSE), *rank = paint_red(id, 3, TRUE);

  return count_plain_differences(number, rank);
}

static void
test_ranks(void)
{
  for (int i = 0; fanqi_variant_get_nth(i); i++)
    g_assert_cmpint(compare_ranks_with_numbers(fanqi_variant_get_id(fanqi_variant_get_nth(i))), >,
                    300);
}

static int
compare_languages(const char *id, int number, const char *one, const char *other)
{
  g_autofree Picture *first = NULL, *second = NULL;

  g_setenv("LANGUAGE", one, TRUE);
  first = paint_red(id, number, TRUE);
  g_setenv("LANGUAGE", other, TRUE);
  second = paint_red(id, number, TRUE);
  g_setenv("LANGUAGE", "en", TRUE);
  return count_plain_differences(first, second);
}

static void
test_scripts(void)
{
  g_assert_cmpint(compare_languages("junqi", 2, "zh_CN", "zh_TW"), >, 100);
  g_assert_cmpint(compare_languages("junqi", 2, "zh_HK", "zh_TW"), ==, 0);
  g_assert_cmpint(compare_languages("junqi", 2, "zh_SG", "en"), ==, 0);
  g_assert_cmpint(compare_languages("banqi", 5, "zh_CN", "zh_TW"), >, 100);
  g_assert_cmpint(compare_languages("banqi", 5, "zh_TW", "en"), ==, 0);
}

static void
test_ranks_without_chinese_fonts(void)
{
  if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
    return;
  }

  g_setenv("FONTCONFIG_FILE", g_test_get_filename(G_TEST_DIST, "board", "latin-fonts.conf", NULL),
           TRUE);
  for (int i = 0; fanqi_variant_get_nth(i); i++)
    g_assert_cmpint(compare_ranks_with_numbers(fanqi_variant_get_id(fanqi_variant_get_nth(i))), <,
                    40);
}

/* Frees @cr, which has painted round the middle of its surface. */
static void
assert_ink_within(cairo_t *cr, FanqiVector half)
{
  cairo_surface_t *surface = cairo_get_target(cr);
  guint8(*alpha)[2 * SIDE] = (gpointer)cairo_image_surface_get_data(surface);

  cairo_surface_flush(surface);
  for (int y = -SIDE; y < SIDE; y++)
    for (int x = -SIDE; x < SIDE; x++)
      if (alpha[SIDE + y][SIDE + x] > 0)
        g_assert_true(MAX(x, -x - 1) < half.x && MAX(y, -y - 1) < half.y);
  cairo_destroy(cr);
}

static cairo_t *
begin_ink(void)
{
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 2 * SIDE, 2 * SIDE);
  cairo_t *cr = cairo_create(surface);

  cairo_surface_destroy(surface);
  cairo_translate(cr, SIDE, SIDE);
  return cr;
}

static void
check_sprite_fits(const FanqiArt *art, FanqiSpriteId sprite)
{
  cairo_t *cr = begin_ink();

  fanqi_sprite_id_paint(cr, art, sprite);
  assert_ink_within(cr, fanqi_sprite_id_get_half_size(art, sprite));
}

/* A window keeps only so much of each, and would cut off the rest. */
static void
test_art_fits_its_boxes(void)
{
  for (int i = 0; i < 6; i++) {
    FanqiGeometry geometry = fanqi_geometry_make(fanqi_variant_get_nth(i / 2), i % 2, 1);
    FanqiArt art = fanqi_art_for(&geometry, &(FanqiLook){ .high_contrast = TRUE });

    for (FanqiColor color = FANQI_COLOR_RED; color <= FANQI_COLOR_BLACK; color++)
      check_sprite_fits(&art, fanqi_variant_get_piece(geometry.variant, color, 1));
    for (FanqiMarker marker = 0; marker < FANQI_N_MARKERS; marker++)
      check_sprite_fits(&art, FANQI_MARKER_SPRITE(marker));
  }

  for (FanqiClash clash = FANQI_CLASH_CAPTURE; clash <= FANQI_CLASH_BOMB; clash++) {
    for (int step = 1; step < 20; step++) {
      double reach = fanqi_art_get_clash_reach(clash, step / 20.0);
      cairo_t *cr = begin_ink();

      fanqi_art_paint_clash(cr, clash, step / 20.0);
      assert_ink_within(cr, (FanqiVector){ reach, reach });
    }
  }
}

static void
test_tray(void)
{
  g_autoptr(FanqiState) state = parse_state("banqi ???...../......../k......./PPC..... PPg red 0");
  g_autoptr(FanqiState) start = fanqi_state_new(fanqi_variant_get_default());
  FanqiTray red = fanqi_tray_for(state, FANQI_COLOR_RED, FALSE);
  FanqiTray open = fanqi_tray_for(start, FANQI_COLOR_NONE, TRUE);
  g_autofree char *words = fanqi_tray_describe(&red), *none = fanqi_tray_describe(&open);

  g_assert_cmpstr(words, ==,
                  "On the board: cannon, pawn ×2. Face down: pawn ×2. Lost: king, guard ×2, "
                  "minister ×2, rook ×2, knight ×2, cannon, pawn.");
  g_assert_true(open.open);
  g_assert_cmpstr(none, ==, "");
}

static void
assert_label(const FanqiScene *scene, const char *point, const char *expected)
{
  g_autofree char *label = fanqi_point_label(scene, parse_action_in(scene->variant, point).origin);

  g_assert_cmpstr(label, ==, expected);
}

static void
test_labels(void)
{
  g_autoptr(FanqiState) state = parse_state(
      "junqi .l.../...../...../...../...../...../c..../...../...../...../C...h/.L..? a red 0");
  FanqiScene scene = fanqi_scene_for(state);

  scene.selected = parse_action_in(scene.variant, "a2").origin;
  g_strlcpy(scene.marks.tags[4], "54%", sizeof scene.marks.tags[4]);
  assert_label(
      &scene, "a2",
      "a2, Red 3, selected, can take Black 8 on e2, can trade with Black 3 on a6, railway");
  assert_label(&scene, "b3", "b3, camp, empty, can step here");
  assert_label(&scene, "e2", "e2, Black 8, can attack here, railway");
  assert_label(&scene, "b1", "b1, Red flag, headquarters");
  assert_label(&scene, "e1", "e1, face down, 54%");
  scene.hidden = TRUE;
  assert_label(&scene, "a2", "a2, hidden while paused, railway");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/art/greyscale", test_greyscale);
  g_test_add_func("/art/ranks", test_ranks);
  g_test_add_func("/art/scripts", test_scripts);
  g_test_add_func("/art/ranks-without-chinese-fonts", test_ranks_without_chinese_fonts);
  g_test_add_func("/art/boxes", test_art_fits_its_boxes);
  g_test_add_func("/art/tray", test_tray);
  g_test_add_func("/art/labels", test_labels);
  add_geometry_tests();
  add_intent_tests();
  add_motion_tests();
  return g_test_run();
}
