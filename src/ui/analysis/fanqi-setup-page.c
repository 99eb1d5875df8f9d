/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-setup-page.h"

#include "fanqi-announce.h"
#include "fanqi-board-pane.h"
#include "fanqi-message-panel.h"
#include "fanqi-piece-palette.h"
#include "fanqi-position-edit.h"
#include "fanqi-rules-chooser.h"
#include "fanqi-services.h"
#include "fanqi-shortcuts.h"
#include "fanqi-study-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

#define KEY_DRAFT "editor-draft"

struct _FanqiSetupPage {
  FanqiPage parent_instance;

  GArray *history; /* FanqiPositionEdit, from the one that the page was opened with. */
  guint current;
  const FanqiVariant *palette_variant;
  FanqiPiece tool;
  gboolean loading; /* The fields are being set from the position, and not by the person. */
  char *problem;

  FanqiBoardPane *pane;
  FanqiBoardView *view;
  FanqiMessagePanel *message;
  GtkWidget *controls;
  FanqiPiecePalette *tools;
  FanqiPiecePalette *pool;
  GtkStringList *variant_names;
  GtkDropDown *variants;
  FanqiRulesChooser *rules;
  GtkDropDown *turn;
  GtkSpinButton *quiet;
};

G_DEFINE_FINAL_TYPE(FanqiSetupPage, fanqi_setup_page, FANQI_TYPE_PAGE)

static const FanqiShortcut shortcuts[] = {
  { N_("Undo Edit"), "<Control>z", "setup.undo" },
  { N_("Redo Edit"), "<Control><Shift>z", "setup.redo" },
  { N_("Paste Position"), "<Control>v", "setup.paste" },
};

static FanqiPositionEdit
get_edit(FanqiSetupPage *self)
{
  return g_array_index(self->history, FanqiPositionEdit, self->current);
}

static gboolean
is_changed(FanqiSetupPage *self)
{
  FanqiPositionEdit edit = get_edit(self);

  return !fanqi_position_edit_equal(&edit, &g_array_index(self->history, FanqiPositionEdit, 0));
}

static void
show_problem(FanqiSetupPage *self, const FanqiPositionEdit *edit)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiState) state = fanqi_position_edit_to_state(edit, &error);
  const char *problem = error ? error->message : NULL;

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
show(FanqiSetupPage *self)
{
  FanqiPositionEdit edit = get_edit(self);
  const FanqiVariant *game = fanqi_variant_get_standard(edit.variant);

  if (game != self->palette_variant) {
    self->palette_variant = game;
    self->tool = FANQI_FACE_DOWN;
    fanqi_piece_palette_fill(self->tools, edit.variant, TRUE);
    fanqi_piece_palette_fill(self->pool, edit.variant, FALSE);
  }

  self->loading = TRUE;
  gtk_drop_down_set_selected(self->variants, fanqi_variant_get_game(game));
  fanqi_rules_chooser_show(self->rules, edit.variant);
  gtk_drop_down_set_selected(self->turn, edit.turn);
  gtk_spin_button_set_range(self->quiet, 0,
                            MAX(edit.quiet, fanqi_variant_get_quiet_limit(edit.variant)));
  gtk_spin_button_set_value(self->quiet, edit.quiet);
  self->loading = FALSE;

  fanqi_board_view_show_pieces(self->view, edit.variant, edit.pieces);
  fanqi_piece_palette_set_counts(self->pool, edit.pool);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "setup.undo", self->current > 0);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "setup.redo",
                                self->current + 1 < self->history->len);
  show_problem(self, &edit);
}

/* Only Back can ask first. The draft outlasts every other way out, such as quitting. */
static void
go_to(FanqiSetupPage *self, guint index)
{
  FanqiPositionEdit edit = g_array_index(self->history, FanqiPositionEdit, index);
  g_autofree char *draft = fanqi_position_edit_to_string(&edit);

  self->current = index;
  g_settings_set_string(fanqi_services_get()->settings, KEY_DRAFT, is_changed(self) ? draft : "");
  show(self);
}

