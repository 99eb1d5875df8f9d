/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-match-game.h"
#include "cli-score.h"
#include "cli.h"
#include "fanqi-analyst.h"
#include "fanqi-plugins.h"
#include "fanqi-protocol.h"
#include "fanqi-record.h"
#include "fanqi-text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define MOST_PAIRS 1000000
#define MOST_MILLISECONDS 3600000

/* A game holds a dozen descriptors, and a process is usually allowed 1024. */
#define MOST_JOBS 64

#define CLEAR_LINE "\r\033[K"

/* What a game was worth to the first player, in half points. */
typedef enum {
  LOSS,
  DRAW,
  WIN,
  N_OUTCOMES,
} Outcome;

typedef struct {
  gboolean is_over;
  Outcome outcome;
  FanqiEnding ending;
} Played;

typedef struct {
  CliPlayer players[2];
  const FanqiVariant *variant;
  gint64 n_pairs;
  gint64 milliseconds;
  gint64 work;
  FanqiTimeControl clock;
  gint64 seed;
  gint64 n_jobs;
  gboolean has_sprt;
  CliSprt sprt;
  gboolean finishes_early;
  char *record_folder;

  GRand *random;
  guint32 deal_seed;
  int n_started;
  int n_finished;
  GArray *games; /* Played, for each game that was started. */
  gboolean has_shown_log[2];

  /* Pairs are counted in order, so that a test ends alike however many games run at once. */
  CliScore score;
  int totals[N_OUTCOMES];
  int n_forfeits[2];
  int n_late[2];
  int n_lost_on_time[2];
  gboolean shows_progress;
  GError *record_error;
} Match;

/* Games 2N and 2N + 1 are a pair. In game @index, player P has seat (P + @index) % 2. */
typedef struct {
  Match *match;
  int index;
} Pairing;

static void
match_clear(Match *self)
{
  cli_player_clear(&self->players[0]);
  cli_player_clear(&self->players[1]);
  g_free(self->record_folder);
  g_clear_pointer(&self->random, g_rand_free);
  g_clear_pointer(&self->games, g_array_unref);
  g_clear_error(&self->record_error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Match, match_clear)

static gboolean
is_decided(const Match *self)
{
  return self->has_sprt && ABS(cli_score_get_llr(&self->score, self->sprt)) >= CLI_SPRT_BOUND;
}

static void
show_progress(Match *self)
{
  if (!self->shows_progress)
    return;
  g_printerr(CLEAR_LINE "%d", self->n_finished);
  if (self->n_pairs < MOST_PAIRS)
    g_printerr("/%d", 2 * (int)self->n_pairs);
  g_printerr("  +%d =%d -%d", self->totals[WIN], self->totals[DRAW], self->totals[LOSS]);
  if (self->has_sprt)
    g_printerr("  llr %+.2f (%+.2f to %+.2f)", cli_score_get_llr(&self->score, self->sprt),
               -CLI_SPRT_BOUND, CLI_SPRT_BOUND);
}

static void
hide_progress(Match *self)
{
  if (self->shows_progress)
    g_printerr(CLEAR_LINE);
}

static void
report_forfeit(Match *self, int index, int player, const CliGameResult *result)
{
  g_autofree char *name = fanqi_text_clean(self->players[player].name, FANQI_TEXT_REMARK);

  hide_progress(self);
  if (!self->has_shown_log[player] && *result->log)
    g_printerr("%s\n", result->log);
  self->has_shown_log[player] = TRUE;
  g_print("forfeit game %d by %s: %s\n", index + 1, name, result->forfeit->message);
}

/* A record never replaces another: it takes the next free name. */
static void
record(Match *self, int index, FanqiGame *game)
{
  g_autofree char *path =
      g_strdup_printf("%s/game-%04d" FANQI_RECORD_SUFFIX, self->record_folder, index + 1);
  g_autoptr(GFile) file = NULL;

  for (int copy = 2; g_file_test(path, G_FILE_TEST_EXISTS); copy++) {
    g_free(path);
    path = g_strdup_printf("%s/game-%04d-%d" FANQI_RECORD_SUFFIX, self->record_folder, index + 1,
                           copy);
  }
  file = g_file_new_for_path(path);
  fanqi_record_save(game, file, &self->record_error);
}

static void
count_game(Match *self, const Played *game)
{
  int loser = game->outcome == LOSS ? 0 : 1;

  self->totals[game->outcome]++;
  self->n_forfeits[loser] += game->ending == FANQI_ENDING_FORFEIT;
  self->n_lost_on_time[loser] += game->ending == FANQI_ENDING_TIME;
}

static void
count_pairs(Match *self)
{
  while (2 * self->score.n_pairs + 1 < self->n_started && !is_decided(self)) {
    const Played *pair = &g_array_index(self->games, Played, 2L * self->score.n_pairs);

    if (!pair[0].is_over || !pair[1].is_over)
      return;
    count_game(self, &pair[0]);
    count_game(self, &pair[1]);
    cli_score_add_pair(&self->score, (pair[0].outcome + pair[1].outcome) / (2.0 * WIN));
  }
}

static void
on_game_over(const CliGameResult *result, gpointer user_data)
{
  g_autofree Pairing *pairing = user_data;
  Match *self = pairing->match;
  int index = pairing->index;
  int winner = fanqi_game_get_winner(result->game);
  Outcome outcome = winner == index % 2 ? WIN : LOSS;

  if (winner == FANQI_NO_SEAT)
    outcome = DRAW;
  self->n_finished++;
  if (is_decided(self))
    return;
  g_array_index(self->games, Played, index) =
      (Played){ TRUE, outcome, fanqi_game_get_ending(result->game) };
  count_pairs(self);
  for (int player = 0; player < 2; player++)
    self->n_late[player] += result->n_late[(player + index) % 2];

  if (result->forfeit)
    report_forfeit(self, index, outcome == LOSS ? 0 : 1, result);
  if (self->record_folder && !self->record_error)
    record(self, index, result->game);
  show_progress(self);
}

/* Games start in order, so each draws the same seeds however many run at once. */
static void
start_game(Match *self)
{
  Pairing *pairing = g_new(Pairing, 1);
  int index = self->n_started++;
  CliGamePlan plan = {
    .variant = self->variant,
    .limit = { (int)self->milliseconds, self->work },
    .clock = self->clock,
    .finishes_early = self->finishes_early,
  };

  if (index % 2 == 0)
    self->deal_seed = g_rand_int(self->random);
  plan.deal_seed = self->deal_seed;
  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    plan.players[seat] = &self->players[(seat + index) % 2];
    plan.seeds[seat] = g_rand_int(self->random) >> 1;
  }
  *pairing = (Pairing){ self, index };
  g_array_set_size(self->games, self->n_started);
  cli_match_game_start(&plan, on_game_over, pairing);
}

