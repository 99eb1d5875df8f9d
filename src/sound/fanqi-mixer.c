/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-mixer.h"

#include "fanqi-decoder.h"

#include <math.h>

#define MAX_VOICES 8

/* While a tune plays, the music sinks to this share of its gain, by these steps a block. */
#define DUCK_LEVEL 0.2F
#define DUCK_FALL 0.1F
#define DUCK_RISE 0.015F

/* Sums louder than this are bent smoothly towards full scale. */
#define KNEE 0.8F

static const struct {
  const char *name;
  gboolean is_tune;
} effects[FANQI_N_EFFECTS] = {
  [FANQI_EFFECT_SELECT] = { "select" },
  [FANQI_EFFECT_FLIP] = { "flip" },
  [FANQI_EFFECT_HOP] = { "hop" },
  [FANQI_EFFECT_SLIDE] = { "slide" },
  [FANQI_EFFECT_CAPTURE] = { "capture" },
  [FANQI_EFFECT_TRADE] = { "trade" },
  [FANQI_EFFECT_BOMB] = { "bomb" },
  [FANQI_EFFECT_REFUSAL] = { "refusal" },
  [FANQI_EFFECT_CLOCK] = { "clock" },
  [FANQI_EFFECT_WIN] = { "win", TRUE },
  [FANQI_EFFECT_LOSS] = { "loss", TRUE },
  [FANQI_EFFECT_DRAW] = { "draw", TRUE },
  [FANQI_EFFECT_COLORS] = { "colors", TRUE },
  [FANQI_EFFECT_LINK] = { "link1" },
  { "link2" },
  { "link3" },
  { "link4" },
  { "link5" },
  { "link6" },
  { "link7" },
  { "link8" },
};

typedef struct {
  FanqiEffect effect;
  guint position;
  gboolean stopping;
} Voice;

struct _FanqiMixer {
  FanqiDecoder *music;
  gboolean music_failed;
  /* Mono gint16 samples, decoded on first use and padded to whole blocks. */
  GArray *clips[FANQI_N_EFFECTS];
  GArray *voices;
  /* Where the last block's ramps ended. */
  FanqiGains gains;
  float duck;
};

FanqiMixer *
fanqi_mixer_new(void)
{
  FanqiMixer *self = g_new0(FanqiMixer, 1);

  self->voices = g_array_new(FALSE, FALSE, sizeof(Voice));
  self->duck = 1;
  return self;
}

void
fanqi_mixer_free(FanqiMixer *self)
{
  g_clear_pointer(&self->music, fanqi_decoder_free);
  for (int effect = 0; effect < FANQI_N_EFFECTS; effect++)
    g_clear_pointer(&self->clips[effect], g_array_unref);
  g_array_unref(self->voices);
  g_free(self);
}

static GArray *
decode_clip(const char *name)
{
  g_autoptr(FanqiDecoder) decoder = fanqi_decoder_new(name, 1);
  GArray *clip = g_array_new(FALSE, FALSE, sizeof(gint16));
  gsize n_read = FANQI_BLOCK_FRAMES;

  while (decoder && n_read == FANQI_BLOCK_FRAMES) {
    float samples[FANQI_BLOCK_FRAMES] = { 0 };
    gint16 packed[FANQI_BLOCK_FRAMES];

    n_read = fanqi_decoder_read(decoder, samples, FANQI_BLOCK_FRAMES);
    for (int i = 0; i < FANQI_BLOCK_FRAMES; i++)
      packed[i] = (gint16)lrintf(CLAMP(samples[i], -1, 1) * G_MAXINT16);
    g_array_append_vals(clip, packed, FANQI_BLOCK_FRAMES);
  }
  return clip;
}

void
fanqi_mixer_start_effect(FanqiMixer *self, FanqiEffect effect)
{
  Voice voice = { .effect = effect };

  if (!self->clips[effect])
    self->clips[effect] = decode_clip(effects[effect].name);
  if (self->clips[effect]->len == 0)
    return;

  g_array_append_val(self->voices, voice);
  if (self->voices->len > MAX_VOICES)
    g_array_index(self->voices, Voice, self->voices->len - MAX_VOICES - 1).stopping = TRUE;
}

void
fanqi_mixer_stop_effects(FanqiMixer *self)
{
  if (self->gains.effects == 0)
    g_array_set_size(self->voices, 0);
  for (guint i = 0; i < self->voices->len; i++)
    g_array_index(self->voices, Voice, i).stopping = TRUE;
}

