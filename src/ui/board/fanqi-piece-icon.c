/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-piece-icon.h"

#include "fanqi-art-pieces.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define USUAL_SIZE 40
/* A piece's thickness and rim show beyond its face by this many units. */
#define EDGE 4.0
/* Below this height in pixels, a round piece's fine detail is only noise. */
#define LEAST_DETAILED_SIZE 30

struct _FanqiPieceIcon {
  FanqiPainting parent_instance;

  guint piece;
  const FanqiVariant *variant;
  char *faces;
  int pixel_size;
};

G_DEFINE_FINAL_TYPE(FanqiPieceIcon, fanqi_piece_icon, FANQI_TYPE_PAINTING)

enum {
  PROP_PIECE = 1,
  PROP_VARIANT,
  PROP_FACES,
  PROP_PIXEL_SIZE,
  N_PROPERTIES,
};

static FanqiArt
get_art(FanqiPieceIcon *self)
{
  const FanqiVariant *variant = self->variant ? self->variant : fanqi_variant_get_default();

  if (fanqi_piece_get_color(self->piece) != FANQI_COLOR_NONE)
    return (FanqiArt){ fanqi_piece_get_game(self->piece) };
  return (FanqiArt){ fanqi_variant_get_game(variant) };
}

static void
fanqi_piece_icon_paint(FanqiPainting *painting, cairo_t *cr, const FanqiLook *look, int width,
                       int height)
{
  FanqiPieceIcon *self = FANQI_PIECE_ICON(painting);
  FanqiArt art = get_art(self);
  double scale = self->pixel_size / (2 * (fanqi_art_get_half_piece(&art).y + EDGE));

  art.look = *look;
  if (self->faces)
    art.look.ranks = g_str_equal(self->faces, "ranks");
  cairo_translate(cr, width / 2.0, height / 2.0);
  cairo_scale(cr, scale, scale);
  if (self->piece == FANQI_EMPTY)
    return;
  if (self->pixel_size < LEAST_DETAILED_SIZE && art.game != FANQI_GAME_JUNQI &&
      self->piece != FANQI_FACE_DOWN)
    fanqi_art_paint_token(cr, &art, self->piece, TRUE);
  else
    fanqi_art_paint_piece(cr, &art, self->piece);
}

static char *
fanqi_piece_icon_describe(FanqiPainting *painting)
{
  FanqiPiece piece = FANQI_PIECE_ICON(painting)->piece;

  if (fanqi_piece_get_color(piece) != FANQI_COLOR_NONE)
    return fanqi_words_piece(piece);
  return g_strdup(piece == FANQI_FACE_DOWN ? C_("point", "face down") : "");
}

static void
fanqi_piece_icon_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  FanqiPieceIcon *self = FANQI_PIECE_ICON(widget);
  FanqiArt art = get_art(self);
  FanqiVector half = fanqi_art_get_half_piece(&art);
  double ratio = orientation == GTK_ORIENTATION_HORIZONTAL ? (half.x + EDGE) / (half.y + EDGE) : 1;

  *minimum = *natural = (int)ceil(self->pixel_size * ratio);
}

static void
fanqi_piece_icon_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FanqiPieceIcon *self = FANQI_PIECE_ICON(object);

  if (id == PROP_PIECE)
    g_value_set_uint(value, self->piece);
  else if (id == PROP_VARIANT)
    g_value_set_static_boxed(value, self->variant);
  else if (id == PROP_FACES)
    g_value_set_string(value, self->faces);
  else
    g_value_set_int(value, self->pixel_size);
}

static void
fanqi_piece_icon_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiPieceIcon *self = FANQI_PIECE_ICON(object);

  if (id == PROP_PIECE && g_value_get_uint(value) != self->piece) {
    self->piece = g_value_get_uint(value);
  } else if (id == PROP_VARIANT && g_value_get_boxed(value) != self->variant) {
    self->variant = g_value_get_boxed(value);
  } else if (id == PROP_FACES && g_strcmp0(g_value_get_string(value), self->faces) != 0) {
    g_free(self->faces);
    self->faces = g_value_dup_string(value);
  } else if (id == PROP_PIXEL_SIZE && g_value_get_int(value) != self->pixel_size) {
    self->pixel_size = g_value_get_int(value);
  } else {
    return;
  }

  fanqi_painting_update(FANQI_PAINTING(self));
  gtk_widget_queue_resize(GTK_WIDGET(self));
  g_object_notify_by_pspec(object, pspec);
}

static void
fanqi_piece_icon_finalize(GObject *object)
{
  g_free(FANQI_PIECE_ICON(object)->faces);

  G_OBJECT_CLASS(fanqi_piece_icon_parent_class)->finalize(object);
}

static void
fanqi_piece_icon_class_init(FanqiPieceIconClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  static GParamSpec *properties[N_PROPERTIES];

  object_class->get_property = fanqi_piece_icon_get_property;
  object_class->set_property = fanqi_piece_icon_set_property;
  object_class->finalize = fanqi_piece_icon_finalize;
  GTK_WIDGET_CLASS(klass)->measure = fanqi_piece_icon_measure;
  FANQI_PAINTING_CLASS(klass)->paint = fanqi_piece_icon_paint;
  FANQI_PAINTING_CLASS(klass)->describe = fanqi_piece_icon_describe;

  properties[PROP_PIECE] =
      g_param_spec_uint("piece", NULL, NULL, 0, G_MAXUINT8, FANQI_EMPTY, FANQI_PARAM_READWRITE);
  properties[PROP_VARIANT] =
      g_param_spec_boxed("variant", NULL, NULL, FANQI_TYPE_VARIANT, FANQI_PARAM_READWRITE);
  properties[PROP_FACES] = g_param_spec_string("faces", NULL, NULL, NULL, FANQI_PARAM_READWRITE);
  properties[PROP_PIXEL_SIZE] =
      g_param_spec_int("pixel-size", NULL, NULL, 1, G_MAXINT16, USUAL_SIZE, FANQI_PARAM_READWRITE);
  g_object_class_install_properties(object_class, N_PROPERTIES, properties);
}

static void
fanqi_piece_icon_init(FanqiPieceIcon *self)
{
  self->pixel_size = USUAL_SIZE;
}

GtkWidget *
fanqi_piece_icon_new(FanqiPiece piece, int pixel_size)
{
  return g_object_new(FANQI_TYPE_PIECE_ICON, "piece", (guint)piece, "pixel-size", pixel_size, NULL);
}
