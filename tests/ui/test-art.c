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
  g_autoptr(GskRenderNode) sprite = NULL;
  guint32 pixels[SIDE][SIDE];

  cairo_translate(cr, SIDE / 2.0, -SIDE / 2.0);
  fanqi_art_paint_board(cr, look);
  cairo_translate(cr, 0, SIDE);
  if (piece != FANQI_EMPTY)
    fanqi_art_paint_piece(cr, piece, look);
  if (marker != FANQI_N_MARKERS)
    fanqi_art_paint_marker(cr, marker, look);
  sprite = fanqi_sprite_finish(cr, FANQI_SPRITE_FOR_GPU);
  gdk_texture_download(gsk_texture_node_get_texture(sprite), (guchar *)pixels, sizeof pixels[0]);

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      picture->grey[y][x] = 0.3 * (pixels[y][x] >> 16 & 0xff) + 0.59 * (pixels[y][x] >> 8 & 0xff) +
                            0.11 * (pixels[y][x] & 0xff);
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

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/art/greyscale", test_greyscale);
  g_test_add_func("/art/ranks", test_ranks);
  g_test_add_func("/art/ranks-without-chinese-fonts", test_ranks_without_chinese_fonts);
  return g_test_run();
}
