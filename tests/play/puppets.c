/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puppets.h"

#include "fixture.h"

Question asked;

static void
ask(GTask *task)
{
  if (asked.task)
    g_assert_true(g_task_return_error_if_cancelled(asked.task));
  g_set_object(&asked.task, task);
  asked.count++;
}

static void
choose(FanqiPlayer *player, FanqiState *state, FanqiTimeControl control, gint64 time_left,
       GTask *task)
{
  ask(task);
}

static void
flip(FanqiDealer *dealer, FanqiState *state, const FanqiAction *action, GTask *task)
{
  ask(task);
  asked.point = action->target;
}

static void
computer_class_init(gpointer klass, gpointer data)
{
  FANQI_PLAYER_CLASS(klass)->choose = choose;
  FANQI_PLAYER_CLASS(klass)->is_paced = TRUE;
}

static void
friend_class_init(gpointer klass, gpointer data)
{
  FANQI_PLAYER_CLASS(klass)->choose = choose;
  FANQI_PLAYER_CLASS(klass)->keeps_own_time = TRUE;
  FANQI_PLAYER_CLASS(klass)->always_accepts = 0;
}

static void
dealer_class_init(gpointer klass, gpointer data)
{
  FANQI_DEALER_CLASS(klass)->flip = flip;
}

static gpointer
make_puppet(GType parent, const char *name, GClassInitFunc class_init)
{
  GTypeQuery query;

  g_type_query(parent, &query);
  if (!g_type_from_name(name))
    g_type_register_static_simple(parent, name, query.class_size, class_init, query.instance_size,
                                  NULL, 0);
  asked.count = 0;
  return g_object_new(g_type_from_name(name), NULL);
}

FanqiPlayer *
puppet_new_computer(void)
{
  return make_puppet(FANQI_TYPE_PLAYER, "PuppetComputer", computer_class_init);
}

FanqiPlayer *
puppet_new_friend(void)
{
  return make_puppet(FANQI_TYPE_PLAYER, "PuppetFriend", friend_class_init);
}

FanqiDealer *
puppet_new_dealer(void)
{
  return make_puppet(FANQI_TYPE_DEALER, "PuppetDealer", dealer_class_init);
}

void
puppet_act(FanqiAction action)
{
  g_autoptr(GTask) task = g_steal_pointer(&asked.task);

  fanqi_player_return_action(task, &action);
  advance(0);
}

void
puppet_deal(FanqiPiece piece)
{
  g_autoptr(GTask) task = g_steal_pointer(&asked.task);

  g_task_return_int(task, piece);
  advance(0);
}

void
puppet_fail(GQuark domain, int code)
{
  g_autoptr(GTask) task = g_steal_pointer(&asked.task);

  g_task_return_new_error(task, domain, code, "A puppet failed");
  advance(0);
}
