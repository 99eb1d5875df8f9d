/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-move-list.h"

#include "fanqi-current-look.h"
#include "fanqi-move-row.h"
#include "fanqi-turn-words.h"
#include "fanqi-variations.h"

#define ROWS_IN_A_PAGE 10

struct _FanqiMoveList {
  FanqiCursorView parent_instance;

  GtkWidget *view;
  GtkSingleSelection *selection;
  GtkStringList *blanks; /* A row needs only its position. */
  GPtrArray *bound;      /* The GtkListItem of each row that exists. */

  FanqiReview *review;
  gboolean interactive;
  gboolean variations;

  FanqiGame *game;
  GArray *rows; /* FanqiOutlineRow; the one for the result has no node. */
  gboolean updating;
  gboolean stale; /* Whether the words of any row may have changed. */
  int scrolls_left;
};

G_DEFINE_FINAL_TYPE(FanqiMoveList, fanqi_move_list, FANQI_TYPE_CURSOR_VIEW)

enum {
  PROP_REVIEW = 1,
  PROP_INTERACTIVE,
  PROP_VARIATIONS,
  N_PROPS,
};

static FanqiOutlineRow
get_row(GArray *rows, guint position)
{
  return g_array_index(rows, FanqiOutlineRow, position);
}

static gboolean
starts_variation(FanqiMoveList *self, FanqiNode *node)
{
  FanqiNode *parent = fanqi_node_get_parent(node);

  return parent == fanqi_game_get_last(self->game) || node != fanqi_node_get_child(parent, 0);
}

static void
show_row(FanqiMoveList *self, GtkListItem *item)
{
  FanqiMoveRow *widget = FANQI_MOVE_ROW(gtk_list_item_get_child(item));
  FanqiOutlineRow row = get_row(self->rows, gtk_list_item_get_position(item));

  gtk_list_item_set_selectable(item, self->interactive && row.node);
  fanqi_move_row_set_level(widget, row.level, row.level > 0 && starts_variation(self, row.node));
  if (row.node)
    fanqi_move_row_show_turn(widget, self->game, row.node,
                             fanqi_review_find_turn(self->review, self->game, row.node), NULL);
  else
    fanqi_move_row_show_result(widget, self->game);
}

static void
on_setup(FanqiMoveList *self, GtkListItem *item)
{
  gtk_list_item_set_activatable(item, FALSE);
  gtk_list_item_set_child(item, g_object_new(FANQI_TYPE_MOVE_ROW, NULL));
}

static void
on_bind(FanqiMoveList *self, GtkListItem *item)
{
  g_ptr_array_add(self->bound, item);
  if (fanqi_cursor_view_is_current(self))
    show_row(self, item);
  else
    self->stale = TRUE;
}

static void
on_unbind(FanqiMoveList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast(self->bound, item);
}

static gboolean
scroll(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  FanqiMoveList *self = FANQI_MOVE_LIST(widget);
  guint position = gtk_single_selection_get_selected(self->selection);

  /* The result comes into view with the last turn. */
  if (position + 1 < self->rows->len && !get_row(self->rows, position + 1).node)
    position++;
  gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", position);
  return --self->scrolls_left > 0;
}

/* A list can only scroll to a row that has a size, which it gets during the next frame. */
static void
queue_scroll(FanqiMoveList *self)
{
  if (self->scrolls_left == 0)
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll, NULL, NULL);
  self->scrolls_left = 2;
}

static GArray *
list_rows(FanqiMoveList *self, FanqiGame *game)
{
  GArray *rows = fanqi_variation_outline(game, self->variations);
  FanqiOutlineRow result = { NULL, 0 };

  if (fanqi_game_is_over(game))
    g_array_append_val(rows, result);
  return rows;
}

/* Replaces the rows that differ, and returns whether any did. */
static gboolean
replace_rows(FanqiMoveList *self, FanqiGame *game)
{
  g_autoptr(GArray) old = g_steal_pointer(&self->rows);
  g_autofree const char **blanks = NULL;
  GArray *rows = self->rows = list_rows(self, game);
  guint shared = g_set_object(&self->game, game) ? 0 : MIN(old->len, rows->len);
  guint head = 0, tail = 0;

  while (head < shared && get_row(old, head).node == get_row(rows, head).node)
    head++;
  while (head + tail < shared &&
         get_row(old, old->len - 1 - tail).node == get_row(rows, rows->len - 1 - tail).node)
    tail++;
  if (head == old->len && head == rows->len)
    return FALSE;

  blanks = g_new0(const char *, rows->len + 1);
  for (guint i = 0; i < rows->len - head - tail; i++)
    blanks[i] = "";
  gtk_string_list_splice(self->blanks, head, old->len - head - tail, blanks);
  /* Anything but growth at the end can change the level of the rows that stay. */
  self->stale |= head < old->len;
  return TRUE;
}

