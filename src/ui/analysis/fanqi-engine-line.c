/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-engine-line.h"

#include "fanqi-line.h"
#include "fanqi-study-widgets.h"
#include "fanqi-turn-words.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

struct _FanqiEngineLine {
  GtkButton parent_instance;

  GtkLabel *score;
  GtkLabel *action;
  GtkLabel *line;
};

G_DEFINE_FINAL_TYPE(FanqiEngineLine, fanqi_engine_line, GTK_TYPE_BUTTON)

static void
fanqi_engine_line_class_init(FanqiEngineLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-engine-line.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiEngineLine, score);
  gtk_widget_class_bind_template_child(widget_class, FanqiEngineLine, action);
  gtk_widget_class_bind_template_child(widget_class, FanqiEngineLine, line);
}

static void
fanqi_engine_line_init(FanqiEngineLine *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static char *
describe_line(FanqiState *state, const FanqiValue *value)
{
  FanqiLine line = fanqi_line_of_value(value);
  g_autofree char *actions =
      line.length > 1 ? fanqi_line_to_string(&line, fanqi_state_get_variant(state)) : g_strdup("");

  /* Translators: the engine is certain of this result, against any play. */
  return fanqi_words_add_fact(value->proved ? g_strdup(_("Proved")) : NULL, actions);
}

void
fanqi_engine_line_show(FanqiEngineLine *self, FanqiState *state, const FanqiValue *value)
{
  g_autofree char *score = value ? fanqi_words_score(value->score) : NULL;
  g_autofree char *action =
      value ? fanqi_words_action(state, &value->action, FANQI_FACE_DOWN) : NULL;
  g_autofree char *line = value ? describe_line(state, value) : NULL;
  g_autofree char *spoken =
      fanqi_words_add_fact(fanqi_words_add_fact(g_strdup(score), action), line);

  gtk_label_set_text(self->score, value ? score : "");
  gtk_label_set_text(self->action, value ? action : "");
  fanqi_label_show(self->line, line);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->line), line);
  gtk_widget_set_sensitive(GTK_WIDGET(self), value != NULL);
  fanqi_widget_set_caption(GTK_WIDGET(self), value ? spoken : "");
}
