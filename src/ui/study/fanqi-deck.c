/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-deck.h"

#include "fanqi-archive-widgets.h"
#include "fanqi-widgets.h"

#define MAX_PANELS 3
#define GAP 6
/* What the other panels need, below the first, to be worth showing with it. */
#define USEFUL_HEIGHT 150
/* The most that the first panel grows past its natural height, for text that wraps. */
#define PINNED_SLACK 48

struct _FanqiDeck {
  GtkWidget parent_instance;

  GtkWidget *panels[MAX_PANELS];
  GtkWidget *tabs[MAX_PANELS];
  int n_panels;
  int chosen;
  gboolean roomy;
};

G_DEFINE_FINAL_TYPE(FanqiDeck, fanqi_deck, GTK_TYPE_WIDGET)

static GtkRequestedSize
measure(GtkWidget *child, GtkOrientation orientation, int for_size)
{
  GtkRequestedSize size = { 0 };

  gtk_widget_measure(child, orientation, for_size, &size.minimum_size, &size.natural_size, NULL,
                     NULL);
  return size;
}

static int
count_panels(FanqiDeck *self)
{
  return self->n_panels - (gtk_widget_get_visible(self->panels[self->n_panels - 1]) ? 0 : 1);
}

/* Shares @width among the tabs from @first on, and returns the height that they then need. */
static int
size_tabs(FanqiDeck *self, int first, int width, GtkRequestedSize *widths)
{
  int n_tabs = count_panels(self) - first;
  int spare = width - GAP * (n_tabs - 1);
  int height = 0;

  if (n_tabs < 2)
    return 0;

  for (int i = first; i < first + n_tabs; i++) {
    widths[i] = measure(self->tabs[i], GTK_ORIENTATION_HORIZONTAL, -1);
    spare -= widths[i].minimum_size;
  }
  spare = gtk_distribute_natural_allocation(MAX(spare, 0), n_tabs, widths + first);
  for (int i = first; i < first + n_tabs; i++) {
    widths[i].minimum_size += spare / n_tabs;
    height =
        MAX(height,
            measure(self->tabs[i], GTK_ORIENTATION_VERTICAL, widths[i].minimum_size).minimum_size);
  }
  return height;
}

static int
get_least_panel_size(FanqiDeck *self, GtkOrientation orientation, int for_size)
{
  int least = 0;

  for (int i = 0; i < count_panels(self); i++)
    least = MAX(least, measure(self->panels[i], orientation, for_size).minimum_size);
  return least;
}

static void
fanqi_deck_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, int *minimum_baseline, int *natural_baseline)
{
  FanqiDeck *self = FANQI_DECK(widget);
  GtkRequestedSize widths[MAX_PANELS];

  *minimum = get_least_panel_size(self, orientation, for_size);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum += size_tabs(self, 0, for_size < 0 ? G_MAXSHORT : for_size, widths) + GAP;
  *natural = *minimum;
}

static GtkSizeRequestMode
fanqi_deck_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
place(FanqiDeck *self, GtkWidget *child, GtkAllocation box)
{
  if (gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL)
    box.x = gtk_widget_get_width(GTK_WIDGET(self)) - box.x - box.width;
  gtk_widget_size_allocate(child, &box, -1);
}

static void
set_shown(GtkWidget *child, gboolean shown)
{
  if (gtk_widget_get_child_visible(child) == shown)
    return;
  gtk_widget_set_child_visible(child, shown);
  gtk_accessible_update_state(GTK_ACCESSIBLE(child), GTK_ACCESSIBLE_STATE_HIDDEN, !shown, -1);
}

/* Returns the panel that goes under the tabs. */
static int
sync_children(FanqiDeck *self)
{
  int first = self->roomy ? 1 : 0;
  int current = MAX(self->chosen, first);
  gboolean tabbed = count_panels(self) - first > 1;
  gboolean had_focus = fanqi_widget_holds_focus(GTK_WIDGET(self));

  for (int i = 0; i < self->n_panels; i++) {
    set_shown(self->panels[i], i == current || i < first);
    set_shown(self->tabs[i], tabbed && i >= first && i < count_panels(self));
  }
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->tabs[current]), TRUE);
  if (had_focus && !fanqi_widget_holds_focus(GTK_WIDGET(self)))
    gtk_widget_grab_focus(tabbed ? self->tabs[current] : self->panels[current]);
  return current;
}

