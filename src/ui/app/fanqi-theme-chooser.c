/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-theme-chooser.h"

#include "fanqi-board-picture.h"
#include "fanqi-radio-button.h"
#include "fanqi-services.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

#define N_COLUMNS 2

struct _FanqiThemeChooser {
  GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE(FanqiThemeChooser, fanqi_theme_chooser, GTK_TYPE_GRID)

/* A corner of each board, with both colours and a back. */
static const struct {
  const char *position, *top_left, *bottom_right;
  int piece_size;
} samples[] = {
  [FANQI_GAME_POCKET] = { "...../...../...../?c.../.B?j. Ee red 0", "a2", "d1", 36 },
  [FANQI_GAME_BANQI] = { "banqi ......../......../?k.C..../.R?n.... Pp red 0", "a2", "d1", 44 },
  [FANQI_GAME_JUNQI] = { "junqi .l.../...../...../...../...../...../...../...../...../?c.../.Bj../KL... e red 0",
                         "a3", "c1", 34 },
};

static GtkWidget *
make_button(const FanqiBoardTheme *theme, FanqiGameKind game)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *button =
      g_object_new(FANQI_TYPE_RADIO_BUTTON, "child", box, "action-name", "settings.theme",
                   "action-target", g_variant_new_string(theme->id), NULL);

  gtk_box_append(GTK_BOX(box),
                 g_object_new(FANQI_TYPE_BOARD_PICTURE, "position", samples[game].position,
                              "top-left", samples[game].top_left, "bottom-right",
                              samples[game].bottom_right, "piece-size", samples[game].piece_size,
                              "theme", theme->id, "description", "", NULL));
  gtk_box_append(GTK_BOX(box), fanqi_paragraph_new(_(theme->name), "heading"));
  fanqi_widget_set_label(button, _(theme->name));
  return button;
}

static void
fanqi_theme_chooser_class_init(FanqiThemeChooserClass *klass)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "themechooser");
}

static void
fanqi_theme_chooser_init(FanqiThemeChooser *self)
{
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GAction) theme = g_settings_create_action(fanqi_services_get()->settings, "theme");

  g_action_map_add_action(G_ACTION_MAP(actions), theme);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "settings", G_ACTION_GROUP(actions));
  g_object_set(self, "column-homogeneous", TRUE, "column-spacing", 6, "row-spacing", 6, NULL);
}

void
fanqi_theme_chooser_fill(FanqiThemeChooser *self, FanqiGameKind game)
{
  for (int i = 0; fanqi_board_theme_get_nth(i); i++)
    gtk_grid_attach(GTK_GRID(self), make_button(fanqi_board_theme_get_nth(i), game), i % N_COLUMNS,
                    i / N_COLUMNS, 1, 1);
}
