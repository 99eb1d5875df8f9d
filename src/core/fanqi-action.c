/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

G_DEFINE_BOXED_TYPE(FanqiAction, fanqi_action, fanqi_action_copy, fanqi_action_free)

/**
 * fanqi_action_copy:
 * @self: an action
 *
 * Copies an action to the heap.
 *
 * Returns: (transfer full): the copy
 */
FanqiAction *
fanqi_action_copy(const FanqiAction *self)
{
  return g_memdup2(self, sizeof *self);
}

/**
 * fanqi_action_free:
 * @self: (transfer full): an action on the heap
 *
 * Frees an action.
 */
void
fanqi_action_free(FanqiAction *self)
{
  g_free(self);
}

/**
 * fanqi_action_equal:
 * @self: an action
 * @other: another action
 *
 * Compares two actions.
 *
 * Returns: %TRUE if they do the same
 */
gboolean
fanqi_action_equal(const FanqiAction *self, const FanqiAction *other)
{
  if (self->kind != other->kind)
    return FALSE;
  return self->kind == FANQI_ACTION_PASS ||
         (self->origin == other->origin && self->target == other->target);
}

static int
parse_point(const char *text)
{
  if (text[0] < 'a' || text[0] > 'e' || text[1] < '1' || text[1] > '5')
    return -1;
  return (text[1] - '1') * BOARD_SIDE + (text[0] - 'a');
}

/**
 * fanqi_action_parse:
 * @text: `a1`, `a1-b2`, `a1xa2` or `pass`
 * @action: (out caller-allocates): where to put the action
 * @error: where to put the cause of a failure
 *
 * Reads an action's notation. Whether it is legal is for [method@Position.check] to say.
 *
 * Returns: %TRUE if @text is an action
 */
gboolean
fanqi_action_parse(const char *text, FanqiAction *action, GError **error)
{
  g_autofree char *excerpt = NULL;
  gsize length = strlen(text);
  int origin = parse_point(text);

  if (g_str_equal(text, "pass")) {
    *action = (FanqiAction){ FANQI_ACTION_PASS, 0, 0 };
    return TRUE;
  }
  if (origin >= 0 && length == 2) {
    *action = (FanqiAction){ FANQI_ACTION_FLIP, origin, origin };
    return TRUE;
  }
  if (origin >= 0 && length == 5 && strchr("-x", text[2]) && parse_point(text + 3) >= 0) {
    *action = (FanqiAction){ text[2] == 'x' ? FANQI_ACTION_ATTACK : FANQI_ACTION_STEP, origin,
                             parse_point(text + 3) };
    return TRUE;
  }

  excerpt = fanqi_excerpt(text);
  g_set_error(error, FANQI_ERROR, FANQI_ERROR_NOTATION,
              /* Translators: keep a1, a1-b2, a1xa2 and pass as they are. */
              _("“%s” is not an action; write it like a1, a1-b2, a1xa2 or pass"), excerpt);
  return FALSE;
}

/**
 * fanqi_action_to_string:
 * @self: an action
 *
 * Writes an action in its notation. A point that is off the board is written `??`.
 *
 * Returns: (transfer full): the text
 */
char *
fanqi_action_to_string(const FanqiAction *self)
{
  const char *origin = point_is_valid(self->origin) ? fanqi_point_get_name(self->origin) : "??";
  const char *target = point_is_valid(self->target) ? fanqi_point_get_name(self->target) : "??";

  if (self->kind == FANQI_ACTION_PASS)
    return g_strdup("pass");
  if (self->kind == FANQI_ACTION_FLIP)
    return g_strdup(origin);
  return g_strconcat(origin, self->kind == FANQI_ACTION_ATTACK ? "x" : "-", target, NULL);
}
