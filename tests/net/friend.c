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
attend(Friend *self, FanqiJournal *journal)
{
  g_autoptr(FanqiPlayer) person = fanqi_person_new();
  g_autoptr(GError) error = NULL;

  self->session = fanqi_session_new(journal, person, &error);
  g_assert_no_error(error);
  self->referee = fanqi_session_get_referee(self->session);
  fanqi_referee_set_pace(self->referee, 0);
  g_signal_connect_swapped(self->session, "refused", G_CALLBACK(note), self);
  g_signal_connect_swapped(self->session, "said", G_CALLBACK(note), self);
  g_signal_connect_swapped(self->session, "recorded", G_CALLBACK(keep_record), self);
  fanqi_session_connect(self->session, NULL, &error);
  g_assert_no_error(error);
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
friend_host(const FanqiVariant *variant, const char *clock)
{
  Friend *self = friend_new();
  FanqiJournal *journal =
      fanqi_journal_new(self->path, FANQI_HOST, fanqi_invitation_new(), "Host <b>&amp; %s");

  journal->variant = variant;
  g_assert_true(fanqi_time_control_parse(clock, &journal->clock, NULL));
  fanqi_journal_set_place(journal, "127.0.0.1:0", NULL);
  attend(self, journal);
  return self;
}

Friend *
friend_join(Friend *host, guint16 port, const char *code)
{
  g_autofree char *link = g_strdup_printf(
      "fanqi:%s?at=127.0.0.1:%u",
      code ? code : fanqi_session_get_journal(host->session)->invitation->code, port);
  Friend *self = friend_new();

  attend(self, fanqi_journal_new(self->path, FANQI_GUEST, fanqi_invitation_parse(link, NULL),
                                 "客人：（Ａ） #1\nEnd"));
  return self;
}

void
friend_free(Friend *self)
{
  g_object_unref(self->session);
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

  /* A session that is dropped saves and sends what is waiting, which a kill would not. */
  journal = fanqi_session_get_journal(self->session);
  g_free(journal->path);
  journal->path = g_strdup("/dev/null/unwritable");
  g_object_unref(self->session);

  g_clear_object(&self->record);
  journal = fanqi_journal_load(self->path, &error);
  g_assert_no_error(error);
  attend(self, journal);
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
  wait_until(fanqi_session_has_terms(guest->session));
  fanqi_session_accept_terms(guest->session);
  friends_catch_up(host, guest);
}

gboolean
friend_play(Friend *self, GRand *random)
{
  FanqiAction action;

  if (!fanqi_referee_awaits_person(self->referee))
    return FALSE;
  action = pick_action(fanqi_game_get_state(friend_get_game(self)), random);
  g_assert_cmpint(fanqi_referee_play(self->referee, &action, NULL), ==, FANQI_DENIAL_NONE);
  return TRUE;
}

void
friends_catch_up(Friend *one, Friend *other)
{
  wait_until(fanqi_session_get_game(one->session) && fanqi_session_get_game(other->session) &&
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

gboolean
friend_has_full_record(Friend *self)
{
  int n_signatures = 0;

  return self->record && fanqi_game_proof_verify(self->record, &n_signatures, NULL) &&
         n_signatures == 2;
}

void
friends_assert_same_record(Friend *one, Friend *other)
{
  g_autofree char *text = NULL;
  g_autofree char *other_text = NULL;
  g_autoptr(FanqiGame) read = NULL;
  g_autoptr(GError) error = NULL;
  int n_signatures;

  wait_until(friend_has_full_record(one) && friend_has_full_record(other));
  text = fanqi_record_to_string(one->record);
  other_text = fanqi_record_to_string(other->record);
  g_assert_cmpstr(text, ==, other_text);

  read = fanqi_record_parse(text, -1, &error);
  g_assert_no_error(error);
  fanqi_game_proof_verify(read, &n_signatures, &error);
  g_assert_no_error(error);
  g_assert_cmpint(n_signatures, ==, 2);

  g_assert_true(fanqi_game_leads_to(friend_get_game(one), read));
  g_assert_true(fanqi_game_leads_to(friend_get_game(other), read));
}
