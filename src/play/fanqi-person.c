/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-person.h"

struct _FanqiPerson {
  FanqiPlayer parent_instance;

  GTask *task; /* While choosing. */
};

G_DEFINE_FINAL_TYPE(FanqiPerson, fanqi_person, FANQI_TYPE_PLAYER)

static void
on_cancelled(FanqiPerson *self)
{
  if (self->task && g_cancellable_is_cancelled(g_task_get_cancellable(self->task))) {
    g_autoptr(GTask) task = g_steal_pointer(&self->task);

    g_task_return_error_if_cancelled(task);
  }
}

static void
choose(FanqiPlayer *player, FanqiState *state, FanqiTimeControl control, gint64 time_left,
       GTask *task)
{
  FanqiPerson *self = FANQI_PERSON(player);

  g_return_if_fail(self->task == NULL);

  self->task = g_object_ref(task);
  if (g_task_get_cancellable(task))
    g_signal_connect_object(g_task_get_cancellable(task), "cancelled", G_CALLBACK(on_cancelled),
                            self, G_CONNECT_SWAPPED);
}

static void
fanqi_person_class_init(FanqiPersonClass *klass)
{
  FANQI_PLAYER_CLASS(klass)->choose = choose;
}

static void
fanqi_person_init(FanqiPerson *self)
{
}

FanqiPlayer *
fanqi_person_new(void)
{
  return g_object_new(FANQI_TYPE_PERSON, NULL);
}

gboolean
fanqi_person_is_choosing(FanqiPerson *self)
{
  return self->task != NULL;
}

void
fanqi_person_act(FanqiPerson *self, const FanqiAction *action)
{
  g_autoptr(GTask) task = g_steal_pointer(&self->task);

  g_return_if_fail(task != NULL);

  fanqi_player_return_action(task, action);
}
