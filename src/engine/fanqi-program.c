/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-program.h"

FanqiProgram *
fanqi_program_new(const char *const *argv, const char *folder, FanqiProtocol protocol)
{
  FanqiProgram *self = g_new(FanqiProgram, 1);

  *self = (FanqiProgram){ g_strdupv((char **)argv), g_strdup(folder), protocol };
  return self;
}

FanqiProgram *
fanqi_program_copy(const FanqiProgram *self)
{
  return fanqi_program_new((const char *const *)self->argv, self->folder, self->protocol);
}

void
fanqi_program_free(FanqiProgram *self)
{
  g_strfreev(self->argv);
  g_free(self->folder);
  g_free(self);
}
