/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-art-markers.h"

#include "fanqi-brush.h"
#include "fanqi-lettering.h"

#include <math.h>

#define BADGE_RADIUS 11.0
#define SHORTEST_ARROW 38.0
#define TAG_HEIGHT 22.0
#define WIDEST_TAG 70.0

typedef struct {
  guint32 action, trade, last, hint, on_badge;
} Inks;

/* The outline that follows a piece at a little distance: a circle, or a rounded box for a tile. */
typedef struct {
  FanqiVector half;
  double corner;
} Ring;

static const Inks *
get_inks(const FanqiLook *look)
{
  static const Inks light = { 0x1a66d0, 0x9c4d00, 0x54350f, 0x7b2fa3, 0xffffff };
  static const Inks dark = { 0x8cc2ff, 0xffbe5c, 0xf6e3bd, 0xe3b0ff, 0x1d1710 };

  return look->dark ? &dark : &light;
}

static Ring
get_ring(const FanqiArt *art, double outset)
{
  FanqiVector half = fanqi_art_get_half_piece(art);
  /* Pieces stand closer on the large boards. */
  double gap = (art->game == FANQI_GAME_POCKET  ? 7.5
                : art->game == FANQI_GAME_BANQI ? 4
                                                : 6) +
               outset;

  return (Ring){ { half.x + gap, half.y + gap },
                 art->game == FANQI_GAME_JUNQI ? 9 + gap : half.x + gap };
}

static void
trace_ring(cairo_t *cr, Ring ring)
{
  fanqi_brush_rounded_box(cr, -ring.half.x, -ring.half.y, 2 * ring.half.x, 2 * ring.half.y,
                          MAX(ring.corner, 0));
}

static void
dash_ring(cairo_t *cr, Ring ring, int dashes, double width)
{
  double length = 4 * (ring.half.x + ring.half.y) - (8 - 2 * G_PI) * ring.corner;

  trace_ring(cr, ring);
  fanqi_brush_dashes(cr, length, dashes, width);
}

/* The middle of the ring's top right corner. */
static FanqiVector
get_corner(Ring ring)
{
  double inset = ring.corner * (1 - G_SQRT2 / 2);

  return (FanqiVector){ ring.half.x - inset, inset - ring.half.y };
}

/* Thin layers, each a little smaller, add up to a soft edge in any shape. */
static void
paint_shadow(cairo_t *cr, const FanqiArt *art)
{
  Ring ring = get_ring(art, 0);
  double gap = ring.half.x - fanqi_art_get_half_piece(art).x;

  cairo_translate(cr, 0, 5);
  for (int layer = 0; layer < 10; layer++) {
    trace_ring(cr, get_ring(art, 5.5 - gap - layer));
    fanqi_brush_color(cr, 0x1a0d00, 0.012 + 0.007 * layer);
    cairo_fill(cr);
  }
}

/* Leaves the origin on the badge, ready for its sign. */
static void
paint_badge(cairo_t *cr, Ring ring, const Inks *inks)
{
  FanqiVector corner = get_corner(ring);

  cairo_translate(cr, corner.x, corner.y);
  fanqi_brush_circle(cr, 0, 0, BADGE_RADIUS);
  cairo_fill(cr);
  fanqi_brush_color(cr, inks->on_badge, 1);
}

static void
paint_step(cairo_t *cr, const Inks *inks)
{
  fanqi_brush_circle(cr, 0, 0, 10.5);
  cairo_fill_preserve(cr);
  fanqi_brush_color(cr, inks->on_badge, 1);
  fanqi_brush_stroke(cr, 2.4);
}

static void
paint_capture(cairo_t *cr, Ring ring, const Inks *inks)
{
  trace_ring(cr, ring);
  fanqi_brush_stroke(cr, 3.4);
  paint_badge(cr, ring, inks);
  fanqi_brush_line(cr, -4.3, -4.3, 4.3, 4.3);
  fanqi_brush_line(cr, -4.3, 4.3, 4.3, -4.3);
  fanqi_brush_stroke(cr, 2.4);
}