static void
fanqi_deck_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  FanqiDeck *self = FANQI_DECK(widget);
  GtkRequestedSize widths[MAX_PANELS];
  int pinned = measure(self->panels[0], GTK_ORIENTATION_VERTICAL, width).natural_size;
  int others = MAX(USEFUL_HEIGHT, get_least_panel_size(self, GTK_ORIENTATION_VERTICAL, width));
  int spare = height - pinned - size_tabs(self, 1, width, widths) - 2 * GAP - others;
  int current, tabs, x = 0, y = 0;

  self->roomy = spare >= 0;
  current = sync_children(self);
  if (self->roomy) {
    pinned += MIN(spare / 4, PINNED_SLACK);
    place(self, self->panels[0], (GtkAllocation){ 0, 0, width, pinned });
    y = pinned + GAP;
  }

  tabs = size_tabs(self, self->roomy ? 1 : 0, width, widths);
  for (int i = self->roomy ? 1 : 0; tabs > 0 && i < count_panels(self); i++) {
    place(self, self->tabs[i], (GtkAllocation){ x, y, widths[i].minimum_size, tabs });
    x += widths[i].minimum_size + GAP;
  }
  y += tabs > 0 ? tabs + GAP : 0;
  place(self, self->panels[current], (GtkAllocation){ 0, y, width, height - y });
}

static void
fanqi_deck_dispose(GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child(GTK_WIDGET(object))))
    gtk_widget_unparent(child);

  G_OBJECT_CLASS(fanqi_deck_parent_class)->dispose(object);
}

static void
fanqi_deck_class_init(FanqiDeckClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_deck_dispose;
  widget_class->measure = fanqi_deck_measure;
  widget_class->get_request_mode = fanqi_deck_get_request_mode;
  widget_class->size_allocate = fanqi_deck_size_allocate;
  g_signal_new("chosen", FANQI_TYPE_DECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               GTK_TYPE_WIDGET);
  gtk_widget_class_set_css_name(widget_class, "deck");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
fanqi_deck_init(FanqiDeck *self)
{
}

FanqiDeck *
fanqi_deck_new(void)
{
  return g_object_new(FANQI_TYPE_DECK, NULL);
}

static void
on_tab_clicked(GtkWidget *tab, GtkWidget *panel)
{
  FanqiDeck *self = FANQI_DECK(gtk_widget_get_parent(tab));

  g_signal_emit_by_name(self, "chosen", panel);
  sync_children(self);
}

void
fanqi_deck_add(FanqiDeck *self, GtkWidget *panel, const char *title)
{
  GtkWidget *tab;

  g_return_if_fail(self->n_panels < MAX_PANELS);

  tab = fanqi_wrapping_button_new(GTK_TYPE_TOGGLE_BUTTON, title, NULL);
  gtk_widget_add_css_class(tab, "flat");
  if (self->n_panels > 0)
    gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(tab), GTK_TOGGLE_BUTTON(self->tabs[0]));
  g_signal_connect(tab, "clicked", G_CALLBACK(on_tab_clicked), panel);

  gtk_widget_set_parent(tab, GTK_WIDGET(self));
  gtk_widget_set_parent(panel, GTK_WIDGET(self));
  self->tabs[self->n_panels] = tab;
  self->panels[self->n_panels++] = panel;
}

void
fanqi_deck_show(FanqiDeck *self, GtkWidget *panel)
{
  for (int i = 0; i < self->n_panels; i++)
    if (self->panels[i] == panel)
      self->chosen = i;
  sync_children(self);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

gboolean
fanqi_deck_is_roomy(FanqiDeck *self)
{
  return self->roomy;
}
