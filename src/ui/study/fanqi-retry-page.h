/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player's worst moments in a reviewed game, to play again one by one. */

#pragma once

#include "fanqi-page.h"
#include "fanqi-replay.h"
#include "fanqi-services.h"

#define FANQI_TYPE_RETRY_PAGE (fanqi_retry_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiRetryPage, fanqi_retry_page, FANQI, RETRY_PAGE, FanqiPage)

/* @seat must have at least one such moment. */
FanqiPage *fanqi_retry_page_new(const FanqiServices *services, FanqiReplay *replay, int seat);