static void
fanqi_move_list_update(FanqiCursorView *view, FanqiCursor *cursor)
{
  FanqiMoveList *self = FANQI_MOVE_LIST(view);
  guint selected = gtk_single_selection_get_selected(self->selection);
  guint position = 0;
  gboolean moved;

  /* A live game gets its turn a moment before the cursor does, and so before the animation. */
  if (!self->interactive &&
      fanqi_cursor_get_node(cursor) != fanqi_game_get_last(fanqi_cursor_get_game(cursor)))
    return;

  self->updating = TRUE;
  moved = replace_rows(self, fanqi_cursor_get_game(cursor));
  while (position < self->rows->len &&
         get_row(self->rows, position).node != fanqi_cursor_get_node(cursor))
    position++;
  moved |= position != selected;
  gtk_single_selection_set_selected(self->selection, position);
  self->updating = FALSE;

  /* If no row came, went or was chosen, then the change is in their words. */
  for (guint i = 0; (self->stale || !moved) && i < self->bound->len; i++)
    show_row(self, self->bound->pdata[i]);
  self->stale = FALSE;
  if (moved)
    queue_scroll(self);
}

static void
refresh(FanqiMoveList *self)
{
  self->stale = TRUE;
  fanqi_cursor_view_update(self);
}

static void
go_to_row(FanqiMoveList *self, guint position)
{
  FanqiNode *node = get_row(self->rows, position).node;

  fanqi_cursor_go_to(fanqi_cursor_view_get_cursor(self),
                     node ? node : fanqi_game_get_last(self->game));
}

static void
on_selected(FanqiMoveList *self)
{
  guint position = gtk_single_selection_get_selected(self->selection);

  if (self->updating || !self->interactive || position >= self->rows->len)
    return;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  go_to_row(self, position);
  g_signal_emit_by_name(self, "chosen");
}

static gboolean
step_by(GtkWidget *widget, GVariant *steps, gpointer data)
{
  FanqiMoveList *self = FANQI_MOVE_LIST(widget);
  int position =
      (int)gtk_single_selection_get_selected(self->selection) + g_variant_get_int32(steps);

  if (self->interactive)
    go_to_row(self, CLAMP(position, 0, (int)self->rows->len - 1));
  return self->interactive;
}

static void
set_review(FanqiMoveList *self, FanqiReview *review)
{
  if (self->review)
    g_signal_handlers_disconnect_by_data(self->review, self);
  g_set_object(&self->review, review);
  if (review)
    g_signal_connect_object(review, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
}

static void
fanqi_move_list_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiMoveList *self = FANQI_MOVE_LIST(object);

  if (id == PROP_REVIEW)
    set_review(self, g_value_get_object(value));
  else
    *(id == PROP_INTERACTIVE ? &self->interactive : &self->variations) = g_value_get_boolean(value);
  gtk_widget_set_focusable(GTK_WIDGET(self), self->interactive);
  refresh(self);
}

static void
fanqi_move_list_finalize(GObject *object)
{
  FanqiMoveList *self = FANQI_MOVE_LIST(object);

  g_clear_object(&self->review);
  g_clear_object(&self->game);
  g_array_unref(self->rows);
  g_ptr_array_unref(self->bound);

  G_OBJECT_CLASS(fanqi_move_list_parent_class)->finalize(object);
}

static void
fanqi_move_list_class_init(FanqiMoveListClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  GParamSpec *props[N_PROPS] = {
    [PROP_REVIEW] = g_param_spec_object("review", NULL, NULL, FANQI_TYPE_REVIEW, flags),
    [PROP_INTERACTIVE] = g_param_spec_boolean("interactive", NULL, NULL, FALSE, flags),
    [PROP_VARIATIONS] = g_param_spec_boolean("variations", NULL, NULL, FALSE, flags),
  };

  object_class->set_property = fanqi_move_list_set_property;
  object_class->finalize = fanqi_move_list_finalize;
  FANQI_CURSOR_VIEW_CLASS(klass)->update = fanqi_move_list_update;
  for (int id = PROP_REVIEW; id < N_PROPS; id++)
    g_object_class_install_property(object_class, id, props[id]);
  g_signal_new("chosen", FANQI_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0, NULL, NULL,
               NULL, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding(widget_class, GDK_KEY_Up, 0, step_by, "i", -1);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Down, 0, step_by, "i", 1);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Page_Up, 0, step_by, "i", -ROWS_IN_A_PAGE);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Page_Down, 0, step_by, "i", ROWS_IN_A_PAGE);
  gtk_widget_class_add_binding_signal(widget_class, GDK_KEY_Return, 0, "chosen", NULL);
  gtk_widget_class_set_css_name(widget_class, "moves");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-move-list.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiMoveList, view);
  gtk_widget_class_bind_template_child(widget_class, FanqiMoveList, selection);
  gtk_widget_class_bind_template_child(widget_class, FanqiMoveList, blanks);
  gtk_widget_class_bind_template_callback(widget_class, on_setup);
  gtk_widget_class_bind_template_callback(widget_class, on_bind);
  gtk_widget_class_bind_template_callback(widget_class, on_unbind);
  gtk_widget_class_bind_template_callback(widget_class, on_selected);
}

static void
fanqi_move_list_init(FanqiMoveList *self)
{
  self->bound = g_ptr_array_new();
  self->rows = g_array_new(FALSE, FALSE, sizeof(FanqiOutlineRow));
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_after(self, "map", G_CALLBACK(queue_scroll), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(refresh), NULL);
  fanqi_look_watch(G_CALLBACK(refresh), self);
}
