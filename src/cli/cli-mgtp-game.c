/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-mgtp-game.h"

#include "fanqi-mgtp.h"

#include <string.h>

#define STANDARD_REPETITION 3

static const FanqiVariant *
get_loosest_rules(void)
{
  const FanqiVariant *repeats =
      fanqi_variant_with_option(fanqi_mgtp_get_variant(), FANQI_OPTION_REPEATS, TRUE);

  return fanqi_variant_with_quiet_limit(repeats, FANQI_MAX_QUIET_LIMIT);
}

void
cli_mgtp_game_init(CliMgtpGame *self)
{
  *self = (CliMgtpGame){ .num_repetition = STANDARD_REPETITION };
  cli_mgtp_game_reset(self);
}

void
cli_mgtp_game_reset(CliMgtpGame *self)
{
  cli_mgtp_game_clear(self);
  self->state = fanqi_state_new(get_loosest_rules());
  self->quiet = 0;
}

void
cli_mgtp_game_clear(CliMgtpGame *self)
{
  g_clear_pointer(&self->state, fanqi_state_unref);
}

/* The same board under @variant, with a quiet count of @quiet and only its last @n_steps steps as
 * history. NULL if those rules would have ended the game. */
static FanqiState *
convert(FanqiState *state, const FanqiVariant *variant, int quiet, int n_steps)
{
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(FanqiState) converted = NULL;
  g_autofree char *position = NULL;
  g_autofree char *start = NULL;

  for (; n_steps > 0 && quiet > 0 && fanqi_state_get_previous(state); n_steps--, quiet--) {
    g_autofree char *step =
        fanqi_variant_write_action(variant, &fanqi_state_get_report(state)->action);

    g_string_prepend_c(g_string_prepend(text, step), ' ');
    state = fanqi_state_get_previous(state);
  }

  /* The first word of a position is its rules, and the last its quiet count. */
  position = fanqi_state_to_string(state);
  *strrchr(position, ' ') = '\0';
  start = g_strdup_printf("%s%s %d", fanqi_variant_get_id(variant), strchr(position, ' '), quiet);
  converted = fanqi_state_parse(g_string_prepend(text, start)->str, NULL);
  if (!converted || fanqi_state_get_result(converted) != FANQI_RESULT_PLAYING)
    return NULL;
  return g_steal_pointer(&converted);
}

gboolean
cli_mgtp_game_play(CliMgtpGame *self, const FanqiAction *action, FanqiPiece revealed)
{
  g_autoptr(FanqiState) before = NULL;

  if (fanqi_state_check(self->state, action) != FANQI_REFUSAL_NONE ||
      (fanqi_state_reveals(self->state, action) &&
       fanqi_state_count_in_pool(self->state, revealed) == 0))
    return FALSE;

  before = self->state;
  self->state = fanqi_state_play(before, action, revealed);
  self->quiet = action->kind == FANQI_ACTION_STEP ? self->quiet + 1 : 0;
  if (fanqi_state_get_cause(self->state) == FANQI_CAUSE_QUIET) {
    g_autoptr(FanqiState) drawn = self->state;

    self->state = convert(drawn, get_loosest_rules(), 0, 0);
  }
  return TRUE;
}

/* A client that never sent the limit, and plays past the usual one, has the Olympiad's. */
static int
get_quiet_limit(const CliMgtpGame *self)
{
  int usual = fanqi_variant_get_quiet_limit(fanqi_mgtp_get_variant());

  if (self->quiet_limit > 0)
    return self->quiet_limit;
  return self->quiet < usual ? usual : FANQI_MAX_QUIET_LIMIT;
}

/* Our rules draw at the third occurrence or never, so a later draw counts as never until it is as
 * near as ours would be. */
static gboolean
is_repetition_far(const CliMgtpGame *self)
{
  int spare = self->num_repetition - STANDARD_REPETITION;

  return self->num_repetition == 0 || fanqi_state_count_occurrences(self->state) <= spare;
}

FanqiState *
cli_mgtp_game_make_state(const CliMgtpGame *self, FanqiOption known)
{
  const FanqiVariant *variant = fanqi_mgtp_get_variant();
  int limit = get_quiet_limit(self);
  int turns_left = MAX(limit - self->quiet, 1);
  int quiet;

  if (known & FANQI_OPTION_QUIET)
    variant = fanqi_variant_with_quiet_limit(
        variant, CLAMP(limit, FANQI_MIN_QUIET_LIMIT, FANQI_MAX_QUIET_LIMIT));
  if (known & FANQI_OPTION_REPEATS && is_repetition_far(self))
    variant = fanqi_variant_with_option(variant, FANQI_OPTION_REPEATS, TRUE);
  quiet = MAX(fanqi_variant_get_quiet_limit(variant) - turns_left, 0);

  /* Older steps are forgotten until no third occurrence is left among them. */
  for (int n_steps = quiet;; n_steps = n_steps * 3 / 4) {
    FanqiState *state = convert(self->state, variant, quiet, n_steps);

    if (state || n_steps == 0)
      return state;
  }
}
