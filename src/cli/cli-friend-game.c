/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-friend-game.h"

#include "fanqi-computer.h"
#include "fanqi-record.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* How long connecting may fail before the game has begun. */
#define PATIENCE_SECONDS 20

typedef struct {
  const CliFriendGame *game;
  FanqiSession *session;
  char *advice;
  guint patience_source;
  gboolean has_claimed;
  gint64 claimed_at;
  gboolean has_left;
  gboolean is_saved;
  gboolean is_done;
  GError *error;
} Run;

static void
print_cause(Run *run, const char *cause)
{
  if (g_strcmp0(cause, run->advice) == 0)
    return;
  g_printerr("%s\n", cause);
  g_free(run->advice);
  run->advice = g_strdup(cause);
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

/* Before the game that is a failure. After it, the journal can deliver the end another time. */
static void
give_up(gpointer data)
{
  Run *run = data;
  g_autofree char *advice = fanqi_session_advise(run->session);

  run->patience_source = 0;
  run->is_done = TRUE;
  if (!run->is_saved && !run->error)
    g_set_error_literal(&run->error, G_IO_ERROR, G_IO_ERROR_NOT_CONNECTED,
                        advice ? advice : g_strerror(ENOTCONN));
}

static void
limit_wait(Run *run, gboolean is_waiting, guint seconds)
{
  if (!is_waiting)
    g_clear_handle_id(&run->patience_source, g_source_remove);
  else if (!run->patience_source)
    run->patience_source = g_timeout_add_once(seconds * 1000, give_up, run);
}

/* A computer has no reason to refuse a pause, and none to give anything away. */
static void
answer_offers(Run *run)
{
  if (fanqi_session_is_asked(run->session, FANQI_OFFER_PAUSE))
    fanqi_session_offer(run->session, FANQI_OFFER_PAUSE);
  for (FanqiOffer offer = 0; offer < FANQI_N_OFFERS; offer++)
    fanqi_session_decline(run->session, offer);
}

/* A claim on time is tried first, and gets some time to be answered. */
static void
claim(Run *run)
{
  if (fanqi_session_can_offer(run->session, FANQI_OFFER_WIN_ON_TIME) && !run->has_claimed) {
    run->has_claimed = TRUE;
    run->claimed_at = g_get_monotonic_time();
    fanqi_session_offer(run->session, FANQI_OFFER_WIN_ON_TIME);
  } else if (fanqi_session_get_grace_left(run->session) != 0) {
    run->has_claimed = FALSE;
  } else if (g_get_monotonic_time() - run->claimed_at > PATIENCE_SECONDS * G_TIME_SPAN_SECOND) {
    fanqi_session_offer(run->session, FANQI_OFFER_NO_RESULT);
  }
}

static char *
advise(Run *run)
{
  if (run->is_saved && !fanqi_session_friend_has_end(run->session) &&
      !fanqi_session_is_connected(run->session))
    return g_strdup(_("The game is saved. Waiting to tell your friend how it ended."));
  return fanqi_session_advise(run->session);
}

static void
on_changed(Run *run)
{
  FanqiSession *session = run->session;
  g_autofree char *advice = advise(run);

  if (fanqi_session_is_closed(session)) {
    limit_wait(run, FALSE, 0);
    if (run->is_saved || !fanqi_session_get_game(session))
      give_up(run);
    return;
  }
  if (advice)
    print_cause(run, advice);
  else
    g_clear_pointer(&run->advice, g_free);

  if (!fanqi_session_has_ended(session)) {
    limit_wait(run, !fanqi_session_get_game(session) && !fanqi_session_is_reachable(session),
               PATIENCE_SECONDS);
    fanqi_session_accept_terms(session);
    answer_offers(run);
    if (run->game->claims)
      claim(run);
  } else if (!run->has_left) {
    run->has_left = TRUE;
    limit_wait(run, FALSE, 0);
    limit_wait(run, run->game->claims, FANQI_GRACE_SECONDS);
    fanqi_session_leave(session);
  }
}

gboolean
cli_friend_game_play(const CliFriendGame *self, FanqiJournal *journal, GError **error)
{
  g_autoptr(FanqiEngine) engine = cli_player_new_engine(&self->player);
  g_autoptr(FanqiPlayer) computer = fanqi_computer_new(engine, (FanqiLimit){ self->milliseconds });
  g_autoptr(FanqiSession) session = fanqi_session_new(journal, computer, error);
  g_autofree char *link = NULL;
  Run run = { self, session };

  if (!session || !fanqi_session_connect(session, self->login, error))
    return FALSE;
  if (journal->side == FANQI_HOST) {
    link = fanqi_invitation_to_link(journal->invitation);
    g_print("invitation %s\n", link);
    (void)fflush(stdout);
  }

  fanqi_engine_set_seed(engine, g_random_int());
  fanqi_referee_set_pace(fanqi_session_get_referee(session), 0);
  g_signal_connect_swapped(fanqi_session_get_referee(session), "failed", G_CALLBACK(on_failed),
                           &run);
  g_object_connect(session, "swapped-signal::changed", on_changed, &run, "swapped-signal::recorded",
                   on_recorded, &run, "swapped-signal::refused", print_cause, &run, NULL);

  while (!run.error && !run.is_done)
    g_main_context_iteration(NULL, TRUE);

  g_signal_handlers_disconnect_by_data(fanqi_session_get_referee(session), &run);
  g_signal_handlers_disconnect_by_data(session, &run);
  limit_wait(&run, FALSE, 0);
  g_free(run.advice);
  if (run.error)
    g_propagate_error(error, run.error);
  return run.error == NULL;
}
