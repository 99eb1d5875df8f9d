/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Our side of MGTP with one process. It turns a request into commands, and their answers into one
 * reply. It does no input or output itself. */

#pragma once

#include "fanqi-protocol.h"

typedef struct _FanqiMgtpClient FanqiMgtpClient;

/* Its first commands greet the engine, and end in the reply `ready`. */
FanqiMgtpClient *fanqi_mgtp_client_new(void);
void fanqi_mgtp_client_free(FanqiMgtpClient *self);

/* What the engine calls itself; empty if it did not say. */
const char *fanqi_mgtp_client_get_name(FanqiMgtpClient *self);

/* Queues the game up to @state, and a request to act with @time_left milliseconds for the rest of
 * it. The reply is an `action`. FALSE unless @state was played from the usual start. */
gboolean fanqi_mgtp_client_ask(FanqiMgtpClient *self, FanqiState *state, int time_left);

/* The next line to send, or NULL if there is none or the last is still unanswered. */
char *fanqi_mgtp_client_take_command(FanqiMgtpClient *self);

/* The last line to send to an engine. */
char *fanqi_mgtp_client_write_quit(void);

/* Of unknown kind for any line but the one that ends a request, or fails it. */
FanqiReply fanqi_mgtp_client_read(FanqiMgtpClient *self, const char *line);
