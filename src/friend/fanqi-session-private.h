/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the files of the session share.
 *
 * At any time one side is "due": the one to act, or the one that must answer a reveal. Only that
 * side may change the game, so two messages that cross can never conflict. */

#pragma once

#include "fanqi-channel.h"
#include "fanqi-session.h"

/* What one side's messages have said. */
typedef struct {
  gboolean is_ready; /* For the next game. */
  FanqiMessage commitment;
  int n_remarks; /* Offers, answers and phrases since the last turn. */
  gboolean has_adjourned;
  gboolean has_left;
  int earlier_half_points;
} SideState;

struct _FanqiSession {
  GObject parent_instance;

  FanqiJournal *journal;
  FanqiReferee *referee;
  FanqiPlayer *players[FANQI_N_SIDES];
  FanqiDealer *dealer;
  FanqiSide side;
  FanqiSide friend;

  /* These follow from the messages. */
  SideState sides[FANQI_N_SIDES];
  int n_games;
  int n_reveals;
  FanqiGameProof proof;
  gboolean is_revealing; /* `reveal` waits for the other side's link. */
  FanqiMessage reveal;
  gboolean has_no_result;
  gint64 first_revision; /* The referee's, from which those of the messages count. */

  gboolean is_applying;     /* The referee is being changed by a message. */
  gboolean dealer_is_asked; /* About `reveal`. After a restart it is not. */

  FanqiChannel *channel; /* NULL until it connects, and once it is closed. */
  gboolean is_leaving;
  gboolean is_closed;
  const char *failure;

  /* For telling when the friend is away or holds the game up. The times are monotonic. */
  int grace;
  gint64 last_contact;
  gint64 revision;
  gint64 revision_began;
  gint64 connected_since; /* Within this revision. */
  gint64 time_allowed;    /* What the clock showed when this revision began; -1 for no clock. */
  gint64 time_saved;      /* What it showed when the journal last had it. */

  /* What the next signals will tell. */
  guint notify_source;
  GQueue records;
  GQueue phrases;
  GQueue causes;
  GHashTable *told_causes;
  gint64 recorded_revision;
  gboolean recorded_both_signatures;
};

/* fanqi-session-messages.c */

int session_get_seat(FanqiSession *self, FanqiSide side);
gboolean session_is_playing(FanqiSession *self);
gboolean session_is_due(FanqiSession *self, FanqiSide side);
gboolean session_has_signed(FanqiSession *self, FanqiSide side);
gboolean session_has_offered(FanqiSession *self, FanqiSide side, FanqiOffer offer);

/* A forced pass is never sent. The referee makes it after a rest, which a message cuts short. */
void session_make_forced_passes(FanqiSession *self);

/* Checks a message against the game, and carries it out. One that is refused changes nothing. */
gboolean session_apply(FanqiSession *self, FanqiSide sender, const FanqiMessage *message,
                       GError **error);

/* fanqi-session-replies.c */

/* Fills in the links, keys and revisions, and applies and sends it. FALSE if it is refused. */
gboolean session_send(FanqiSession *self, FanqiMessage message);

/* Sends a turn that the referee has already played. */
void session_send_turn(FanqiSession *self, const FanqiTurn *turn);

/* Sends all that needs no decision by the player. */
void session_send_replies(FanqiSession *self);

/* Queues the game to be stored, if it has ended and there is anything new in it. */
void session_record(FanqiSession *self);

/* fanqi-session-offers.c */

/* Keeps the times up to date. */
void session_watch_time(FanqiSession *self);

/* Writes the clock into the journal, so that a restart gives no time back. */
void session_save_clock(FanqiSession *self);
void session_restore_clock(FanqiSession *self);

/* Whether the side to act has been connected and over its clock for @seconds. */
gboolean session_is_overdue(FanqiSession *self, int seconds);

/* fanqi-session.c */

/* Call it after any change. The signals follow from the main loop. */
void session_update(FanqiSession *self);
