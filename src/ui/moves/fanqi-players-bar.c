/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-players-bar.h"

#include "fanqi-study-widgets.h"
#include "fanqi-turn-words.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
  GtkWidget *chip;
  GtkLabel *name;
  GtkLabel *count;
  GtkLabel *percent;
} Side;

struct _FanqiPlayersBar {
  FanqiCursorView parent_instance;

  Side sides[FANQI_N_SEATS]; /* The viewpoint's is first. */
  GtkWidget *meter_row;
  GtkWidget *meter;
  double chances;
};

G_DEFINE_FINAL_TYPE(FanqiPlayersBar, fanqi_players_bar, FANQI_TYPE_CURSOR_VIEW)

static void
show_side(const Side *side, FanqiCursor *cursor, int seat, double chances)
{
  FanqiNode *node = fanqi_cursor_get_node(cursor);
  FanqiColor color = fanqi_node_get_color(node, seat);
  /* While the colours are open, they have as many pieces as each other. */
  int count = fanqi_state_count_pieces(fanqi_node_get_state(node), color ? color : FANQI_COLOR_RED);
  g_autofree char *name = fanqi_words_side(fanqi_cursor_get_game(cursor), node, seat);
  g_autofree char *figure = g_strdup_printf("×%d", count);
  g_autofree char *pieces = g_strdup_printf(ngettext("%d piece", "%d pieces", count), count);
  g_autofree char *spoken =
      fanqi_words_add_fact(color ? g_strdup(fanqi_words_color(color)) : NULL, pieces);
  g_autofree char *percent = chances < 0 ? g_strdup("") : fanqi_words_score(chances);

  fanqi_widget_set_side(side->chip, color);
  fanqi_widget_set_css_class(side->chip, "acting", fanqi_node_get_seat_to_act(node) == seat);
  gtk_label_set_label(side->name, name);
  gtk_label_set_label(side->count, figure);
  gtk_label_set_label(side->percent, percent);
  gtk_widget_set_tooltip_text(GTK_WIDGET(side->count), spoken);
  fanqi_widget_set_label(GTK_WIDGET(side->count), spoken);
}

static void
fanqi_players_bar_update(FanqiCursorView *view, FanqiCursor *cursor)
{
  FanqiPlayersBar *self = FANQI_PLAYERS_BAR(view);
  int first = fanqi_game_get_viewpoint(fanqi_cursor_get_game(cursor));
  gboolean known = self->chances >= 0;
  /* Rounded first, so that the two figures add up. */
  double chances = round(100 * (first == 0 ? self->chances : 1 - self->chances)) / 100;

  show_side(&self->sides[0], cursor, first, known ? chances : -1);
  show_side(&self->sides[1], cursor, fanqi_seat_get_other(first), known ? 1 - chances : -1);
  fanqi_widget_set_side(self->meter, fanqi_node_get_color(fanqi_cursor_get_node(cursor), first));
  gtk_widget_set_sensitive(self->meter, known);
  if (known) {
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->meter), chances);
    gtk_widget_set_visible(self->meter_row, TRUE);
  }
}

static void
fanqi_players_bar_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FANQI_PLAYERS_BAR(object)->chances = g_value_get_double(value);
  fanqi_cursor_view_update(object);
}

static void
bind_sides(GtkWidgetClass *widget_class, const char *name, gssize offset)
{
  for (int i = 0; i < FANQI_N_SEATS; i++) {
    g_autofree char *id = g_strdup_printf("%s%d", name, i);

    gtk_widget_class_bind_template_child_full(widget_class, id, FALSE,
                                              G_STRUCT_OFFSET(FanqiPlayersBar, sides) +
                                                  i * sizeof(Side) + offset);
  }
}

static void
fanqi_players_bar_class_init(FanqiPlayersBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->set_property = fanqi_players_bar_set_property;
  FANQI_CURSOR_VIEW_CLASS(klass)->update = fanqi_players_bar_update;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1,
                                  g_param_spec_double("chances", NULL, NULL, -1, 1, -1,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name(widget_class, "players");
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-players-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiPlayersBar, meter_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiPlayersBar, meter);
  bind_sides(widget_class, "chip", G_STRUCT_OFFSET(Side, chip));
  bind_sides(widget_class, "name", G_STRUCT_OFFSET(Side, name));
  bind_sides(widget_class, "count", G_STRUCT_OFFSET(Side, count));
  bind_sides(widget_class, "percent", G_STRUCT_OFFSET(Side, percent));
}

static void
fanqi_players_bar_init(FanqiPlayersBar *self)
{
  self->chances = -1;
  gtk_widget_init_template(GTK_WIDGET(self));
}
