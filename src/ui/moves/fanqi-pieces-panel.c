/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-pieces-panel.h"

#include "fanqi-piece-tray.h"
#include "fanqi-quiet-meter.h"

struct _FanqiPiecesPanel {
  FanqiCursorView parent_instance;

  GtkWidget *red;
  GtkWidget *black;
  GtkWidget *quiet;
};

G_DEFINE_FINAL_TYPE(FanqiPiecesPanel, fanqi_pieces_panel, FANQI_TYPE_CURSOR_VIEW)

static void
fanqi_pieces_panel_update(FanqiCursorView *view, FanqiCursor *cursor)
{
  FanqiPiecesPanel *self = FANQI_PIECES_PANEL(view);
  FanqiState *state = fanqi_cursor_get_state(cursor);

  g_object_set(self->red, "state", state, "color", FANQI_COLOR_RED, NULL);
  g_object_set(self->black, "state", state, "color", FANQI_COLOR_BLACK, NULL);
  g_object_set(self->quiet, "state", state, NULL);
}

static void
fanqi_pieces_panel_class_init(FanqiPiecesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  FANQI_CURSOR_VIEW_CLASS(klass)->update = fanqi_pieces_panel_update;

  g_type_ensure(FANQI_TYPE_PIECE_TRAY);
  g_type_ensure(FANQI_TYPE_QUIET_METER);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-pieces-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiPiecesPanel, red);
  gtk_widget_class_bind_template_child(widget_class, FanqiPiecesPanel, black);
  gtk_widget_class_bind_template_child(widget_class, FanqiPiecesPanel, quiet);
}

static void
fanqi_pieces_panel_init(FanqiPiecesPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
