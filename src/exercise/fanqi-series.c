/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-series.h"

static void
unload(FanqiSeries *self)
{
  g_clear_pointer(&self->exercise, fanqi_exercise_unref);
  g_clear_pointer(&self->title, g_free);
  g_clear_pointer(&self->subtitle, g_free);
}

void
fanqi_series_advance(FanqiSeries *self, FanqiState *reached)
{
  self->index += reached != NULL;
  unload(self);
  self->load(self, reached);
}

gboolean
fanqi_series_is_at_last(FanqiSeries *self)
{
  return self->index + 1 == self->length;
}

void
fanqi_series_free(FanqiSeries *self)
{
  unload(self);
  if (self->clear)
    self->clear(self);
  g_free(self);
}
