/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-piece-tray.h"

#include "fanqi-art.h"
#include "fanqi-brush.h"
#include "fanqi-sprite.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

#define LEAST_HEIGHT 24
#define NATURAL_HEIGHT 108
/* The room for one piece, in the units of the art. */
#define TIGHT_SLOT 70.0
#define ROOMY_SLOT 82.0

typedef enum {
  SLOT_ON_BOARD,
  SLOT_FACE_DOWN,
  SLOT_LOST,
  SLOT_FLIPPED,
  SLOT_AWAITED,
} Slot;

typedef struct {
  FanqiColor color;
  int n_slots;
  Slot slots[FANQI_BOMB];
} Contents;

struct _FanqiPieceTray {
  GtkWidget parent_instance;

  GSettings *settings;
  Contents contents;
  GskRenderNode *sprite;
};

G_DEFINE_FINAL_TYPE(FanqiPieceTray, fanqi_piece_tray, GTK_TYPE_WIDGET)

static void
paint_slot(FanqiPieceTray *self, cairo_t *cr, int index, const FanqiLook *look)
{
  guint32 jade = look->dark ? 0x7fd8c3 : 0x1b6656;
  guint32 ink = look->dark ? 0xffffff : 0x000000;
  double faint = look->high_contrast ? 0.7 : 0.3;
  Slot slot = self->contents.slots[index];

  if (slot == SLOT_ON_BOARD) {
    fanqi_art_paint_token(cr, fanqi_piece_make(self->contents.color, index + 1), look);
  } else if (slot == SLOT_FLIPPED) {
    fanqi_art_paint_blank(cr, self->contents.color, look);
  } else if (slot == SLOT_LOST) {
    fanqi_brush_color(cr, ink, faint);
    fanqi_art_paint_symbol(cr, index + 1);
    fanqi_brush_color(cr, ink, faint + 0.2);
    fanqi_brush_line(cr, -21, 21, 21, -21);
    fanqi_brush_stroke(cr, 3);
  } else {
    fanqi_brush_color(cr, jade, 0.12);
    fanqi_brush_circle(cr, 0, 0, FANQI_ART_PIECE_RADIUS - 1);
    cairo_fill(cr);
    fanqi_brush_color(cr, jade, 1);
    fanqi_brush_dashed_ring(cr, FANQI_ART_PIECE_RADIUS - 1, 18, 2.4);
    if (slot == SLOT_FACE_DOWN)
      fanqi_art_paint_symbol(cr, index + 1);
    else
      fanqi_brush_text(cr, "?", 0, 0, 38);
  }
}

static GskRenderNode *
paint_tray(FanqiPieceTray *self, int width, int height)
{
  FanqiLook look = fanqi_look_get(self->settings);
  cairo_t *cr = fanqi_sprite_begin(width, height);
  int rows = MIN(width / 5, height / 2) > MIN(width / 10, height) ? 2 : 1;
  int columns = FANQI_BOMB / rows;
  double pitch = (double)width / columns;
  double scale = MIN(pitch, (double)height / rows) / (rows == 2 ? ROOMY_SLOT : TIGHT_SLOT);
  gboolean mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;

  if (self->contents.n_slots < columns) {
    rows = 1;
    columns = self->contents.n_slots;
  }

  for (int i = 0; i < self->contents.n_slots; i++) {
    int row = i / columns;
    double x = (i % columns + 0.5 - columns / 2.0) * pitch;

    cairo_save(cr);
    cairo_translate(cr, width / 2.0 + (mirrored ? -x : x), (row + 0.5) * height / rows);
    cairo_scale(cr, scale, scale);
    paint_slot(self, cr, i, &look);
    cairo_restore(cr);
  }
  return fanqi_sprite_finish(cr, fanqi_sprite_get_kind_for(GTK_WIDGET(self)));
}

