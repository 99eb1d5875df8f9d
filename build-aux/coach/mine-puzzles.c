/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints data/puzzles.tsv from the saved games named. docs/coaching.md has the command. */

#include "fanqi-record.h"
#include "puzzle-maker.h"

#include <string.h>

#define N_LEVELS (FANQI_PUZZLE_HARD + 1)
#define PER_LEVEL 40
#define N_SYMMETRIES 8
#define SIDE 5

/* Puzzles are of one kind if they share a goal, a theme and a number of pieces. */
#define N_KINDS ((FANQI_PUZZLE_DRAW + 1) * N_THEMES * (FANQI_N_PIECES + 1))

typedef struct {
  Find find;
  int game;
} Candidate;

typedef struct {
  GQueue candidates[N_LEVELS][N_KINDS];
  GHashTable *used_games;
  GHashTable *used_shapes;
  GArray *chosen;
} Collection;

static int
reflect(int point, int symmetry)
{
  int column = symmetry & 1 ? SIDE - 1 - point % SIDE : point % SIDE;
  int row = symmetry & 2 ? SIDE - 1 - point / SIDE : point / SIDE;

  return symmetry & 4 ? column * SIDE + row : row * SIDE + column;
}

/* Where the actor's and the enemy's pieces stand, the same for a mirrored or renumbered twin. */
static char *
get_shape(const FanqiPosition *position)
{
  char least[FANQI_N_POINTS + 1] = "~";

  for (int symmetry = 0; symmetry < N_SYMMETRIES; symmetry++) {
    char shape[FANQI_N_POINTS + 1] = "";

    for (int point = 0; point < FANQI_N_POINTS; point++) {
      FanqiColor color = fanqi_piece_get_color(fanqi_position_get_piece(position, point));

      shape[reflect(point, symmetry)] =
          ".xo"[(color != FANQI_COLOR_NONE) + (color == fanqi_position_get_turn(position))];
    }
    if (strcmp(shape, least) < 0)
      g_strlcpy(least, shape, sizeof least);
  }
  return g_strdup(least);
}

static int
get_kind(const Find *find)
{
  int pieces = count_all_pieces(&find->puzzle.position);

  return (pieces * N_THEMES + (int)find->theme) * (FANQI_PUZZLE_DRAW + 1) + (int)find->puzzle.goal;
}

static void
mine_game(Collection *collection, FanqiGame *game, int number)
{
  for (int index = 0; index < fanqi_game_get_n_turns(game); index++) {
    Candidate candidate = { .game = number };

    if (make_puzzle(fanqi_game_get_position_at(game, index), &candidate.find))
      g_queue_push_tail(
          &collection->candidates[candidate.find.puzzle.level][get_kind(&candidate.find)],
          g_memdup2(&candidate, sizeof candidate));
  }
}

/* Positions of one game are much alike, so it gives one puzzle at most. */
static gboolean
choose_one(Collection *collection, GQueue *candidates)
{
  while (!g_queue_is_empty(candidates)) {
    g_autofree Candidate *candidate = g_queue_pop_head(candidates);

    if (g_hash_table_add(collection->used_games, GINT_TO_POINTER(candidate->game)) &&
        g_hash_table_add(collection->used_shapes, get_shape(&candidate->find.puzzle.position))) {
      g_array_append_val(collection->chosen, candidate->find);
      return TRUE;
    }
  }
  return FALSE;
}

/* Takes from each kind in turn, so that common kinds do not crowd out rare ones. */
static void
choose_level(Collection *collection, int level)
{
  GQueue *kinds = collection->candidates[level];
  int count = 0;

  for (int round = 0; round < PER_LEVEL; round++)
    for (int kind = N_KINDS - 1; kind >= 0 && count < PER_LEVEL; kind--)
      count += choose_one(collection, &kinds[kind]);
  for (int kind = 0; kind < N_KINDS; kind++)
    g_queue_clear_full(&kinds[kind], g_free);
}

static int
get_difficulty(const Find *find)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];

  return find->depth * FANQI_MAX_ACTIONS +
         fanqi_position_fill_actions(&find->puzzle.position, actions);
}

static int
compare_finds(gconstpointer first, gconstpointer second)
{
  return get_difficulty(first) - get_difficulty(second);
}

static void
print_puzzle(const FanqiPuzzle *puzzle)
{
  static const char *const levels[N_LEVELS] = { "easy", "medium", "hard" };
  g_autofree char *position = fanqi_position_to_string(&puzzle->position);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, position, -1);

  g_print("%.8s\t%s\t%s\t%s", digest, levels[puzzle->level],
          puzzle->goal == FANQI_PUZZLE_WIN ? "win" : "draw", position);
  for (int i = 0; i < puzzle->line_length; i++) {
    g_autofree char *action = fanqi_action_to_string(&puzzle->line[i]);

    g_print("%c%s", i == 0 ? '\t' : ' ', action);
  }
  g_print("\n");
}

int
main(int argc, char **argv)
{
  g_autoptr(GArray) finds = g_array_new(FALSE, FALSE, sizeof(Find));
  g_autoptr(GHashTable) shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) games = g_hash_table_new(NULL, NULL);
  Collection collection = { .used_games = games, .used_shapes = shapes, .chosen = finds };

  for (int i = 1; i < argc; i++) {
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(argv[i]);
    g_autoptr(GError) error = NULL;
    g_autoptr(FanqiGame) game = fanqi_record_load(file, NULL, &error);

    if (!game) {
      g_printerr("%s: %s\n", argv[i], error->message);
      return 1;
    }
    mine_game(&collection, game, i);
    g_printerr("\r%d of %d games", i, argc - 1);
  }
  g_printerr("\n");

  for (int level = N_LEVELS - 1; level >= 0; level--)
    choose_level(&collection, level);
  g_array_sort(finds, compare_finds);
  g_print("# id\tlevel\tgoal\tposition\tline\n");
  for (guint i = 0; i < finds->len; i++)
    print_puzzle(&g_array_index(finds, Find, i).puzzle);
  return 0;
}
