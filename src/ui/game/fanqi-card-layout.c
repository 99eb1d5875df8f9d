/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-card-layout.h"

#define GAP 8
#define PADDING 10 /* Above and below, when there is room for it. */

enum {
  NAME,
  STATUS,
  SHORT_STATUS,
  CLOCK,
  TRAY,
  N_PARTS,
};

typedef struct {
  GtkWidget *widget;
  GtkRequisition least;
  GtkRequisition natural;
} Part;

struct _FanqiCardLayout {
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE(FanqiCardLayout, fanqi_card_layout, GTK_TYPE_LAYOUT_MANAGER)

/* @width is the tray's, or -1. */
static void
measure_parts(GtkWidget *card, int width, Part *parts)
{
  GtkWidget *child = gtk_widget_get_first_child(card);

  for (int i = 0; i < N_PARTS; i++, child = gtk_widget_get_next_sibling(child)) {
    Part *part = &parts[i];

    part->widget = child;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &part->least.width,
                       &part->natural.width, NULL, NULL);
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL,
                       i == TRAY && width >= part->least.width ? width : -1, &part->least.height,
                       &part->natural.height, NULL, NULL);
  }
}

static int
get_roomy_head(const Part *parts)
{
  return MAX(parts[NAME].least.height + parts[STATUS].least.height + GAP,
             parts[CLOCK].natural.height);
}

static void
fanqi_card_layout_measure(GtkLayoutManager *manager, GtkWidget *card, GtkOrientation orientation,
                          int for_size, int *minimum, int *natural, int *minimum_baseline,
                          int *natural_baseline)
{
  gboolean horizontal = orientation == GTK_ORIENTATION_HORIZONTAL;
  Part parts[N_PARTS];

  measure_parts(card, horizontal ? -1 : for_size, parts);
  if (horizontal) {
    *minimum = *natural =
        MAX(parts[TRAY].least.width, parts[NAME].least.width) + GAP + parts[CLOCK].least.width;
  } else {
    *minimum = MAX(parts[NAME].least.height + parts[TRAY].least.height, parts[CLOCK].least.height);
    *natural = get_roomy_head(parts) + parts[TRAY].natural.height + 2 * PADDING;
  }
}

static void
place(GtkWidget *card, const Part *part, GtkAllocation box)
{
  if (gtk_widget_get_direction(card) == GTK_TEXT_DIR_RTL)
    box.x = gtk_widget_get_width(card) - box.x - box.width;
  if (gtk_widget_should_layout(part->widget))
    gtk_widget_size_allocate(part->widget, &box, -1);
}

/* A status is never cut short: the longest that fits is shown. */
static void
place_status(GtkWidget *card, const Part *parts, GtkAllocation box)
{
  gboolean placed = FALSE;

  for (int i = STATUS; i <= SHORT_STATUS; i++) {
    gboolean shows = !placed && parts[i].natural.width <= box.width;

    gtk_widget_set_child_visible(parts[i].widget, shows);
    box.height = MAX(box.height, parts[i].least.height);
    if (shows)
      place(card, &parts[i], box);
    placed = placed || shows;
  }
}

static void
fanqi_card_layout_allocate(GtkLayoutManager *manager, GtkWidget *card, int width, int height,
                           int baseline)
{
  Part parts[N_PARTS];
  int clock, text, name, line, head;

  measure_parts(card, width, parts);
  clock = parts[CLOCK].least.width;
  text = clock > 0 ? width - clock - GAP : width;
  name = MIN(parts[NAME].natural.width, text);
  line = parts[NAME].least.height;
  head = get_roomy_head(parts);

  if (height >= head + parts[TRAY].least.height) {
    int padding = CLAMP((height - head - parts[TRAY].natural.height) / 2, 0, PADDING);
    int inset = padding / 2;
    int top = padding + (head - line - parts[STATUS].least.height) / 2;

    place(
        card, &parts[NAME],
        (GtkAllocation){ inset, top, CLAMP(text - padding, parts[NAME].least.width, name), line });
    place_status(card, parts, (GtkAllocation){ inset, top + line, text - padding, 0 });
    place(card, &parts[CLOCK], (GtkAllocation){ width - clock - inset, padding, clock, head });
    place(card, &parts[TRAY],
          (GtkAllocation){ 0, padding + head, width, height - head - 2 * padding });
  } else {
    if (!gtk_widget_get_visible(parts[TRAY].widget))
      line = height;
    place(card, &parts[NAME], (GtkAllocation){ 0, 0, name, line });
    place_status(card, parts, (GtkAllocation){ name + GAP, 0, text - name - GAP, line });
    place(card, &parts[CLOCK], (GtkAllocation){ width - clock, 0, clock, height });
    place(card, &parts[TRAY], (GtkAllocation){ 0, line, text, height - line });
  }
}

static GtkSizeRequestMode
fanqi_card_layout_get_request_mode(GtkLayoutManager *manager, GtkWidget *card)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
fanqi_card_layout_class_init(FanqiCardLayoutClass *klass)
{
  GTK_LAYOUT_MANAGER_CLASS(klass)->get_request_mode = fanqi_card_layout_get_request_mode;
  GTK_LAYOUT_MANAGER_CLASS(klass)->measure = fanqi_card_layout_measure;
  GTK_LAYOUT_MANAGER_CLASS(klass)->allocate = fanqi_card_layout_allocate;
}

static void
fanqi_card_layout_init(FanqiCardLayout *self)
{
}
