/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One stage of training by self-play: from random weights, or from those of the stage before. */

#include "games.h"
#include "learner.h"
#include "policy-learner.h"
#include "selfplay.h"

#include <stdlib.h>

/* Longer games come in smaller rounds, so that a round has about as many samples in each game. */
#define GAMES_PER_ROUND (COUNT_DECIDES ? 250 : 50)
#define N_REPORTS 20
#define TABLE_BITS 14
#define MEMORY_SIZE (1 << 20)
#define STEPS_PER_SAMPLE 3
/* The policy's learning rate, as a multiple of the evaluation's. */
#define POLICY_RATE 2
/* A new network is helped by the lead in pieces at a draw, less and less over this many games. */
#define HELPED_GAMES 10000
#define FIRST_LEAD_VALUE (VALUE_WIN / 8)

typedef struct {
  int seed;
  int games;
  /* Ends the stage early, before the learning rate has fallen all the way. */
  int stop;
  int depth;
  /* The learning rate at the start. It falls in a straight line. */
  double rate;
  char *from;
  char *rules;
} Stage;

typedef struct {
  Network network;
  Stage stage;
  Rng rng;
  Learner *learner;
  PolicyLearner *policy_learner;
  SelfPlay play;
  /* The latest MEMORY_SIZE of all the samples. */
  Sample *memory;
  gint64 n_samples;
  /* The squared errors since the last report. */
  double squares;
  gint64 n_steps;
} Trainer;

static void
play_round(Trainer *self, int round)
{
  Budget budget = BUDGET_UNLIMITED;
  g_autoptr(Evaluator) evaluator = evaluator_new(&self->network, NULL, 0);
  g_autoptr(Search) search = search_new(evaluator, NULL, &budget, TABLE_BITS, TRUE);
  int help_left = self->stage.from ? 0 : MAX(HELPED_GAMES - round * GAMES_PER_ROUND, 0);

  self->play.evaluator = evaluator;
  self->play.search = search;
  self->play.lead_value = FIRST_LEAD_VALUE * help_left / HELPED_GAMES;
  g_array_set_size(self->play.samples, 0);
  for (int game = 0; game < GAMES_PER_ROUND; game++)
    self_play(&self->play);
}

/* Puts the round's samples in the place of the oldest. */
static void
remember(Trainer *self)
{
  for (guint i = 0; i < self->play.samples->len; i++)
    self->memory[self->n_samples++ % MEMORY_SIZE] = g_array_index(self->play.samples, Sample, i);
}

/* Learns from random samples, each in a random one of the board's symmetries. One game's samples
 * err together, so they are mixed with those of thousands of others. */
static void
learn(Trainer *self, float rate)
{
  for (guint i = 0; i < self->play.samples->len * STEPS_PER_SAMPLE; i++) {
    Sample sample;
    float error;

    sample_transform(&self->memory[rng_below(&self->rng, MIN(self->n_samples, MEMORY_SIZE))],
                     rng_below(&self->rng, N_SYMMETRIES), &sample);
    error = learner_step(self->learner, &sample, rate);
    self->squares += error * error;
    self->n_steps++;
    if (i % STEPS_PER_SAMPLE == 0 && sample.best != MOVE_NONE)
      policy_learner_step(self->policy_learner, &sample, rate * POLICY_RATE);
  }
  learner_export(self->learner, &self->network);
  policy_learner_export(self->policy_learner, &self->network.policy);
}

/* Saves the weights at each report, so that they can be tried while training goes on. */
static gboolean
run_rounds(Trainer *self, const char *path, GError **error)
{
  int rounds = self->stage.games / GAMES_PER_ROUND;
  int unreported = 0;

  for (int round = 0; round < rounds; round++) {
    play_round(self, round);
    remember(self);
    learn(self, (float)(self->stage.rate * (1.01 - (double)round / rounds)));

    unreported += GAMES_PER_ROUND;
    if ((round + 1) * N_REPORTS / rounds == round * N_REPORTS / rounds)
      continue;
    g_print("%d games, %d turns a game, %d%% drawn, squared error %.5f\n",
            (round + 1) * GAMES_PER_ROUND, (int)(self->play.n_turns / unreported),
            self->play.n_draws * 100 / unreported, self->squares / (double)self->n_steps);
    self->squares = 0;
    self->n_steps = self->play.n_turns = self->play.n_draws = unreported = 0;
    if (!g_file_set_contents(path, (const char *)&self->network, sizeof self->network, error))
      return FALSE;
    if ((round + 1) * GAMES_PER_ROUND >= self->stage.stop)
      break;
  }
  return TRUE;
}

static gboolean
train(Trainer *self, const char *path, GError **error)
{
  g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(Sample));
  g_autofree Sample *memory = g_new(Sample, MEMORY_SIZE);
  const FanqiVariant *variant = parse_rules(self->stage.rules ?: GAME_ID, error);
  gboolean saved;

  if (!variant || (self->stage.from && !load_network(self->stage.from, &self->network, error)))
    return FALSE;

  self->memory = memory;
  self->rng = rng_new(self->stage.seed);
  self->play = (SelfPlay){ .variant = variant, .depth = self->stage.depth, .rng = &self->rng };
  self->play.samples = samples;
  self->learner = learner_new(&self->rng);
  self->policy_learner = policy_learner_new(&self->rng);
  if (self->stage.from) {
    learner_import(self->learner, &self->network);
    policy_learner_import(self->policy_learner, &self->network.policy);
  } else {
    learner_export(self->learner, &self->network);
  }
  saved = run_rounds(self, path, error);
  learner_free(self->learner);
  policy_learner_free(self->policy_learner);
  return saved;
}

int
main(int argc, char **argv)
{
  static Trainer trainer = { .stage = { .seed = 1, .stop = G_MAXINT, .rate = 0.012 } };
  Stage *stage = &trainer.stage;
  const GOptionEntry options[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &stage->seed, "Seed of all chance", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &stage->games, "Games to play", "N" },
    { "stop", 0, 0, G_OPTION_ARG_INT, &stage->stop, "Stop at the report of N games", "N" },
    { "depth", 0, 0, G_OPTION_ARG_INT, &stage->depth, "Depth of search, or 0 for none", "N" },
    { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &stage->rate, "First learning rate", "RATE" },
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &stage->from, "Weights to go on from", "FILE" },
    { "rules", 0, 0, G_OPTION_ARG_STRING, &stage->rules, "The game and its options", "RULES" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr(GOptionContext) context = g_option_context_new("OUTPUT");
  g_autoptr(GError) error = NULL;

  g_option_context_add_main_entries(context, options, NULL);
  if (g_option_context_parse(context, &argc, &argv, &error)) {
    if (argc != 2 || stage->games < GAMES_PER_ROUND || stage->depth < 0 ||
        stage->depth > MAX_DEPTH) {
      g_printerr("Give one output file, at least %d games, and a depth from 0 to %d\n",
                 GAMES_PER_ROUND, MAX_DEPTH);
      return EXIT_FAILURE;
    }
    if (train(&trainer, argv[1], &error))
      return EXIT_SUCCESS;
  }
  g_printerr("%s\n", error->message);
  return EXIT_FAILURE;
}
