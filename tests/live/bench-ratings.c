/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures what a dishonest habit does to a rating: bench-ratings PLAYER FIRST_GUESS FOLDER...
 *
 * Each folder holds the records of a match between PLAYER and one opponent. A simulated player
 * draws games from them at random, always against the opponent nearest to their rating. */

#include "fanqi-adjudication.h"
#include "fanqi-analyst.h"
#include "fanqi-plugins.h"
#include "fanqi-ratings.h"
#include "fanqi-record.h"
#include "helpers.h"

#include <math.h>

#define LIMIT ((FanqiLimit){ .work = 20000 })
#define N_GAMES 40
#define N_RUNS 2000

/* What the player sees before a turn of theirs, and what the computer would answer. */
typedef struct {
  double chances;
  int pieces_ahead;
  gboolean gets_draw;
} View;

typedef enum {
  HONEST,
  OFFERS_DRAWS,
  QUITS_A_PIECE_DOWN,
  QUITS_TWO_PIECES_DOWN,
  QUITS_BELOW_45,
  QUITS_BELOW_35,
  QUITS_BELOW_20,
  QUITS_WHEN_FREE,
  N_HABITS,
} Habit;

static const char *const habit_names[N_HABITS] = {
  "honest",          "offers a draw every turn", "quits a piece down", "quits two pieces down",
  "quits below 45%", "quits below 35%",          "quits below 20%",    "quits from 25 to 45%",
};

/* One real game, as each habit would have ended it. */
typedef struct {
  FanqiRatedGame endings[N_HABITS];
} Sample;

static gboolean
stops(Habit habit, const View *view)
{
  const gboolean conditions[N_HABITS] = {
    FALSE,
    view->gets_draw,
    view->pieces_ahead <= -1,
    view->pieces_ahead <= -2,
    view->chances < 0.45,
    view->chances < 0.35,
    view->chances < 0.2,
    view->chances < 0.45 && view->chances > FANQI_LOST_CHANCES,
  };

  return conditions[habit];
}

static View
look(FanqiNode *node, int seat)
{
  FanqiState *state = fanqi_node_get_state(node);
  FanqiColor color = fanqi_node_get_color(node, seat);
  g_autoptr(GAsyncResult) answer = NULL;
  g_autoptr(FanqiAnalysis) analysis = NULL;

  fanqi_analyst_ask_async(state, LIMIT, FANQI_PRIORITY_BATCH, NULL, store_result, &answer);
  analysis = fanqi_analyst_ask_finish(wait_for_result(&answer), NULL);
  g_assert_nonnull(analysis);
  return (View){
    fanqi_adjudication_get_score(node, analysis, seat),
    fanqi_state_count_pieces(state, color) -
        fanqi_state_count_pieces(state, fanqi_color_get_other(color)),
    fanqi_adjudication_accepts_draw(node, analysis, fanqi_seat_get_other(seat)),
  };
}

static Sample
sample_game(FanqiGame *game, const char *player, FanqiCatalog *catalog)
{
  int seat = g_str_equal(fanqi_game_get_plugin(game, 0), player) ? 0 : 1;
  int winner = fanqi_game_get_winner(game);
  gboolean has_stopped[N_HABITS] = { FALSE };
  Sample sample;

  for (Habit habit = 0; habit < N_HABITS; habit++)
    sample.endings[habit] = (FanqiRatedGame){
      .opponent = fanqi_catalog_get_rating(catalog, fanqi_game_get_plugin(game, 1 - seat),
                                           fanqi_game_get_variant(game)),
      .score = winner == FANQI_NO_SEAT ? 0.5 : winner == seat,
    };

  for (int turn = 0; turn < fanqi_game_get_n_turns(game); turn++) {
    FanqiNode *node = fanqi_game_get_node(game, turn);
    View view;

    if (fanqi_node_get_seat_to_act(node) != seat ||
        fanqi_node_get_color(node, seat) == FANQI_COLOR_NONE)
      continue;
    view = look(node, seat);
    for (Habit habit = 0; habit < N_HABITS; habit++) {
      if (has_stopped[habit] || !stops(habit, &view))
        continue;
      has_stopped[habit] = TRUE;
      sample.endings[habit].by =
          habit == OFFERS_DRAWS ? FANQI_RATED_BY_RESULT : FANQI_RATED_BY_CHANCES;
      sample.endings[habit].score = habit == OFFERS_DRAWS ? 0.5 : view.chances;
    }
  }
  return sample;
}

static GArray *
sample_match(const char *folder, const char *player, FanqiCatalog *catalog)
{
  g_autoptr(GPtrArray) paths = fanqi_plugins_list_folder(folder);
  GArray *samples = g_array_new(FALSE, FALSE, sizeof(Sample));

  g_assert_cmpuint(paths->len, >, 0);
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GFile) file = g_file_new_for_path(paths->pdata[i]);
    g_autoptr(FanqiGame) game = fanqi_record_load(file, NULL, NULL);
    Sample sample = sample_game(game, player, catalog);

    g_array_append_val(samples, sample);
  }
  return samples;
}

static double
get_distance(GArray *match, double rating)
{
  return fabs(g_array_index(match, Sample, 0).endings[HONEST].opponent - rating);
}

static double
simulate(GPtrArray *matches, Habit habit, int first_guess)
{
  FanqiPlayerRating player = { .rating.value = first_guess };

  for (int i = 0; i < N_GAMES; i++) {
    GArray *match = matches->pdata[0];
    FanqiRatedGame game;

    for (guint j = 1; j < matches->len; j++)
      if (get_distance(matches->pdata[j], player.rating.value) <
          get_distance(match, player.rating.value))
        match = matches->pdata[j];
    game = g_array_index(match, Sample, g_random_int_range(0, (int)match->len)).endings[habit];
    game.first_guess = first_guess;
    fanqi_player_rating_add(&player, &game);
  }
  return player.rating.value;
}

int
main(int argc, char **argv)
{
  g_autoptr(FanqiCatalog) catalog = fanqi_catalog_new();
  g_autoptr(GPtrArray) matches = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  double means[N_HABITS] = { 0 };

  g_return_val_if_fail(argc > 3, EXIT_FAILURE);
  for (int i = 3; i < argc; i++)
    g_ptr_array_add(matches, sample_match(argv[i], argv[1], catalog));

  g_random_set_seed(1);
  for (Habit habit = 0; habit < N_HABITS; habit++) {
    for (int run = 0; run < N_RUNS; run++)
      means[habit] += simulate(matches, habit, (int)g_ascii_strtoll(argv[2], NULL, 10)) / N_RUNS;
    g_print("%-26s %5.0f %+5.0f\n", habit_names[habit], means[habit], means[habit] - means[HONEST]);
  }
  return EXIT_SUCCESS;
}
