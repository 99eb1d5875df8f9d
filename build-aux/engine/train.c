/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes the network's weights from nothing but the rules and a seed. */

#include "selfplay.h"

#include <stdlib.h>

#define GAMES_PER_ROUND 250
#define N_REPORTS 20

typedef struct {
  int seed;
  int games;
  double rate;
} Plan;

typedef struct {
  Dice dice;
  Learner *learner;
  Network *network;
  /* The samples of this round and of the one before. Each is learned from twice. */
  GArray *samples[2];
} Trainer;

static void
play_round(Trainer *self, GArray *samples)
{
  g_autoptr(Judge) judge = network_judge_new(self->network, NULL, 0);

  g_array_set_size(samples, 0);
  for (int game = 0; game < GAMES_PER_ROUND; game++)
    self_play(judge, &self->dice, samples);
}

/* Learns from the samples in a random order, each in a random one of the board's symmetries.
 * Returns the mean squared error. */
static double
learn(Trainer *self, GArray *samples, float rate)
{
  Sample *all = (Sample *)samples->data;
  double squares = 0;

  for (int left = (int)samples->len; left > 0; left--) {
    int pick = dice_roll(&self->dice, left);
    Sample sample = all[pick];
    float error = learner_step(self->learner, &sample, dice_roll(&self->dice, N_SYMMETRIES), rate);

    all[pick] = all[left - 1];
    all[left - 1] = sample;
    squares += error * error;
  }
  return squares / MAX(samples->len, 1);
}

static gboolean
train(Trainer *self, const Plan *plan, const char *path, GError **error)
{
  int rounds = plan->games / GAMES_PER_ROUND;

  learner_export(self->learner, self->network);
  for (int round = 0; round < rounds; round++) {
    GArray *fresh = self->samples[round % 2];
    float rate = (float)(plan->rate * (1.01 - (double)round / rounds));
    double loss;

    play_round(self, fresh);
    loss = learn(self, fresh, rate);
    learn(self, self->samples[(round + 1) % 2], rate);
    learner_export(self->learner, self->network);

    if ((round + 1) * N_REPORTS / rounds == round * N_REPORTS / rounds)
      continue;
    g_print("%d games, %u samples a game, squared error %.5f\n", (round + 1) * GAMES_PER_ROUND,
            fresh->len / GAMES_PER_ROUND, loss);
    if (!g_file_set_contents(path, (const char *)self->network, sizeof(Network), error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
run(const Plan *plan, const char *path, GError **error)
{
  Trainer trainer = { dice_seed(plan->seed) };
  gboolean saved;

  trainer.learner = learner_new(&trainer.dice);
  trainer.network = g_aligned_alloc0(1, sizeof(Network), _Alignof(Network));
  for (int i = 0; i < 2; i++)
    trainer.samples[i] = g_array_new(FALSE, FALSE, sizeof(Sample));

  saved = train(&trainer, plan, path, error);

  for (int i = 0; i < 2; i++)
    g_array_unref(trainer.samples[i]);
  g_aligned_free(trainer.network);
  learner_free(trainer.learner);
  return saved;
}

int
main(int argc, char **argv)
{
  Plan plan = { .seed = 1, .games = 1000000, .rate = 0.012 };
  const GOptionEntry options[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &plan.seed, "Seed of all chance", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &plan.games, "Games to learn from", "N" },
    { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &plan.rate, "Learning rate at the start", "R" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr(GOptionContext) context = g_option_context_new("OUTPUT");
  g_autoptr(GError) error = NULL;

  g_option_context_add_main_entries(context, options, NULL);
  if (g_option_context_parse(context, &argc, &argv, &error)) {
    if (argc != 2 || plan.games < GAMES_PER_ROUND) {
      g_printerr("Give one output file and at least %d games\n", GAMES_PER_ROUND);
      return EXIT_FAILURE;
    }
    if (run(&plan, argv[1], &error))
      return EXIT_SUCCESS;
  }
  g_printerr("%s\n", error->message);
  return EXIT_FAILURE;
}
