/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "threats.h"

#define MIDDLE_POOL 7
#define LARGE_POOL 17
/* With no more pairs of enemies than this, every hunter and prey are described together. */
#define CHASE_PAIRS 30
/* With so few pieces left, a cannon seldom finds a screen. */
#define FEW_SCREENS 10
#define EDGE_ROWS 0xff0000ffU

enum {
  DANGER_NONE,
  DANGER_APPROACH,
  DANGER_EQUAL,
  DANGER_CAPTURE,
  DANGER_CANNON,
};

/* Grades below these are those of plain pieces, by their superiors. */
enum {
  GRADE_UNTOUCHABLE = 0,
  GRADE_MATCHED = 1,
  GRADE_KING_FEW_PAWNS = 6,
  GRADE_KING,
  GRADE_CANNON,
  GRADE_LATE_CANNON,
  GRADE_KING_HUNTER,
  GRADE_PAWN,
};

/* A set of points for each rank, worked on all at once. */
typedef Points ByRank __attribute__((vector_size(8 * sizeof(Points))));

/* What threatens one side, by the rank of the piece threatened. */
typedef struct {
  /* Where the enemies stand that take it with a step, and the points next to them. */
  ByRank captors;
  ByRank attacked;
  /* The three bits of each point's distance from those captors, over empty points, less one. */
  ByRank distance[3];
  /* The points that the enemy's ranged attacks cover. */
  Points ranged;
} AttackMaps;

static int
grade_piece(const State *state, int rank, guint32 enemies, int superiors)
{
  static const guint8 plain_grades[N_SUPERIORS] = { GRADE_MATCHED, 2, 3, 3, 4, 4, 5, 5 };

  if (rank == CANNON_RANK)
    return state->count[0] + state->count[1] <= FEW_SCREENS ? GRADE_LATE_CANNON : GRADE_CANNON;
  if (rank == PAWN_RANK && enemies & rank_masks[KING_RANK])
    return GRADE_KING_HUNTER;
  if (superiors == 0)
    return enemies & rank_masks[rank] ? GRADE_MATCHED : GRADE_UNTOUCHABLE;
  if (rank == KING_RANK)
    return superiors <= 2 ? GRADE_KING_FEW_PAWNS : GRADE_KING;
  return rank == PAWN_RANK ? GRADE_PAWN : plain_grades[superiors];
}

static int
describe_kind(const State *state, int side, int rank, Material *material, Row *rows)
{
  static const guint8 roles[N_RANKS] = { 1, 0, 0, 0, 0, 2, 3 };
  static const guint8 worths[N_GRADES] = { 5, 5, 4, 3, 2, 2, 5, 5, 4, 2, 2, 1 };
  static const guint8 prey_classes[ARMY_SIZE + 1] = {
    0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5,
  };
  guint32 enemies = army_of(state->alive, !side);
  guint32 living = army_of(state->alive, side) & rank_masks[rank];
  int superiors = MIN(count_bits(enemies & captors_of[rank] & ~rank_masks[rank]), N_SUPERIORS - 1);
  int standing = (roles[rank] * N_SUPERIORS + superiors) * N_EQUALS +
                 count_few_bits(enemies & rank_masks[rank]);
  int prey = prey_classes[count_bits(rank == CANNON_RANK ? enemies : enemies & prey_of[rank])];
  int grade = grade_piece(state, rank, enemies, superiors);
  int theirs = side != state->turn;
  int count = 0;

  material->grade[side * N_RANKS + rank] = grade;
  material->worth[side * N_RANKS + rank] = worths[grade];
  rows[count++] =
      ROWS_KIND_COUNT + (theirs * N_RANKS + rank) * (MAX_OF_A_KIND + 1) + count_bits(living);
  if (living != 0)
    rows[count++] = ROWS_PREY + (theirs * N_GRADES + grade) * N_PREY_CLASSES + prey;
  foreach (piece, living) {
    int group = theirs * 2 + (int)(army_of(state->pool, side) >> piece & 1);

    rows[count++] = ROWS_STANDING + group * N_ROLES * N_SUPERIORS * N_EQUALS + standing;
  }
  return count;
}

FOR_EACH_PROCESSOR int
inputs_of_material(const State *state, Material *material, Row *rows)
{
  int pool_size = count_bits(state->pool);
  int count = 0;

  for (int side = 0; side < 2; side++)
    for (int rank = 0; rank < N_RANKS; rank++)
      count += describe_kind(state, side, rank, material, rows + count);
  foreach (point, state->face_down)
    rows[count++] = ROWS_FACE_DOWN + point;
  rows[count++] =
      ROWS_COUNTS + state->count[state->turn] * (ARMY_SIZE + 1) + state->count[!state->turn];
  rows[count++] = ROWS_POOL_SIZE + pool_size;

  material->head = HEAD_SMALL_POOL + (pool_size >= MIDDLE_POOL) + (pool_size >= LARGE_POOL);
  if (pool_size == 0)
    material->head =
        state->count[0] * state->count[1] <= CHASE_PAIRS ? HEAD_CHASE : HEAD_ALL_FACE_UP;
  return count;
}

