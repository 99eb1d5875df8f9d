/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-engine-panel.h"

#include "fanqi-board-pane.h"
#include "fanqi-engine-line.h"
#include "fanqi-live-analysis.h"
#include "fanqi-page.h"
#include "fanqi-scroller-layout.h"
#include "fanqi-turn-words.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

#define N_LINES 3

struct _FanqiEnginePanel {
  FanqiCursorView parent_instance;

  FanqiLiveAnalysis *live;
  GtkLabel *status;
  GtkSwitch *power;
  GtkWidget *lines;

  FanqiBoardView *view; /* Of the same page, so it lasts as long as the panel is mapped. */
  gboolean refused;
  double chances;
};

G_DEFINE_FINAL_TYPE(FanqiEnginePanel, fanqi_engine_panel, FANQI_TYPE_CURSOR_VIEW)

enum {
  PROP_PANE = 1,
  PROP_CHANCES,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static gboolean
is_wanted(FanqiEnginePanel *self)
{
  return gtk_switch_get_active(self->power) && !self->refused;
}

static FanqiAnalysis *
get_analysis(FanqiEnginePanel *self)
{
  FanqiAnalysis *analysis = fanqi_live_analysis_get(self->live);
  FanqiState *state = fanqi_cursor_get_state(fanqi_cursor_view_get_cursor(self));

  return is_wanted(self) && analysis && fanqi_state_equal(analysis->state, state) ? analysis : NULL;
}

static const char *
describe_status(FanqiEnginePanel *self, FanqiState *state)
{
  const char *const results[] = {
    [FANQI_RESULT_RED] = _("Red wins"),
    [FANQI_RESULT_BLACK] = _("Black wins"),
    [FANQI_RESULT_DRAW] = _("Draw"),
  };
  const char *const turns[] = {
    [FANQI_COLOR_NONE] = _("Colours open"),
    [FANQI_COLOR_RED] = _("Red to act"),
    [FANQI_COLOR_BLACK] = _("Black to act"),
  };

  if (fanqi_state_get_result(state) != FANQI_RESULT_PLAYING)
    return results[fanqi_state_get_result(state)];
  if (self->refused)
    return _("No analysis until the game with your friend is over");
  if (is_wanted(self) && fanqi_live_analysis_get_error(self->live))
    return fanqi_live_analysis_get_error(self->live);
  return turns[fanqi_state_get_turn(state)];
}

static double
find_chances(FanqiNode *node, FanqiAnalysis *analysis)
{
  FanqiResult result = fanqi_state_get_result(fanqi_node_get_state(node));

  if (result == FANQI_RESULT_DRAW)
    return 0.5;
  if (result != FANQI_RESULT_PLAYING)
    return (result == FANQI_RESULT_RED) == (fanqi_node_get_color(node, 0) == FANQI_COLOR_RED);
  if (!analysis)
    return -1;
  return fanqi_node_get_seat_to_act(node) == 0 ? analysis->values[0].score
                                               : 1 - analysis->values[0].score;
}

static void
mark_board(FanqiEnginePanel *self, FanqiAnalysis *analysis)
{
  FanqiAction best[N_LINES];
  int n_arrows = 0;
  int n_values = analysis ? analysis->n_values : 0;

  fanqi_board_view_clear_tags(self->view);
  for (int i = 0; i < n_values; i++) {
    const FanqiValue *value = &analysis->values[i];

    if (i < N_LINES && value->action.kind != FANQI_ACTION_DONE)
      best[n_arrows++] = value->action;
    if (value->action.kind == FANQI_ACTION_FLIP) {
      g_autofree char *worth = fanqi_words_score(value->score);

      fanqi_board_view_set_tag(self->view, value->action.origin, worth, i == 0);
    }
  }
  fanqi_board_view_set_arrows(self->view, best, n_arrows);
}

static void
show_analysis(FanqiEnginePanel *self)
{
  GtkWidget *line = gtk_widget_get_first_child(self->lines);
  FanqiAnalysis *analysis;
  FanqiNode *node;
  double chances;

  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  analysis = get_analysis(self);
  node = fanqi_cursor_get_node(fanqi_cursor_view_get_cursor(self));

  gtk_label_set_label(self->status, describe_status(self, fanqi_node_get_state(node)));
  gtk_widget_set_visible(self->lines, is_wanted(self));
  for (int i = 0; line; i++, line = gtk_widget_get_next_sibling(line))
    fanqi_engine_line_show(FANQI_ENGINE_LINE(line), fanqi_node_get_state(node),
                           analysis && i < analysis->n_values ? &analysis->values[i] : NULL);
  mark_board(self, analysis);

  chances = find_chances(node, analysis);
  if (self->chances != chances) {
    self->chances = chances;
    g_object_notify_by_pspec(G_OBJECT(self), props[PROP_CHANCES]);
  }
}

static GdkToplevel *
get_toplevel(GtkWidget *widget)
{
  return GDK_TOPLEVEL(gtk_native_get_surface(gtk_widget_get_native(widget)));
}

static void
fanqi_engine_panel_update(FanqiCursorView *view, FanqiCursor *cursor)
{
  FanqiEnginePanel *self = FANQI_ENGINE_PANEL(view);
  FanqiPage *page = FANQI_PAGE(gtk_widget_get_ancestor(GTK_WIDGET(self), FANQI_TYPE_PAGE));
  FanqiState *state = fanqi_cursor_get_state(cursor);
  gboolean minimised =
      (gdk_toplevel_get_state(get_toplevel(GTK_WIDGET(self))) & GDK_TOPLEVEL_STATE_MINIMIZED) != 0;

  self->refused = gtk_switch_get_active(self->power) &&
                  !fanqi_page_ask_for_help(page, fanqi_cursor_get_game(cursor), state);
  fanqi_live_analysis_set_state(self->live, is_wanted(self) ? state : NULL);
  fanqi_live_analysis_set_running(self->live, is_wanted(self) && !minimised);
  show_analysis(self);
}

static void
on_line_clicked(FanqiEnginePanel *self, GtkWidget *line)
{
  FanqiAnalysis *analysis = get_analysis(self);
  int index = 0;

  while ((line = gtk_widget_get_prev_sibling(line)))
    index++;
  if (analysis && index < analysis->n_values) {
    FanqiAction action = analysis->values[index].action;

    g_signal_emit_by_name(self, "action-chosen", &action);
  }
}

static void
fanqi_engine_panel_map(GtkWidget *widget)
{
  g_signal_connect_swapped(get_toplevel(widget), "notify::state",
                           G_CALLBACK(fanqi_cursor_view_update), widget);
  GTK_WIDGET_CLASS(fanqi_engine_panel_parent_class)->map(widget);
}

static void
fanqi_engine_panel_unmap(GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data(get_toplevel(widget), widget);
  GTK_WIDGET_CLASS(fanqi_engine_panel_parent_class)->unmap(widget);
  fanqi_live_analysis_set_running(FANQI_ENGINE_PANEL(widget)->live, FALSE);
}

static void
fanqi_engine_panel_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_double(value, FANQI_ENGINE_PANEL(object)->chances);
}

