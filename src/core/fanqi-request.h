/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-state.h"

G_BEGIN_DECLS

#define FANQI_TYPE_REQUEST (fanqi_request_get_type())

FANQI_API
G_DECLARE_FINAL_TYPE(FanqiRequest, fanqi_request, FANQI, REQUEST, GObject)

FANQI_API FanqiRequest *fanqi_request_new_for_state(FanqiState *state, int milliseconds,
                                                    guint32 seed, GCancellable *stop);
FANQI_API FanqiState *fanqi_request_get_state(FanqiRequest *self);
FANQI_API int fanqi_request_get_rating(FanqiRequest *self);
FANQI_API void fanqi_request_set_rating(FanqiRequest *self, int rating);
FANQI_API gint64 fanqi_request_get_work(FanqiRequest *self);
FANQI_API void fanqi_request_set_work(FanqiRequest *self, gint64 nodes);
FANQI_API gint64 fanqi_request_get_deadline(FanqiRequest *self);
FANQI_API gboolean fanqi_request_should_stop(FanqiRequest *self);
FANQI_API int fanqi_request_random(FanqiRequest *self, int bound);
FANQI_API void fanqi_request_report_info(FanqiRequest *self, const char *text);
FANQI_API void fanqi_request_report_value(FanqiRequest *self, const FanqiAction *action,
                                          double score, gboolean proved);
FANQI_API void fanqi_request_report_line(FanqiRequest *self, const FanqiAction *actions,
                                         int n_actions);

G_END_DECLS