static void
change(FanqiSetupPage *self, FanqiPositionEdit edit)
{
  FanqiPositionEdit old = get_edit(self);

  if (!fanqi_position_edit_equal(&edit, &old)) {
    g_array_set_size(self->history, self->current + 1);
    g_array_append_val(self->history, edit);
    self->current++;
  }
  go_to(self, self->current);
}

static void
on_undo(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiSetupPage *self = FANQI_SETUP_PAGE(widget);

  go_to(self, g_str_equal(name, "setup.undo") ? self->current - 1 : self->current + 1);
}

static void
change_to_start(FanqiSetupPage *self, const FanqiVariant *variant)
{
  g_autoptr(FanqiState) start = fanqi_state_new(variant);

  change(self, fanqi_position_edit_of_state(start));
}

static void
on_variant_chosen(FanqiSetupPage *self)
{
  if (!self->loading)
    change_to_start(self, fanqi_variant_get_nth((int)gtk_drop_down_get_selected(self->variants)));
}

static void
on_rules_chosen(FanqiSetupPage *self, const FanqiVariant *variant)
{
  FanqiPositionEdit edit = get_edit(self);

  edit.variant = variant;
  change(self, edit);
}

static void
on_field_changed(FanqiSetupPage *self)
{
  FanqiPositionEdit edit;

  if (self->loading)
    return;
  edit = get_edit(self);
  edit.turn = (FanqiColor)gtk_drop_down_get_selected(self->turn);
  edit.quiet = gtk_spin_button_get_value_as_int(self->quiet);
  change(self, edit);
}

static void
on_tool_picked(FanqiSetupPage *self, guint piece)
{
  self->tool = (FanqiPiece)piece;
}

static void
on_pool_picked(FanqiSetupPage *self, guint piece)
{
  FanqiPositionEdit edit = get_edit(self);

  fanqi_position_edit_cycle_pool(&edit, (FanqiPiece)piece);
  change(self, edit);
}

static void
put(FanqiSetupPage *self, int point, FanqiPiece piece)
{
  FanqiPositionEdit edit = get_edit(self);

  fanqi_position_edit_put(&edit, point, piece);
  change(self, edit);
}

static void
on_point_cleared(FanqiSetupPage *self, int point)
{
  put(self, point, FANQI_EMPTY);
}

/* A second click takes the piece off again. */
static void
on_point_picked(FanqiSetupPage *self, int point)
{
  put(self, point, get_edit(self).pieces[point] == self->tool ? FANQI_EMPTY : self->tool);
}

/* @to is -1 for a piece that is dragged off the board. */
static void
on_piece_moved(FanqiSetupPage *self, int from, int to)
{
  FanqiPositionEdit edit = get_edit(self);

  if (to < 0)
    fanqi_position_edit_put(&edit, from, FANQI_EMPTY);
  else
    fanqi_position_edit_move(&edit, from, to);
  change(self, edit);
}

static void
on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(FanqiSetupPage) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiState) state = fanqi_state_parse(text ? g_strstrip(text) : "", &error);
  g_autofree char *message =
      error ? g_strdup_printf(_("Could not paste: %s"), error->message) : NULL;
  FanqiPositionEdit edit;

  if (!gtk_widget_get_root(GTK_WIDGET(self)))
    return;
  if (state)
    change(self, fanqi_position_edit_of_state(state));
  else if (text && fanqi_position_edit_parse(text, &edit))
    change(self, edit);
  else
    fanqi_board_pane_show_notice(self->pane, message);
}

static void
on_paste(GtkWidget *widget, const char *name, GVariant *parameter)
{
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, on_pasted,
                                g_object_ref(widget));
}

static void
on_reset(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiSetupPage *self = FANQI_SETUP_PAGE(widget);

  if (g_str_equal(name, "setup.clear"))
    change(self, fanqi_position_edit_empty(get_edit(self).variant));
  else
    change_to_start(self, get_edit(self).variant);
}

static void
leave(FanqiSetupPage *self)
{
  g_settings_reset(fanqi_services_get()->settings, KEY_DRAFT);
  fanqi_page_close(FANQI_PAGE(self));
}

static void
on_done(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiPositionEdit edit = get_edit(FANQI_SETUP_PAGE(widget));
  g_autoptr(FanqiState) state = fanqi_position_edit_to_state(&edit, NULL);

  g_signal_emit_by_name(widget, "done", state);
  leave(FANQI_SETUP_PAGE(widget));
}

