/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-study-page.h"

#include "fanqi-board-pane.h"
#include "fanqi-current-look.h"
#include "fanqi-export.h"
#include "fanqi-game-files.h"
#include "fanqi-players-bar.h"
#include "fanqi-shortcuts.h"
#include "fanqi-step-bar.h"
#include "fanqi-study-tabs.h"

#include <glib/gi18n.h>

typedef struct {
  FanqiCursor *cursor;
  guint refocus;
} FanqiStudyPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(FanqiStudyPage, fanqi_study_page, FANQI_TYPE_PAGE)

/* The keys have an action of their own, which is never disabled: at an end, an arrow would
 * otherwise fall through and move the focus. */
static const FanqiShortcut shortcuts[] = {
  { N_("Previous Turn"), "Left", "study.arrow(-1)" },
  { N_("Next Turn"), "Right", "study.arrow(1)" },
  { N_("Go to Start"), "Home|KP_Home", "study.start" },
  { N_("Go to End"), "End|KP_End", "study.end" },
  { NULL, "KP_Left", "study.arrow(-1)" },
  { NULL, "KP_Right", "study.arrow(1)" },
  { N_("Save As…"), "<Control>s", "study.save-as" },
  { N_("Copy Game"), "<Control>c", "study.copy-game" },
  { N_("Copy Position"), "<Control><Shift>c", "study.copy-position" },
};

static void
step(gpointer self, gboolean forward)
{
  FanqiCursor *cursor = fanqi_study_page_get_cursor(self);

  if (forward && fanqi_cursor_can_go_forward(cursor))
    fanqi_cursor_go_forward(cursor);
  else if (!forward && fanqi_cursor_can_go_back(cursor))
    fanqi_cursor_go_back(cursor);
}

static void
on_step(GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (g_str_equal(name, "study.start"))
    fanqi_cursor_go_to_start(fanqi_study_page_get_cursor(widget));
  else if (g_str_equal(name, "study.end"))
    fanqi_cursor_go_to_end(fanqi_study_page_get_cursor(widget));
  else
    step(widget, g_str_equal(name, "study.forward"));
}

/* The arrows point the way that the buttons do. */
static void
on_arrow(GtkWidget *widget, const char *name, GVariant *rightwards)
{
  gboolean mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;

  step(widget, (g_variant_get_int32(rightwards) > 0) != mirrored);
}

static gboolean
on_scroll(FanqiStudyPage *self, double dx, double dy)
{
  for (int i = 0; i < (int)ABS(dy); i++)
    step(self, dy > 0);
  return TRUE;
}

static void
on_game_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiGame *game = fanqi_cursor_get_game(fanqi_study_page_get_cursor(widget));

  if (g_str_equal(name, "study.save-as"))
    fanqi_game_files_save_as(widget, game);
  else
    fanqi_game_files_copy(widget, game);
}

static FanqiState *
get_state(GtkWidget *widget)
{
  return fanqi_cursor_get_state(fanqi_study_page_get_cursor(widget));
}

static void
on_copy_position(GtkWidget *widget, const char *name, GVariant *parameter)
{
  fanqi_game_files_copy_position(widget, get_state(widget));
}

static void
on_play_on(GtkWidget *widget, const char *name, GVariant *parameter)
{
  fanqi_page_play_from(FANQI_PAGE(widget), get_state(widget));
}

static void
export_to(GtkWidget *widget, GFile *file)
{
  g_autofree char *name = g_file_get_basename(file);
  g_autoptr(GError) error = NULL;
  FanqiLook look = fanqi_look_get();
  FanqiExportFormat format;

  if (fanqi_export_format_for_name(name, &format, &error)) {
    g_autoptr(GBytes) picture =
        fanqi_export_state(get_state(widget), &look, format, FANQI_EXPORT_USUAL_SIZE);

    g_file_replace_contents(file, g_bytes_get_data(picture, NULL), g_bytes_get_size(picture), NULL,
                            FALSE, G_FILE_CREATE_NONE, NULL, NULL, &error);
  }
  fanqi_files_tell_saved(widget, file, error);
}

static void
on_export(GtkWidget *widget, const char *name, GVariant *suffix)
{
  const char *variant = fanqi_variant_get_id(fanqi_state_get_variant(get_state(widget)));
  g_autofree char *suggestion =
      g_strdup_printf("fanqi-%s.%s", variant, g_variant_get_string(suffix, NULL));

  fanqi_files_choose_target(widget, _("Export Picture"), suggestion, export_to);
}