static inline void
find_attack_maps(const State *state, int side, AttackMaps *maps)
{
  const Points *enemy = state_ranks(state, !side);
  Points empty = state_empty_points(state);
  Points guards = enemy[KING_RANK] | enemy[1], ministers = guards | enemy[2];
  Points rooks = ministers | enemy[ROOK_RANK],
         knights = rooks | (moves_diagonally(state->rules, KNIGHT_RANK) ? 0 : enemy[KNIGHT_RANK]);
  ByRank within[N_DISTANCES - 1];

  maps->captors = (ByRank){
    enemy[KING_RANK] | enemy[PAWN_RANK],
    guards,
    ministers,
    rooks,
    knights,
    knights,
    (knights & ~enemy[KING_RANK]) | enemy[PAWN_RANK],
  };
  maps->attacked = within[0] = SPREAD(maps->captors);
  for (int i = 1; i < N_DISTANCES - 1; i++)
    within[i] = within[i - 1] | SPREAD(within[i - 1] & empty);

  /* The sets are nested, so each bit of the distance changes at every set, second or fourth. */
  maps->distance[2] = ~within[3];
  maps->distance[1] = ~(within[1] ^ within[3] ^ within[5]);
  maps->distance[0] = maps->distance[1] ^ within[0] ^ within[2] ^ within[4] ^ within[6];

  maps->ranged = 0;
  foreach (point, enemy[CANNON_RANK])
    maps->ranged |= cannon_reach((int)point, ~empty);
  if (rules_have(state->rules, FANQI_OPTION_CHARGE | FANQI_OPTION_DIAGONAL))
    maps->ranged |= ranged_reach(state->rules, ROOK_RANK, enemy[ROOK_RANK], ~empty) |
                    ranged_reach(state->rules, KNIGHT_RANK, enemy[KNIGHT_RANK], ~empty);
}

/* Whether every enemy that could take the piece would be taken in turn. */
static inline gboolean
is_guarded(const State *state, const AttackMaps *own, const AttackMaps *enemy, int point)
{
  Points avenged = own->ranged & POINT(point) ? enemy->attacked[CANNON_RANK] : ALL_POINTS;

  foreach (captor, SPREAD(POINT(point)) & own->captors[state_rank_at(state, point)])
    avenged &= enemy->attacked[state_rank_at(state, captor)];
  return (avenged | enemy->ranged) >> point & 1;
}

static inline int
describe_side(const State *state, const Material *material, const AttackMaps *maps, int side,
              Threats *threats, Row *rows)
{
  const AttackMaps *own = &maps[side], *enemy = &maps[!side];
  const Points *enemies = state_ranks(state, !side);
  Points empty = state_empty_points(state);
  Points attacking =
      enemy->ranged & state->points[!side] ? state_ranks(state, side)[CANNON_RANK] : 0;
  int count = 0;

  for (int rank = 0; rank < N_RANKS; rank++)
    attacking |= SPREAD(enemies[rank]) & enemy->captors[rank];

  foreach (point, state->points[side]) {
    int kind = state->kind_at[point], rank = kind - side * N_RANKS;
    guint who = (side != state->turn) * N_GRADES + material->grade[kind];
    Points around = SPREAD(POINT(point));
    guint distance = (own->distance[0][rank] >> point & 1) |
                     (own->distance[1][rank] >> point & 1) << 1 |
                     (own->distance[2][rank] >> point & 1) << 2;
    guint exits = count_few_bits(around & empty & ~own->attacked[rank] & ~own->ranged);
    guint danger = distance == 1 ? DANGER_APPROACH : DANGER_NONE;
    guint guarded = (around & state->points[side]) != 0;

    if ((own->attacked[rank] | own->ranged) >> point & 1) {
      danger = own->ranged >> point & 1                       ? DANGER_CANNON
               : around & own->captors[rank] & ~enemies[rank] ? DANGER_CAPTURE
                                                              : DANGER_EQUAL;
      guarded = is_guarded(state, own, enemy, (int)point);
      /* Even when guarded, a great piece is a loss to a cannon or, for the king, to a pawn. */
      if (!guarded || danger == DANGER_CANNON || (rank == KING_RANK && danger == DANGER_CAPTURE))
        threats_add(threats, MAX(material->worth[kind] - 2 * (int)guarded, 0));
    }
    rows[count++] = ROWS_PLACE + who * N_POINTS + point;
    rows[count++] = ROWS_TACTICS + (((who * N_DANGERS + danger) * 3 + exits) * 2 + guarded) * 2 +
                    (attacking >> point & 1);
    rows[count++] = ROWS_PURSUIT + (who * N_DISTANCES + distance) * 3 +
                    count_few_bits(around & state->face_down);
  }
  return count;
}

