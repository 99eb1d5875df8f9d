/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-rule-row.h"

#include "fanqi-board-picture.h"
#include "fanqi-piece-key.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

/* Or the text beside a small picture would squeeze it. */
#define SMALL_DIAGRAM_WIDTH 110

struct _FanqiRuleRow {
  AdwPreferencesRow parent_instance;

  GtkBox *box;
  GtkLabel *label;
  GtkFlowBox *roster;
};

G_DEFINE_FINAL_TYPE(FanqiRuleRow, fanqi_rule_row, ADW_TYPE_PREFERENCES_ROW)

/* Only a picture of two points side by side leaves room for the text beside it. */
static gboolean
is_small(const FanqiDiagram *diagram)
{
  return diagram->top_left && diagram->bottom_right[0] - diagram->top_left[0] == 1;
}

static void
add_diagram(FanqiRuleRow *self, const FanqiDiagram *diagram)
{
  gtk_box_prepend(self->box,
                  g_object_new(FANQI_TYPE_BOARD_PICTURE, "position", diagram->position, "top-left",
                               diagram->top_left, "bottom-right", diagram->bottom_right, "selected",
                               diagram->selected, "last-action", diagram->last_action, "threats",
                               diagram->threats, "hint", diagram->hint, "description",
                               diagram->description ? _(diagram->description) : NULL,
                               "width-request", is_small(diagram) ? SMALL_DIAGRAM_WIDTH : -1,
                               "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL));
}

static void
add_roster(FanqiRuleRow *self, const FanqiVariant *variant)
{
  for (int number = 1; number <= fanqi_variant_get_n_kinds(variant); number++)
    gtk_flow_box_append(self->roster, fanqi_piece_key_new(variant, number));
  gtk_widget_set_visible(GTK_WIDGET(self->roster), TRUE);
}

static void
fanqi_rule_row_class_init(FanqiRuleRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-rule-row.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiRuleRow, box);
  gtk_widget_class_bind_template_child(widget_class, FanqiRuleRow, label);
  gtk_widget_class_bind_template_child(widget_class, FanqiRuleRow, roster);
}

static void
fanqi_rule_row_init(FanqiRuleRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *
fanqi_rule_row_new(const FanqiVariant *variant, const char *text, const FanqiParagraph *paragraph)
{
  FanqiRuleRow *self = g_object_new(FANQI_TYPE_RULE_ROW, NULL);

  gtk_label_set_label(self->label, text);
  fanqi_widget_set_label(GTK_WIDGET(self), text);
  if (!is_small(&paragraph->diagram))
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->box), GTK_ORIENTATION_VERTICAL);
  if (paragraph->diagram.position)
    add_diagram(self, &paragraph->diagram);
  if (paragraph->shows_pieces)
    add_roster(self, variant);
  return GTK_WIDGET(self);
}
