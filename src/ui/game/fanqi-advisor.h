/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The hint and the proved result for the session's present position. Both go when it changes, and
 * the clock waits from the asking for a hint until then.
 *
 * Signals: changed (), and failed (const char *cause) for a hint that could not be had. */

#pragma once

#include "fanqi-hint.h"
#include "fanqi-session.h"

#define FANQI_TYPE_ADVISOR (fanqi_advisor_get_type())

G_DECLARE_FINAL_TYPE(FanqiAdvisor, fanqi_advisor, FANQI, ADVISOR, GObject)

FanqiAdvisor *fanqi_advisor_new(FanqiSession *session);

void fanqi_advisor_ask_hint(FanqiAdvisor *self);
gboolean fanqi_advisor_is_seeking_hint(FanqiAdvisor *self);
const FanqiHint *fanqi_advisor_get_hint(FanqiAdvisor *self);

/* FANQI_RESULT_PLAYING unless the result is proved. */
FanqiResult fanqi_advisor_get_proved(FanqiAdvisor *self);
