/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-variant.h"

G_BEGIN_DECLS

#define FANQI_TYPE_STATE (fanqi_state_get_type())

typedef struct _FanqiState FanqiState;
typedef struct _FanqiReport FanqiReport;

/**
 * FanqiReport:
 * @action: what was done
 * @piece: the piece that was flipped, moved, attacked or ended its chain; [const@EMPTY] for a pass
 * @victim: the piece that an attack removed; otherwise [const@EMPTY]
 * @clash: how an attack went; after a trade or a bomb, @piece is removed too
 * @screen: the point that a cannon jumped; otherwise -1
 * @decided_colors: whether this flip gave the flipper the colour of @piece
 * @revealed: the piece that a flip or a blind attack turned up; otherwise [const@EMPTY]
 * @miss: why a blind attack failed. It then has no @victim and no @clash.
 * @link: how many captures came before this action in the same turn
 *
 * What one action did. Only libfanqi makes these, so fields may be added at the end.
 */
struct _FanqiReport {
  FanqiAction action;
  FanqiPiece piece;
  FanqiPiece victim;
  FanqiClash clash;
  int screen;
  gboolean decided_colors;
  FanqiPiece revealed;
  FanqiMiss miss;
  int link;
};

FANQI_API GType fanqi_state_get_type(void);
FANQI_API FanqiState *fanqi_state_new(const FanqiVariant *variant);
FANQI_API FanqiState *fanqi_state_ref(FanqiState *self);
FANQI_API void fanqi_state_unref(FanqiState *self);
FANQI_API gboolean fanqi_state_equal(FanqiState *self, FanqiState *other);

FANQI_API FanqiState *fanqi_state_parse(const char *text, GError **error);
FANQI_API char *fanqi_state_to_string(FanqiState *self);
FANQI_API char *fanqi_state_to_string_with_steps(FanqiState *self);

FANQI_API const FanqiVariant *fanqi_state_get_variant(FanqiState *self);
FANQI_API FanqiPiece fanqi_state_get_piece(FanqiState *self, int point);
FANQI_API guint64 fanqi_state_find_piece(FanqiState *self, FanqiPiece piece);
FANQI_API int fanqi_state_count_in_pool(FanqiState *self, FanqiPiece piece);
FANQI_API int fanqi_state_count_living(FanqiState *self, FanqiPiece piece);
FANQI_API int fanqi_state_count_pieces(FanqiState *self, FanqiColor color);
FANQI_API int fanqi_state_get_pool_size(FanqiState *self);
FANQI_API FanqiPiece fanqi_state_get_pool_piece(FanqiState *self, int index);
FANQI_API FanqiColor fanqi_state_get_turn(FanqiState *self);
FANQI_API gboolean fanqi_state_is_mid_turn(FanqiState *self);
FANQI_API int fanqi_state_get_chain(FanqiState *self);
FANQI_API FanqiColor fanqi_state_get_last_flip(FanqiState *self, gboolean of_actor);
FANQI_API int fanqi_state_get_quiet(FanqiState *self);
FANQI_API int fanqi_state_count_occurrences(FanqiState *self);
FANQI_API FanqiState *fanqi_state_get_parent(FanqiState *self);
FANQI_API FanqiState *fanqi_state_get_previous(FanqiState *self);
FANQI_API const FanqiReport *fanqi_state_get_report(FanqiState *self);

FANQI_API FanqiResult fanqi_state_get_result(FanqiState *self);
FANQI_API FanqiCause fanqi_state_get_cause(FanqiState *self);
FANQI_API FanqiRefusal fanqi_state_check(FanqiState *self, const FanqiAction *action);
FANQI_API FanqiRefusal fanqi_state_check_mover(FanqiState *self, int origin);
FANQI_API int fanqi_state_fill_actions(FanqiState *self, FanqiAction *actions);
FANQI_API GPtrArray *fanqi_state_get_actions(FanqiState *self);
FANQI_API guint64 fanqi_state_get_targets(FanqiState *self, int origin);
FANQI_API gboolean fanqi_state_reveals(FanqiState *self, const FanqiAction *action);
FANQI_API FanqiState *fanqi_state_play(FanqiState *self, const FanqiAction *action,
                                       FanqiPiece revealed);

FANQI_API guint64 fanqi_state_get_reach(FanqiState *self, int origin);
FANQI_API guint64 fanqi_state_get_blind_reach(FanqiState *self, int origin);
FANQI_API guint64 fanqi_state_get_attackers(FanqiState *self, int target);
FANQI_API FanqiClash fanqi_state_get_clash(FanqiState *self, FanqiPiece attacker,
                                           FanqiPiece defender);
FANQI_API FanqiClash fanqi_state_get_attack_clash(FanqiState *self, const FanqiAction *action,
                                                  FanqiPiece revealed);
FANQI_API FanqiPiece fanqi_state_get_mine_taker(FanqiState *self, FanqiColor color);
FANQI_API gboolean fanqi_state_may_take_flag(FanqiState *self, FanqiPiece piece);
FANQI_API int fanqi_state_fill_path(FanqiState *self, const FanqiAction *action, int *points);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiState, fanqi_state_unref)

G_END_DECLS
