/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-rules-page.h"

#include "fanqi-exercise-page.h"
#include "fanqi-rule-row.h"
#include "fanqi-tutorial.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

struct _FanqiRulesPage {
  FanqiPage parent_instance;

  GtkStack *games; /* An AdwBin for each variant, named by its id and filled when first shown. */
};

G_DEFINE_FINAL_TYPE(FanqiRulesPage, fanqi_rules_page, FANQI_TYPE_PAGE)

static const FanqiVariant *
get_variant(FanqiRulesPage *self)
{
  return fanqi_variant_find(gtk_stack_get_visible_child_name(self->games));
}

static GtkWidget *
make_rules(const FanqiVariant *variant)
{
  GtkWidget *rules = adw_preferences_page_new();

  for (const FanqiSection *section = fanqi_course_get_sections(variant); section->title;
       section++) {
    g_autofree char *title = g_markup_escape_text(_(section->title), -1);
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

    for (const FanqiParagraph *paragraph = section->paragraphs; paragraph->text; paragraph++)
      adw_preferences_group_add(group, fanqi_rule_row_new(variant, paragraph));
    adw_preferences_page_add(ADW_PREFERENCES_PAGE(rules), group);
  }
  return rules;
}

static void
fill_shown_game(FanqiRulesPage *self)
{
  GtkWidget *shown = gtk_stack_get_visible_child(self->games);

  if (shown && !adw_bin_get_child(ADW_BIN(shown)))
    adw_bin_set_child(ADW_BIN(shown), make_rules(get_variant(self)));
}

static void
on_tutorial(FanqiRulesPage *self)
{
  fanqi_page_open(FANQI_PAGE(self), fanqi_exercise_page_new(fanqi_tutorial_new(get_variant(self))));
}

/* On the first rule, so that the arrow keys scroll. */
static gboolean
fanqi_rules_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_child_focus(GTK_WIDGET(FANQI_RULES_PAGE(widget)->games), GTK_DIR_TAB_FORWARD);
}

static void
fanqi_rules_page_class_init(FanqiRulesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->grab_focus = fanqi_rules_page_grab_focus;

  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-rules-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiRulesPage, games);
  gtk_widget_class_bind_template_callback(widget_class, on_tutorial);
}

static void
fanqi_rules_page_init(FanqiRulesPage *self)
{
  const FanqiVariant *variant;

  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; (variant = fanqi_variant_get_nth(i)); i++)
    gtk_stack_add_titled(self->games, adw_bin_new(), fanqi_variant_get_id(variant),
                         fanqi_words_variant(variant));
}

FanqiPage *
fanqi_rules_page_new(const FanqiVariant *variant)
{
  FanqiRulesPage *self = g_object_new(FANQI_TYPE_RULES_PAGE, NULL);

  gtk_stack_set_visible_child_name(self->games, fanqi_variant_get_id(variant));
  fill_shown_game(self);
  g_signal_connect_object(self->games, "notify::visible-child", G_CALLBACK(fill_shown_game), self,
                          G_CONNECT_SWAPPED);
  return FANQI_PAGE(self);
}