static void
paint_trade(cairo_t *cr, Ring ring, const Inks *inks)
{
  fanqi_brush_color(cr, inks->trade, 1);
  dash_ring(cr, ring, 20, 3.6);
  paint_badge(cr, ring, inks);
  fanqi_brush_line(cr, -4.6, -2.8, 4.6, -2.8);
  fanqi_brush_line(cr, -4.6, 2.8, 4.6, 2.8);
  fanqi_brush_stroke(cr, 2.4);
}

static void
paint_blind(cairo_t *cr, Ring ring, const Inks *inks)
{
  trace_ring(cr, ring);
  fanqi_brush_stroke(cr, 3.4);
  paint_badge(cr, ring, inks);
  fanqi_lettering_paint(cr, "?", FANQI_FONT_PLAIN, 0, 0, 21);
}

static void
paint_slashed_circle(cairo_t *cr, double radius, double width)
{
  fanqi_brush_circle(cr, 0, 0, radius);
  fanqi_brush_line(cr, -radius * 0.7, -radius * 0.7, radius * 0.7, radius * 0.7);
  fanqi_brush_stroke(cr, width);
}

static void
paint_shield(cairo_t *cr, Ring ring)
{
  FanqiVector corner = get_corner(ring);

  cairo_translate(cr, 1 - corner.x, -corner.y - 4);
  cairo_move_to(cr, 0, -11);
  cairo_curve_to(cr, 3, -8.5, 6, -7.5, 9.5, -7.5);
  cairo_curve_to(cr, 9.5, 3, 6, 8, 0, 11.5);
  cairo_curve_to(cr, -6, 8, -9.5, 3, -9.5, -7.5);
  cairo_curve_to(cr, -6, -7.5, -3, -8.5, 0, -11);
  fanqi_brush_color(cr, 0x1f7a3d, 1);
  cairo_fill_preserve(cr);
  fanqi_brush_color(cr, 0xffffff, 1);
  fanqi_brush_stroke(cr, 2);
}

/* A spade or a pennant. Each kind of badge has a corner of its own. */
static void
paint_taker(cairo_t *cr, Ring ring, gboolean of_flag)
{
  FanqiVector corner = get_corner(ring);

  cairo_translate(cr, corner.x - 2, -corner.y - 3);
  fanqi_brush_circle(cr, 0, 0, BADGE_RADIUS + 0.5);
  fanqi_brush_color(cr, 0xffe08a, 1);
  cairo_fill_preserve(cr);
  fanqi_brush_color(cr, 0x33240a, 1);
  fanqi_brush_stroke(cr, 1.4);
  if (of_flag) {
    fanqi_brush_line(cr, -4, -6.5, -4, 7);
    fanqi_brush_stroke(cr, 2);
    FANQI_BRUSH_POLYGON(cr, -4, -7, 7.5, -2.5, -4, 2);
  } else {
    cairo_rotate(cr, G_PI_4);
    fanqi_brush_line(cr, 0, -7.5, 0, 0);
    fanqi_brush_line(cr, -2.4, -7.5, 2.4, -7.5);
    fanqi_brush_stroke(cr, 2);
    FANQI_BRUSH_POLYGON(cr, -4.6, -0.5, 4.6, -0.5, 4.2, 5.5, 0, 9.2, -4.2, 5.5);
  }
  cairo_fill(cr);
}

static void
paint_corners(cairo_t *cr, FanqiVector half)
{
  for (int x = -1; x <= 1; x += 2) {
    for (int y = -1; y <= 1; y += 2) {
      fanqi_brush_line(cr, x * (half.x - 10), y * half.y, x * half.x, y * half.y);
      cairo_line_to(cr, x * half.x, y * (half.y - 10));
    }
  }
  fanqi_brush_stroke(cr, 2.6);
}

static void
paint_threat(cairo_t *cr, Ring ring)
{
  FanqiVector corner = get_corner(ring);

  cairo_translate(cr, 2 - corner.x, corner.y + 1);
  FANQI_BRUSH_POLYGON(cr, 0, -13, 13, 9.5, -13, 9.5);
  fanqi_brush_color(cr, 0xffd21f, 1);
  cairo_fill_preserve(cr);
  fanqi_brush_color(cr, 0x241a00, 1);
  fanqi_brush_stroke(cr, 1.6);
  fanqi_brush_line(cr, 0, -5, 0, 1);
  fanqi_brush_line(cr, 0, 5.4, 0, 5.5);
  fanqi_brush_stroke(cr, 2.6);
}

