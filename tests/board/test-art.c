/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The art must read without colour, in every look. */

#include "fanqi-sprites.h"

#include <math.h>

#define SIDE 100

typedef struct {
  double grey[SIDE][SIDE];
} Picture;

/* Paints the point c2 with a piece and a marker on it; FANQI_N_MARKERS is none. */
static Picture *
paint(const FanqiLook *look, FanqiPiece piece, FanqiMarker marker)
{
  cairo_t *cr = fanqi_sprite_begin(SIDE, SIDE);
  Picture *picture = g_new(Picture, 1);
  guint32(*pixels)[SIDE] = (gpointer)cairo_image_surface_get_data(cairo_get_target(cr));

  cairo_translate(cr, SIDE / 2.0, -SIDE / 2.0);
  fanqi_art_paint_board(cr, look);
  cairo_translate(cr, 0, SIDE);
  if (piece != FANQI_EMPTY)
    fanqi_art_paint_piece(cr, piece, look);
  if (marker != FANQI_N_MARKERS)
    fanqi_art_paint_marker(cr, marker, look);
  cairo_surface_flush(cairo_get_target(cr));

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      picture->grey[y][x] = 0.3 * (pixels[y][x] >> 16 & 0xff) + 0.59 * (pixels[y][x] >> 8 & 0xff) +
                            0.11 * (pixels[y][x] & 0xff);
  cairo_destroy(cr);
  return picture;
}

static int
count_plain_differences(const Picture *one, const Picture *other)
{
  int count = 0;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      count += fabs(one->grey[y][x] - other->grey[y][x]) > 60;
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
test_greyscale(void)
{
  for (int variant = 0; variant < 4; variant++) {
    FanqiLook look = { .dark = variant & 1, .high_contrast = variant >> 1 };
    g_autoptr(GPtrArray) markers = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) pieces = g_ptr_array_new_with_free_func(g_free);

    for (FanqiMarker marker = FANQI_MARKER_SELECTED; marker <= FANQI_N_MARKERS; marker++)
      g_ptr_array_add(markers, paint(&look, FANQI_EMPTY, marker));
    assert_all_differ(markers);

    for (FanqiPiece piece = FANQI_EMPTY; piece <= FANQI_FACE_DOWN; piece++)
      g_ptr_array_add(pieces, paint(&look, piece, FANQI_N_MARKERS));
    assert_all_differ(pieces);
  }
}

static int
compare_ranks_with_numbers(void)
{
  g_autofree Picture *number = paint(&(FanqiLook){ 0 }, 3, FANQI_N_MARKERS);
  g_autofree Picture *rank = paint(&(FanqiLook){ .ranks = TRUE }, 3, FANQI_N_MARKERS);

  return count_plain_differences(number, rank);
}

static void
test_ranks(void)
{
  g_assert_cmpint(compare_ranks_with_numbers(), >, 300);
}

static void
test_ranks_without_chinese_fonts(void)
{
  if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
    return;
  }

  g_setenv("FONTCONFIG_FILE", g_test_get_filename(G_TEST_DIST, "ui", "latin-fonts.conf", NULL),
           TRUE);
  g_assert_cmpint(compare_ranks_with_numbers(), <, 40);
}

static cairo_surface_t *
place_a_piece(FanqiSpriteKind kind, int scale, float width)
{
  FanqiGeometry geometry = fanqi_geometry_fit(5 * SIDE, 5 * SIDE);
  g_autoptr(FanqiSprites) sprites = fanqi_sprites_new(&geometry, scale, &(FanqiLook){ 0 }, kind);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * SIDE, 2 * SIDE);
  GtkSnapshot *snapshot = gtk_snapshot_new();
  g_autoptr(GskRenderNode) node = NULL;
  cairo_t *cr;

  fanqi_sprite_place(fanqi_sprites_get_piece(sprites, 3), snapshot,
                     &GRAPHENE_RECT_INIT(2, 3, width * geometry.cell, geometry.cell));
  node = gtk_snapshot_free_to_node(snapshot);

  cairo_surface_set_device_scale(surface, scale, scale);
  cr = cairo_create(surface);
  if (node)
    gsk_render_node_draw(node, cr);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  return surface;
}

static void
test_sprites_are_as_sharp_with_cairo(void)
{
  const gsize size = 4 * (2 * SIDE) * (2 * SIDE);

  /* This registers the types of render nodes, with or without a display. */
  gtk_init_check();
  for (int scale = 1; scale <= 2; scale++) {
    cairo_surface_t *gpu = place_a_piece(FANQI_SPRITE_FOR_GPU, scale, 1);
    cairo_surface_t *cairo = place_a_piece(FANQI_SPRITE_FOR_CAIRO, scale, 1);
    cairo_surface_t *edge_on = place_a_piece(FANQI_SPRITE_FOR_CAIRO, scale, 0);

    g_assert_cmpmem(cairo_image_surface_get_data(gpu), size, cairo_image_surface_get_data(cairo),
                    size);
    g_assert_true(memcmp(cairo_image_surface_get_data(cairo), cairo_image_surface_get_data(edge_on),
                         size) != 0);
    cairo_surface_destroy(gpu);
    cairo_surface_destroy(cairo);
    cairo_surface_destroy(edge_on);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/art/greyscale", test_greyscale);
  g_test_add_func("/art/ranks", test_ranks);
  g_test_add_func("/art/ranks-without-chinese-fonts", test_ranks_without_chinese_fonts);
  g_test_add_func("/art/sprites-are-as-sharp-with-cairo", test_sprites_are_as_sharp_with_cairo);
  return g_test_run();
}
