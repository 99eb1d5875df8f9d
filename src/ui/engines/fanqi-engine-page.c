/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-engine-page.h"

#include "fanqi-added-engines.h"
#include "fanqi-icon-button.h"
#include "fanqi-services.h"
#include "fanqi-text.h"
#include "fanqi-toast.h"
#include "fanqi-transcript-view.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

struct _FanqiEnginePage {
  FanqiPage parent_instance;

  GtkEditable *name_row;
  AdwActionRow *command_row;
  AdwActionRow *id_row;
  FanqiTranscriptView *lines;
  FanqiOpponent *engine;
};

G_DEFINE_FINAL_TYPE(FanqiEnginePage, fanqi_engine_page, FANQI_TYPE_PAGE)

char *
fanqi_describe_engine(FanqiOpponent *engine)
{
  const FanqiVariant *game;
  GString *text;

  if (fanqi_opponent_get_problem(engine))
    return g_strdup(fanqi_opponent_get_problem(engine));

  text = g_string_new(fanqi_opponent_get_program(engine)->protocol == FANQI_PROTOCOL_MGTP
                          ? "MGTP"
                          : _("Fanqi’s protocol"));
  for (int i = 0; (game = fanqi_variant_get_nth(i)); i++)
    if (fanqi_opponent_plays(engine, game))
      g_string_append_printf(text, " · %s", fanqi_words_variant(game));
  return g_string_free(text, FALSE);
}

static void
show_engine(FanqiEnginePage *self)
{
  const FanqiProgram *program = fanqi_opponent_get_program(self->engine);
  g_autofree char *words = program ? g_strjoinv(" ", program->argv) : g_strdup("");
  g_autofree char *command = fanqi_text_clean(words, FANQI_TEXT_REMARK);
  g_autofree char *description = fanqi_describe_engine(self->engine);

  fanqi_page_set_title(FANQI_PAGE(self), fanqi_opponent_get_name(self->engine), description);
  adw_action_row_set_subtitle(self->command_row, command);
  adw_action_row_set_subtitle(self->id_row, fanqi_opponent_get_id(self->engine));
}

static void
rename_engine(FanqiEnginePage *self)
{
  FanqiCatalog *catalog = fanqi_services_get()->catalog;
  g_autofree char *name = fanqi_text_clean(gtk_editable_get_text(self->name_row), FANQI_TEXT_NAME);
  g_autoptr(GError) error = NULL;
  FanqiOpponent *renamed;

  if (*name && !fanqi_catalog_rename_engine(catalog, self->engine, name, &error))
    fanqi_toast_show(GTK_WIDGET(self), error->message);

  renamed = fanqi_catalog_lookup(catalog, fanqi_opponent_get_id(self->engine));
  if (renamed && fanqi_opponent_is_added_engine(renamed))
    g_set_object(&self->engine, renamed);
  show_engine(self);
}

static void
remove_engine(FanqiEnginePage *self)
{
  g_autoptr(GError) error = NULL;

  if (fanqi_catalog_remove_engine(fanqi_services_get()->catalog, self->engine, &error))
    fanqi_page_close(FANQI_PAGE(self));
  else
    fanqi_toast_show(GTK_WIDGET(self), error->message);
}

static void
ask_to_remove(FanqiEnginePage *self)
{
  fanqi_confirm(GTK_WIDGET(self), _("Remove This Engine?"),
                _("The program and the games that it played are kept."), _("Remove"),
                G_CALLBACK(remove_engine));
}

static gboolean
fanqi_engine_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_child_focus(GTK_WIDGET(FANQI_ENGINE_PAGE(widget)->lines), GTK_DIR_TAB_FORWARD);
}

static void
fanqi_engine_page_finalize(GObject *object)
{
  g_object_unref(FANQI_ENGINE_PAGE(object)->engine);

  G_OBJECT_CLASS(fanqi_engine_page_parent_class)->finalize(object);
}

static void
fanqi_engine_page_class_init(FanqiEnginePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = fanqi_engine_page_finalize;
  widget_class->grab_focus = fanqi_engine_page_grab_focus;

  g_type_ensure(FANQI_TYPE_ICON_BUTTON);
  g_type_ensure(FANQI_TYPE_TRANSCRIPT_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-engine-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiEnginePage, name_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiEnginePage, command_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiEnginePage, id_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiEnginePage, lines);
  gtk_widget_class_bind_template_callback(widget_class, ask_to_remove);
  gtk_widget_class_bind_template_callback(widget_class, rename_engine);
}

static void
fanqi_engine_page_init(FanqiEnginePage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

FanqiPage *
fanqi_engine_page_new(FanqiOpponent *engine)
{
  FanqiEnginePage *self = g_object_new(FANQI_TYPE_ENGINE_PAGE, NULL);

  self->engine = g_object_ref(engine);
  gtk_editable_set_text(self->name_row, fanqi_opponent_get_name(engine));
  fanqi_transcript_view_set_transcript(
      self->lines, fanqi_transcript_get_for_engine(fanqi_opponent_get_id(engine)));
  show_engine(self);
  return FANQI_PAGE(self);
}
