/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-sound.h"

#include "fanqi-module.h"
#include "fanqi-playback.h"

#define PLAYBACK(function) FANQI_MODULE_FUNC("sound/playback", function)

/* Starting GStreamer sooner would compete with the window's first frame. */
#define START_DELAY_MS 600

struct _FanqiSound {
  GObject parent_instance;

  gboolean muted;
  gboolean paused;
  double music_volume;
  double effects_volume;

  guint start_source;
  /* NULL until there is something to hear. */
  FanqiPlayback *playback;
};

enum {
  PROP_MUTED = 1,
  PROP_PAUSED,
  PROP_MUSIC_VOLUME,
  PROP_EFFECTS_VOLUME,
  N_PROPS,
};

G_DEFINE_FINAL_TYPE(FanqiSound, fanqi_sound, G_TYPE_OBJECT)

/* Loudness grows roughly as the square root of the amplitude. */
static float
gain_of(FanqiSound *self, double volume)
{
  return self->muted || self->paused ? 0 : (float)(volume * volume);
}

static void
update_playback(FanqiSound *self, gboolean has_effect)
{
  FanqiGains gains = { gain_of(self, self->music_volume), gain_of(self, self->effects_volume) };

  if (!self->playback && (has_effect || (gains.music > 0 && !self->start_source)))
    self->playback = PLAYBACK(fanqi_playback_new)();
  if (!self->playback)
    return;

  if (self->muted || self->effects_volume == 0)
    PLAYBACK(fanqi_playback_stop_effects)(self->playback);
  PLAYBACK(fanqi_playback_set_gains)(self->playback, gains);
}

static gboolean
on_start(gpointer user_data)
{
  FanqiSound *self = user_data;

  self->start_source = 0;
  update_playback(self, FALSE);
  return G_SOURCE_REMOVE;
}

static void
fanqi_sound_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FanqiSound *self = FANQI_SOUND(object);

  switch (id) {
  case PROP_MUTED:
    g_value_set_boolean(value, self->muted);
    break;
  case PROP_PAUSED:
    g_value_set_boolean(value, self->paused);
    break;
  case PROP_MUSIC_VOLUME:
    g_value_set_double(value, self->music_volume);
    break;
  case PROP_EFFECTS_VOLUME:
    g_value_set_double(value, self->effects_volume);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
fanqi_sound_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiSound *self = FANQI_SOUND(object);
  g_auto(GValue) old = G_VALUE_INIT;

  g_value_init(&old, pspec->value_type);
  fanqi_sound_get_property(object, id, &old, pspec);
  if (g_param_values_cmp(pspec, &old, value) == 0)
    return;

  switch (id) {
  case PROP_MUTED:
    self->muted = g_value_get_boolean(value);
    break;
  case PROP_PAUSED:
    self->paused = g_value_get_boolean(value);
    break;
  case PROP_MUSIC_VOLUME:
    self->music_volume = g_value_get_double(value);
    break;
  case PROP_EFFECTS_VOLUME:
    self->effects_volume = g_value_get_double(value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
  update_playback(self, FALSE);
  g_object_notify_by_pspec(object, pspec);
}

static void
fanqi_sound_finalize(GObject *object)
{
  FanqiSound *self = FANQI_SOUND(object);

  g_clear_handle_id(&self->start_source, g_source_remove);
  if (self->playback)
    PLAYBACK(fanqi_playback_free)(self->playback);
  G_OBJECT_CLASS(fanqi_sound_parent_class)->finalize(object);
}

static void
fanqi_sound_class_init(FanqiSoundClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  static GParamSpec *properties[N_PROPS];

  object_class->get_property = fanqi_sound_get_property;
  object_class->set_property = fanqi_sound_set_property;
  object_class->finalize = fanqi_sound_finalize;

  properties[PROP_MUTED] = g_param_spec_boolean("muted", NULL, NULL, FALSE, flags);
  properties[PROP_PAUSED] = g_param_spec_boolean("paused", NULL, NULL, FALSE, flags);
  properties[PROP_MUSIC_VOLUME] = g_param_spec_double("music-volume", NULL, NULL, 0, 1, 1, flags);
  properties[PROP_EFFECTS_VOLUME] =
      g_param_spec_double("effects-volume", NULL, NULL, 0, 1, 1, flags);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
fanqi_sound_init(FanqiSound *self)
{
  self->music_volume = 1;
  self->effects_volume = 1;
  self->start_source = g_timeout_add_full(G_PRIORITY_LOW, START_DELAY_MS, on_start, self, NULL);
}

FanqiSound *
fanqi_sound_new(void)
{
  return g_object_new(FANQI_TYPE_SOUND, NULL);
}

void
fanqi_sound_play(FanqiSound *self, FanqiEffect effect)
{
  g_return_if_fail(FANQI_IS_SOUND(self));
  g_return_if_fail(effect < FANQI_N_EFFECTS);

  if (gain_of(self, self->effects_volume) == 0)
    return;
  update_playback(self, TRUE);
  PLAYBACK(fanqi_playback_start_effect)(self->playback, effect);
}
