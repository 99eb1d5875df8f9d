/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-line.h"

#include <string.h>

FanqiLine
fanqi_line_of_value(const FanqiValue *value)
{
  FanqiLine line = { value->line_length };

  memcpy(line.actions, value->line, line.length * sizeof(FanqiAction));
  return line;
}

FanqiLine
fanqi_line_prepend(const FanqiAction *action, const FanqiLine *rest)
{
  FanqiLine line = { MIN(1 + rest->length, FANQI_MAX_LINE), { *action } };

  memcpy(line.actions + 1, rest->actions, (line.length - 1) * sizeof(FanqiAction));
  return line;
}

FanqiState *
fanqi_line_play(const FanqiLine *self, FanqiState *start, int n_actions)
{
  FanqiState *state = fanqi_state_ref(start);

  for (int i = 0;
       i < MIN(n_actions, self->length) && !fanqi_state_reveals(state, &self->actions[i]); i++) {
    g_autoptr(FanqiState) before = state;

    state = fanqi_state_play(before, &self->actions[i], FANQI_EMPTY);
  }
  return state;
}

char *
fanqi_line_to_string(const FanqiLine *self, const FanqiVariant *variant)
{
  GString *text = g_string_new(NULL);

  for (int i = 0; i < self->length; i++) {
    g_autofree char *action = fanqi_variant_write_action(variant, &self->actions[i]);

    g_string_append_printf(text, "%s%s", i > 0 ? " " : "", action);
  }
  return g_string_free(text, FALSE);
}