/* A chase turns on the exact offset: its parity, and whether the hunter has the diagonal. */
static inline int
describe_chases(const State *state, const Material *material, const AttackMaps *maps, int side,
                Row *rows)
{
  int count = 0;

  foreach (prey, state->points[side]) {
    int rank = state_rank_at(state, prey);
    int edges = (int)((EDGE_ROWS >> prey & 1) + ((FIRST_COLUMN | LAST_COLUMN) >> prey & 1));

    foreach (point, maps->captors[rank]) {
      int hunter = state_rank_at(state, point) == rank
                       ? 0
                       : 1 + (material->grade[state->kind_at[point]] <= GRADE_MATCHED);
      int columns = ABS((int)(prey % N_COLUMNS) - (int)(point % N_COLUMNS));
      int lines = ABS((int)(prey / N_COLUMNS) - (int)(point / N_COLUMNS));

      rows[count++] = ROWS_CHASE +
                      (((side != state->turn) * N_HUNTERS + hunter) * 3 + edges) * N_POINTS +
                      lines * N_COLUMNS + columns;
    }
  }
  return count;
}

FOR_EACH_PROCESSOR int
inputs_of_pieces(const State *state, const Material *material, Row *rows)
{
  AttackMaps maps[2];
  Threats threats[2] = { 0 };
  int count = 0;

  for (int side = 0; side < 2; side++)
    find_attack_maps(state, side, &maps[side]);
  for (int side = 0; side < 2; side++) {
    count += describe_side(state, material, maps, side, &threats[side], rows + count);
    if (material->head == HEAD_CHASE)
      count += describe_chases(state, material, &maps[side], side, rows + count);
  }
  rows[count++] = describe_threats(threats[state->turn], threats[!state->turn]);
  if (rules_have(state->rules, ATTACK_OPTIONS))
    count += inputs_of_chains(state, material, rows + count);
  return count;
}

int
inputs_of_quiet_count(const State *state, Row *rows)
{
  rows[0] = ROWS_QUIET + (state->pool != 0) * N_QUIETS + state_scaled_quiet(state) / QUIET_STEP;
  return 1;
}

FOR_EACH_PROCESSOR int
inputs_of_flip(const State *state, const Material *material, int point, Row *rows)
{
  Points face_up = state->points[0] | state->points[1], empty = state_empty_points(state);
  Points around = SPREAD(POINT(point));
  /* The pieces that each side could take there, and those that could take one of its own. */
  guint32 victims[2] = { 0, 0 }, captors[2] = { 0, 0 };
  int pool_size = count_bits(state->pool);
  int count = 0;

  rows[count++] = ROWS_FLIP_POINT + point * 3 + count_few_bits(around & empty);

  foreach (near, around & face_up) {
    int kind = state->kind_at[near], side = kind >= N_RANKS, rank = rank_of(kind);
    int who = (side != state->turn) * N_GRADES + material->grade[kind];
    int boxed_in = (SPREAD(POINT(near)) & empty) == 0;
    /* In eighths, rounded up. */
    int risk = (count_bits(army_of(state->pool, !side) & captors_of[rank]) * 8 + pool_size - 1) /
               pool_size;

    rows[count++] = ROWS_FLIP_NEIGHBOR + (who * 2 + boxed_in) * 4 + MIN(risk, 3);
    victims[side] |= prey_of[rank];
    captors[side] |= captors_of[rank];
  }
  foreach (far, cannon_reach(point, ~empty) & face_up) {
    int kind = state->kind_at[far], side = kind >= N_RANKS;
    int who = (side != state->turn) * N_GRADES + material->grade[kind];

    rows[count++] = ROWS_FLIP_JUMP + who * 3 +
                    count_few_bits(army_of(state->pool, !side) & rank_masks[CANNON_RANK]);
    victims[side] |= rank_of(kind) == CANNON_RANK ? WHOLE_ARMY : 0;
    captors[side] |= rank_masks[CANNON_RANK];
  }
  if (rules_have(state->rules, FANQI_OPTION_CHARGE | FANQI_OPTION_DIAGONAL))
    count += inputs_of_ranged_flip(state, material, point, rows + count);
  return count + describe_flip_shares(state, victims, captors, 12, ROWS_FLIP_SHARES, rows + count);
}