static void
paint_highlight(cairo_t *cr, const FanqiArt *art)
{
  Ring ring = get_ring(art, -1);

  trace_ring(cr, ring);
  fanqi_brush_stroke(cr, 3.4);
  /* Each ray leaves the ring squarely, from the corner that faces its way. */
  for (int ray = 0; ray < 12; ray++) {
    double dx = cos(ray * G_PI / 6), dy = sin(ray * G_PI / 6);
    double x = round(dx * 1.4) * (ring.half.x - ring.corner);
    double y = round(dy * 1.4) * (ring.half.y - ring.corner);

    fanqi_brush_line(cr, x + dx * (ring.corner + 5), y + dy * (ring.corner + 5),
                     x + dx * (ring.corner + 9), y + dy * (ring.corner + 9));
  }
  fanqi_brush_stroke(cr, 2.8);
}

void
fanqi_art_paint_marker(cairo_t *cr, const FanqiArt *art, FanqiMarker marker)
{
  const Inks *inks = get_inks(&art->look);
  Ring ring = get_ring(art, 0);

  cairo_save(cr);
  fanqi_brush_color(cr, inks->action, 1);
  switch (marker) {
  case FANQI_MARKER_SHADOW:
    paint_shadow(cr, art);
    break;
  case FANQI_MARKER_SELECTED:
    trace_ring(cr, get_ring(art, 2));
    fanqi_brush_stroke(cr, 4);
    trace_ring(cr, ring);
    fanqi_brush_color(cr, inks->action, 0.22);
    cairo_fill(cr);
    break;
  case FANQI_MARKER_STEP:
    paint_step(cr, inks);
    break;
  case FANQI_MARKER_CAPTURE:
    paint_capture(cr, ring, inks);
    break;
  case FANQI_MARKER_TRADE:
    paint_trade(cr, ring, inks);
    break;
  case FANQI_MARKER_BLIND:
    paint_blind(cr, ring, inks);
    break;
  case FANQI_MARKER_BARRED:
    fanqi_brush_color(cr, inks->trade, 1);
    paint_slashed_circle(cr, 10, 3);
    break;
  case FANQI_MARKER_MISS:
    fanqi_brush_color(cr, inks->trade, 1);
    paint_badge(cr, ring, inks);
    paint_slashed_circle(cr, 6, 2.2);
    break;
  case FANQI_MARKER_IN_CAMP:
    paint_shield(cr, ring);
    break;
  case FANQI_MARKER_MINE_TAKER:
  case FANQI_MARKER_FLAG_TAKER:
    paint_taker(cr, ring, marker == FANQI_MARKER_FLAG_TAKER);
    break;
  case FANQI_MARKER_LAST_TARGET:
    fanqi_brush_color(cr, inks->last, 1);
    paint_corners(cr, get_ring(art, art->game == FANQI_GAME_BANQI ? -2 : 1).half);
    break;
  case FANQI_MARKER_LAST_ORIGIN:
    fanqi_brush_color(cr, inks->last, 0.75);
    fanqi_brush_dashed_ring(cr, art->game == FANQI_GAME_JUNQI ? 10.5 : 17, 10, 2.4);
    break;
  case FANQI_MARKER_THREAT:
    paint_threat(cr, ring);
    break;
  case FANQI_MARKER_HIGHLIGHT:
    fanqi_brush_color(cr, inks->hint, 1);
    paint_highlight(cr, art);
    break;
  case FANQI_MARKER_FLIP:
    fanqi_brush_color(cr, inks->hint, 1);
    trace_ring(cr, get_ring(art, -1.5));
    fanqi_brush_stroke(cr, 5);
    break;
  default:
    g_assert_not_reached();
  }
  cairo_restore(cr);
}

