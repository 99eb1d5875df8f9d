/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every wire to the other side, and the one on which the friend was last heard. It opens the frames
 * that come in, and drops the wires that bring only noise. */

#pragma once

#include "fanqi-journal.h"
#include "fanqi-wire.h"

typedef struct _FanqiSwitchboard FanqiSwitchboard;

/* None of these may free the switchboard. */
typedef struct {
  /* It is time to say something on @wire: it has just opened, or some seconds have gone by. */
  void (*greet)(FanqiWire *wire, gpointer data);

  /* Returns whether the frame brought anything new. Too many that do not are a flood. */
  gboolean (*received)(FanqiWire *wire, FanqiFrameKind kind, const char *text, gpointer data);

  void (*refused)(const char *cause, gpointer data);
  void (*changed)(gpointer data);
} FanqiSwitchboardEvents;

/* Starts listening or calling, as @journal says, and writes a new port there. @relay is NULL, or a
 * broker with the login for it; that is used only if the invitation names the same broker. */
FanqiSwitchboard *fanqi_switchboard_new(FanqiJournal *journal, const FanqiSeal *seal, GUri *relay,
                                        const FanqiSwitchboardEvents *events, gpointer data,
                                        GError **error);
void fanqi_switchboard_free(FanqiSwitchboard *self);

/* The friend has just been heard on @wire. */
void fanqi_switchboard_set_route(FanqiSwitchboard *self, FanqiWire *wire);

/* NULL while the friend is out of reach. */
FanqiWire *fanqi_switchboard_get_route(FanqiSwitchboard *self);

/* Why there is no route, and what to try; NULL if nothing is known to be wrong. */
char *fanqi_switchboard_advise(FanqiSwitchboard *self);
