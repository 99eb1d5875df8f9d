/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-add-engine-page.h"

#include "fanqi-added-engines.h"
#include "fanqi-announce.h"
#include "fanqi-game-files.h"
#include "fanqi-icon-button.h"
#include "fanqi-services.h"
#include "fanqi-toast.h"
#include "fanqi-transcript-view.h"

#include <glib/gi18n.h>

struct _FanqiAddEnginePage {
  FanqiPage parent_instance;

  GtkWidget *add_button;
  GtkEditable *program_row;
  GtkEditable *arguments_row;
  GtkWidget *progress;
  GtkLabel *progress_label;
  GtkWidget *problem;
  FanqiTranscriptView *lines;

  /* Of the probe that is running, if one is. */
  GCancellable *cancellable;
  FanqiTranscript *transcript;
};

G_DEFINE_FINAL_TYPE(FanqiAddEnginePage, fanqi_add_engine_page, FANQI_TYPE_PAGE)

static void
update_controls(FanqiAddEnginePage *self)
{
  gtk_widget_set_sensitive(self->add_button,
                           !self->cancellable && *gtk_editable_get_text(self->program_row));
  gtk_widget_set_visible(self->progress, self->cancellable != NULL);
}

static void
end_probe(FanqiAddEnginePage *self)
{
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  g_clear_object(&self->transcript);
}

static void
show_problem(FanqiAddEnginePage *self, const char *message)
{
  g_object_set(self->problem, "label", message, "visible", TRUE, NULL);
  fanqi_announce(GTK_WIDGET(self), message);
  fanqi_transcript_view_set_transcript(self->lines, self->transcript);
  gtk_widget_set_visible(GTK_WIDGET(self->lines),
                         *fanqi_transcript_get_text(self->transcript) != '\0');
  end_probe(self);
  update_controls(self);
}

static void
on_tried(GObject *source, GAsyncResult *result, gpointer data)
{
  FanqiAddEnginePage *self = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiEngineInfo) info = fanqi_engine_probe_finish(result, &error);
  g_autofree char *news = NULL;
  FanqiOpponent *engine;

  /* The page may be gone. */
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  engine = info ? fanqi_catalog_add_engine(fanqi_services_get()->catalog, info, &error) : NULL;
  if (!engine) {
    show_problem(self, error->message);
    return;
  }

  fanqi_transcript_append(fanqi_transcript_get_for_engine(fanqi_opponent_get_id(engine)),
                          self->transcript);
  /* Translators: %s is the name of an engine. */
  news = g_strdup_printf(_("%s is now among the opponents"), fanqi_opponent_get_name(engine));
  fanqi_toast_show(GTK_WIDGET(self), news);
  fanqi_page_close(FANQI_PAGE(self));
}

static void
try_engine(FanqiAddEnginePage *self)
{
  g_autofree char *program = g_strstrip(g_strdup(gtk_editable_get_text(self->program_row)));

  if (self->cancellable || !*program)
    return;

  self->cancellable = g_cancellable_new();
  self->transcript = fanqi_transcript_new();
  fanqi_engine_probe_async(program, gtk_editable_get_text(self->arguments_row), self->transcript,
                           self->cancellable, on_tried, self);

  gtk_widget_grab_focus(GTK_WIDGET(self->program_row));
  gtk_widget_set_visible(self->problem, FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self->lines), FALSE);
  update_controls(self);
  fanqi_announce(GTK_WIDGET(self), gtk_label_get_text(self->progress_label));
}

static void
on_program_chosen(GtkWidget *page, GFile *file)
{
  g_autofree char *path = g_file_get_parse_name(file);

  gtk_editable_set_text(FANQI_ADD_ENGINE_PAGE(page)->program_row, path);
}

static void
choose_program(GtkWidget *page)
{
  fanqi_files_choose_target(page, _("Choose a Program"), NULL, on_program_chosen);
}

static gboolean
fanqi_add_engine_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(FANQI_ADD_ENGINE_PAGE(widget)->program_row));
}

/* Leaving the page ends the probe, and with it the program. */
static void
fanqi_add_engine_page_unmap(GtkWidget *widget)
{
  end_probe(FANQI_ADD_ENGINE_PAGE(widget));
  update_controls(FANQI_ADD_ENGINE_PAGE(widget));

  GTK_WIDGET_CLASS(fanqi_add_engine_page_parent_class)->unmap(widget);
}

static void
fanqi_add_engine_page_dispose(GObject *object)
{
  end_probe(FANQI_ADD_ENGINE_PAGE(object));

  G_OBJECT_CLASS(fanqi_add_engine_page_parent_class)->dispose(object);
}

static void
fanqi_add_engine_page_class_init(FanqiAddEnginePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_add_engine_page_dispose;
  widget_class->grab_focus = fanqi_add_engine_page_grab_focus;
  widget_class->unmap = fanqi_add_engine_page_unmap;

  g_type_ensure(FANQI_TYPE_ICON_BUTTON);
  g_type_ensure(FANQI_TYPE_TRANSCRIPT_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PATH "/fanqi-add-engine-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiAddEnginePage, add_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiAddEnginePage, program_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiAddEnginePage, arguments_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiAddEnginePage, progress);
  gtk_widget_class_bind_template_child(widget_class, FanqiAddEnginePage, progress_label);
  gtk_widget_class_bind_template_child(widget_class, FanqiAddEnginePage, problem);
  gtk_widget_class_bind_template_child(widget_class, FanqiAddEnginePage, lines);
  gtk_widget_class_bind_template_callback(widget_class, choose_program);
  gtk_widget_class_bind_template_callback(widget_class, try_engine);
  gtk_widget_class_bind_template_callback(widget_class, update_controls);
}

static void
fanqi_add_engine_page_init(FanqiAddEnginePage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

FanqiPage *
fanqi_add_engine_page_new(void)
{
  return g_object_new(FANQI_TYPE_ADD_ENGINE_PAGE, NULL);
}
