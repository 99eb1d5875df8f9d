/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-row-text.h"

#include "fanqi-widgets.h"

#include <string.h>

#define LEAST_WIDTH 80
#define NATURAL_WIDTH 600
#define DETAIL_SCALE 0.9
#define DETAIL_ALPHA (G_MAXUINT16 * 8 / 10)

struct _FanqiRowText {
  GtkWidget parent_instance;

  PangoLayout *layout;
};

G_DEFINE_FINAL_TYPE(FanqiRowText, fanqi_row_text, GTK_TYPE_WIDGET)

static GtkSizeRequestMode
fanqi_row_text_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
fanqi_row_text_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  PangoLayout *layout = FANQI_ROW_TEXT(widget)->layout;

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = LEAST_WIDTH;
    *natural = NATURAL_WIDTH;
  } else if (for_size >= 0) {
    pango_layout_set_width(layout, for_size * PANGO_SCALE);
    pango_layout_get_pixel_size(layout, NULL, minimum);
    *natural = *minimum;
  }
}

static void
fanqi_row_text_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  PangoLayout *layout = FANQI_ROW_TEXT(widget)->layout;
  gboolean mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
  GdkRGBA color = fanqi_widget_get_color(widget);

  pango_layout_set_width(layout, gtk_widget_get_width(widget) * PANGO_SCALE);
  pango_layout_set_alignment(layout, mirrored ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT);
  gtk_snapshot_append_layout(snapshot, layout, &color);
}

static void
fanqi_row_text_finalize(GObject *object)
{
  g_object_unref(FANQI_ROW_TEXT(object)->layout);

  G_OBJECT_CLASS(fanqi_row_text_parent_class)->finalize(object);
}

static void
fanqi_row_text_class_init(FanqiRowTextClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = fanqi_row_text_finalize;
  widget_class->get_request_mode = fanqi_row_text_get_request_mode;
  widget_class->measure = fanqi_row_text_measure;
  widget_class->snapshot = fanqi_row_text_snapshot;
}

static void
fanqi_row_text_init(FanqiRowText *self)
{
  /* The layout follows the widget's context, and so its font and direction. */
  self->layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
  pango_layout_set_wrap(self->layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_auto_dir(self->layout, FALSE);
  gtk_widget_set_hexpand(GTK_WIDGET(self), TRUE);
  gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
}

FanqiRowText *
fanqi_row_text_new(void)
{
  return g_object_new(FANQI_TYPE_ROW_TEXT, NULL);
}

static void
add_attribute(PangoAttrList *list, PangoAttribute *attribute, guint start, guint end)
{
  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_insert(list, attribute);
}

void
fanqi_row_text_set(FanqiRowText *self, const char *title, gboolean bold, const char *detail)
{
  g_autofree char *text = g_strjoin("\n", title, detail, NULL);
  g_autoptr(PangoAttrList) list = pango_attr_list_new();
  guint split = strlen(title) + 1;

  add_attribute(list, pango_attr_weight_new(bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL), 0,
                split);
  add_attribute(list, pango_attr_scale_new(DETAIL_SCALE), split, G_MAXUINT);
  add_attribute(list, pango_attr_foreground_alpha_new(DETAIL_ALPHA), split, G_MAXUINT);
  pango_layout_set_text(self->layout, text, -1);
  pango_layout_set_attributes(self->layout, list);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}
