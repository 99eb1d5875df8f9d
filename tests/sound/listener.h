/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An audio sink that takes the place of every real one. It records what it is given, and holds
 * the sound's thread after each block until it is asked for more, so no test depends on timing. */

#pragma once

#include <glib.h>

typedef struct {
  int attempts_to_open;
  int open;
  int alive;
} ListenerCounts;

void listener_install(void);

/* Plugs the device in, and holds the sound again. */
void listener_reset(void);
/* Lets the sound run freely, unrecorded. It must, for its thread to end. */
void listener_release(void);
/* An unplugged device neither opens nor takes sound. */
void listener_set_plugged(gboolean plugged);

/* The next @n_blocks as interleaved floats, or fewer if the device is closed first. */
GArray *listener_hear(int n_blocks);

ListenerCounts listener_get_counts(void);
