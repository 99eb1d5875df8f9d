/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints data/puzzles.tsv from the saved games named. docs/coaching.md has the command. */

#include "fanqi-record.h"
#include "puzzle-maker.h"

#include <string.h>

#define N_LEVELS (FANQI_PUZZLE_HARD + 1)
#define PER_LEVEL 40
#define N_SYMMETRIES 8
#define SIDE 5

/* The most puzzles of one level that share a theme, by goal. */
static const int theme_quota[] = { [FANQI_PUZZLE_WIN] = 16, [FANQI_PUZZLE_DRAW] = 8 };

typedef struct {
  GArray *finds;
  GHashTable *shapes;
  int per_level[N_LEVELS];
  int per_theme[N_LEVELS][G_N_ELEMENTS(theme_quota)][N_THEMES];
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

static gboolean
collect(Collection *collection, const Find *find)
{
  const FanqiPuzzle *puzzle = &find->puzzle;
  int *alike = &collection->per_theme[puzzle->level][puzzle->goal][find->theme];

  if (collection->per_level[puzzle->level] == PER_LEVEL || *alike == theme_quota[puzzle->goal] ||
      !g_hash_table_add(collection->shapes, get_shape(&puzzle->position)))
    return FALSE;
  (*alike)++;
  collection->per_level[puzzle->level]++;
  g_array_append_vals(collection->finds, find, 1);
  return TRUE;
}

/* Positions of one game are much alike, so it gives one puzzle at most. */
static void
mine_game(Collection *collection, FanqiGame *game)
{
  for (int index = 0; index < fanqi_game_get_n_turns(game); index++) {
    Find find;

    if (make_puzzle(fanqi_game_get_position_at(game, index), &find) && collect(collection, &find))
      return;
  }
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
  Collection collection = { finds, shapes };

  for (int i = 1; i < argc && finds->len < N_LEVELS * PER_LEVEL; i++) {
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(argv[i]);
    g_autoptr(GError) error = NULL;
    g_autoptr(FanqiGame) game = fanqi_record_load(file, NULL, &error);

    if (!game) {
      g_printerr("%s: %s\n", argv[i], error->message);
      return 1;
    }
    mine_game(&collection, game);
    g_printerr("\r%d games: %d easy, %d medium, %d hard", i, collection.per_level[0],
               collection.per_level[1], collection.per_level[2]);
  }
  g_printerr("\n");

  g_array_sort(finds, compare_finds);
  g_print("# id\tlevel\tgoal\tposition\tline\n");
  for (guint i = 0; i < finds->len; i++)
    print_puzzle(&g_array_index(finds, Find, i).puzzle);
  return finds->len < N_LEVELS * PER_LEVEL;
}
