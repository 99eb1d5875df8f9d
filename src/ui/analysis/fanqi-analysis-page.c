/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-analysis-page.h"

#include "fanqi-announce.h"
#include "fanqi-board-pane.h"
#include "fanqi-edit-history.h"
#include "fanqi-engine-panel.h"
#include "fanqi-fixed-dealer.h"
#include "fanqi-game-files.h"
#include "fanqi-notes-bar.h"
#include "fanqi-open-copy.h"
#include "fanqi-piece-palette.h"
#include "fanqi-record-error.h"
#include "fanqi-rule-words.h"
#include "fanqi-services.h"
#include "fanqi-setup-page.h"
#include "fanqi-shortcuts.h"
#include "fanqi-study-tabs.h"
#include "fanqi-toast.h"
#include "fanqi-turn-words.h"
#include "fanqi-variations.h"

#include <glib/gi18n.h>
#include <string.h>

struct _FanqiAnalysisPage {
  FanqiStudyPage parent_instance;

  gboolean has_told_failure;
  FanqiAction pending; /* The flip or blind attack that the picker is open for. */

  FanqiBoardPane *pane;
  FanqiBoardView *view;
  FanqiEnginePanel *engine;
  GtkWidget *steps;
  GtkCheckButton *picking;
  GtkPopover *picker;
  FanqiPiecePalette *pool;
};

G_DEFINE_FINAL_TYPE(FanqiAnalysisPage, fanqi_analysis_page, FANQI_TYPE_STUDY_PAGE)

static const FanqiShortcut shortcuts[] = {
  { N_("Engine"), "e", "analysis.engine" },
  { N_("Make Main Line"), "m", "analysis.promote" },
  { N_("Delete From Here"), "Delete", "analysis.delete" },
  { N_("Set Up Position"), "<Control>e", "analysis.set-up" },
  { N_("Paste Position"), "<Control>v", "analysis.paste" },
  { N_("Undo Edit"), "<Control>z", "analysis.undo" },
  { N_("Redo Edit"), "<Control><Shift>z", "analysis.redo" },
};

static FanqiState *
get_state(gpointer self)
{
  return fanqi_cursor_get_state(fanqi_study_page_get_cursor(self));
}

static void
play(FanqiAnalysisPage *self, const FanqiAction *action, FanqiPiece revealed)
{
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));

  fanqi_variation_play(fanqi_study_page_get_cursor(self), action, revealed);
  /* Someone who plays with the pointer wants the arrow keys for stepping, not for the board. */
  if (!gtk_window_get_focus_visible(window))
    gtk_widget_grab_focus(self->steps);
}

static void
open_picker(FanqiAnalysisPage *self, const FanqiAction *action)
{
  GdkRectangle cell = fanqi_board_view_get_cell(self->view, action->target);
  double x = 0, y = 0;

  self->pending = *action;
  gtk_widget_translate_coordinates(GTK_WIDGET(self->view), GTK_WIDGET(self), cell.x, cell.y, &x,
                                   &y);
  gtk_popover_set_pointing_to(self->picker,
                              &(GdkRectangle){ (int)x, (int)y, cell.width, cell.height });
  fanqi_piece_palette_fill_with_pool(self->pool, get_state(self));
  gtk_popover_popup(self->picker);
}

static void
on_action_chosen(FanqiAnalysisPage *self, const FanqiAction *action)
{
  if (!fanqi_state_reveals(get_state(self), action))
    play(self, action, FANQI_EMPTY);
  else if (gtk_check_button_get_active(self->picking))
    open_picker(self, action);
  else
    play(self, action, fanqi_fresh_dealer_draw(get_state(self)));
}

static void
on_piece_picked(FanqiAnalysisPage *self, guint piece)
{
  if (!gtk_widget_get_visible(GTK_WIDGET(self->picker)))
    return;
  gtk_popover_popdown(self->picker);
  gtk_widget_grab_focus(GTK_WIDGET(self->view));
  play(self, &self->pending, (FanqiPiece)piece);
}

static void
on_moved(FanqiCursor *cursor, GParamSpec *pspec, FanqiAnalysisPage *self)
{
  FanqiNode *node = fanqi_cursor_get_node(cursor);
  g_autofree char *news =
      fanqi_words_add_line(fanqi_words_turn_spoken(fanqi_cursor_get_game(cursor), node, NULL),
                           fanqi_node_get_comment(node));

  gtk_popover_popdown(self->picker);
  if (gtk_widget_get_root(GTK_WIDGET(self)))
    fanqi_announce(GTK_WIDGET(self), news);
}

