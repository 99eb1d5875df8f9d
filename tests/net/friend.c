/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "friend.h"

#include "fanqi-person.h"
#include "fanqi-record.h"
#include "helpers.h"

#include <glib/gstdio.h>

static void
note(Friend *self, const char *text)
{
  g_string_append_printf(self->heard, "%s\n", text);
}

static void
keep_record(Friend *self, FanqiGame *record)
{
  fanqi_game_set_local_seat(record, FANQI_NO_SEAT);
  g_set_object(&self->record, record);
}

static void
attend(Friend *self, FanqiSession *session, const GError *error)
{
  g_autoptr(FanqiPlayer) person = fanqi_person_new();

  g_assert_no_error(error);
  self->session = session;
  self->referee = fanqi_referee_new(NULL, NULL);
  fanqi_referee_set_pace(self->referee, 0);
  self->follower = fanqi_follower_new(session, self->referee, person);
  g_signal_connect_swapped(session, "refused", G_CALLBACK(note), self);
  g_signal_connect_swapped(session, "said", G_CALLBACK(note), self);
  g_signal_connect_swapped(session, "recorded", G_CALLBACK(keep_record), self);
}

static void
go_away(Friend *self)
{
  g_clear_object(&self->follower);
  g_clear_object(&self->referee);
  g_clear_object(&self->session);
}

/* In memory, since hundreds of games would wait for the disk after every message. */
static Friend *
friend_new(void)
{
  Friend *self = g_new0(Friend, 1);

  self->path = g_strdup("/dev/shm/fanqi-journal-XXXXXX");
  g_close(g_mkstemp(self->path), NULL);
  self->heard = g_string_new(NULL);
  return self;
}

Friend *
friend_host(const FanqiVariant *variant, int clock)
{
  FanqiTerms terms = { variant, clock, "Host <b>&amp; %s", "127.0.0.1:0" };
  g_autoptr(GError) error = NULL;
  Friend *self = friend_new();
  FanqiSession *session = fanqi_session_host(self->path, &terms, &error);

  attend(self, session, error);
  return self;
}

Friend *
friend_join(Friend *host, guint16 port, const char *code)
{
  g_autofree char *link = g_strdup_printf(
      "fanqi:%s?at=127.0.0.1:%u",
      code ? code : fanqi_session_get_journal(host->session)->invitation->code, port);
  g_autoptr(GError) error = NULL;
  Friend *self = friend_new();
  FanqiSession *session = fanqi_session_join(self->path, fanqi_invitation_parse(link, NULL),
                                             "客人：（Ａ） #1\nEnd", NULL, &error);

  attend(self, session, error);
  return self;
}

void
friend_free(Friend *self)
{
  go_away(self);
  g_unlink(self->path);
  g_free(self->path);
  g_string_free(self->heard, TRUE);
  g_clear_object(&self->record);
  g_free(self);
}

void
friend_restart(Friend *self)
{
  g_autoptr(GError) error = NULL;
  FanqiJournal *journal;
  FanqiSession *session;

  go_away(self);
  g_clear_object(&self->record);
  journal = fanqi_journal_load(self->path, &error);
  g_assert_no_error(error);
  session = fanqi_session_resume(journal, NULL, &error);
  attend(self, session, error);
}

guint16
friend_get_port(Friend *self)
{
  return g_inet_socket_address_get_port(
      fanqi_session_get_journal(self->session)->invitation->addresses->pdata[0]);
}

FanqiGame *
friend_get_game(Friend *self)
{
  return fanqi_referee_get_game(self->referee);
}

void
friends_sit_down(Friend *host, Friend *guest)
{
  wait_until(fanqi_session_has_offer(guest->session));
  fanqi_session_accept(guest->session);
  friends_catch_up(host, guest);
}

static gboolean
is_in_step(Friend *self)
{
  FanqiGame *agreed = fanqi_session_get_game(self->session);

  return agreed && fanqi_game_get_id(agreed) == fanqi_game_get_id(friend_get_game(self)) &&
         fanqi_game_get_n_turns(agreed) == fanqi_game_get_n_turns(friend_get_game(self));
}

gboolean
friend_play(Friend *self, GRand *random)
{
  FanqiAction action;

  if (!is_in_step(self) || !fanqi_referee_awaits_person(self->referee))
    return FALSE;
  action = pick_action(fanqi_game_get_state(friend_get_game(self)), random);
  g_assert_cmpint(fanqi_referee_play(self->referee, &action, NULL), ==, FANQI_DENIAL_NONE);
  return TRUE;
}

void
friends_catch_up(Friend *one, Friend *other)
{
  wait_until(is_in_step(one) && is_in_step(other) &&
             fanqi_game_get_n_turns(friend_get_game(one)) ==
                 fanqi_game_get_n_turns(friend_get_game(other)) &&
             (fanqi_referee_awaits_person(one->referee) ||
              fanqi_referee_awaits_person(other->referee) ||
              fanqi_game_is_over(friend_get_game(one))));
}

void
friends_play(Friend *one, Friend *other, GRand *random)
{
  g_assert_true(friend_play(one, random) || friend_play(other, random));
  friends_catch_up(one, other);
}

void
friends_assert_same_record(Friend *one, Friend *other)
{
  g_autofree char *text = NULL;
  g_autofree char *other_text = NULL;
  g_autoptr(FanqiGame) read = NULL;
  g_autoptr(GError) error = NULL;
  int n_signatures;

  wait_until(one->record && other->record);
  text = fanqi_record_to_string(one->record);
  other_text = fanqi_record_to_string(other->record);
  g_assert_cmpstr(text, ==, other_text);

  read = fanqi_record_parse(text, -1, &error);
  g_assert_no_error(error);
  fanqi_game_proof_verify(read, &n_signatures, &error);
  g_assert_no_error(error);
  g_assert_cmpint(n_signatures, ==, 2);

  wait_until(fanqi_game_is_over(friend_get_game(one)) &&
             fanqi_game_is_over(friend_get_game(other)));
  g_assert_true(fanqi_game_leads_to(friend_get_game(one), read));
  g_assert_true(fanqi_game_leads_to(friend_get_game(other), read));
}
