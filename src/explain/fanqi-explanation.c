/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-explanation.h"

#include <glib/gi18n.h>

gboolean
fanqi_explanation_add(FanqiExplanation *self, FanqiState *state, FanqiReason reason)
{
  g_return_val_if_fail(self->n_reasons < FANQI_MAX_REASONS, FALSE);

  if (reason.kind == FANQI_REASON_NONE)
    return FALSE;
  self->reasons[self->n_reasons++] = reason;
  self->points |= reason.own | reason.enemy | reason.other;
  if (reason.piece != FANQI_EMPTY && reason.kind != FANQI_REASON_RISKS_HIDDEN)
    self->points |= fanqi_state_find_piece(state, reason.piece);
  return TRUE;
}

/* Frees both. @first may be NULL. */
static char *
join(char *first, char *second)
{
  g_autofree char *earlier = first;
  g_autofree char *later = second;

  /* Translators: two sentences in a row. */
  return earlier ? g_strdup_printf(_("%s. %s"), earlier, later) : g_steal_pointer(&later);
}

static char *
describe(const FanqiReason *reasons, int count, FanqiState *state, guint64 named)
{
  char *text = NULL;

  for (int i = 0; i < count; i++)
    text = join(text, fanqi_words_reason(&reasons[i], state, named));
  return text;
}

static char *
describe_better(const FanqiAction *better, const FanqiVariant *variant)
{
  g_autofree char *action = fanqi_variant_write_action(variant, better);

  if (better->kind == FANQI_ACTION_DONE)
    return g_strdup(_("Better was to end the chain"));
  if (better->kind == FANQI_ACTION_FLIP)
    /* Translators: %s is a point, such as "a1". */
    return g_strdup_printf(_("Better was to flip %s"), action);
  /* Translators: %s is a move, such as "a1-a2". */
  return g_strdup_printf(_("Better was %s"), action);
}

char *
fanqi_words_explanation(const FanqiExplanation *self, FanqiState *state)
{
  int n_own = self->n_reasons - self->n_better;
  char *text = describe(self->reasons, n_own, state, self->points);
  g_autofree char *point = describe(self->reasons + n_own, self->n_better, state, self->points);
  g_autofree char *better = NULL;

  if (!self->has_better)
    return text;
  better = describe_better(&self->better, fanqi_state_get_variant(state));
  /* Translators: "Better was a1-a2", and then whole sentences about that move. */
  return join(text, point ? g_strdup_printf(C_("better move", "%s: %s"), better, point)
                          : g_steal_pointer(&better));
}
