/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi.h"

typedef struct {
  char letter;
  int copies;
  FanqiRole role;
  FanqiOption option; /* The one that changes how it moves, if any. */
} Kind;

struct _FanqiVariant {
  const char *id;
  FanqiGameKind game;
  FanqiOption options;
  FanqiOption allowed_options;
  int n_columns;
  int n_rows;
  guint rules; /* A bit for each FanqiRule. */
  int quiet_limit;

  /* Red's kinds are the pieces from first_piece on, strongest first, and Black's follow. */
  FanqiPiece first_piece;
  int n_kinds;
  Kind kinds[FANQI_MAX_KINDS];

  guint64 camps;
  guint64 headquarters;
  guint64 neighbors[FANQI_MAX_POINTS];
  guint64 diagonals[FANQI_MAX_POINTS];
  guint64 rails[FANQI_MAX_POINTS];
  char point_names[FANQI_MAX_POINTS][4];
};

/* fanqi-games.c: each game with no option, by FanqiGameKind. */
extern FanqiVariant standard_variants[FANQI_N_GAMES];

typedef struct {
  FanqiGameKind game;
  Kind kind;
  FanqiColor color;
  int number;
} PieceInfo;

/* By FanqiPiece, and all zeros for a value that is no piece. It is filled in with the boards, when
 * the library is loaded. */
extern PieceInfo piece_infos[G_MAXUINT8 + 1];

/* What the notation holds. It has no padding, so memcmp() compares it. */
typedef struct {
  FanqiPiece pieces[FANQI_MAX_POINTS];
  guint8 pool[FANQI_N_PIECE_VALUES];
  guint8 turn;
  guint8 last_flips[2]; /* Of the player to act, then of the other. */
  guint8 quiet;
  guint8 chain; /* The point of the piece that may attack again, plus 1; otherwise 0. */
} Position;

struct _FanqiState {
  const FanqiVariant *variant;
  Position position;
  FanqiState *parent;
  FanqiState *previous; /* The parent, with no reference of its own, if a step led here. */
  FanqiReport report;
  gboolean has_report;

  /* Worked out from the above by state_new(). */
  guint64 occupied;
  guint64 face_up[3]; /* By FanqiColor. */
  guint8 living[FANQI_N_PIECE_VALUES];
  int pool_size;
  int occurrences;
  FanqiResult result;
  FanqiCause cause;
};

static inline guint64
point_bit(int point)
{
  return G_GUINT64_CONSTANT(1) << point;
}

static inline int
first_point(guint64 points)
{
  return __builtin_ctzll(points);
}

static inline gboolean
point_is_valid(const FanqiVariant *variant, int point)
{
  return point >= 0 && point < variant->n_columns * variant->n_rows;
}

static inline gboolean
piece_is_immobile(FanqiPiece piece)
{
  FanqiRole role = piece_infos[piece].kind.role;

  return role == FANQI_ROLE_MINE || role == FANQI_ROLE_FLAG;
}

static inline gboolean
pieces_are_enemies(FanqiPiece one, FanqiPiece other)
{
  return piece_infos[one].color + piece_infos[other].color == FANQI_COLOR_RED + FANQI_COLOR_BLACK &&
         piece_infos[one].game == piece_infos[other].game;
}

static inline gboolean
has_option(const FanqiState *state, FanqiOption option)
{
  return (state->variant->options & option) != 0;
}

/* The option in force that changes how @piece moves, or 0. */
static inline FanqiOption
get_piece_option(const FanqiState *state, FanqiPiece piece)
{
  return piece_infos[piece].kind.option & state->variant->options;
}

static inline guint64
get_face_down(const FanqiState *state)
{
  return state->occupied & ~state->face_up[FANQI_COLOR_RED] & ~state->face_up[FANQI_COLOR_BLACK];
}

/* One past the variant's last piece. */
static inline int
end_of_pieces(const FanqiVariant *variant)
{
  return variant->first_piece + 2 * variant->n_kinds;
}

/* fanqi-routes.c: the points, empty or not, that the piece on @origin can get to. */
guint64 routes_find(FanqiState *state, int origin, FanqiActionKind kind);
FanqiRefusal routes_explain(FanqiState *state, const FanqiAction *action);

/* The point that an attack jumps, or -1. */
int routes_find_screen(FanqiState *state, const FanqiAction *action);

/* fanqi-attacks.c: the pieces on @routes, face up or down, that the piece on @origin may attack. */
guint64 attacks_select(FanqiState *state, int origin, guint64 routes);
FanqiRefusal attacks_explain(FanqiState *state, const FanqiAction *action);

static inline guint64
attacks_find(FanqiState *state, int origin)
{
  return attacks_select(state, origin, routes_find(state, origin, FANQI_ACTION_ATTACK));
}

/* fanqi-legality.c: whether the player to act has anything but a pass. */
gboolean state_can_act(FanqiState *state);

/* fanqi-rules.c: a state with no history. */
FanqiState *state_new(const FanqiVariant *variant, const Position *position);
