/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-worth.h"

/* Where the count decides, every piece is worth much, and a little more for each of its prey. */
#define COUNTED_WORTH 100
#define WORTH_PER_PREY 25
#define BOMB_COUNTS_AS 4 /* It is well spent on a 3 or better. */

/* Elsewhere the top piece rules the board, and each enemy above a piece takes a quarter off. */
#define LEAST_WORTH 50
#define TOP_PREMIUM 600
#define KEPT_PERCENT 75

/* A piece that can remove any other, such as a cannon or a bomb, is worth about the third best. */
#define SPECIAL_SUPERIORS 2
/* Engineers and mines decide the race for the flag, whatever their rank. */
#define ENGINEER_PREMIUM 90
#define MINE_WORTH 130
#define FLAG_WORTH 3000

/* Their numbers in Banqi. */
#define ROOK 4
#define KNIGHT 5

static gboolean
is_diagonal_knight(const FanqiVariant *variant, FanqiPiece piece)
{
  return fanqi_variant_has_option(variant, FANQI_OPTION_DIAGONAL) &&
         fanqi_piece_get_number(piece) == KNIGHT;
}

static gboolean
is_charging_rook(const FanqiVariant *variant, FanqiPiece piece)
{
  return fanqi_variant_has_option(variant, FANQI_OPTION_CHARGE) &&
         fanqi_piece_get_number(piece) == ROOK;
}

gboolean
fanqi_takes_neighbors(const FanqiVariant *variant, FanqiPiece piece)
{
  return fanqi_piece_get_role(piece) != FANQI_ROLE_CANNON && !is_diagonal_knight(variant, piece);
}

static gboolean
has_rank(FanqiPiece piece)
{
  FanqiRole role = fanqi_piece_get_role(piece);

  return role != FANQI_ROLE_BOMB && role != FANQI_ROLE_CANNON && role != FANQI_ROLE_MINE &&
         role != FANQI_ROLE_FLAG;
}

/* The living enemies of @piece whose rank is numbered from @first to @last. */
static int
count_enemies(FanqiState *state, FanqiPiece piece, int first, int last)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  FanqiColor color = fanqi_color_get_other(fanqi_piece_get_color(piece));
  int count = 0;

  for (int number = first; number <= last; number++) {
    FanqiPiece enemy = fanqi_variant_get_piece(variant, color, number);

    if (has_rank(enemy))
      count += fanqi_state_count_living(state, enemy);
  }
  return count;
}

static int
get_worth_by_prey(FanqiState *state, FanqiPiece piece)
{
  int n_kinds = fanqi_variant_get_n_kinds(fanqi_state_get_variant(state));
  int number = has_rank(piece) ? fanqi_piece_get_number(piece) : BOMB_COUNTS_AS;

  return COUNTED_WORTH + WORTH_PER_PREY * count_enemies(state, piece, number + 1, n_kinds);
}

static int
get_worth_by_superiors(FanqiState *state, FanqiPiece piece)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  FanqiRole role = fanqi_piece_get_role(piece);
  int premium = TOP_PREMIUM;
  int superiors = SPECIAL_SUPERIORS;

  if (role == FANQI_ROLE_MINE)
    return MINE_WORTH;
  if (role == FANQI_ROLE_FLAG)
    return FLAG_WORTH;

  if (has_rank(piece))
    superiors = count_enemies(state, piece, 1, fanqi_piece_get_number(piece) - 1);
  if (is_diagonal_knight(variant, piece) || is_charging_rook(variant, piece))
    superiors = MIN(superiors, SPECIAL_SUPERIORS);
  for (int i = 0; i < superiors; i++)
    premium = premium * KEPT_PERCENT / 100;
  return LEAST_WORTH + premium + (role == FANQI_ROLE_ENGINEER ? ENGINEER_PREMIUM : 0);
}

void
fanqi_worth_fill(FanqiState *state, int *worth)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  gboolean counted = fanqi_variant_has_rule(variant, FANQI_RULE_COUNT_DECIDES);

  for (FanqiColor color = FANQI_COLOR_RED; color <= FANQI_COLOR_BLACK; color++) {
    for (int number = 1; number <= fanqi_variant_get_n_kinds(variant); number++) {
      FanqiPiece piece = fanqi_variant_get_piece(variant, color, number);

      worth[piece] =
          counted ? get_worth_by_prey(state, piece) : get_worth_by_superiors(state, piece);
    }
  }
}
