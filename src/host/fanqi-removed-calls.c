/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-removed-calls.h"

#include "fanqi-opponent-private.h"

#include <glib/gi18n.h>

#define POCKET_CALLS                                                                               \
  "piece_(make|from_char|get_variant)|point_(is_camp|is_adjacent|get_name|get_neighbors)"

#define C_CALLS                                                                                    \
  "\\bfanqi_(position_\\w+|request_get_position|state_(to|new_from)_position|"                     \
  "action_(parse|to_string)|" POCKET_CALLS ")\\b"

#define PYTHON_CALLS                                                                                 \
  "(?<=\\.)(?<!self\\.)(get_position|to_position)(?=\\()|\\baction\\.to_string\\b|"                  \
  "\\bFanqi\\.(Position|Action\\.parse|N_POINTS|N_PIECES|BOMB|QUIET_LIMIT|MAX_ACTIONS|" POCKET_CALLS \
  ")\\b"

GError *
fanqi_find_removed_call(FanqiOpponent *opponent)
{
  g_autofree char *path = fanqi_opponent_find_code(opponent);
  g_autoptr(GMappedFile) code = path ? g_mapped_file_new(path, FALSE, NULL) : NULL;
  g_autoptr(GRegex) calls = g_regex_new(fanqi_opponent_is_python(opponent) ? PYTHON_CALLS : C_CALLS,
                                        G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_autofree char *call = NULL;

  if (!code || g_mapped_file_get_length(code) == 0 ||
      !g_regex_match_full(calls, g_mapped_file_get_contents(code),
                          (gssize)g_mapped_file_get_length(code), 0, 0, &match, NULL))
    return NULL;

  call = g_match_info_fetch(match, 0);
  return g_error_new(
      G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
      /* Translators: keep State and get_state() as they are. */
      _("The plugin uses “%s”, which was removed from Fanqi; use the State that get_state() gives"),
      call);
}
