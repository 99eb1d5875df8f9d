/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A child process that is spoken to in lines. It and all that it starts end with the object, or
 * with this process, however that ends.
 *
 * Signals, in the thread-default main context:
 *   line (const char *): a line of its standard output
 *   failed (const GError *): it died or wrote too much; nothing follows */

#pragma once

#include "fanqi-program.h"
#include "fanqi-transcript.h"

#include <gio/gio.h>

#define FANQI_TYPE_CHILD (fanqi_child_get_type())

G_DECLARE_FINAL_TYPE(FanqiChild, fanqi_child, FANQI, CHILD, GObject)

/* @name is what its errors call it. @transcript may be NULL. */
FanqiChild *fanqi_child_new(const FanqiProgram *program, const char *name,
                            FanqiTranscript *transcript, GError **error);

/* Never blocks: what a child leaves unread for too long is dropped, and then it answers nothing. */
void fanqi_child_send(FanqiChild *self, const char *text);

/* Sends @text, and waits a quarter of a second at most for the child to exit by itself. */
void fanqi_child_ask_to_exit(FanqiChild *self, const char *text);

/* Empties the log, and allows as much output again. */
void fanqi_child_begin_turn(FanqiChild *self);

/* The last lines of its standard error, as valid text. */
char *fanqi_child_read_log(FanqiChild *self);
