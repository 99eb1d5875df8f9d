/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-private.h"
#include "fanqi-text.h"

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
  return self->kind == FANQI_ACTION_PASS || self->kind == FANQI_ACTION_DONE ||
         (self->origin == other->origin && self->target == other->target);
}

/* Reads the point that @text starts with and moves past it, or returns -1. */
static int
read_point(const FanqiVariant *variant, const char **text)
{
  for (int point = 0; point_is_valid(variant, point); point++) {
    const char *name = variant->point_names[point];

    if (g_str_has_prefix(*text, name) && !g_ascii_isdigit((*text)[strlen(name)])) {
      *text += strlen(name);
      return point;
    }
  }
  return -1;
}

static gboolean
read_action(const FanqiVariant *variant, const char *text, FanqiAction *action)
{
  if (g_str_equal(text, "pass") || g_str_equal(text, "done")) {
    *action = (FanqiAction){ text[0] == 'p' ? FANQI_ACTION_PASS : FANQI_ACTION_DONE, 0, 0 };
    return TRUE;
  }

  action->kind = FANQI_ACTION_FLIP;
  action->origin = action->target = read_point(variant, &text);
  if (*text == '-' || *text == 'x') {
    action->kind = *text++ == 'x' ? FANQI_ACTION_ATTACK : FANQI_ACTION_STEP;
    action->target = read_point(variant, &text);
  }
  return action->origin >= 0 && action->target >= 0 && *text == '\0';
}

/**
 * fanqi_variant_parse_action:
 * @self: a variant
 * @text: `a1`, `a1-b2`, `a1xa2`, `done` or `pass`
 * @action: (out caller-allocates): where to put the action
 * @error: where to put the cause of a failure
 *
 * Reads an action's notation. Whether it is legal is for [method@State.check] to say.
 *
 * Returns: %TRUE if @text is an action on this board
 */
gboolean
fanqi_variant_parse_action(const FanqiVariant *self, const char *text, FanqiAction *action,
                           GError **error)
{
  g_autofree char *excerpt = NULL;
  FanqiAction read;

  if (read_action(self, text, &read)) {
    *action = read;
    return TRUE;
  }

  excerpt = fanqi_text_clean(text, FANQI_TEXT_QUOTE);
  g_set_error(error, FANQI_ERROR, FANQI_ERROR_NOTATION,
              /* Translators: keep a1, a1-b2, a1xa2 and pass as they are. */
              _("“%s” is not an action; write it like a1, a1-b2, a1xa2 or pass"), excerpt);
  return FALSE;
}

static const char *
name_any_point(const FanqiVariant *variant, int point)
{
  return point_is_valid(variant, point) ? variant->point_names[point] : "??";
}

/**
 * fanqi_variant_write_action:
 * @self: a variant
 * @action: an action
 *
 * Writes an action in its notation. A point that is off the board is written `??`.
 *
 * Returns: (transfer full): the text
 */
char *
fanqi_variant_write_action(const FanqiVariant *self, const FanqiAction *action)
{
  const char *origin = name_any_point(self, action->origin);
  const char *target = name_any_point(self, action->target);

  if (action->kind == FANQI_ACTION_PASS)
    return g_strdup("pass");
  if (action->kind == FANQI_ACTION_DONE)
    return g_strdup("done");
  if (action->kind == FANQI_ACTION_FLIP)
    return g_strdup(origin);
  return g_strconcat(origin, action->kind == FANQI_ACTION_ATTACK ? "x" : "-", target, NULL);
}
