/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-friend-game.h"

#include "fanqi-computer.h"
#include "fanqi-follower.h"
#include "fanqi-record.h"

#include <stdio.h>

/* How long trouble may last before the game has begun, and a friend be waited for after its end. */
#define PATIENCE (20 * G_TIME_SPAN_SECOND)

typedef struct {
  const CliFriendGame *game;
  FanqiSession *session;
  char *advice;
  gint64 waiting_since; /* 0 while nothing is wrong. */
  gboolean is_saved;
  GError *error;
} Run;

static void
print_cause(Run *run, const char *cause)
{
  g_printerr("%s\n", cause);
}

static void
on_recorded(Run *run, FanqiGame *record)
{
  g_autoptr(GFile) file = g_file_new_for_path(run->game->record);

  /* No person sits here, and both sides' files are then the same. */
  fanqi_game_set_local_seat(record, FANQI_NO_SEAT);
  run->is_saved = !run->error && fanqi_record_save(record, file, &run->error);
}

static void
on_failed(Run *run, int seat, const GError *error)
{
  if (!run->error)
    run->error = g_error_copy(error);
}

static gboolean
has_waited_too_long(Run *run, gboolean is_waiting)
{
  if (!is_waiting || run->waiting_since == 0)
    run->waiting_since = is_waiting ? g_get_monotonic_time() : 0;
  return is_waiting && g_get_monotonic_time() - run->waiting_since > PATIENCE;
}

/* A computer has no reason to refuse a pause, and none to give anything away. */
static void
answer_wishes(Run *run)
{
  if (fanqi_session_is_asked(run->session, FANQI_WISH_PAUSE))
    fanqi_session_wish(run->session, FANQI_WISH_PAUSE);
  fanqi_session_decline(run->session, FANQI_WISH_DRAW);
  fanqi_session_decline(run->session, FANQI_WISH_UNDO_HOST);
  fanqi_session_decline(run->session, FANQI_WISH_UNDO_GUEST);
}

static void
on_changed(Run *run)
{
  FanqiGame *game = fanqi_session_get_game(run->session);
  gboolean is_over = game && fanqi_game_is_over(game);
  gboolean is_closed = fanqi_session_is_closed(run->session);
  g_autofree char *advice = fanqi_session_advise(run->session);
  gboolean gives_up = has_waited_too_long(run, game ? is_over : advice != NULL);

  if (is_over) {
    if (!is_closed && (gives_up || fanqi_session_is_settled(run->session)))
      fanqi_session_leave(run->session);
    return;
  }
  if ((is_closed || gives_up) && !run->error) {
    g_set_error_literal(&run->error, G_IO_ERROR, G_IO_ERROR_NOT_CONNECTED,
                        advice ? advice : g_strerror(ENOTCONN));
    return;
  }

  if (advice && g_strcmp0(advice, run->advice) != 0)
    print_cause(run, advice);
  g_free(run->advice);
  run->advice = g_steal_pointer(&advice);

  fanqi_session_accept(run->session);
  answer_wishes(run);
  if (run->game->claims)
    fanqi_session_claim(run->session);
}

gboolean
cli_friend_game_play(const CliFriendGame *self, FanqiSession *session, GError **error)
{
  const FanqiJournal *journal = fanqi_session_get_journal(session);
  g_autoptr(FanqiEngine) engine = cli_player_new_engine(&self->player);
  g_autoptr(FanqiPlayer) computer = fanqi_computer_new(engine, (FanqiLimit){ self->milliseconds });
  g_autoptr(FanqiReferee) referee = fanqi_referee_new(NULL, NULL);
  g_autoptr(FanqiFollower) follower = NULL;
  g_autofree char *link = fanqi_invitation_to_link(journal->invitation);
  Run run = { self, session };

  if (journal->side == FANQI_HOST) {
    g_print("invitation %s\n", link);
    (void)fflush(stdout);
  }

  fanqi_engine_set_seed(engine, g_random_int());
  fanqi_referee_set_pace(referee, 0);
  follower = fanqi_follower_new(session, referee, computer);
  g_signal_connect_swapped(referee, "failed", G_CALLBACK(on_failed), &run);
  g_signal_connect_swapped(session, "changed", G_CALLBACK(on_changed), &run);
  g_signal_connect_swapped(session, "recorded", G_CALLBACK(on_recorded), &run);
  g_signal_connect_swapped(session, "refused", G_CALLBACK(print_cause), &run);

  while (!run.error && !(run.is_saved && fanqi_session_is_closed(session)))
    g_main_context_iteration(NULL, TRUE);

  g_signal_handlers_disconnect_by_data(referee, &run);
  g_signal_handlers_disconnect_by_data(session, &run);
  g_free(run.advice);
  if (run.error)
    g_propagate_error(error, run.error);
  return run.error == NULL;
}