static void
play(Match *self)
{
  int n_games = 2 * (int)self->n_pairs;
  const guint32 seed[] = { (guint32)self->seed, (guint32)((guint64)self->seed >> 32) };

  self->random = g_rand_new_with_seed_array(seed, G_N_ELEMENTS(seed));
  self->games = g_array_new(FALSE, TRUE, sizeof(Played));
  self->shows_progress = isatty(STDERR_FILENO);
  show_progress(self);

  while (self->n_finished < (is_decided(self) ? self->n_started : n_games)) {
    if (!is_decided(self) && self->n_started < n_games &&
        self->n_started - self->n_finished < self->n_jobs)
      start_game(self);
    else
      g_main_context_iteration(NULL, TRUE);
  }
  hide_progress(self);
}

static void
report_sprt(Match *self)
{
  double llr = cli_score_get_llr(&self->score, self->sprt);
  const char *verdict = llr > 0 ? "H1 accepted" : "H0 accepted";

  g_print("sprt %g,%g llr %+.2f (%+.2f to %+.2f) %s\n", self->sprt.elo0, self->sprt.elo1, llr,
          -CLI_SPRT_BOUND, CLI_SPRT_BOUND, is_decided(self) ? verdict : "undecided");
}

static void
report(Match *self)
{
  g_autofree char *last_line = cli_score_to_string(&self->score);

  /* Lateness depends on the machine, so it stays out of the repeatable output. */
  if (self->n_late[0] > 0 || self->n_late[1] > 0)
    g_printerr("late answers %d %d\n", self->n_late[0], self->n_late[1]);
  if (self->clock.kind != FANQI_TIME_NONE)
    g_print("lost on time %d %d\n", self->n_lost_on_time[0], self->n_lost_on_time[1]);
  if (self->has_sprt)
    report_sprt(self);
  g_print("games %d won %d drawn %d lost %d forfeits %d %d seed %" G_GINT64_FORMAT "\n%s\n",
          2 * self->score.n_pairs, self->totals[WIN], self->totals[DRAW], self->totals[LOSS],
          self->n_forfeits[0], self->n_forfeits[1], self->seed, last_line);
}

static gboolean
make_folder(const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name(path);

  if (g_mkdir_with_parents(path, 0777) == 0 && access(path, W_OK) == 0)
    return TRUE;
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", name, g_strerror(errno));
  return FALSE;
}

/* The options that are read as text. */
typedef struct {
  char *game;
  char *pairs;
  char *ms;
  char *work;
  char *clock;
  char *sprt;
  char *seed;
  char *jobs;
} Texts;

