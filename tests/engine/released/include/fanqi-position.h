/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-action.h"

G_BEGIN_DECLS

#define FANQI_TYPE_POSITION (fanqi_position_get_type())

typedef struct _FanqiPosition FanqiPosition;

/**
 * FanqiPosition:
 *
 * Everything that both players can see. It never knows which face-down piece is which.
 *
 * It is a plain value: it can live on the stack and be copied by assignment.
 */
struct _FanqiPosition {
  /*< private >*/
  guint32 pool;
  guint8 pieces[FANQI_N_POINTS];
  guint8 turn;
  guint8 last_flips[2];
  guint8 quiet;
  guint8 reserved[3];
};

FANQI_API GType fanqi_position_get_type(void);
FANQI_API void fanqi_position_init(FanqiPosition *self);
FANQI_API FanqiPosition *fanqi_position_copy(const FanqiPosition *self);
FANQI_API void fanqi_position_free(FanqiPosition *self);
FANQI_API gboolean fanqi_position_equal(const FanqiPosition *self, const FanqiPosition *other);

FANQI_API gboolean fanqi_position_parse(const char *text, FanqiPosition *position, GError **error);
FANQI_API char *fanqi_position_to_string(const FanqiPosition *self);

FANQI_API FanqiPiece fanqi_position_get_piece(const FanqiPosition *self, int point);
FANQI_API int fanqi_position_find_piece(const FanqiPosition *self, FanqiPiece piece);
FANQI_API gboolean fanqi_position_is_in_pool(const FanqiPosition *self, FanqiPiece piece);
FANQI_API int fanqi_position_get_pool_size(const FanqiPosition *self);
FANQI_API int fanqi_position_count_pieces(const FanqiPosition *self, FanqiColor color);
FANQI_API FanqiColor fanqi_position_get_turn(const FanqiPosition *self);
FANQI_API FanqiColor fanqi_position_get_last_flip(const FanqiPosition *self, gboolean of_actor);
FANQI_API int fanqi_position_get_quiet(const FanqiPosition *self);

FANQI_API FanqiResult fanqi_position_get_result(const FanqiPosition *self);
FANQI_API FanqiRefusal fanqi_position_check(const FanqiPosition *self, const FanqiAction *action);
FANQI_API int fanqi_position_fill_actions(const FanqiPosition *self, FanqiAction *actions);
FANQI_API GPtrArray *fanqi_position_get_actions(const FanqiPosition *self);
FANQI_API void fanqi_position_play(FanqiPosition *self, const FanqiAction *action,
                                   FanqiPiece revealed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiPosition, fanqi_position_free)

G_END_DECLS
