/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-board-pane.h"

#include "fanqi-announce.h"
#include "fanqi-board-layout.h"
#include "fanqi-message-panel.h"
#include "fanqi-page.h"
#include "fanqi-toast.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

struct _FanqiBoardPane {
  GtkWidget parent_instance;

  FanqiBoardLayout layout;
  FanqiMessagePanel *message_panel;
  GSignalGroup *board_signals;
  char *missed_action; /* A failed blind attack that is still to be explained. */
  const char *miss_reason;
  gboolean explains_miss; /* Such a notice outlasts the reply, which may come at once. */
  gboolean in_row;
  gboolean stacked;
  gboolean shows_spare;
  gboolean can_fold;
  guint idle;
};

static void fanqi_board_pane_buildable_init(GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(FanqiBoardPane, fanqi_board_pane, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE,
                                                    fanqi_board_pane_buildable_init))

enum {
  PROP_MESSAGE_PANEL = 1,
  PROP_PREFERS_WIDE,
  PROP_FOLDED,
  PROP_IN_ROW,
  PROP_STACKED,
  PROP_SHOWS_SPARE,
  PROP_CAN_FOLD,
  /* From here on they are the view's. */
  PROP_BOARD,
  PROP_INTERACTIVE,
  PROP_ANIMATING,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];
static GtkBuildableIface *parent_buildable;

static void
fanqi_board_pane_add_child(GtkBuildable *buildable, GtkBuilder *builder, GObject *child,
                           const char *type)
{
  static const char *const types[FANQI_N_SLOTS] = { "top", "middle", "bottom", "spare" };
  FanqiBoardLayout *layout = &FANQI_BOARD_PANE(buildable)->layout;

  for (int slot = 0; slot < FANQI_N_SLOTS; slot++) {
    if (g_strcmp0(type, types[slot]) == 0) {
      layout->slots[slot] = GTK_WIDGET(child);
      gtk_widget_insert_before(GTK_WIDGET(child), GTK_WIDGET(buildable), layout->done_button);
      return;
    }
  }
  if (g_strcmp0(type, "overlay") == 0)
    gtk_overlay_add_overlay(GTK_OVERLAY(layout->board), GTK_WIDGET(child));
  else
    parent_buildable->add_child(buildable, builder, child, type);
}

static void
fanqi_board_pane_buildable_init(GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent(iface);
  iface->add_child = fanqi_board_pane_add_child;
}

static gboolean
has_message_panel(FanqiBoardPane *self)
{
  return self->message_panel && gtk_widget_get_mapped(GTK_WIDGET(self->message_panel));
}

static void
show_notice(FanqiBoardPane *self, const char *heading, const char *detail)
{
  g_autofree char *text = g_strjoin("\n", heading, detail, NULL);

  self->explains_miss = FALSE;
  if (has_message_panel(self)) {
    fanqi_message_panel_show_notice(self->message_panel, heading, detail);
    fanqi_announce(GTK_WIDGET(self), text);
  } else {
    fanqi_toast_show(GTK_WIDGET(self), text);
  }
}

static void
end_notice(FanqiBoardPane *self)
{
  g_clear_pointer(&self->missed_action, g_free);
  self->explains_miss = FALSE;
  if (self->message_panel)
    fanqi_message_panel_show_notice(self->message_panel, NULL, NULL);
}

static void
explain_miss(FanqiBoardPane *self)
{
  g_autofree char *action = g_steal_pointer(&self->missed_action);

  /* The page itself speaks the action. One that only replays a game has its own caption. */
  if (has_message_panel(self)) {
    fanqi_message_panel_show_notice(self->message_panel, action, self->miss_reason);
    fanqi_announce(GTK_WIDGET(self), self->miss_reason);
  } else if (fanqi_board_view_get_interactive(self->layout.view)) {
    fanqi_toast_show(GTK_WIDGET(self), self->miss_reason);
  }
  self->explains_miss = TRUE;
}

/* What needs a new layout waits for a move to land, since it would slow that move's frames. */
static void
update(gpointer data)
{
  FanqiBoardPane *self = data;
  FanqiArrangement arrangement = self->layout.arrangement;
  gboolean in_chain;

  self->idle = 0;
  fanqi_property_set_boolean(self, props[PROP_IN_ROW], &self->in_row,
                             arrangement == FANQI_ARRANGEMENT_ROW ||
                                 arrangement == FANQI_ARRANGEMENT_SPLIT);
  fanqi_property_set_boolean(self, props[PROP_SHOWS_SPARE], &self->shows_spare,
                             self->layout.shows_spare);
  fanqi_property_set_boolean(self, props[PROP_STACKED], &self->stacked,
                             arrangement >= FANQI_ARRANGEMENT_STACK);
  fanqi_property_set_boolean(self, props[PROP_CAN_FOLD], &self->can_fold, self->layout.can_fold);
  if (fanqi_board_view_get_animating(self->layout.view))
    return;

  g_object_get(self->layout.view, "in-chain", &in_chain, NULL);
  gtk_widget_set_visible(self->layout.done_button, in_chain);
  if (self->missed_action)
    explain_miss(self);
}

