/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-types.h"

G_BEGIN_DECLS

#define FANQI_TYPE_ACTION (fanqi_action_get_type())

typedef struct _FanqiAction FanqiAction;

/**
 * FanqiAction:
 * @kind: what is done
 * @origin: the point moved from, or flipped; 0 for a pass and for `done`
 * @target: the point moved to, or flipped; 0 for a pass and for `done`
 *
 * One thing that a player does. It is a plain value that can live on the stack.
 */
struct _FanqiAction {
  FanqiActionKind kind;
  int origin;
  int target;
};

FANQI_API GType fanqi_action_get_type(void);
FANQI_API FanqiAction *fanqi_action_copy(const FanqiAction *self);
FANQI_API void fanqi_action_free(FanqiAction *self);
FANQI_API gboolean fanqi_action_equal(const FanqiAction *self, const FanqiAction *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiAction, fanqi_action_free)

G_END_DECLS
