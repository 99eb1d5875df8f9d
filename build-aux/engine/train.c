/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes the network's weights from nothing but the rules and a seed: first from quick games
 * without search, then, more gently, from games with one. */

#include "selfplay.h"

#include <stdlib.h>

#define GAMES_PER_ROUND 250
#define N_REPORTS 20
#define TABLE_BITS 14

typedef struct {
  int games;
  /* The learning rate at the start. It falls in a straight line. */
  double rate;
  gboolean searched;
} Stage;

typedef struct {
  const Stage *stage;
  Network *network;
  Dice dice;
  Learner *learner;
  /* The samples of this round and of the one before. Each is learned from twice. */
  GArray *samples[2];
} Trainer;

static void
play_round(Trainer *self, GArray *samples)
{
  Budget budget = BUDGET_UNLIMITED;
  g_autoptr(Judge) judge = network_judge_new(self->network, NULL, 0);
  g_autoptr(Search) search =
      self->stage->searched ? search_new(judge, &budget, TABLE_BITS, TRUE) : NULL;

  g_array_set_size(samples, 0);
  for (int game = 0; game < GAMES_PER_ROUND; game++)
    self_play(judge, search, &self->dice, samples);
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

static void
run_rounds(Trainer *self)
{
  int rounds = self->stage->games / GAMES_PER_ROUND;

  for (int round = 0; round < rounds; round++) {
    GArray *fresh = self->samples[round % 2];
    float rate = (float)(self->stage->rate * (1.01 - (double)round / rounds));
    double loss;

    play_round(self, fresh);
    loss = learn(self, fresh, rate);
    learn(self, self->samples[(round + 1) % 2], rate);
    learner_export(self->learner, self->network);

    if ((round + 1) * N_REPORTS / rounds != round * N_REPORTS / rounds)
      g_print("%d games, %u samples a game, squared error %.5f\n", (round + 1) * GAMES_PER_ROUND,
              fresh->len / GAMES_PER_ROUND, loss);
  }
}

/* The searched stage goes on from @network; the other starts from random weights. */
static void
run_stage(const Stage *stage, int seed, Network *network)
{
  g_autoptr(GArray) even = g_array_new(FALSE, FALSE, sizeof(Sample));
  g_autoptr(GArray) odd = g_array_new(FALSE, FALSE, sizeof(Sample));
  Trainer trainer = {
    stage, network, dice_seed((guint64)seed + stage->searched), NULL, { even, odd }
  };

  trainer.learner = learner_new(&trainer.dice);
  if (stage->searched)
    learner_import(trainer.learner, network);
  else
    learner_export(trainer.learner, network);
  run_rounds(&trainer);
  learner_free(trainer.learner);
}

static gboolean
train(const Stage *stages, int count, int seed, const char *path, GError **error)
{
  Network *network = g_aligned_alloc0(1, sizeof(Network), _Alignof(Network));
  gboolean saved = TRUE;

  for (int i = 0; i < count && saved; i++) {
    run_stage(&stages[i], seed, network);
    saved = g_file_set_contents(path, (const char *)network, sizeof *network, error);
  }
  g_aligned_free(network);
  return saved;
}

int
main(int argc, char **argv)
{
  Stage stages[] = { { 1000000, 0.012, FALSE }, { 200000, 0.003, TRUE } };
  int seed = 1;
  const GOptionEntry options[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed of all chance", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &stages[0].games, "Games without search", "N" },
    { "searched-games", 0, 0, G_OPTION_ARG_INT, &stages[1].games, "Games with search", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr(GOptionContext) context = g_option_context_new("OUTPUT");
  g_autoptr(GError) error = NULL;

  g_option_context_add_main_entries(context, options, NULL);
  if (g_option_context_parse(context, &argc, &argv, &error)) {
    if (argc != 2 || stages[0].games < GAMES_PER_ROUND || stages[1].games < 0) {
      g_printerr("Give one output file and at least %d games\n", GAMES_PER_ROUND);
      return EXIT_FAILURE;
    }
    if (train(stages, G_N_ELEMENTS(stages), seed, argv[1], &error))
      return EXIT_SUCCESS;
  }
  g_printerr("%s\n", error->message);
  return EXIT_FAILURE;
}
