/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-action.h"

G_BEGIN_DECLS

#define FANQI_TYPE_VARIANT (fanqi_variant_get_type())

typedef struct _FanqiVariant FanqiVariant;

FANQI_API GType fanqi_variant_get_type(void);
FANQI_API const FanqiVariant *fanqi_variant_get_default(void);
FANQI_API const FanqiVariant *fanqi_variant_get_nth(int index);
FANQI_API const FanqiVariant *fanqi_variant_get_preset(int index);
FANQI_API const FanqiVariant *fanqi_variant_parse(const char *text, GError **error);
FANQI_API const FanqiVariant *fanqi_variant_find(const char *text);
FANQI_API const FanqiVariant *fanqi_variant_with_option(const FanqiVariant *self,
                                                        FanqiOption option, gboolean on);
FANQI_API const FanqiVariant *fanqi_variant_with_quiet_limit(const FanqiVariant *self, int limit);

FANQI_API const char *fanqi_variant_get_id(const FanqiVariant *self);
FANQI_API FanqiGameKind fanqi_variant_get_game(const FanqiVariant *self);
FANQI_API const FanqiVariant *fanqi_variant_get_standard(const FanqiVariant *self);
FANQI_API gboolean fanqi_variant_is_preset(const FanqiVariant *self);
FANQI_API FanqiOption fanqi_variant_get_options(const FanqiVariant *self);
FANQI_API FanqiOption fanqi_variant_get_allowed_options(const FanqiVariant *self);
FANQI_API gboolean fanqi_variant_has_option(const FanqiVariant *self, FanqiOption option);
FANQI_API gboolean fanqi_variant_has_rule(const FanqiVariant *self, FanqiRule rule);
FANQI_API int fanqi_variant_get_quiet_limit(const FanqiVariant *self);

FANQI_API int fanqi_variant_get_n_columns(const FanqiVariant *self);
FANQI_API int fanqi_variant_get_n_rows(const FanqiVariant *self);
FANQI_API int fanqi_variant_get_n_points(const FanqiVariant *self);
FANQI_API const char *fanqi_variant_get_point_name(const FanqiVariant *self, int point);
FANQI_API guint64 fanqi_variant_get_neighbors(const FanqiVariant *self, int point);
FANQI_API guint64 fanqi_variant_get_rail_neighbors(const FanqiVariant *self, int point);
FANQI_API guint64 fanqi_variant_get_camps(const FanqiVariant *self);
FANQI_API guint64 fanqi_variant_get_headquarters(const FanqiVariant *self);

FANQI_API int fanqi_variant_get_n_kinds(const FanqiVariant *self);
FANQI_API FanqiPiece fanqi_variant_get_piece(const FanqiVariant *self, FanqiColor color,
                                             int number);
FANQI_API int fanqi_variant_piece_from_char(const FanqiVariant *self, char letter);

FANQI_API gboolean fanqi_variant_parse_action(const FanqiVariant *self, const char *text,
                                              FanqiAction *action, GError **error);
FANQI_API char *fanqi_variant_write_action(const FanqiVariant *self, const FanqiAction *action);

G_END_DECLS