static void
on_saved(FanqiAnalysisPage *self, FanqiGame *game, const GError *error)
{
  gboolean is_refused = g_error_matches(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_TOO_LARGE);
  g_autofree char *message = NULL;

  if (game != fanqi_cursor_get_game(fanqi_study_page_get_cursor(self)))
    return;
  if (is_refused)
    /* Translators: %s is the cause. */
    message = g_strdup_printf(_("Your last change was taken back. %s"), error->message);
  else if (error && !self->has_told_failure)
    /* Translators: %s is the cause. */
    message = g_strdup_printf(_("Could not save your notes: %s"), error->message);
  if (message && gtk_widget_get_mapped(GTK_WIDGET(self)))
    fanqi_toast_show(GTK_WIDGET(self), message);
  if (is_refused)
    return;
  self->has_told_failure = error != NULL;
  /* Translators: under a title. "Games" is the page of stored games. */
  g_object_set(self, "subtitle", error ? _("Waiting to be saved") : _("Saved in Games"), NULL);
}

static void
on_game_set(FanqiAnalysisPage *self, GParamSpec *pspec, FanqiCursor *cursor)
{
  g_autofree char *rules = fanqi_words_rules(fanqi_game_get_variant(fanqi_cursor_get_game(cursor)));

  fanqi_library_adopt(fanqi_services_get()->library, fanqi_cursor_get_game(cursor));
  g_object_set(self, "subtitle", rules, NULL);
}

static void
start_study(FanqiAnalysisPage *self, FanqiState *state)
{
  g_autoptr(FanqiGame) study = fanqi_study_new(state);

  fanqi_variation_replace_game(fanqi_study_page_get_cursor(self), study);
}

static void
on_pasted(GtkWidget *widget, GPtrArray *games)
{
  FanqiGame *game = games->pdata[0];
  g_autoptr(FanqiGame) opened = fanqi_library_open(fanqi_services_get()->library, game, TRUE);

  if (fanqi_game_get_n_turns(opened) == 0 && fanqi_game_is_plain(opened))
    start_study(FANQI_ANALYSIS_PAGE(widget), fanqi_game_get_state(opened));
  else
    fanqi_variation_replace_game(fanqi_study_page_get_cursor(widget), opened);
  fanqi_offer_hidden_comments(FANQI_PAGE(widget), opened, game);
}

static void
on_paste(GtkWidget *widget, const char *name, GVariant *parameter)
{
  fanqi_analysis_page_paste(FANQI_PAGE(widget), on_pasted);
}

static FanqiSetupPage *
open_editor(FanqiAnalysisPage *self)
{
  FanqiPage *page = fanqi_setup_page_new(get_state(self));

  g_signal_connect_object(page, "done", G_CALLBACK(start_study), self, G_CONNECT_SWAPPED);
  fanqi_page_open(FANQI_PAGE(self), page);
  return FANQI_SETUP_PAGE(page);
}

static void
on_set_up(GtkWidget *widget, const char *name, GVariant *parameter)
{
  open_editor(FANQI_ANALYSIS_PAGE(widget));
}

static void
on_undo(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiCursor *cursor = fanqi_study_page_get_cursor(widget);

  fanqi_toast_dismiss(widget);
  if (!(g_str_equal(name, "analysis.undo") ? fanqi_edit_history_undo(cursor, 0)
                                           : fanqi_edit_history_redo(cursor)))
    gtk_widget_error_bell(widget);
}

static void
on_engine(GtkWidget *widget, const char *name, GVariant *parameter)
{
  fanqi_engine_panel_toggle(FANQI_ANALYSIS_PAGE(widget)->engine);
}

static void
on_edit(GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (g_str_equal(name, "analysis.promote"))
    fanqi_notes_promote(widget, fanqi_study_page_get_cursor(widget));
  else
    fanqi_notes_delete(widget, fanqi_study_page_get_cursor(widget));
}

static gboolean
fanqi_analysis_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(FANQI_ANALYSIS_PAGE(widget)->steps);
}

/* An offer of Undo must not outlast the page that would show the result. */
static void
fanqi_analysis_page_unmap(GtkWidget *widget)
{
  fanqi_toast_dismiss(widget);
  GTK_WIDGET_CLASS(fanqi_analysis_page_parent_class)->unmap(widget);
}