static void
enable_actions(GtkWidget *widget)
{
  FanqiCursor *cursor = fanqi_study_page_get_cursor(widget);

  gtk_widget_action_set_enabled(widget, "study.start", fanqi_cursor_can_go_back(cursor));
  gtk_widget_action_set_enabled(widget, "study.back", fanqi_cursor_can_go_back(cursor));
  gtk_widget_action_set_enabled(widget, "study.forward", fanqi_cursor_can_go_forward(cursor));
  gtk_widget_action_set_enabled(widget, "study.end", fanqi_cursor_can_go_forward(cursor));
  gtk_widget_action_set_enabled(widget, "study.play-on",
                                fanqi_state_get_result(get_state(widget)) == FANQI_RESULT_PLAYING);
}

static void
refocus(gpointer self)
{
  FanqiStudyPagePrivate *priv = fanqi_study_page_get_instance_private(self);
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(self));

  priv->refocus = 0;
  if (gtk_widget_get_mapped(self) && (!focus || !gtk_widget_get_mapped(focus)))
    gtk_widget_grab_focus(self);
}

/* A control that is hidden or disabled drops the focus, and the page's keys would go with it. */
static void
keep_focus(FanqiStudyPage *self)
{
  FanqiStudyPagePrivate *priv = fanqi_study_page_get_instance_private(self);

  if (!priv->refocus)
    priv->refocus = g_idle_add_once(refocus, self);
}

static void
fanqi_study_page_root(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(fanqi_study_page_parent_class)->root(widget);
  g_signal_connect_swapped(gtk_widget_get_root(widget), "notify::focus-widget",
                           G_CALLBACK(keep_focus), widget);
}

static void
fanqi_study_page_unroot(GtkWidget *widget)
{
  FanqiStudyPagePrivate *priv = fanqi_study_page_get_instance_private(FANQI_STUDY_PAGE(widget));

  g_signal_handlers_disconnect_by_func(gtk_widget_get_root(widget), keep_focus, widget);
  g_clear_handle_id(&priv->refocus, g_source_remove);
  GTK_WIDGET_CLASS(fanqi_study_page_parent_class)->unroot(widget);
}

static void
fanqi_study_page_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object(value, fanqi_study_page_get_cursor(object));
}

static void
fanqi_study_page_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiStudyPagePrivate *priv = fanqi_study_page_get_instance_private(FANQI_STUDY_PAGE(object));

  priv->cursor = g_value_dup_object(value);
  g_signal_connect_object(priv->cursor, "changed", G_CALLBACK(enable_actions), object,
                          G_CONNECT_SWAPPED);
}

static void
fanqi_study_page_finalize(GObject *object)
{
  FanqiStudyPagePrivate *priv = fanqi_study_page_get_instance_private(FANQI_STUDY_PAGE(object));

  g_clear_object(&priv->cursor);

  G_OBJECT_CLASS(fanqi_study_page_parent_class)->finalize(object);
}

static void
fanqi_study_page_class_init(FanqiStudyPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = fanqi_study_page_get_property;
  object_class->set_property = fanqi_study_page_set_property;
  object_class->finalize = fanqi_study_page_finalize;
  widget_class->root = fanqi_study_page_root;
  widget_class->unroot = fanqi_study_page_unroot;
  g_object_class_install_property(object_class, 1,
                                  g_param_spec_object("game-cursor", NULL, NULL, FANQI_TYPE_CURSOR,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_install_action(widget_class, "study.start", NULL, on_step);
  gtk_widget_class_install_action(widget_class, "study.back", NULL, on_step);
  gtk_widget_class_install_action(widget_class, "study.forward", NULL, on_step);
  gtk_widget_class_install_action(widget_class, "study.end", NULL, on_step);
  gtk_widget_class_install_action(widget_class, "study.arrow", "i", on_arrow);
  gtk_widget_class_install_action(widget_class, "study.save-as", NULL, on_game_action);
  gtk_widget_class_install_action(widget_class, "study.copy-game", NULL, on_game_action);
  gtk_widget_class_install_action(widget_class, "study.copy-position", NULL, on_copy_position);
  gtk_widget_class_install_action(widget_class, "study.export", "s", on_export);
  gtk_widget_class_install_action(widget_class, "study.play-on", NULL, on_play_on);
  fanqi_shortcuts_install(widget_class, N_("Stepping Through a Game"), shortcuts,
                          G_N_ELEMENTS(shortcuts));

  g_type_ensure(FANQI_TYPE_BOARD_PANE);
  g_type_ensure(FANQI_TYPE_PLAYERS_BAR);
  g_type_ensure(FANQI_TYPE_STEP_BAR);
  g_type_ensure(FANQI_TYPE_STUDY_TABS);
}

static void
fanqi_study_page_init(FanqiStudyPage *self)
{
  GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL |
                                                              GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_scroll), self);
  gtk_widget_add_controller(GTK_WIDGET(self), wheel);
}

FanqiCursor *
fanqi_study_page_get_cursor(gpointer self)
{
  FanqiStudyPagePrivate *priv = fanqi_study_page_get_instance_private(FANQI_STUDY_PAGE(self));

  return priv->cursor;
}