static void
queue_update(FanqiBoardPane *self)
{
  if (self->idle == 0 && self->board_signals)
    self->idle = g_idle_add_once(update, self);
}

static void
on_turned(FanqiBoardPane *self, FanqiState *before, FanqiState *after)
{
  const FanqiReport *report = fanqi_state_get_report(after);

  if (self->missed_action)
    explain_miss(self);
  if (!self->explains_miss)
    end_notice(self);
  if (report->miss == FANQI_MISS_NONE)
    return;

  self->missed_action = fanqi_words_action(before, &report->action, report->revealed);
  self->miss_reason = fanqi_words_miss(fanqi_state_get_variant(before), report);
  queue_update(self);
}

static void
on_action_chosen(FanqiBoardPane *self, const FanqiAction *action)
{
  end_notice(self);
  g_signal_emit_by_name(self, "action-chosen", action);
}

static void
on_blocked(FanqiBoardPane *self)
{
  g_signal_emit_by_name(self, "blocked");
}

static void
on_refused(FanqiBoardPane *self, FanqiRefusal refusal, const FanqiAction *tried)
{
  g_autoptr(FanqiBoard) board = g_signal_group_dup_target(self->board_signals);
  FanqiState *state = fanqi_board_get_state(board);
  gboolean may_mean_flip = tried->kind == FANQI_ACTION_ATTACK && !fanqi_state_is_mid_turn(state) &&
                           fanqi_state_get_piece(state, tried->target) == FANQI_FACE_DOWN;

  show_notice(self, fanqi_words_refusal(fanqi_state_get_variant(state), refusal),
              may_mean_flip ? _("To flip it, first put your piece down.") : NULL);
}

static void
on_view_notify(FanqiBoardPane *self, GParamSpec *pspec)
{
  for (int id = PROP_BOARD; id < N_PROPS; id++)
    if (g_str_equal(pspec->name, props[id]->name))
      g_object_notify_by_pspec(G_OBJECT(self), props[id]);
  queue_update(self);
}

static void
fanqi_board_pane_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  FanqiBoardPane *self = FANQI_BOARD_PANE(widget);

  fanqi_board_layout_allocate(&self->layout, width, height);
  queue_update(self);
}

static void
fanqi_board_pane_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  fanqi_board_layout_measure(&FANQI_BOARD_PANE(widget)->layout, orientation, minimum, natural);
}

/* The action is the page's, so that its menu and its keys reach it from outside the pane. */
static void
fanqi_board_pane_map(GtkWidget *widget)
{
  GtkWidget *page = gtk_widget_get_ancestor(widget, FANQI_TYPE_PAGE);
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GSimpleAction) turn = g_simple_action_new("turn", NULL);

  GTK_WIDGET_CLASS(fanqi_board_pane_parent_class)->map(widget);

  g_signal_connect_object(turn, "activate", G_CALLBACK(fanqi_board_view_turn),
                          FANQI_BOARD_PANE(widget)->layout.view, G_CONNECT_SWAPPED);
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(turn));
  gtk_widget_insert_action_group(page ? page : widget, "board", G_ACTION_GROUP(actions));
}

static gboolean *
get_flag(FanqiBoardPane *self, guint id)
{
  gboolean *flags[] = {
    [PROP_PREFERS_WIDE] = &self->layout.prefers_wide,
    [PROP_FOLDED] = &self->layout.folded,
    [PROP_IN_ROW] = &self->in_row,
    [PROP_STACKED] = &self->stacked,
    [PROP_SHOWS_SPARE] = &self->shows_spare,
    [PROP_CAN_FOLD] = &self->can_fold,
  };

  return flags[id];
}

static void
fanqi_board_pane_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FanqiBoardPane *self = FANQI_BOARD_PANE(object);

  if (id >= PROP_BOARD)
    g_object_get_property(G_OBJECT(self->layout.view), pspec->name, value);
  else if (id == PROP_MESSAGE_PANEL)
    g_value_set_object(value, self->message_panel);
  else
    g_value_set_boolean(value, *get_flag(self, id));
}

static void
fanqi_board_pane_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiBoardPane *self = FANQI_BOARD_PANE(object);

  if (id >= PROP_BOARD) {
    g_object_set_property(G_OBJECT(self->layout.view), pspec->name, value);
  } else if (id == PROP_MESSAGE_PANEL) {
    if (g_set_weak_pointer(&self->message_panel, g_value_get_object(value)))
      g_object_notify_by_pspec(object, pspec);
  } else if (fanqi_property_set_boolean(self, pspec, get_flag(self, id),
                                        g_value_get_boolean(value))) {
    gtk_widget_queue_allocate(GTK_WIDGET(self));
  }
}