static void
fanqi_analysis_page_class_init(FanqiAnalysisPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->grab_focus = fanqi_analysis_page_grab_focus;
  widget_class->unmap = fanqi_analysis_page_unmap;

  gtk_widget_class_install_action(widget_class, "analysis.engine", NULL, on_engine);
  gtk_widget_class_install_action(widget_class, "analysis.promote", NULL, on_edit);
  gtk_widget_class_install_action(widget_class, "analysis.delete", NULL, on_edit);
  gtk_widget_class_install_action(widget_class, "analysis.set-up", NULL, on_set_up);
  gtk_widget_class_install_action(widget_class, "analysis.paste", NULL, on_paste);
  gtk_widget_class_install_action(widget_class, "analysis.undo", NULL, on_undo);
  gtk_widget_class_install_action(widget_class, "analysis.redo", NULL, on_undo);
  fanqi_shortcuts_install(widget_class, N_("Analysis Board"), shortcuts, G_N_ELEMENTS(shortcuts));

  g_type_ensure(FANQI_TYPE_ENGINE_PANEL);
  g_type_ensure(FANQI_TYPE_PIECE_PALETTE);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PATH "/fanqi-analysis-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiAnalysisPage, pane);
  gtk_widget_class_bind_template_child(widget_class, FanqiAnalysisPage, engine);
  gtk_widget_class_bind_template_child(widget_class, FanqiAnalysisPage, steps);
  gtk_widget_class_bind_template_child(widget_class, FanqiAnalysisPage, picking);
  gtk_widget_class_bind_template_child(widget_class, FanqiAnalysisPage, picker);
  gtk_widget_class_bind_template_child(widget_class, FanqiAnalysisPage, pool);
  gtk_widget_class_bind_template_callback(widget_class, on_action_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_piece_picked);
  gtk_widget_class_bind_template_callback(widget_class, fanqi_study_tabs_open_page);
}

static void
fanqi_analysis_page_init(FanqiAnalysisPage *self)
{
  g_autoptr(FanqiCursor) cursor = fanqi_cursor_new(NULL);

  g_object_set(self, "game-cursor", cursor, NULL);
  gtk_widget_init_template(GTK_WIDGET(self));
  self->view = fanqi_board_pane_get_view(self->pane);
  fanqi_board_view_set_board(self->view, fanqi_cursor_get_board(cursor));
  g_signal_connect_object(cursor, "notify::node", G_CALLBACK(on_moved), self, 0);

  g_signal_connect_object(cursor, "notify::game", G_CALLBACK(on_game_set), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(fanqi_services_get()->library, "saved", G_CALLBACK(on_saved), self,
                          G_CONNECT_SWAPPED);
}

FanqiPage *
fanqi_analysis_page_new(FanqiState *state)
{
  FanqiAnalysisPage *self = g_object_new(FANQI_TYPE_ANALYSIS_PAGE, NULL);
  g_autoptr(FanqiGame) study = fanqi_study_new(state);

  fanqi_cursor_set_game(fanqi_study_page_get_cursor(self), study);
  return FANQI_PAGE(self);
}

FanqiPage *
fanqi_analysis_page_new_at(FanqiCursor *cursor)
{
  FanqiPage *self = g_object_new(FANQI_TYPE_ANALYSIS_PAGE, NULL);

  fanqi_cursor_set_game(fanqi_study_page_get_cursor(self), fanqi_cursor_get_game(cursor));
  fanqi_cursor_go_to(fanqi_study_page_get_cursor(self), fanqi_cursor_get_node(cursor));
  return self;
}

typedef struct {
  FanqiPage *page;
  FanqiGamesReceiver receiver;
} Paste;

static void
on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autofree Paste *paste = data;
  g_autoptr(FanqiPage) page = paste->page;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  g_autoptr(FanqiState) state = text ? fanqi_state_parse(g_strstrip(text), NULL) : NULL;
  FanqiPage *board = page;
  FanqiPositionEdit edit;

  if (!gtk_widget_get_root(GTK_WIDGET(page)))
    return;
  if (!text || state || strchr(text, '\n') || !fanqi_position_edit_parse(text, &edit)) {
    fanqi_game_files_paste(GTK_WIDGET(page), paste->receiver);
    return;
  }
  if (!FANQI_IS_ANALYSIS_PAGE(page)) {
    state = fanqi_state_new(edit.variant);
    board = fanqi_analysis_page_new(state);
    fanqi_page_open(page, board);
  }
  fanqi_setup_page_load(open_editor(FANQI_ANALYSIS_PAGE(board)), &edit);
}

void
fanqi_analysis_page_paste(FanqiPage *page, FanqiGamesReceiver receiver)
{
  Paste paste = { g_object_ref(page), receiver };

  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(page)), NULL, on_clipboard_read,
                                g_memdup2(&paste, sizeof paste));
}
