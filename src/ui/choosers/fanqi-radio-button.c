/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-radio-button.h"

struct _FanqiRadioButton {
  GtkToggleButton parent_instance;
};

G_DEFINE_FINAL_TYPE(FanqiRadioButton, fanqi_radio_button, GTK_TYPE_TOGGLE_BUTTON)

static void
update_checked(GtkToggleButton *button)
{
  gtk_accessible_update_state(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_STATE_CHECKED,
                              gtk_toggle_button_get_active(button), -1);
}

static void
fanqi_radio_button_class_init(FanqiRadioButtonClass *klass)
{
  GTK_TOGGLE_BUTTON_CLASS(klass)->toggled = update_checked;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_RADIO);
}

static void
fanqi_radio_button_init(FanqiRadioButton *self)
{
  gtk_widget_set_focus_on_click(GTK_WIDGET(self), FALSE);
  update_checked(GTK_TOGGLE_BUTTON(self));
}