static void
repaint(FanqiPieceTray *self)
{
  g_clear_pointer(&self->sprite, gsk_render_node_unref);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
fanqi_piece_tray_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  FanqiPieceTray *self = FANQI_PIECE_TRAY(widget);
  int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  int scale = gtk_widget_get_scale_factor(widget);

  if (self->sprite && !fanqi_sprite_has_size(self->sprite, width * scale, height * scale))
    g_clear_pointer(&self->sprite, gsk_render_node_unref);
  if (!self->sprite)
    self->sprite = paint_tray(self, width * scale, height * scale);
  fanqi_sprite_place(self->sprite, snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
}

static void
fanqi_piece_tray_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? FANQI_BOMB * LEAST_HEIGHT : LEAST_HEIGHT;
  *natural = MAX(*minimum, NATURAL_HEIGHT);
}

static void
fanqi_piece_tray_dispose(GObject *object)
{
  FanqiPieceTray *self = FANQI_PIECE_TRAY(object);

  g_clear_object(&self->settings);
  g_clear_pointer(&self->sprite, gsk_render_node_unref);

  G_OBJECT_CLASS(fanqi_piece_tray_parent_class)->dispose(object);
}

static void
fanqi_piece_tray_class_init(FanqiPieceTrayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_piece_tray_dispose;
  widget_class->snapshot = fanqi_piece_tray_snapshot;
  widget_class->measure = fanqi_piece_tray_measure;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
fanqi_piece_tray_init(FanqiPieceTray *self)
{
  fanqi_widget_set_caption(GTK_WIDGET(self), "");
}

FanqiPieceTray *
fanqi_piece_tray_new(GSettings *settings)
{
  FanqiPieceTray *self = g_object_new(FANQI_TYPE_PIECE_TRAY, NULL);

  self->settings = g_object_ref(settings);
  fanqi_look_watch(settings, G_CALLBACK(repaint), self);
  return self;
}

static char *
list_numbers(FanqiPieceTray *self, Slot slot)
{
  GString *list = g_string_new(NULL);

  for (int number = 1; number <= FANQI_BOMB; number++) {
    if (self->contents.slots[number - 1] != slot)
      continue;
    if (list->len > 0)
      g_string_append(list, C_("list separator", ", "));
    if (number == FANQI_BOMB)
      g_string_append(list, C_("piece list", "bomb"));
    else
      g_string_append_printf(list, "%d", number);
  }
  if (list->len == 0)
    g_string_append(list, C_("piece list", "none"));
  return g_string_free(list, FALSE);
}

char *
fanqi_piece_tray_describe(FanqiPieceTray *self)
{
  g_autofree char *on_board = list_numbers(self, SLOT_ON_BOARD);
  g_autofree char *face_down = list_numbers(self, SLOT_FACE_DOWN);
  g_autofree char *lost = list_numbers(self, SLOT_LOST);

  if (self->contents.n_slots != FANQI_BOMB)
    return g_strdup("");
  /* Translators: each %s is a list of piece numbers, such as "1, 4, bomb". */
  return g_strdup_printf(_("On the board: %s. Face down: %s. Lost: %s."), on_board, face_down,
                         lost);
}

static void
show_contents(FanqiPieceTray *self, const Contents *contents)
{
  g_autofree char *label = NULL;

  if (memcmp(contents, &self->contents, sizeof *contents) == 0)
    return;

  self->contents = *contents;
  label = fanqi_piece_tray_describe(self);
  fanqi_widget_set_caption(GTK_WIDGET(self), label);
  repaint(self);
}

void
fanqi_piece_tray_show_pieces(FanqiPieceTray *self, const FanqiPosition *position, FanqiColor color)
{
  Contents contents = { color, FANQI_BOMB };

  for (int i = 0; i < FANQI_BOMB; i++) {
    FanqiPiece piece = fanqi_piece_make(color, i + 1);

    if (fanqi_position_is_in_pool(position, piece))
      contents.slots[i] = SLOT_FACE_DOWN;
    else if (fanqi_position_find_piece(position, piece) < 0)
      contents.slots[i] = SLOT_LOST;
  }
  show_contents(self, &contents);
}

void
fanqi_piece_tray_show_last_flip(FanqiPieceTray *self, FanqiColor color)
{
  Slot first = color == FANQI_COLOR_NONE ? SLOT_AWAITED : SLOT_FLIPPED;

  show_contents(self, &(Contents){ color, 2, { first, SLOT_AWAITED } });
}

void
fanqi_piece_tray_show_nothing(FanqiPieceTray *self)
{
  show_contents(self, &(Contents){ FANQI_COLOR_NONE });
}
