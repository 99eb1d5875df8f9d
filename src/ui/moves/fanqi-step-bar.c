/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-step-bar.h"

struct _FanqiStepBar {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(FanqiStepBar, fanqi_step_bar, GTK_TYPE_BOX)

static void
fanqi_step_bar_class_init(FanqiStepBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_css_name(widget_class, "steps");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-step-bar.ui");
}

static void
fanqi_step_bar_init(FanqiStepBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
