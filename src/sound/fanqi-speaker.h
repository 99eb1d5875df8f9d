/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The audio device, open for as long as the object lives. */

#pragma once

#include "fanqi-samples.h"

#include <glib.h>

/* How many blocks the device holds: more would delay the effects, fewer would stutter. */
#define FANQI_SPEAKER_BLOCKS 3

typedef struct _FanqiSpeaker FanqiSpeaker;

/* NULL when there is no device. */
FanqiSpeaker *fanqi_speaker_new(void);
void fanqi_speaker_free(FanqiSpeaker *self);

/* Waits until the device has room. FALSE when it has gone. */
gboolean fanqi_speaker_write(FanqiSpeaker *self, const FanqiBlock *block);
