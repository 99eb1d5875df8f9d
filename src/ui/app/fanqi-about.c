/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-dialogs.h"

#include <adwaita.h>
#include <glib/gi18n.h>

GtkWindow *
fanqi_about_new(void)
{
  /* The comments are read as markup. */
  g_autofree char *comments = g_markup_escape_text(
      _("Three games of flipping and capturing: a pocket game, Banqi (暗棋) and Junqi (军棋)."),
      -1);
  /* The window's own button for the version shows an AdwToast, which can crash: see fanqi-toast.h.
   */
  g_autofree char *name = g_strjoin(" ", _("Fanqi"), PACKAGE_VERSION, NULL);

  return g_object_new(ADW_TYPE_ABOUT_WINDOW, "application-name", name, "application-icon", APP_ID,
                      "developer-name", _("The Fanqi project"), "comments", comments,
                      "license-type", GTK_LICENSE_GPL_3_0,
                      /* Translators: say who or what made this translation. */
                      "translator-credits", _("translator-credits"), NULL);
}
