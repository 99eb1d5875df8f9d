/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-kept-reviews.h"

#include "fanqi-library.h"
#include "fanqi-own-puzzles.h"
#include "fanqi-puzzles.h"
#include "fanqi-review-data.h"

/* In older versions the puzzles have no themes, and the grades differ. */
#define VERSION 3
#define SUFFIX ".review"

/* A file is one GVariant, whose fields can be read without touching the rest. */
#define FILE_TYPE "(usxis(dd)as" FANQI_REVIEW_DATA_TYPE ")"

enum {
  FIELD_VERSION,
  FIELD_VARIANT,
  FIELD_DATE,
  FIELD_N_TURNS,
  FIELD_DIGEST,
  FIELD_ACCURACY,
  FIELD_PUZZLES, /* One for each of a person's mistakes. */
  FIELD_DATA,
};

/* Enough to practise on, and few enough to read at once. */
#define MOST_PUZZLES 200

/* Older reviews tell of a player who has since moved on. */
#define N_RECENT_REVIEWS 10

static char *
get_folder(void)
{
  return g_build_filename(g_get_user_data_dir(), "fanqi", "reviews", NULL);
}

static char *
get_path(guint64 game_id)
{
  g_autofree char *folder = get_folder();

  return g_strdup_printf("%s/%016" G_GINT64_MODIFIER "x" SUFFIX, folder, game_id);
}

/* Of all that a review depends on. */
static char *
make_digest(FanqiGame *game)
{
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
  g_autofree char *start = fanqi_state_to_string_with_steps(fanqi_game_get_state_at(game, 0));

  g_checksum_update(sum, (const guchar *)start, -1);
  for (int index = 0; index < fanqi_game_get_n_turns(game); index++) {
    const FanqiTurn *turn = fanqi_game_get_turn(game, index);
    const guchar bytes[] = { turn->action.kind, turn->action.origin, turn->action.target,
                             turn->revealed, turn->timed_out };

    g_checksum_update(sum, bytes, sizeof bytes);
  }
  return g_strdup(g_checksum_get_string(sum));
}

static guint32
get_version(GVariant *kept)
{
  guint32 version;

  g_variant_get_child(kept, FIELD_VERSION, "u", &version);
  return version;
}

/* A review that cannot be read is simply made again, so the cause does not matter. */
static GVariant *
read_file(const char *path)
{
  g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
  g_autoptr(GBytes) bytes = file ? g_mapped_file_get_bytes(file) : NULL;
  const guint32 *version = bytes ? g_bytes_get_region(bytes, sizeof *version, 0, 1) : NULL;

  if (!version || *version < 1 || *version > VERSION)
    return NULL;
  return g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(FILE_TYPE), bytes, FALSE));
}

static GVariant *
read_game(guint64 game_id)
{
  g_autofree char *path = get_path(game_id);

  return read_file(path);
}

static GVariant *
write_puzzles(FanqiReview *review)
{
  g_autoptr(GPtrArray) puzzles = fanqi_own_puzzles_find(review);
  GVariantBuilder rows;

  g_variant_builder_init(&rows, G_VARIANT_TYPE_STRING_ARRAY);
  for (guint i = 0; i < puzzles->len; i++)
    g_variant_builder_add_value(
        &rows, g_variant_new_take_string(fanqi_puzzle_to_string(puzzles->pdata[i])));
  return g_variant_builder_end(&rows);
}

static void
keep(FanqiReview *review)
{
  FanqiGame *game = fanqi_review_get_game(review);
  g_autofree char *folder = get_folder();
  g_autofree char *path = get_path(fanqi_game_get_id(game));
  g_autofree char *digest = make_digest(game);
  g_autoptr(GVariant) kept = NULL;
  g_autoptr(GError) error = NULL;
  FanqiReviewTotals totals[FANQI_N_SEATS];

  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    fanqi_review_get_totals(review, seat, &totals[seat]);
  kept = g_variant_ref_sink(g_variant_new("(usxis(dd)@as@" FANQI_REVIEW_DATA_TYPE ")", VERSION,
                                          fanqi_variant_get_id(fanqi_game_get_variant(game)),
                                          fanqi_game_get_date(game), fanqi_game_get_n_turns(game),
                                          digest, totals[0].accuracy, totals[1].accuracy,
                                          write_puzzles(review), fanqi_review_get_data(review)));

  g_mkdir_with_parents(folder, 0700);
  if (!g_file_set_contents_full(path, g_variant_get_data(kept), (gssize)g_variant_get_size(kept),
                                G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error))
    g_message("The review was not kept: %s", error->message);
}

