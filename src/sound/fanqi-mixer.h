/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sums the looping music and the effects, a block at a time. Whatever has a gain of zero stands
 * still, and every change of gain is a ramp, so that nothing clicks. */

#pragma once

#include "fanqi-samples.h"
#include "fanqi-sound.h"

typedef struct {
  float music;
  float effects;
} FanqiGains;

typedef struct _FanqiMixer FanqiMixer;

FanqiMixer *fanqi_mixer_new(void);
void fanqi_mixer_free(FanqiMixer *self);

void fanqi_mixer_start_effect(FanqiMixer *self, FanqiEffect effect);
/* They fade out within the next block. */
void fanqi_mixer_stop_effects(FanqiMixer *self);

/* Whether the next block at @gains would hold any sound. */
gboolean fanqi_mixer_is_audible(const FanqiMixer *self, FanqiGains gains);
void fanqi_mixer_render(FanqiMixer *self, FanqiGains gains, FanqiBlock *block);
