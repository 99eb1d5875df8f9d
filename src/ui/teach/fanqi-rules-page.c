/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-rules-page.h"

#include "fanqi-exercise-page.h"
#include "fanqi-rule-row.h"
#include "fanqi-rule-words.h"
#include "fanqi-tutorial.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

struct _FanqiRulesPage {
  FanqiPage parent_instance;

  GtkStack *games; /* An AdwBin for each game, named by its id and filled when first shown. */
  const FanqiVariant *rules[FANQI_GAME_JUNQI + 1]; /* Those that each game shows. */
};

G_DEFINE_FINAL_TYPE(FanqiRulesPage, fanqi_rules_page, FANQI_TYPE_PAGE)

static const FanqiVariant *
get_variant(FanqiRulesPage *self)
{
  const FanqiVariant *game = fanqi_variant_find(gtk_stack_get_visible_child_name(self->games));

  return self->rules[fanqi_variant_get_game(game)];
}

static AdwPreferencesGroup *
add_group(AdwPreferencesPage *page, const char *title)
{
  g_autofree char *markup = g_markup_escape_text(title, -1);
  AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);

  adw_preferences_page_add(page, group);
  return group;
}

static void
add_link(AdwPreferencesGroup *group, const char *title, const char *action, const char *target)
{
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                   "activatable", TRUE, NULL);

  if (target)
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "s", target);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(row), action);
  adw_action_row_add_suffix(row, fanqi_row_arrow_new());
  adw_preferences_group_add(group, GTK_WIDGET(row));
}

static void
add_house_rules(AdwPreferencesPage *page, const FanqiVariant *variant)
{
  AdwPreferencesGroup *group =
      add_group(page, fanqi_words_preset(variant) ? fanqi_words_preset(variant) : _("House Rules"));
  g_autoptr(FanqiSeries) lessons = fanqi_tutorial_new_for_options(variant);
  g_autofree char *note =
      g_markup_escape_text(_("Where they differ, these replace the usual rules below."), -1);

  adw_preferences_group_set_description(group, note);
  for (FanqiOption option = 1; option < 1 << FANQI_N_OPTIONS; option <<= 1) {
    FanqiParagraph paragraph = { .diagram = fanqi_course_get_option_diagram(option) };
    g_autofree char *name = NULL;
    g_autofree char *text = NULL;

    if (!fanqi_variant_has_option(variant, option))
      continue;
    name = option == FANQI_OPTION_QUIET
               ? g_strdup_printf("%d", fanqi_variant_get_quiet_limit(variant))
               : g_strdup(fanqi_words_option_chinese(option));
    text = g_strdup_printf("%s · %s\n%s", fanqi_words_option(option), name,
                           fanqi_words_option_summary(option));
    adw_preferences_group_add(group, fanqi_rule_row_new(variant, text, &paragraph));
  }
  if (lessons)
    add_link(group, _("Practise These Rules"), "rules.practise", NULL);
}

static void
add_other_presets(AdwPreferencesPage *page, const FanqiVariant *variant)
{
  AdwPreferencesGroup *group = NULL;
  const FanqiVariant *preset;

  for (int i = 0; (preset = fanqi_variant_get_preset(i)); i++) {
    if (preset == variant || fanqi_variant_get_game(preset) != fanqi_variant_get_game(variant))
      continue;
    if (!group)
      group = add_group(page, _("Other Rules"));
    add_link(group, fanqi_words_preset(preset), "rules.show", fanqi_variant_get_id(preset));
  }
}

static GtkWidget *
make_rules(const FanqiVariant *variant)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());

  if (fanqi_variant_get_options(variant))
    add_house_rules(page, variant);
  for (const FanqiSection *section = fanqi_course_get_sections(variant); section->title;
       section++) {
    AdwPreferencesGroup *group = add_group(page, _(section->title));

    for (const FanqiParagraph *paragraph = section->paragraphs; paragraph->text; paragraph++)
      if (fanqi_condition_holds(paragraph->when, variant))
        adw_preferences_group_add(group,
                                  fanqi_rule_row_new(variant, _(paragraph->text), paragraph));
  }
  add_other_presets(page, variant);
  return GTK_WIDGET(page);
}

static void
fill_shown_game(FanqiRulesPage *self)
{
  GtkWidget *shown = gtk_stack_get_visible_child(self->games);

  if (shown && !adw_bin_get_child(ADW_BIN(shown)))
    adw_bin_set_child(ADW_BIN(shown), make_rules(get_variant(self)));
}

static void
on_show(GtkWidget *widget, const char *name, GVariant *id)
{
  fanqi_page_open(FANQI_PAGE(widget),
                  fanqi_rules_page_new(fanqi_variant_find(g_variant_get_string(id, NULL))));
}

static void
on_practise(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiSeries *lessons = fanqi_tutorial_new_for_options(get_variant(FANQI_RULES_PAGE(widget)));

  fanqi_page_open(FANQI_PAGE(widget), fanqi_exercise_page_new(lessons));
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

  gtk_widget_class_install_action(widget_class, "rules.show", "s", on_show);
  gtk_widget_class_install_action(widget_class, "rules.practise", NULL, on_practise);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-rules-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiRulesPage, games);
  gtk_widget_class_bind_template_callback(widget_class, on_tutorial);
}

static void
fanqi_rules_page_init(FanqiRulesPage *self)
{
  const FanqiVariant *variant;

  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; (variant = fanqi_variant_get_nth(i)); i++) {
    self->rules[i] = variant;
    gtk_stack_add_titled(self->games, adw_bin_new(), fanqi_variant_get_id(variant),
                         fanqi_words_variant(variant));
  }
}

FanqiPage *
fanqi_rules_page_new(const FanqiVariant *variant)
{
  FanqiRulesPage *self = g_object_new(FANQI_TYPE_RULES_PAGE, NULL);

  self->rules[fanqi_variant_get_game(variant)] = variant;
  gtk_stack_set_visible_child_name(self->games,
                                   fanqi_variant_get_id(fanqi_variant_get_standard(variant)));
  fill_shown_game(self);
  g_signal_connect_object(self->games, "notify::visible-child", G_CALLBACK(fill_shown_game), self,
                          G_CONNECT_SWAPPED);
  return FANQI_PAGE(self);
}