static FanqiReview *
load(FanqiGame *game)
{
  g_autoptr(GVariant) kept = read_game(fanqi_game_get_id(game));
  g_autofree char *digest = make_digest(game);
  g_autoptr(GVariant) data = NULL;
  const char *kept_digest;

  if (!kept)
    return NULL;
  g_variant_get_child(kept, FIELD_DIGEST, "&s", &kept_digest);
  data = g_variant_get_child_value(kept, FIELD_DATA);
  return g_str_equal(digest, kept_digest) ? fanqi_review_new_from_data(game, data) : NULL;
}

FanqiReview *
fanqi_review_open(FanqiGame *game)
{
  FanqiReview *review = load(game);

  if (!review) {
    review = fanqi_review_new(game);
    g_signal_connect(review, "notify::complete", G_CALLBACK(keep), NULL);
  }
  return review;
}

/* Works all else out afresh from the engine's kept answers. */
static void
upgrade(FanqiSummary *summary)
{
  g_autoptr(FanqiGame) game = fanqi_library_read(summary);
  g_autoptr(FanqiReview) review = game ? load(game) : NULL;

  if (review)
    keep(review);
}

gboolean
fanqi_kept_reviews_get_accuracy(FanqiSummary *game, double accuracy[FANQI_N_SEATS])
{
  g_autoptr(GVariant) kept = read_game(fanqi_summary_get_id(game));
  int kept_turns;

  if (kept && get_version(kept) < VERSION) {
    upgrade(game);
    g_variant_unref(kept);
    kept = read_game(fanqi_summary_get_id(game));
  }
  if (!kept)
    return FALSE;
  g_variant_get_child(kept, FIELD_N_TURNS, "i", &kept_turns);
  g_variant_get_child(kept, FIELD_ACCURACY, "(dd)", &accuracy[0], &accuracy[1]);
  return kept_turns == fanqi_summary_get_n_turns(game) && accuracy[0] >= 0 && accuracy[0] <= 100 &&
         accuracy[1] >= 0 && accuracy[1] <= 100;
}

typedef struct {
  gint64 date;
  GStrv rows;
} Source;

static void
clear_source(gpointer source)
{
  g_strfreev(((Source *)source)->rows);
}

static int
compare_sources(gconstpointer first, gconstpointer second)
{
  gint64 a = ((const Source *)first)->date, b = ((const Source *)second)->date;

  return (a < b) - (a > b);
}

static gboolean
share_a_puzzle_set(gconstpointer first, gconstpointer second)
{
  return fanqi_puzzles_get_rules(first) == fanqi_puzzles_get_rules(second);
}

/* Of the games whose rules match @variant, the newest first. */
static GArray *
list_sources(const FanqiVariant *variant, GEqualFunc match)
{
  GArray *sources = g_array_new(FALSE, FALSE, sizeof(Source));
  g_autofree char *folder = get_folder();
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

  g_array_set_clear_func(sources, clear_source);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GVariant) kept = g_str_has_suffix(name, SUFFIX) ? read_file(path) : NULL;
    const FanqiVariant *played;
    const char *id = "";
    Source source = { 0 };

    if (kept)
      g_variant_get_child(kept, FIELD_VARIANT, "&s", &id);
    played = fanqi_variant_find(id);
    if (!played || !match(played, variant))
      continue;
    g_variant_get_child(kept, FIELD_DATE, "x", &source.date);
    g_variant_get_child(kept, FIELD_PUZZLES, "^as", &source.rows);
    g_array_append_val(sources, source);
  }
  g_array_sort(sources, compare_sources);
  return sources;
}

GPtrArray *
fanqi_kept_reviews_get_puzzles(const FanqiVariant *variant)
{
  GPtrArray *puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)fanqi_puzzle_unref);
  g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GArray) sources = list_sources(variant, share_a_puzzle_set);

  for (guint i = 0; i < sources->len; i++) {
    for (char **row = g_array_index(sources, Source, i).rows; *row && puzzles->len < MOST_PUZZLES;
         row++) {
      g_autoptr(FanqiPuzzle) puzzle = fanqi_puzzle_parse(*row);

      if (puzzle && fanqi_own_puzzle_is_clear(puzzle) && !g_hash_table_contains(ids, puzzle->id)) {
        g_hash_table_add(ids, puzzle->id);
        g_ptr_array_add(puzzles, g_steal_pointer(&puzzle));
      }
    }
  }
  return puzzles;
}

GPtrArray *
fanqi_kept_reviews_get_mistakes(const FanqiVariant *variant)
{
  GPtrArray *puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)fanqi_puzzle_unref);
  g_autoptr(GArray) sources = list_sources(variant, g_direct_equal);

  for (guint i = 0; i < MIN(sources->len, N_RECENT_REVIEWS); i++) {
    for (char **row = g_array_index(sources, Source, i).rows; *row; row++) {
      FanqiPuzzle *puzzle = fanqi_puzzle_parse(*row);

      if (puzzle)
        g_ptr_array_add(puzzles, puzzle);
    }
  }
  return puzzles;
}
