/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-opponent-list.h"

#include "fanqi-radio-button.h"
#include "fanqi-services.h"

#include <adwaita.h>

#define ID_KEY "opponent-id"

struct _FanqiOpponentList {
  GtkBox parent_instance;

  const FanqiVariant *variant;
  char *current;
};

G_DEFINE_FINAL_TYPE(FanqiOpponentList, fanqi_opponent_list, GTK_TYPE_BOX)

static guint chosen_signal;

static void
mark_current(FanqiOpponentList *self)
{
  for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self)); button;
       button = gtk_widget_get_next_sibling(button))
    gtk_toggle_button_set_active(
        GTK_TOGGLE_BUTTON(button),
        g_strcmp0(g_object_get_data(G_OBJECT(button), ID_KEY), self->current) == 0);
}

static void
on_clicked(FanqiOpponentList *self, GObject *button)
{
  g_autofree char *id = g_strdup(g_object_get_data(button, ID_KEY));

  fanqi_opponent_list_show(self, self->variant, id);
  g_signal_emit(self, chosen_signal, 0, id);
}

static char *
write_rating(FanqiOpponent *opponent, const FanqiVariant *variant)
{
  int rating = fanqi_opponent_get_rating(opponent, variant);
  int lowest, highest;

  if (fanqi_opponent_get_rating_range(opponent, &lowest, &highest))
    return g_strdup_printf("%d–%d", lowest, highest);
  return rating > 0 ? g_strdup_printf("%d", rating) : g_strdup("");
}

static void
set_text(GtkBuilder *builder, const char *id, const char *text)
{
  g_object_set(gtk_builder_get_object(builder, id), "label", text, "visible", *text != '\0', NULL);
}

/* An opponent that is not ours has its initials. */
static void
set_portrait(AdwAvatar *avatar, FanqiOpponent *opponent)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display(gdk_display_get_default());
  g_autofree char *name = g_strconcat("fanqi-opponent-", fanqi_opponent_get_id(opponent), NULL);
  g_autoptr(GtkIconPaintable) icon = NULL;

  if (gtk_icon_theme_has_icon(theme, name))
    icon = gtk_icon_theme_lookup_icon(theme, name, NULL, adw_avatar_get_size(avatar), 2,
                                      GTK_TEXT_DIR_LTR, 0);
  g_object_set(avatar, "text", fanqi_opponent_get_name(opponent), "custom-image", icon, NULL);
}

static void
add_button(FanqiOpponentList *self, FanqiOpponent *opponent)
{
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(RESOURCE_PATH "/fanqi-opponent-button.ui");
  GObject *button = gtk_builder_get_object(builder, "button");
  const char *name = fanqi_opponent_get_name(opponent);
  const char *problem = fanqi_opponent_get_problem(opponent);
  const char *detail = problem ? problem : fanqi_opponent_get_description(opponent);
  g_autofree char *rating = write_rating(opponent, self->variant);
  g_autofree char *description = g_strjoin("\n", rating, detail, NULL);

  set_portrait(ADW_AVATAR(gtk_builder_get_object(builder, "portrait")), opponent);
  set_text(builder, "name", name);
  set_text(builder, "detail", detail);
  set_text(builder, "rating", rating);
  gtk_widget_set_sensitive(GTK_WIDGET(button), problem == NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, g_strstrip(description), -1);

  g_object_set_data_full(button, ID_KEY, g_strdup(fanqi_opponent_get_id(opponent)), g_free);
  g_signal_connect_object(button, "clicked", G_CALLBACK(on_clicked), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(button));
}

static void
fill(FanqiOpponentList *self)
{
  GListModel *opponents = G_LIST_MODEL(fanqi_services_get()->catalog);

  while (gtk_widget_get_first_child(GTK_WIDGET(self)))
    gtk_box_remove(GTK_BOX(self), gtk_widget_get_first_child(GTK_WIDGET(self)));

  for (guint i = 0; self->variant && i < g_list_model_get_n_items(opponents); i++) {
    g_autoptr(FanqiOpponent) opponent = g_list_model_get_item(opponents, i);

    if (fanqi_opponent_plays(opponent, self->variant))
      add_button(self, opponent);
  }
  mark_current(self);
}

/* The focus enters at the present opponent, so that Enter changes nothing by accident. */
static gboolean
fanqi_opponent_list_focus(GtkWidget *widget, GtkDirectionType direction)
{
  if (!gtk_widget_get_focus_child(widget))
    for (GtkWidget *button = gtk_widget_get_first_child(widget); button;
         button = gtk_widget_get_next_sibling(button))
      if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)) && gtk_widget_grab_focus(button))
        return TRUE;
  return GTK_WIDGET_CLASS(fanqi_opponent_list_parent_class)->focus(widget, direction);
}

/* A popover gives the focus before it is laid out, which is too soon for GTK to scroll there. */
static gboolean
scroll_to_focus(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *viewport = gtk_widget_get_parent(widget);
  GtkWidget *button = gtk_widget_get_focus_child(widget);
  graphene_rect_t box;

  if (gtk_widget_get_height(widget) == 0)
    return G_SOURCE_CONTINUE;
  if (button && GTK_IS_VIEWPORT(viewport) && gtk_widget_compute_bounds(button, viewport, &box)) {
    GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
    double below = box.origin.y + box.size.height - gtk_adjustment_get_page_size(adjustment);

    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + below);
  }
  return G_SOURCE_REMOVE;
}

static void
fanqi_opponent_list_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(fanqi_opponent_list_parent_class)->map(widget);
  gtk_widget_add_tick_callback(widget, scroll_to_focus, NULL, NULL);
}

static void
fanqi_opponent_list_finalize(GObject *object)
{
  g_free(FANQI_OPPONENT_LIST(object)->current);

  G_OBJECT_CLASS(fanqi_opponent_list_parent_class)->finalize(object);
}

static void
fanqi_opponent_list_class_init(FanqiOpponentListClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_opponent_list_finalize;
  GTK_WIDGET_CLASS(klass)->focus = fanqi_opponent_list_focus;
  GTK_WIDGET_CLASS(klass)->map = fanqi_opponent_list_map;
  g_type_ensure(FANQI_TYPE_RADIO_BUTTON);
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "opponents");

  chosen_signal = g_signal_new("chosen", FANQI_TYPE_OPPONENT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
fanqi_opponent_list_init(FanqiOpponentList *self)
{
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  g_signal_connect_object(fanqi_services_get()->catalog, "items-changed", G_CALLBACK(fill), self,
                          G_CONNECT_SWAPPED);
}

void
fanqi_opponent_list_show(FanqiOpponentList *self, const FanqiVariant *variant, const char *current)
{
  g_free(self->current);
  self->current = fanqi_opponent_split_id(current, NULL);
  if (self->variant == variant) {
    mark_current(self);
  } else {
    self->variant = variant;
    fill(self);
  }
}