static void
fanqi_board_pane_dispose(GObject *object)
{
  FanqiBoardPane *self = FANQI_BOARD_PANE(object);
  GtkWidget *child;

  g_clear_handle_id(&self->idle, g_source_remove);
  g_clear_weak_pointer(&self->message_panel);
  g_clear_object(&self->board_signals);
  g_clear_pointer(&self->missed_action, g_free);
  while ((child = gtk_widget_get_first_child(GTK_WIDGET(self))))
    gtk_widget_unparent(child);

  G_OBJECT_CLASS(fanqi_board_pane_parent_class)->dispose(object);
}

/* A binding may still read the view's properties while the page is being disposed of. */
static void
fanqi_board_pane_finalize(GObject *object)
{
  g_object_unref(FANQI_BOARD_PANE(object)->layout.view);

  G_OBJECT_CLASS(fanqi_board_pane_parent_class)->finalize(object);
}

static void
fanqi_board_pane_class_init(FanqiBoardPaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = fanqi_board_pane_get_property;
  object_class->set_property = fanqi_board_pane_set_property;
  object_class->dispose = fanqi_board_pane_dispose;
  object_class->finalize = fanqi_board_pane_finalize;
  widget_class->map = fanqi_board_pane_map;
  widget_class->measure = fanqi_board_pane_measure;
  widget_class->size_allocate = fanqi_board_pane_size_allocate;

  props[PROP_MESSAGE_PANEL] = g_param_spec_object("message-panel", NULL, NULL,
                                                  FANQI_TYPE_MESSAGE_PANEL, FANQI_PARAM_READWRITE);
  props[PROP_PREFERS_WIDE] =
      g_param_spec_boolean("prefers-wide", NULL, NULL, FALSE, FANQI_PARAM_READWRITE);
  props[PROP_FOLDED] = g_param_spec_boolean("folded", NULL, NULL, FALSE, FANQI_PARAM_READWRITE);
  props[PROP_STACKED] = g_param_spec_boolean("stacked", NULL, NULL, FALSE, FANQI_PARAM_READABLE);
  props[PROP_IN_ROW] = g_param_spec_boolean("in-row", NULL, NULL, FALSE, FANQI_PARAM_READABLE);
  props[PROP_SHOWS_SPARE] =
      g_param_spec_boolean("shows-spare", NULL, NULL, FALSE, FANQI_PARAM_READABLE);
  props[PROP_CAN_FOLD] = g_param_spec_boolean("can-fold", NULL, NULL, FALSE, FANQI_PARAM_READABLE);
  props[PROP_BOARD] =
      g_param_spec_object("board", NULL, NULL, FANQI_TYPE_BOARD, FANQI_PARAM_READWRITE);
  props[PROP_INTERACTIVE] =
      g_param_spec_boolean("interactive", NULL, NULL, TRUE, FANQI_PARAM_READWRITE);
  props[PROP_ANIMATING] =
      g_param_spec_boolean("animating", NULL, NULL, FALSE, FANQI_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, props);

  g_signal_new("action-chosen", FANQI_TYPE_BOARD_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, FANQI_TYPE_ACTION);
  g_signal_new("blocked", FANQI_TYPE_BOARD_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name(widget_class, "boardpane");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
fanqi_board_pane_init(FanqiBoardPane *self)
{
  FanqiBoardLayout *layout = &self->layout;

  layout->parent = GTK_WIDGET(self);
  layout->arrangement = FANQI_ARRANGEMENT_STACK;
  layout->view = g_object_ref_sink(fanqi_board_view_new(NULL));
  layout->board = g_object_new(GTK_TYPE_OVERLAY, "child", layout->view, NULL);
  gtk_widget_set_parent(layout->board, layout->parent);
  g_object_set(self, "hexpand", TRUE, "vexpand", TRUE, NULL);
  g_object_connect(layout->view, "swapped-object-signal::action-chosen", on_action_chosen, self,
                   "swapped-object-signal::blocked", on_blocked, self,
                   "swapped-object-signal::refused", on_refused, self,
                   "swapped-object-signal::notify", on_view_notify, self, NULL);

  layout->done_button =
      g_object_new(GTK_TYPE_BUTTON, "label",
                   /* Translators: ends a chain of captures (連吃). */
                   C_("chain", "Done"), "visible", FALSE, "focus-on-click", FALSE, "css-classes",
                   (const char *[]){ "suggested-action", "done", NULL }, NULL);
  gtk_widget_set_parent(layout->done_button, layout->parent);
  g_signal_connect_swapped(layout->done_button, "clicked", G_CALLBACK(fanqi_board_view_end_chain),
                           layout->view);

  self->board_signals = g_signal_group_new(FANQI_TYPE_BOARD);
  g_signal_group_connect_swapped(self->board_signals, "turned", G_CALLBACK(on_turned), self);
  g_signal_group_connect_swapped(self->board_signals, "reset", G_CALLBACK(end_notice), self);
  g_object_bind_property(layout->view, "board", self->board_signals, "target", G_BINDING_DEFAULT);
}

FanqiBoardView *
fanqi_board_pane_get_view(FanqiBoardPane *self)
{
  return self->layout.view;
}

void
fanqi_board_pane_show_notice(FanqiBoardPane *self, const char *text)
{
  show_notice(self, text, NULL);
}
