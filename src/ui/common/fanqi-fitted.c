/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-fitted.h"

G_DEFINE_INTERFACE(FanqiFitted, fanqi_fitted, GTK_TYPE_WIDGET)

static void
fanqi_fitted_default_init(FanqiFittedInterface *iface)
{
}

void
fanqi_fitted_fit(GtkWidget *widget, int *width, int *height)
{
  while (widget && !FANQI_IS_FITTED(widget))
    widget = gtk_widget_get_first_child(widget);

  if (widget)
    FANQI_FITTED_GET_IFACE(widget)->fit(FANQI_FITTED(widget), width, height);
  else
    *width = *height = MIN(*width, *height);
}