void
fanqi_art_paint_tag(cairo_t *cr, const FanqiArt *art, const char *text, gboolean strong)
{
  const Inks *inks = get_inks(&art->look);
  double ink_width = MAX(fanqi_lettering_measure(text, FANQI_FONT_PLAIN), 0.1);
  double size = MIN(20, (WIDEST_TAG - 12) / ink_width);
  double width = MAX(ink_width * size + 12, TAG_HEIGHT + 2);

  fanqi_brush_rounded_box(cr, -width / 2, -TAG_HEIGHT / 2 - 1, width, TAG_HEIGHT + 2,
                          TAG_HEIGHT / 2 + 1);
  fanqi_brush_color(cr, strong ? inks->hint : 0x10231f, strong ? 1 : 0.86);
  cairo_fill_preserve(cr);
  fanqi_brush_color(cr, strong ? inks->on_badge : 0xffffff, strong ? 1 : 0.25);
  fanqi_brush_stroke(cr, strong ? 2 : 1);
  fanqi_brush_color(cr, strong ? inks->on_badge : 0xffffff, 1);
  fanqi_lettering_paint(cr, text, FANQI_FONT_PLAIN, 0, 0, size);
}

/* A cannon's arrow bows to one side, so that it is seen to pass over the screen. */
static FanqiVector
follow_arrow(const FanqiRoute *route, double distance)
{
  FanqiVector place = fanqi_route_follow(route, distance / route->length);

  if (route->jumps) {
    FanqiVector from = route->places[0], to = route->places[route->n_places - 1];
    double bow = 40 * sin(G_PI * distance / route->length) / route->length;

    place.x += fabs(to.y - from.y) * bow;
    place.y -= fabs(to.x - from.x) * bow;
  }
  return place;
}

/* How far it is from the middle of a piece at @from to its edge, on the way to @to. */
static double
measure_piece(const FanqiArt *art, FanqiVector from, FanqiVector to)
{
  FanqiVector half = fanqi_art_get_half_piece(art);
  double dx = to.x - from.x, dy = to.y - from.y;

  return hypot(dx, dy) / hypot(dx / half.x, dy / half.y);
}

static void
trace_arrow(cairo_t *cr, const FanqiArt *art, const FanqiRoute *route, double weight, gboolean head)
{
  const FanqiVector *first = route->places, *last = route->places + route->n_places - 1;
  /* It leaves the faces at both ends readable, as far as its length allows. */
  double tail = MIN(measure_piece(art, first[0], first[1]) - 2, route->length * 0.32);
  double tip =
      MAX(route->length - measure_piece(art, last[0], last[-1]) * 0.65, tail + SHORTEST_ARROW);
  double neck = tip - (12 + 11 * weight), wing = 7 + 8 * weight;
  FanqiVector from = follow_arrow(route, neck), to = follow_arrow(route, tip);
  double angle = atan2(to.y - from.y, to.x - from.x);

  if (head) {
    FANQI_BRUSH_POLYGON(cr, to.x, to.y, from.x - wing * sin(angle), from.y + wing * cos(angle),
                        from.x + wing * sin(angle), from.y - wing * cos(angle));
    return;
  }
  for (int step = 0; tail + 3 * step < neck; step++) {
    FanqiVector place = follow_arrow(route, tail + 3 * step);

    cairo_line_to(cr, place.x, place.y);
  }
  cairo_line_to(cr, from.x, from.y);
}

void
fanqi_art_paint_arrow(cairo_t *cr, const FanqiArt *art, const FanqiRoute *route, double weight)
{
  const Inks *inks = get_inks(&art->look);

  cairo_push_group(cr);
  /* First the edge, then the body within it. */
  for (int edge = 1; edge >= 0; edge--) {
    fanqi_brush_color(cr, edge ? inks->on_badge : inks->hint, 1);
    trace_arrow(cr, art, route, weight, FALSE);
    fanqi_brush_stroke(cr, 3 + 7 * weight + 3.5 * edge);
    trace_arrow(cr, art, route, weight, TRUE);
    cairo_fill_preserve(cr);
    fanqi_brush_stroke(cr, 0.5 + 3.5 * edge);
  }
  cairo_pop_group_to_source(cr);
  cairo_paint_with_alpha(cr, 0.3 + 0.7 * weight);
}
