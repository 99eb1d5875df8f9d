/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-study-tabs.h"

#include "fanqi-move-list.h"
#include "fanqi-notes-bar.h"
#include "fanqi-page.h"
#include "fanqi-pieces-panel.h"

struct _FanqiStudyTabs {
  GtkBox parent_instance;

  GtkStack *stack;
  GtkStackPage *summary_page;
  GtkWidget *summary;
  GtkWidget *moves;

  FanqiCursor *cursor;
  FanqiReplay *replay;
  gboolean variations;
  gboolean editable;
  gboolean has_own_page;
};

G_DEFINE_FINAL_TYPE(FanqiStudyTabs, fanqi_study_tabs, GTK_TYPE_BOX)

enum {
  PROP_GAME_CURSOR = 1,
  PROP_VARIATIONS,
  PROP_EDITABLE,
  N_PROPS,
};

static FanqiPage *
get_page(FanqiStudyTabs *self)
{
  return FANQI_PAGE(gtk_widget_get_ancestor(GTK_WIDGET(self), FANQI_TYPE_PAGE));
}

static void
close_page(gpointer data)
{
  g_autoptr(FanqiPage) page = data;

  fanqi_page_close(page);
}

/* The page stays for editing, and otherwise goes once the list has finished with the click. */
static void
on_chosen(FanqiStudyTabs *self)
{
  if (self->has_own_page && !self->editable)
    g_idle_add_once(close_page, g_object_ref(get_page(self)));
}

static void
fanqi_study_tabs_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FanqiStudyTabs *self = FANQI_STUDY_TABS(object);

  if (id == PROP_GAME_CURSOR)
    g_value_set_object(value, self->cursor);
  else
    g_value_set_boolean(value, id == PROP_VARIATIONS ? self->variations : self->editable);
}

static void
fanqi_study_tabs_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiStudyTabs *self = FANQI_STUDY_TABS(object);

  if (id == PROP_GAME_CURSOR)
    g_set_object(&self->cursor, g_value_get_object(value));
  else
    *(id == PROP_VARIATIONS ? &self->variations : &self->editable) = g_value_get_boolean(value);
}

static void
fanqi_study_tabs_finalize(GObject *object)
{
  g_clear_object(&FANQI_STUDY_TABS(object)->cursor);
  g_clear_object(&FANQI_STUDY_TABS(object)->replay);

  G_OBJECT_CLASS(fanqi_study_tabs_parent_class)->finalize(object);
}

static void
fanqi_study_tabs_class_init(FanqiStudyTabsClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  static GParamSpec *props[N_PROPS];

  object_class->get_property = fanqi_study_tabs_get_property;
  object_class->set_property = fanqi_study_tabs_set_property;
  object_class->finalize = fanqi_study_tabs_finalize;

  props[PROP_GAME_CURSOR] =
      g_param_spec_object("game-cursor", NULL, NULL, FANQI_TYPE_CURSOR, flags);
  props[PROP_VARIATIONS] = g_param_spec_boolean("variations", NULL, NULL, TRUE, flags);
  props[PROP_EDITABLE] = g_param_spec_boolean("editable", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(object_class, N_PROPS, props);

  g_type_ensure(FANQI_TYPE_MOVE_LIST);
  g_type_ensure(FANQI_TYPE_NOTES_BAR);
  g_type_ensure(FANQI_TYPE_PIECES_PANEL);
  gtk_widget_class_set_css_name(widget_class, "studytabs");
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-study-tabs.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiStudyTabs, stack);
  gtk_widget_class_bind_template_child(widget_class, FanqiStudyTabs, summary_page);
  gtk_widget_class_bind_template_child(widget_class, FanqiStudyTabs, summary);
  gtk_widget_class_bind_template_child(widget_class, FanqiStudyTabs, moves);
  gtk_widget_class_bind_template_callback(widget_class, on_chosen);
}

static void
fanqi_study_tabs_init(FanqiStudyTabs *self)
{
  self->variations = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_stack_set_visible_child_name(self->stack, "moves");
}

GtkWidget *
fanqi_study_tabs_add_summary(FanqiStudyTabs *self, GType panel_type, FanqiReplay *replay)
{
  GtkWidget *panel = g_object_new(panel_type, "replay", replay, NULL);

  self->replay = g_object_ref(replay);
  adw_bin_set_child(ADW_BIN(self->summary), panel);
  g_signal_connect_object(panel, "chosen", G_CALLBACK(on_chosen), self, G_CONNECT_SWAPPED);
  g_object_bind_property(replay, "begun", self->summary_page, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property(replay, "review", self->moves, "review", G_BINDING_SYNC_CREATE);
  return panel;
}

void
fanqi_study_tabs_show_summary(FanqiStudyTabs *self)
{
  gtk_stack_set_visible_child(self->stack, self->summary);
}

void
fanqi_study_tabs_open_page(FanqiStudyTabs *self)
{
  FanqiStudyTabs *twin =
      g_object_new(FANQI_TYPE_STUDY_TABS, "game-cursor", self->cursor, "variations",
                   self->variations, "editable", self->editable, NULL);
  g_autofree char *title = NULL;
  FanqiPage *page;

  twin->has_own_page = TRUE;
  if (self->replay)
    fanqi_study_tabs_add_summary(twin, G_OBJECT_TYPE(adw_bin_get_child(ADW_BIN(self->summary))),
                                 self->replay);
  gtk_widget_add_css_class(GTK_WIDGET(twin), "padded");
  if (gtk_stack_get_visible_child(self->stack) == self->summary)
    fanqi_study_tabs_show_summary(twin);

  g_object_get(get_page(self), "title", &title, NULL);
  page = g_object_new(FANQI_TYPE_PAGE, "title", title, NULL);
  gtk_box_append(GTK_BOX(page), g_object_new(ADW_TYPE_CLAMP, "child", twin, NULL));
  fanqi_page_open(get_page(self), page);
}
