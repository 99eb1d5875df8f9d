/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The music and the sound effects. No call waits for the audio device, and without a device or a
 * decoder the game is simply silent.
 *
 * Properties:
 *   muted           silences everything, and forgets the effects that were sounding
 *   paused          holds the music and the effects where they stand
 *   music-volume    0 to 1, as loud as it seems
 *   effects-volume  the same
 *
 * The music starts by itself shortly after the object is made, so set the properties before
 * returning to the main loop. */

#pragma once

#include <glib-object.h>

typedef enum {
  FANQI_EFFECT_SELECT,
  /* Played when the motion starts: each has its landing built in. */
  FANQI_EFFECT_FLIP,
  FANQI_EFFECT_HOP,
  FANQI_EFFECT_SLIDE,
  /* Played on impact. */
  FANQI_EFFECT_CAPTURE,
  FANQI_EFFECT_TRADE,
  FANQI_EFFECT_BOMB,
  FANQI_EFFECT_REFUSAL,
  /* One tick, for each of the last seconds. */
  FANQI_EFFECT_CLOCK,
  FANQI_EFFECT_WIN,
  FANQI_EFFECT_LOSS,
  FANQI_EFFECT_DRAW,
  /* The colours have just been decided. */
  FANQI_EFFECT_COLORS,
  /* The first of FANQI_N_LINK_EFFECTS rising notes, for the captures of a chain. */
  FANQI_EFFECT_LINK,
} FanqiEffect;

#define FANQI_N_LINK_EFFECTS 8
#define FANQI_N_EFFECTS (FANQI_EFFECT_LINK + FANQI_N_LINK_EFFECTS)

#define FANQI_TYPE_SOUND (fanqi_sound_get_type())

G_DECLARE_FINAL_TYPE(FanqiSound, fanqi_sound, FANQI, SOUND, GObject)

FanqiSound *fanqi_sound_new(void);

/* Effects overlap. One that is played while muted or paused is dropped. */
void fanqi_sound_play(FanqiSound *self, FanqiEffect effect);
