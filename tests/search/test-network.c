/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games.h"
#include "judge.h"
#include "opponent.h"

#include <math.h>

static void
test_kernels_agree(void)
{
  g_autoptr(GArray) states = collect_random_positions(30, 2);
  g_autoptr(Judge) reference = network_judge_new(&shipped_network, &scalar_kernel, 0);
  const Kernel *kernels[MAX_KERNELS];
  int count = kernel_list(kernels);

  if (count == 1)
    g_test_skip("This processor has no vector path");

  for (int i = 1; i < count; i++) {
    g_autoptr(Judge) judge = network_judge_new(&shipped_network, kernels[i], 0);

    g_test_message("Checking %s", kernels[i]->name);
    for (guint n = 0; n < states->len; n++) {
      const State *state = &g_array_index(states, State, n);
      int flips[FANQI_N_POINTS] = { 0 }, expected[FANQI_N_POINTS] = { 0 };

      g_assert_cmpint(judge->value(judge, state), ==, reference->value(reference, state));
      if (state->pool == 0)
        continue;
      judge->flip_values(judge, state, flips);
      reference->flip_values(reference, state, expected);
      g_assert_cmpmem(flips, sizeof flips, expected, sizeof expected);
    }
  }
}

/* The kernels agree only while no sum leaves 32 bits, whatever the position. */
static void
test_sums_cannot_overflow(void)
{
  g_assert_cmpuint(sizeof shipped_network, <=, 1000000);

  for (int h = 0; h < N_HEADS; h++) {
    const Head *head = &shipped_network.heads[h];
    gint64 output = ABS(head->output_bias);

    for (int out = 0; out < N_SECOND; out++) {
      gint64 sum = ABS(head->biases[out]);

      for (int i = 0; i < N_FIRST; i++)
        sum += (gint64)FIRST_MAX * ABS(head->weights[out].units[i]);
      g_assert_cmpint(sum, <, G_MAXINT32);
      output += (gint64)SECOND_MAX * ABS(head->outputs[out]);
    }
    g_assert_cmpint(output, <, G_MAXINT32);
  }
}

static int
value_of(Judge *judge, const char *text)
{
  FanqiPosition position = parse_position(text);
  State state;

  state_import(&state, &position);
  return judge->value(judge, &state);
}

static void
test_only_relations_count(void)
{
  g_autoptr(Judge) judge = network_judge_new(&shipped_network, NULL, 0);
  int value = value_of(judge, "?..../.B.../..c../...E./?...f Ad red 3");

  g_assert_cmpint(value_of(judge, "?..../.b.../..C../...e./?...F Da black 3"), ==, value);
  g_assert_cmpint(value_of(judge, "?..../.C.../..e../...H./?...i Bg red 3"), ==, value);
  g_assert_cmpint(value_of(judge, "?..../.B.../..c../...E./?...f Ad black 3"), !=, value);
}

static void
test_noise_is_steady(void)
{
  g_autoptr(GArray) states = collect_random_positions(2, 3);
  g_autoptr(Judge) plain = network_judge_new(&shipped_network, NULL, 0);
  g_autoptr(Judge) noisy = network_judge_new(&shipped_network, NULL, UNIT_ONE);
  guint misjudged = 0;

  for (guint n = 0; n < states->len; n++) {
    const State *state = &g_array_index(states, State, n);
    int value = noisy->value(noisy, state);

    g_assert_cmpint(noisy->value(noisy, state), ==, value);
    misjudged += value != plain->value(plain, state);
  }
  g_assert_cmpuint(misjudged, >, states->len / 2);
}

static void
test_curve(void)
{
  Curve curve;

  curve_init(&curve);
  g_assert_cmpint(curve_apply(&curve, G_MAXINT), <=, VALUE_GUESS_MAX);
  for (int logit = -LOGIT_MAX; logit <= LOGIT_MAX; logit++)
    g_assert_cmpfloat_with_epsilon((double)curve_apply(&curve, logit) / VALUE_WIN,
                                   tanh(logit / 2.0 / UNIT_ONE), 0.01);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/network/kernels-agree", test_kernels_agree);
  g_test_add_func("/network/sums-cannot-overflow", test_sums_cannot_overflow);
  g_test_add_func("/network/only-relations-count", test_only_relations_count);
  g_test_add_func("/network/noise-is-steady", test_noise_is_steady);
  g_test_add_func("/network/curve", test_curve);
  return g_test_run();
}
