/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Making an engine, and what can be set on it or read from it. */

#include "fanqi-engine-private.h"

#include "fanqi-paths.h"
#include "fanqi-text.h"

FanqiEngine *
fanqi_engine_new_for_plugin(const char *id)
{
  g_autofree char *cli = fanqi_paths_get(FANQI_PATH_CLI);
  int rating;
  g_autofree char *plugin = fanqi_opponent_split_id(id, &rating);
  FanqiEngine *self = fanqi_engine_new_for_command((const char *[]){ cli, "engine", plugin, NULL });

  self->rating = rating;
  fanqi_engine_set_name(self, plugin);
  return self;
}

FanqiEngine *
fanqi_engine_new_for_command(const char *const *argv)
{
  return fanqi_engine_new_for_program(&(FanqiProgram){ .argv = (GStrv)argv });
}

FanqiEngine *
fanqi_engine_new_for_program(const FanqiProgram *program)
{
  FanqiEngine *self = g_object_new(FANQI_TYPE_ENGINE, NULL);
  g_autofree char *name = g_filename_display_basename(program->argv[0]);

  self->program = fanqi_program_copy(program);
  fanqi_engine_set_name(self, name);
  return self;
}

FanqiEngine *
fanqi_engine_new_for_opponent(FanqiOpponent *opponent, const char *id)
{
  const FanqiProgram *program = fanqi_opponent_get_program(opponent);
  FanqiEngine *self =
      program ? fanqi_engine_new_for_program(program) : fanqi_engine_new_for_plugin(id);

  if (program)
    fanqi_engine_set_transcript(self,
                                fanqi_transcript_get_for_engine(fanqi_opponent_get_id(opponent)));
  fanqi_engine_set_name(self, fanqi_opponent_get_name(opponent));
  return self;
}

void
fanqi_engine_set_transcript(FanqiEngine *self, FanqiTranscript *transcript)
{
  g_set_object(&self->transcript, transcript);
}

const char *
fanqi_engine_get_games(FanqiEngine *self)
{
  return self->games;
}

const char *
fanqi_engine_get_rules(FanqiEngine *self)
{
  return self->rules;
}

const char *
fanqi_engine_get_own_name(FanqiEngine *self)
{
  const char *name = self->mgtp ? fanqi_mgtp_client_get_name(self->mgtp) : "";

  return *name ? name : NULL;
}

void
fanqi_engine_set_name(FanqiEngine *self, const char *name)
{
  g_free(self->name);
  self->name = fanqi_text_clean(name, FANQI_TEXT_NAME);
}

void
fanqi_engine_set_seed(FanqiEngine *self, guint32 seed)
{
  self->seed = seed;
  self->has_seed = TRUE;
  self->child_has_seed = FALSE;
}

void
fanqi_engine_set_grace(FanqiEngine *self, int milliseconds)
{
  self->grace = MAX(milliseconds, 1);
}

const char *
fanqi_engine_get_log(FanqiEngine *self)
{
  return self->log;
}
