/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that one side must remember of a session, so that it can go on after a kill or a power cut.
 * The file holds secrets, and only its owner can read it. */

#pragma once

#include "fanqi-invitation.h"
#include "fanqi-lock.h"
#include "fanqi-time-control.h"

#include <fanqi.h>

typedef struct {
  FanqiSide sender;
  char *text;
} FanqiEntry;

typedef struct {
  char *path;
  FanqiLock *lock; /* Two processes with one secret would contradict each other. */

  FanqiSide side;
  FanqiInvitation *invitation;
  FanqiKey secret;
  guint64 n_launches;

  /* Where a host listens: "" for nowhere, ":PORT" for every address, or else "ADDRESS:PORT". */
  char *listen;

  /* The terms. A guest learns them, and the host's name, from the host. */
  const FanqiVariant *variant;
  FanqiTimeControl clock;
  char *names[FANQI_N_SIDES];

  /* For a guest, once it accepts; for a host, once a guest has. */
  gboolean is_seated;
  FanqiKey friend_key;

  /* The microseconds on the running clock when this was saved, and the game's revision then. */
  gint64 time_left;
  gint64 time_left_revision;

  GArray *entries;   /* Both sides' messages, in the order in which this side applied them. */
  guint n_delivered; /* How many of its own the friend is known to have. */
} FanqiJournal;

/* Takes @invitation, and writes nothing yet. */
FanqiJournal *fanqi_journal_new(const char *path, FanqiSide side, FanqiInvitation *invitation,
                                const char *name);

/* Fails with G_FILE_ERROR_NOENT if there is none, and also if another process has it open. */
FanqiJournal *fanqi_journal_load(const char *path, GError **error);
void fanqi_journal_free(FanqiJournal *self);

/* Sets @error to say that the file is damaged, and returns FALSE. */
gboolean fanqi_journal_fail_as_damaged(const char *path, GError **error);

/* Where a host can be reached. Either may be NULL. */
void fanqi_journal_set_place(FanqiJournal *self, const char *listen, GUri *relay);

void fanqi_journal_add(FanqiJournal *self, FanqiSide sender, const char *text);
gboolean fanqi_journal_save(FanqiJournal *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiJournal, fanqi_journal_free)
