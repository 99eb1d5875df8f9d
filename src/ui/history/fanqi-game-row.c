/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-game-row.h"

#include "fanqi-icon-button.h"
#include "fanqi-rule-words.h"
#include "fanqi-services.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

struct _FanqiGameRow {
  GtkBox parent_instance;

  FanqiSummary *summary;
  GtkWidget *open;
  GtkWidget *delete;
  GtkWidget *icon;
  GtkLabel *title;
  GtkLabel *detail;
};

G_DEFINE_FINAL_TYPE(FanqiGameRow, fanqi_game_row, GTK_TYPE_BOX)

static void
on_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
  /* Deleting the game unbinds the row. */
  g_autoptr(FanqiSummary) summary = g_object_ref(FANQI_GAME_ROW(widget)->summary);

  g_signal_emit_by_name(widget, name + strlen("row."), summary);
}

static gboolean
fanqi_game_row_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(FANQI_GAME_ROW(widget)->open);
}

static void
fanqi_game_row_dispose(GObject *object)
{
  g_clear_object(&FANQI_GAME_ROW(object)->summary);

  G_OBJECT_CLASS(fanqi_game_row_parent_class)->dispose(object);
}

static void
fanqi_game_row_class_init(FanqiGameRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_game_row_dispose;
  widget_class->grab_focus = fanqi_game_row_grab_focus;

  g_signal_new("open", FANQI_TYPE_GAME_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               FANQI_TYPE_SUMMARY);
  g_signal_new("delete", FANQI_TYPE_GAME_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, FANQI_TYPE_SUMMARY);
  gtk_widget_class_install_action(widget_class, "row.open", NULL, on_action);
  gtk_widget_class_install_action(widget_class, "row.delete", NULL, on_action);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Delete, 0, "row.delete", NULL);

  g_type_ensure(FANQI_TYPE_ICON_BUTTON);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-game-row.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiGameRow, open);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameRow, delete);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameRow, icon);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameRow, title);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameRow, detail);
}

static void
on_judged(FanqiGameRow *self)
{
  if (self->summary)
    fanqi_game_row_set_summary(self, self->summary);
}

static void
fanqi_game_row_init(FanqiGameRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_object(fanqi_services_get()->ratings, "judged", G_CALLBACK(on_judged), self,
                          G_CONNECT_SWAPPED);
}

FanqiGameRow *
fanqi_game_row_new(gboolean can_delete)
{
  FanqiGameRow *self = g_object_new(FANQI_TYPE_GAME_ROW, NULL);

  gtk_widget_set_visible(self->delete, can_delete);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "row.delete", can_delete);
  return self;
}

static void
set_icon(FanqiGameRow *self, const char *icon, const char *tone)
{
  if (g_strcmp0(gtk_image_get_icon_name(GTK_IMAGE(self->icon)), icon) == 0)
    return;
  gtk_image_set_from_icon_name(GTK_IMAGE(self->icon), icon);
  gtk_widget_set_css_classes(self->icon, (const char *[]){ "outcome", tone, NULL });
}

static void
show_outcome(FanqiGameRow *self, const FanqiOutcome *outcome)
{
  if (outcome->ending == FANQI_ENDING_NONE)
    set_icon(self, "media-playback-pause-symbolic", "accent");
  else if (outcome->winner == FANQI_NO_SEAT)
    set_icon(self, "list-remove-symbolic", NULL);
  else if (outcome->you == FANQI_NO_SEAT)
    set_icon(self, "object-select-symbolic", NULL);
  else if (outcome->winner != outcome->you)
    set_icon(self, "window-close-symbolic", "error");
  else
    set_icon(self, "starred-symbolic", "success");
}

static void
add_fact(GString *line, const char *fact)
{
  if (*fact)
    g_string_append_printf(line, "%s%s", line->len > 0 ? "\u00a0· " : "", fact);
}

/* A narrow row then wraps between its facts. */
static void
add_unbroken_fact(GString *line, const char *fact)
{
  g_autoptr(GString) unbroken = g_string_new(fact);

  g_string_replace(unbroken, " ", "\u00a0", 0);
  add_fact(line, unbroken->str);
}

/* Said only where the result and the mark do not tell how the game was rated. */
static const char *
describe_rating(FanqiSummary *summary)
{
  const FanqiRatedGame *rated =
      fanqi_ratings_find(fanqi_services_get()->ratings, fanqi_summary_get_id(summary),
                         fanqi_summary_get_date(summary));

  if (rated && rated->by == FANQI_RATED_BY_CHANCES)
    return fanqi_rated_game_counts(rated) ? _("Rated as a loss") : _("Not rated");
  return fanqi_summary_is_void(summary) ? _("Not rated") : "";
}

static void
describe_game(FanqiGameRow *self, GString *title, GString *detail)
{
  const FanqiOutcome *outcome = fanqi_summary_get_outcome(self->summary);
  FanqiAssist assists = fanqi_summary_get_assists(self->summary);
  int n_turns = fanqi_summary_get_n_turns(self->summary);
  g_autofree char *result = fanqi_words_result(outcome);
  g_autofree char *rules = fanqi_words_rules(fanqi_summary_get_variant(self->summary));
  g_autofree char *players = fanqi_words_players(outcome);
  g_autofree char *turns = g_strdup_printf(ngettext("%d turn", "%d turns", n_turns), n_turns);

  if (assists & FANQI_ASSIST_STUDY) {
    add_fact(title, _("Analysis"));
    set_icon(self, "system-search-symbolic", "accent");
  } else {
    add_fact(title, result);
    add_fact(title, assists ? _("Assisted") : "");
    add_fact(title, describe_rating(self->summary));
    show_outcome(self, outcome);
  }
  add_fact(detail, rules);
  add_fact(detail, players);
  add_unbroken_fact(detail, turns);
}

void
fanqi_game_row_set_summary(FanqiGameRow *self, FanqiSummary *summary)
{
  g_autofree char *date = fanqi_words_date(fanqi_summary_get_date(summary));
  g_autoptr(GString) title = g_string_new(NULL);
  g_autoptr(GString) detail = g_string_new(NULL);

  g_set_object(&self->summary, summary);
  if (fanqi_summary_is_damaged(summary)) {
    g_autofree char *name = g_filename_display_name(fanqi_summary_get_file_name(summary));

    add_fact(title, _("Unreadable file"));
    add_fact(detail, name);
    set_icon(self, "dialog-warning-symbolic", "warning");
  } else {
    describe_game(self, title, detail);
  }
  add_unbroken_fact(detail, date);

  gtk_label_set_text(self->title, title->str);
  gtk_label_set_text(self->detail, detail->str);
  add_fact(title, detail->str);
  fanqi_widget_set_label(self->open, title->str);
}
