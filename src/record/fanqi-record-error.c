/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-record-error.h"

#include <glib/gi18n.h>

GQuark
fanqi_record_error_quark(void)
{
  return g_quark_from_static_string("fanqi-record-error-quark");
}

gboolean
fanqi_record_check_version(int version, int latest, GError **error)
{
  if (version > latest)
    g_set_error(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_NEWER,
                _("This game was saved by a newer version of Fanqi, in format %d"), version);
  return version <= latest;
}
