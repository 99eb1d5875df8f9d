/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The thread that feeds the mixer's blocks to the speaker. All of GStreamer, its start included,
 * runs there. While there is nothing to hear, the device is closed and the thread sleeps. */

#pragma once

#include "fanqi-mixer.h"

typedef struct _FanqiPlayback FanqiPlayback;

FanqiPlayback *fanqi_playback_new(void);

/* Waits half a second at most. A thread that the device holds is left to end when it can. */
void fanqi_playback_free(FanqiPlayback *self);

void fanqi_playback_set_gains(FanqiPlayback *self, FanqiGains gains);
void fanqi_playback_start_effect(FanqiPlayback *self, FanqiEffect effect);
void fanqi_playback_stop_effects(FanqiPlayback *self);