static gboolean
has_music(const FanqiMixer *self, FanqiGains gains)
{
  return !self->music_failed && gains.music + self->gains.music > 0;
}

static gboolean
has_effects(const FanqiMixer *self, FanqiGains gains)
{
  return self->voices->len > 0 && gains.effects + self->gains.effects > 0;
}

gboolean
fanqi_mixer_is_audible(const FanqiMixer *self, FanqiGains gains)
{
  return has_music(self, gains) || has_effects(self, gains);
}

/* Counted from the end, so that rounding cannot keep a fade from reaching silence. */
static float
ramp(float from, float to, int frame)
{
  return to + (from - to) * (float)(FANQI_BLOCK_FRAMES - 1 - frame) / (float)FANQI_BLOCK_FRAMES;
}

/* The file's first sample follows its last within one block, so the loop has no gap. */
static void
read_music(FanqiMixer *self, FanqiBlock *block)
{
  const gsize n_samples = sizeof *block / sizeof(float);
  float *samples = (float *)block;
  gsize n_read = self->music ? fanqi_decoder_read(self->music, samples, n_samples) : 0;

  if (n_read == n_samples)
    return;
  g_clear_pointer(&self->music, fanqi_decoder_free);
  self->music = fanqi_decoder_new("music", FANQI_CHANNELS);
  self->music_failed =
      !self->music || fanqi_decoder_read(self->music, samples + n_read, n_samples - n_read) == 0;
}

static float
next_duck(const FanqiMixer *self)
{
  for (guint i = 0; i < self->voices->len; i++) {
    if (effects[g_array_index(self->voices, Voice, i).effect].is_tune)
      return fmaxf(self->duck - DUCK_FALL, DUCK_LEVEL);
  }
  return fminf(self->duck + DUCK_RISE, 1);
}

static void
render_music(FanqiMixer *self, float gain, FanqiBlock *block)
{
  float from = self->gains.music * self->duck;

  self->duck = next_duck(self);
  read_music(self, block);
  for (int frame = 0; frame < FANQI_BLOCK_FRAMES; frame++) {
    for (int channel = 0; channel < FANQI_CHANNELS; channel++)
      block->frames[frame][channel] *= ramp(from, gain * self->duck, frame);
  }
}

/* Returns whether the voice has more to play. */
static gboolean
add_voice(FanqiMixer *self, Voice *voice, float gain, FanqiBlock *block)
{
  const GArray *clip = self->clips[voice->effect];
  const gint16 *samples = &g_array_index(clip, gint16, voice->position);
  /* A fresh effect keeps its attack. */
  float from = voice->position == 0 ? gain : self->gains.effects;
  float to = voice->stopping ? 0 : gain;

  for (int frame = 0; frame < FANQI_BLOCK_FRAMES; frame++) {
    float sample = (float)samples[frame] / G_MAXINT16 * ramp(from, to, frame);

    for (int channel = 0; channel < FANQI_CHANNELS; channel++)
      block->frames[frame][channel] += sample;
  }
  voice->position += FANQI_BLOCK_FRAMES;
  return !voice->stopping && voice->position < clip->len;
}

static void
add_effects(FanqiMixer *self, float gain, FanqiBlock *block)
{
  for (guint i = self->voices->len; i-- > 0;) {
    if (!add_voice(self, &g_array_index(self->voices, Voice, i), gain, block))
      g_array_remove_index(self->voices, i);
  }
}

static float
limit(float sample)
{
  float excess = fabsf(sample) - KNEE;

  return excess <= 0 ? sample : copysignf(KNEE + (1 - KNEE) * tanhf(excess / (1 - KNEE)), sample);
}

void
fanqi_mixer_render(FanqiMixer *self, FanqiGains gains, FanqiBlock *block)
{
  *block = (FanqiBlock){ 0 };
  if (has_music(self, gains))
    render_music(self, gains.music, block);
  if (has_effects(self, gains))
    add_effects(self, gains.effects, block);
  self->gains = gains;

  for (int frame = 0; frame < FANQI_BLOCK_FRAMES; frame++) {
    for (int channel = 0; channel < FANQI_CHANNELS; channel++)
      block->frames[frame][channel] = limit(block->frames[frame][channel]);
  }
}
