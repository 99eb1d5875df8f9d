/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi.h"

/* Every FanqiPiece is below this, so it can index an array. */
#define N_PIECE_VALUES 60

#define MAX_KINDS 12

typedef struct {
  char letter;
  int copies;
  FanqiRole role;
} Kind;

struct _FanqiVariant {
  const char *id;
  int n_columns;
  int n_rows;
  guint rules; /* A bit for each FanqiRule. */
  int quiet_limit;

  /* Red's kinds are the pieces from first_piece on, strongest first, and Black's follow. */
  FanqiPiece first_piece;
  int n_kinds;
  Kind kinds[MAX_KINDS];

  guint64 camps;
  guint64 headquarters;
  guint64 neighbors[FANQI_MAX_POINTS];
  guint64 rails[FANQI_MAX_POINTS];
  char point_names[FANQI_MAX_POINTS][4];
};

typedef struct {
  const FanqiVariant *variant;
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
  guint8 pool[N_PIECE_VALUES];
  guint8 turn;
  guint8 last_flips[2]; /* Of the player to act, then of the other. */
  guint8 quiet;
} Facts;

struct _FanqiState {
  const FanqiVariant *variant;
  Facts facts;
  FanqiState *previous;
  FanqiReport report;
  gboolean has_report;

  /* Worked out from the above by state_new(). */
  guint64 occupied;
  guint64 face_up[3]; /* By FanqiColor. */
  guint8 living[N_PIECE_VALUES];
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

/* fanqi-legality.c: whether the player to act has anything but a pass. */
gboolean state_can_act(FanqiState *state);

/* fanqi-rules.c: @previous may be NULL. */
FanqiState *state_new(const FanqiVariant *variant, const Facts *facts, FanqiState *previous);

/* The same on the stack, with no reference taken. */
void state_init(FanqiState *self, const FanqiVariant *variant, const Facts *facts,
                FanqiState *previous);

/* Sets @facts and @report to what a turn leads to. Fails only for a turn that cannot be played. */
gboolean state_play(FanqiState *self, const FanqiAction *action, FanqiPiece revealed, Facts *facts,
                    FanqiReport *report);

/* fanqi-state-text.c: reads a position with no game before it and no steps after it. */
FanqiState *state_parse_bare(const FanqiVariant *variant, const char *text, GError **error);
