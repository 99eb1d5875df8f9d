/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-setup-page.h"

#include "fanqi-announce.h"
#include "fanqi-board-view.h"
#include "fanqi-message-panel.h"
#include "fanqi-piece-palette.h"
#include "fanqi-position-edit.h"
#include "fanqi-study-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

struct _FanqiSetupPage {
  FanqiPage parent_instance;

  FanqiPositionEdit edit;
  FanqiPiece tool;
  gboolean loading; /* The fields are being set from the position, and not by the person. */
  char *problem;

  FanqiBoardView *view;
  FanqiMessagePanel *message;
  GtkWidget *controls;
  FanqiPiecePalette *tools;
  FanqiPiecePalette *pool;
  GtkStringList *variant_names;
  GtkDropDown *variants;
  GtkDropDown *turn;
  GtkSpinButton *quiet;
};

G_DEFINE_FINAL_TYPE(FanqiSetupPage, fanqi_setup_page, FANQI_TYPE_PAGE)

static void
refresh(FanqiSetupPage *self)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiState) state = fanqi_position_edit_to_state(&self->edit, &error);
  const char *problem = error ? error->message : NULL;

  fanqi_board_view_show_pieces(self->view, self->edit.variant, self->edit.pieces);
  fanqi_piece_palette_set_counts(self->pool, self->edit.pool);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "setup.done", state != NULL);
  if (problem)
    fanqi_message_panel_set(self->message, _("This position is impossible"), problem, "warning");
  else
    fanqi_message_panel_set(self->message, _("Choose a piece, then its point"), NULL, NULL);

  if (problem && g_strcmp0(problem, self->problem) != 0 && gtk_widget_get_mapped(GTK_WIDGET(self)))
    fanqi_announce(GTK_WIDGET(self), problem);
  g_free(self->problem);
  self->problem = g_strdup(problem);
}

static void
load(FanqiSetupPage *self, FanqiPositionEdit edit)
{
  guint index = 0;

  if (edit.variant != self->edit.variant) {
    self->tool = FANQI_FACE_DOWN;
    fanqi_piece_palette_fill(self->tools, edit.variant, TRUE);
    fanqi_piece_palette_fill(self->pool, edit.variant, FALSE);
  }
  self->edit = edit;
  while (fanqi_variant_get_nth((int)index) != edit.variant)
    index++;

  self->loading = TRUE;
  gtk_drop_down_set_selected(self->variants, index);
  gtk_drop_down_set_selected(self->turn, edit.turn);
  gtk_spin_button_set_range(self->quiet, 0, fanqi_variant_get_quiet_limit(edit.variant));
  gtk_spin_button_set_value(self->quiet, edit.quiet);
  self->loading = FALSE;
  refresh(self);
}

static void
load_start(FanqiSetupPage *self, const FanqiVariant *variant)
{
  g_autoptr(FanqiState) start = fanqi_state_new(variant);

  load(self, fanqi_position_edit_of_state(start));
}

static void
on_variant_chosen(FanqiSetupPage *self)
{
  if (!self->loading)
    load_start(self, fanqi_variant_get_nth((int)gtk_drop_down_get_selected(self->variants)));
}

static void
on_field_changed(FanqiSetupPage *self)
{
  if (self->loading)
    return;
  self->edit.turn = (FanqiColor)gtk_drop_down_get_selected(self->turn);
  self->edit.quiet = gtk_spin_button_get_value_as_int(self->quiet);
  refresh(self);
}

static void
on_tool_picked(FanqiSetupPage *self, guint piece)
{
  self->tool = (FanqiPiece)piece;
}

static void
on_pool_picked(FanqiSetupPage *self, guint piece)
{
  fanqi_position_edit_cycle_pool(&self->edit, (FanqiPiece)piece);
  refresh(self);
}

static void
on_point_cleared(FanqiSetupPage *self, int point)
{
  fanqi_position_edit_put(&self->edit, point, FANQI_EMPTY);
  refresh(self);
}

/* A second click takes the piece off again. */
static void
on_point_picked(FanqiSetupPage *self, int point)
{
  fanqi_position_edit_put(&self->edit, point,
                          self->edit.pieces[point] == self->tool ? FANQI_EMPTY : self->tool);
  refresh(self);
}

static void
on_reset(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiSetupPage *self = FANQI_SETUP_PAGE(widget);

  if (g_str_equal(name, "setup.clear"))
    load(self, fanqi_position_edit_empty(self->edit.variant));
  else
    load_start(self, self->edit.variant);
}

static void
on_done(GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr(FanqiState) state = fanqi_position_edit_to_state(&FANQI_SETUP_PAGE(widget)->edit, NULL);

  g_signal_emit_by_name(widget, "done", state);
  fanqi_page_close(FANQI_PAGE(widget));
}

static gboolean
fanqi_setup_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(FANQI_SETUP_PAGE(widget)->view));
}

static void
fanqi_setup_page_finalize(GObject *object)
{
  g_free(FANQI_SETUP_PAGE(object)->problem);

  G_OBJECT_CLASS(fanqi_setup_page_parent_class)->finalize(object);
}

static void
fanqi_setup_page_class_init(FanqiSetupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = fanqi_setup_page_finalize;
  widget_class->grab_focus = fanqi_setup_page_grab_focus;
  g_signal_new("done", FANQI_TYPE_SETUP_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, FANQI_TYPE_STATE);

  gtk_widget_class_install_action(widget_class, "setup.clear", NULL, on_reset);
  gtk_widget_class_install_action(widget_class, "setup.start", NULL, on_reset);
  gtk_widget_class_install_action(widget_class, "setup.done", NULL, on_done);

  g_type_ensure(FANQI_TYPE_BOARD_VIEW);
  g_type_ensure(FANQI_TYPE_PIECE_PALETTE);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-setup-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, view);
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, message);
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, controls);
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, tools);
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, pool);
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, variant_names);
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, variants);
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, turn);
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, quiet);
  gtk_widget_class_bind_template_callback(widget_class, on_variant_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_field_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_tool_picked);
  gtk_widget_class_bind_template_callback(widget_class, on_pool_picked);
  gtk_widget_class_bind_template_callback(widget_class, on_point_picked);
  gtk_widget_class_bind_template_callback(widget_class, on_point_cleared);
}

static void
fanqi_setup_page_init(FanqiSetupPage *self)
{
  self->loading = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
  fanqi_wrap_buttons(self->controls);
  for (int i = 0; fanqi_variant_get_nth(i); i++)
    gtk_string_list_append(self->variant_names, fanqi_words_variant(fanqi_variant_get_nth(i)));
}

FanqiPage *
fanqi_setup_page_new(FanqiState *start)
{
  FanqiSetupPage *self = g_object_new(FANQI_TYPE_SETUP_PAGE, NULL);

  load(self, fanqi_position_edit_of_state(start));
  return FANQI_PAGE(self);
}
