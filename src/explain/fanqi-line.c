/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-line.h"

#include "fanqi-point-set.h"

#include <string.h>

/* Beyond this many turns a line is the search's guess, and too far for a reader to follow. */
#define SPOILS_HORIZON 7

FanqiLine
fanqi_line_of_value(const FanqiValue *value)
{
  FanqiLine line = { value->line_length };

  memcpy(line.actions, value->line, line.length * sizeof(FanqiAction));
  return line;
}

FanqiState *
fanqi_line_play(const FanqiLine *self, FanqiState *start, int n_turns)
{
  FanqiState *state = fanqi_state_ref(start);

  for (int i = 0; i < MIN(n_turns, self->length) && self->actions[i].kind != FANQI_ACTION_FLIP;
       i++) {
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

/* The turns up to the last attack after which the attacker is gone, safe or seen to be left. */
static int
count_settled_turns(const FanqiLine *self, FanqiState *start)
{
  int end = MIN(self->length, SPOILS_HORIZON);

  for (int length = end; length > 0; length--) {
    const FanqiAction *last = &self->actions[length - 1];
    g_autoptr(FanqiState) after = NULL;

    if (last->kind != FANQI_ACTION_ATTACK)
      continue;
    after = fanqi_line_play(self, start, length);
    if (fanqi_state_get_report(after)->clash != FANQI_CLASH_CAPTURE ||
        fanqi_state_get_result(after) != FANQI_RESULT_PLAYING ||
        fanqi_state_get_attackers(after, last->target) == 0 ||
        (length < end && self->actions[length].kind != FANQI_ACTION_ATTACK))
      return length;
  }
  return 0;
}

FanqiMaterialChange
fanqi_line_get_material_change(const FanqiLine *self, FanqiState *start)
{
  const FanqiVariant *variant = fanqi_state_get_variant(start);
  FanqiColor color = fanqi_state_get_turn(start);
  FanqiMaterialChange spoils = { .length = count_settled_turns(self, start) };
  g_autoptr(FanqiState) end = fanqi_line_play(self, start, spoils.length);

  for (int number = 1; spoils.length > 0 && number <= fanqi_variant_get_n_kinds(variant);
       number++) {
    FanqiPiece own = fanqi_variant_get_piece(variant, color, number);
    FanqiPiece enemy = fanqi_variant_get_piece(variant, fanqi_color_get_other(color), number);
    int gain = fanqi_state_count_living(start, enemy) - fanqi_state_count_living(end, enemy) -
               (fanqi_state_count_living(start, own) - fanqi_state_count_living(end, own));

    if (gain > 0 && fanqi_piece_is_chief(enemy, spoils.won))
      spoils.won = enemy;
    if (gain < 0 && fanqi_piece_is_chief(own, spoils.lost))
      spoils.lost = own;
  }
  return spoils;
}