static void
texts_clear(Texts *self)
{
  g_free(self->game);
  g_free(self->pairs);
  g_free(self->ms);
  g_free(self->work);
  g_free(self->clock);
  g_free(self->sprt);
  g_free(self->seed);
  g_free(self->jobs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Texts, texts_clear)

/* Without the analyst, --finish would quietly do nothing. */
static gboolean
check_analyst(const FanqiVariant *variant, GError **error)
{
  g_autoptr(GPtrArray) opponents = fanqi_plugins_scan();

  return fanqi_plugins_find_usable(opponents, FANQI_ANALYST_ID, variant, error) != NULL;
}

static gboolean
parse_clock(Match *self, const Texts *texts, GError **error)
{
  if (texts->clock && !fanqi_time_control_parse(texts->clock, &self->clock, error)) {
    g_prefix_error(error, "--clock: ");
    return FALSE;
  }
  if (self->clock.kind == FANQI_TIME_NONE)
    return TRUE;
  if (texts->work) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                        _("--work ignores the time, so it cannot go with --clock"));
    return FALSE;
  }
  if (!texts->ms)
    self->milliseconds = MOST_MILLISECONDS;
  return TRUE;
}

static gboolean
parse_sprt(Match *self, const Texts *texts, GError **error)
{
  self->has_sprt = texts->sprt != NULL;
  if (self->has_sprt && !texts->pairs)
    self->n_pairs = MOST_PAIRS;
  if (!self->has_sprt || cli_sprt_parse(texts->sprt, &self->sprt))
    return TRUE;
  g_set_error_literal(
      error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
      _("--sprt takes two Elo differences from -1000 to 1000, the lower first, as in 0,10"));
  return FALSE;
}

static gboolean
prepare(Match *self, const Texts *texts, char **names, GError **error)
{
  self->variant = cli_parse_game(texts->game, error);
  return self->variant &&
         cli_parse_number("--pairs", texts->pairs, 1, MOST_PAIRS, &self->n_pairs, error) &&
         cli_parse_number("--ms", texts->ms, 0, MOST_MILLISECONDS, &self->milliseconds, error) &&
         cli_parse_number("--work", texts->work, 1, FANQI_PROTOCOL_MOST_WORK, &self->work, error) &&
         parse_clock(self, texts, error) && parse_sprt(self, texts, error) &&
         cli_parse_number("--seed", texts->seed, G_MININT64, G_MAXINT64, &self->seed, error) &&
         cli_parse_number("--jobs", texts->jobs, 1, MOST_JOBS, &self->n_jobs, error) &&
         cli_player_init(&self->players[0], names[0], self->variant, error) &&
         cli_player_init(&self->players[1], names[1], self->variant, error) &&
         (!self->finishes_early || check_analyst(self->variant, error)) &&
         (!self->record_folder || make_folder(self->record_folder, error));
}

int
cli_match(int argc, char **argv)
{
  g_auto(Match) match = {
    .n_pairs = 50,
    .milliseconds = 100,
    .seed = g_random_int(),
    .n_jobs = MIN(g_get_num_processors(), MOST_JOBS),
  };
  g_auto(Texts) texts = { 0 };
  const GOptionEntry options[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, &texts.game,
      /* Translators: keep pocket, banqi and junqi as they are. */
      N_("The game: pocket, banqi or junqi"), "ID" },
    { "pairs", 0, 0, G_OPTION_ARG_STRING, &texts.pairs,
      N_("Number of deals, each played from both seats"), "N" },
    { "sprt", 0, 0, G_OPTION_ARG_STRING, &texts.sprt,
      N_("Stop once it is clear which of two Elo differences is nearer"), "ELO0,ELO1" },
    { "ms", 0, 0, G_OPTION_ARG_STRING, &texts.ms, N_("Milliseconds for each turn"), "MS" },
    { "work", 0, 0, G_OPTION_ARG_STRING, &texts.work,
      N_("Positions to search for each turn, in place of a time"), "N" },
    { "clock", 0, 0, G_OPTION_ARG_STRING, &texts.clock,
      N_("Seconds for each turn, or for the game with an increment, as in 600+5"), "CLOCK" },
    { "finish", 0, 0, G_OPTION_ARG_NONE, &match.finishes_early,
      N_("End each game once its result is settled"), NULL },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &texts.seed, N_("Seed that makes the match repeatable"),
      "S" },
    { "jobs", 0, 0, G_OPTION_ARG_STRING, &texts.jobs, N_("Number of games played at once"), "N" },
    { "record", 0, 0, G_OPTION_ARG_FILENAME, &match.record_folder,
      N_("Save every game in this folder"), "DIR" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr(GError) error = NULL;

  if (!cli_parse(&argc, &argv, options, 2, 2))
    return CLI_EXIT_USAGE;
  if (!prepare(&match, &texts, argv + 1, &error))
    return cli_fail(error->message);

  /* The games already keep the processors busy. */
  if (match.n_jobs > 1)
    g_setenv("FANQI_THREADS", "1", TRUE);
  play(&match);
  report(&match);
  return match.record_error ? cli_fail(match.record_error->message) : EXIT_SUCCESS;
}