static void
on_leaving_answered(FanqiSetupPage *self, const char *response)
{
  if (g_str_equal(response, "discard"))
    leave(self);
  else if (g_str_equal(response, "use"))
    gtk_widget_activate_action(GTK_WIDGET(self), "setup.done", NULL);
}

static void
on_back(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiSetupPage *self = FANQI_SETUP_PAGE(widget);
  AdwMessageDialog *dialog;

  if (!is_changed(self)) {
    leave(self);
    return;
  }
  dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(widget)),
                                                     _("Discard This Position?"), self->problem));
  adw_message_dialog_add_responses(dialog, "cancel", _("Keep Editing"), "discard", _("Discard"),
                                   NULL);
  adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  if (!self->problem)
    adw_message_dialog_add_response(dialog, "use", _("Use It"));
  adw_message_dialog_set_default_response(dialog, self->problem ? "cancel" : "use");
  adw_message_dialog_set_close_response(dialog, "cancel");
  g_signal_connect_object(dialog, "response", G_CALLBACK(on_leaving_answered), self,
                          G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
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
  g_array_unref(FANQI_SETUP_PAGE(object)->history);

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
  gtk_widget_class_install_action(widget_class, "setup.undo", NULL, on_undo);
  gtk_widget_class_install_action(widget_class, "setup.redo", NULL, on_undo);
  gtk_widget_class_install_action(widget_class, "setup.paste", NULL, on_paste);
  gtk_widget_class_install_action(widget_class, "page.back", NULL, on_back);
  fanqi_shortcuts_install(widget_class, N_("Set Up Position"), shortcuts, G_N_ELEMENTS(shortcuts));

  g_type_ensure(FANQI_TYPE_BOARD_PANE);
  g_type_ensure(FANQI_TYPE_PIECE_PALETTE);
  g_type_ensure(FANQI_TYPE_RULES_CHOOSER);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-setup-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, pane);
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, message);
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, controls);
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, tools);
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, pool);
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, variant_names);
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, variants);
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, rules);
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, turn);
  gtk_widget_class_bind_template_child(widget_class, FanqiSetupPage, quiet);
  gtk_widget_class_bind_template_callback(widget_class, on_variant_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_rules_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_field_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_tool_picked);
  gtk_widget_class_bind_template_callback(widget_class, on_pool_picked);
}

static void
fanqi_setup_page_init(FanqiSetupPage *self)
{
  self->loading = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
  self->history = g_array_new(FALSE, FALSE, sizeof(FanqiPositionEdit));
  self->view = fanqi_board_pane_get_view(self->pane);
  g_object_set(self->view, "picking", TRUE, NULL);
  g_object_connect(self->view, "swapped-object-signal::point-picked", on_point_picked, self,
                   "swapped-object-signal::point-cleared", on_point_cleared, self,
                   "swapped-object-signal::piece-moved", on_piece_moved, self, NULL);
  fanqi_wrap_buttons(self->controls);
  for (int i = 0; fanqi_variant_get_nth(i); i++)
    gtk_string_list_append(self->variant_names, fanqi_words_variant(fanqi_variant_get_nth(i)));
}

FanqiPage *
fanqi_setup_page_new(FanqiState *start)
{
  FanqiSetupPage *self = g_object_new(FANQI_TYPE_SETUP_PAGE, NULL);
  g_autofree char *draft = g_settings_get_string(fanqi_services_get()->settings, KEY_DRAFT);
  FanqiPositionEdit edit = fanqi_position_edit_of_state(start);

  g_array_append_val(self->history, edit);
  if (fanqi_position_edit_parse(draft, &edit)) {
    change(self, edit);
    fanqi_message_panel_show_notice(self->message,
                                    _("This is the position that you left unfinished"), NULL);
  } else {
    show(self);
  }
  return FANQI_PAGE(self);
}

void
fanqi_setup_page_load(FanqiSetupPage *self, const FanqiPositionEdit *edit)
{
  fanqi_message_panel_show_notice(self->message, NULL, NULL);
  change(self, *edit);
}
