/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The yardstick for Novice: attacks when it can, and otherwise takes any legal action at random.
 *
 *   ninja -C BUILD build-aux/coach/attacker
 *   BUILD/src/cli/fanqi-cli match exec:BUILD/build-aux/coach/attacker novice \
 *       --pairs 1000 --ms 1000 --seed 1 */

#include <fanqi.h>
#include <stdio.h>
#include <string.h>

static void
answer(FanqiState *state, GRand *random)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int count = fanqi_state_fill_actions(state, actions);
  int attacks = 0;
  g_autofree char *text = NULL;

  if (count == 0) {
    g_print("error The game is over\n");
    return;
  }
  for (int i = 0; i < count; i++)
    if (actions[i].kind == FANQI_ACTION_ATTACK)
      actions[attacks++] = actions[i];
  text =
      fanqi_variant_write_action(fanqi_state_get_variant(state),
                                 &actions[g_rand_int_range(random, 0, attacks ? attacks : count)]);
  g_print("action %s\n", text);
}

static void
read_position(FanqiState **state, const char *text)
{
  g_autoptr(GError) error = NULL;
  FanqiState *read = fanqi_state_parse(text, &error);

  if (!read) {
    g_print("error %s\n", error->message);
    return;
  }
  fanqi_state_unref(*state);
  *state = read;
}

int
main(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(0);
  g_autoptr(FanqiState) state = fanqi_state_new(fanqi_variant_get_default());
  char line[256];

  g_print("ready\n");
  while (fgets(line, sizeof line, stdin) && !g_str_equal(g_strchomp(line), "quit")) {
    const char *space = strchr(line, ' ');
    const char *argument = space ? space + 1 : "";

    if (g_str_has_prefix(line, "seed "))
      g_rand_set_seed(random, (guint32)g_ascii_strtoull(argument, NULL, 10));
    else if (g_str_has_prefix(line, "go "))
      answer(state, random);
    else if (g_str_has_prefix(line, "analyse "))
      g_print("error This player cannot analyse\n");
    else if (g_str_has_prefix(line, "position "))
      read_position(&state, argument);
  }
  return 0;
}