static void
fanqi_engine_panel_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FANQI_ENGINE_PANEL(object)->view = fanqi_board_pane_get_view(g_value_get_object(value));
}

static void
fanqi_engine_panel_class_init(FanqiEnginePanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = fanqi_engine_panel_get_property;
  object_class->set_property = fanqi_engine_panel_set_property;
  widget_class->map = fanqi_engine_panel_map;
  widget_class->unmap = fanqi_engine_panel_unmap;
  FANQI_CURSOR_VIEW_CLASS(klass)->update = fanqi_engine_panel_update;

  props[PROP_PANE] = g_param_spec_object("pane", NULL, NULL, FANQI_TYPE_BOARD_PANE,
                                         G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_CHANCES] = g_param_spec_double("chances", NULL, NULL, -1, 1, -1, FANQI_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, props);
  g_signal_new("action-chosen", FANQI_TYPE_ENGINE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, FANQI_TYPE_ACTION);

  g_type_ensure(FANQI_TYPE_ENGINE_LINE);
  g_type_ensure(FANQI_TYPE_LIVE_ANALYSIS);
  gtk_widget_class_set_css_name(widget_class, "engine");
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-engine-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiEnginePanel, live);
  gtk_widget_class_bind_template_child(widget_class, FanqiEnginePanel, status);
  gtk_widget_class_bind_template_child(widget_class, FanqiEnginePanel, power);
  gtk_widget_class_bind_template_child(widget_class, FanqiEnginePanel, lines);
  gtk_widget_class_bind_template_callback(widget_class, show_analysis);
  gtk_widget_class_bind_template_callback(widget_class, on_line_clicked);
  gtk_widget_class_bind_template_callback(widget_class, fanqi_cursor_view_update);
}

static void
fanqi_engine_panel_init(FanqiEnginePanel *self)
{
  self->chances = -1;
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_layout_manager(GTK_WIDGET(self), fanqi_scroller_layout_new());
}

void
fanqi_engine_panel_toggle(FanqiEnginePanel *self)
{
  gtk_switch_set_active(self->power, !gtk_switch_get_active(self->power));
}
