/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long a turn takes to reach the other referee, with the journals on the disk.
 *
 * Usage: bench-friends N-GAMES [mqtt://127.0.0.1:PORT]
 * With a broker, all the games go through it at once. */

#include "fanqi-person.h"
#include "fanqi-session.h"
#include "helpers.h"

#include <glib/gstdio.h>

/* Each player thinks this long, as a quick person might. */
#define THINK_MS 500

typedef struct Side Side;

struct Side {
  FanqiSession *session;
  FanqiReferee *referee;
  Side *other;
  gint64 acted_at;
  guint think_source;
};

static GArray *delays;
static GRand *choices;
static int n_recorded;

static gboolean
act(gpointer data)
{
  Side *self = data;
  FanqiAction action;

  self->think_source = 0;
  if (fanqi_referee_awaits_person(self->referee)) {
    action = pick_action(fanqi_game_get_state(fanqi_referee_get_game(self->referee)), choices);
    self->acted_at = g_get_monotonic_time();
    fanqi_referee_play(self->referee, &action, NULL);
  }
  return G_SOURCE_REMOVE;
}

static void
on_changed(Side *self)
{
  if (fanqi_referee_awaits_person(self->referee) && !self->think_source &&
      fanqi_session_get_game(self->session))
    self->think_source = g_timeout_add(g_rand_int_range(choices, 1, 2 * THINK_MS), act, self);
}

static void
on_turned(Side *self)
{
  const FanqiTurn *turn =
      fanqi_node_get_turn(fanqi_game_get_last(fanqi_referee_get_game(self->referee)));
  double delay = (double)(g_get_monotonic_time() - self->other->acted_at) / G_TIME_SPAN_MILLISECOND;

  if (turn->seat != fanqi_game_get_local_seat(fanqi_referee_get_game(self->referee)) &&
      turn->action.kind != FANQI_ACTION_PASS)
    g_array_append_val(delays, delay);
}

static void
on_recorded(Side *self)
{
  fanqi_session_leave(self->session);
  n_recorded++;
}

static void
seat(Side *self, FanqiJournal *journal, Side *other)
{
  g_autoptr(FanqiPlayer) person = fanqi_person_new();
  FanqiSession *session = fanqi_session_new(journal, person, NULL);

  *self = (Side){ session, fanqi_session_get_referee(session), other };
  fanqi_session_connect(session, NULL, NULL);
  g_signal_connect(session, "changed", G_CALLBACK(fanqi_session_accept_terms), NULL);
  g_signal_connect_swapped(session, "recorded", G_CALLBACK(on_recorded), self);
  g_signal_connect_swapped(self->referee, "changed", G_CALLBACK(on_changed), self);
  g_signal_connect_swapped(fanqi_referee_get_board(self->referee), "turned", G_CALLBACK(on_turned),
                           self);
}

static void
start_game(Side *pair, int number, GUri *relay)
{
  g_autofree char *host_path = g_strdup_printf("bench-%d-host.journal", number);
  g_autofree char *guest_path = g_strdup_printf("bench-%d-guest.journal", number);
  FanqiJournal *host = fanqi_journal_new(host_path, FANQI_HOST, fanqi_invitation_new(), "Host");
  g_autofree char *link = NULL;

  fanqi_journal_set_place(host, relay ? NULL : "127.0.0.1:0", relay);
  seat(&pair[0], host, &pair[1]);
  link = fanqi_invitation_to_link(host->invitation);
  seat(&pair[1],
       fanqi_journal_new(guest_path, FANQI_GUEST, fanqi_invitation_parse(link, NULL), "Guest"),
       &pair[0]);
}

static int
compare(gconstpointer one, gconstpointer other)
{
  return (*(const double *)one > *(const double *)other) -
         (*(const double *)one < *(const double *)other);
}

int
main(int argc, char **argv)
{
  static Side *sides;
  g_autoptr(GUri) relay = argc > 2 ? fanqi_relay_parse(argv[2], NULL) : NULL;
  int n_games = argc > 1 ? (int)g_ascii_strtoll(argv[1], NULL, 10) : 1;

  g_setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/nonexistent", TRUE);
  delays = g_array_new(FALSE, FALSE, sizeof(double));
  choices = g_rand_new_with_seed(1);
  sides = g_new0(Side, (gsize)n_games * 2);
  for (gsize i = 0; i < (gsize)n_games; i++)
    start_game(&sides[2 * i], (int)i, relay);
  while (n_recorded < 2 * n_games)
    g_main_context_iteration(NULL, TRUE);

  for (int i = 0; i < 2 * n_games; i++)
    g_unlink(fanqi_session_get_journal(sides[i].session)->path);
  g_array_sort(delays, compare);
  g_print("%d games, %u turns: median %.1f ms, 99th percentile %.1f ms\n", n_games, delays->len,
          g_array_index(delays, double, delays->len / 2),
          g_array_index(delays, double, delays->len * 99 / 100));
  return 0;
}
