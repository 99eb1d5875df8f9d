/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The search, as the plugins see it: any state of any game in, valued actions out. */

#pragma once

#include <fanqi.h>

#define MAX_LINE 12
#define MAX_THREADS 8

typedef struct SearchEngine SearchEngine;

/* What one question may cost. A field left 0 sets no limit. Unless @timed is set, the answer
 * depends on the state and these limits alone: not on the machine, nor on earlier questions. */
typedef struct {
  gint64 nodes;
  /* In turns. At 1, each action is valued by the position that it leads to. */
  int depth;
  /* Ends the search early when it says to stop. May be NULL. */
  FanqiRequest *request;
  /* Whether to use the time up to the request's deadline, and what earlier turns found. */
  gboolean timed;
  /* How many threads a timed question may use, up to MAX_THREADS. */
  int threads;
} Limits;

typedef struct {
  /* The share of the points, from 0 to 1, that the actor can expect. */
  double score;
  FanqiAction action;
  gboolean proved;
} ActionValue;

/* What the last question cost. */
typedef struct {
  int depth;
  gint64 nodes;
} SearchStats;

#pragma GCC visibility push(default)

/* @noise is the largest misjudgement of a position, in 512ths of its log odds. It comes from a
 * hash of the position, so it is always the same for one position. */
SearchEngine *search_engine_new(int noise);
void search_engine_free(SearchEngine *self);

/* For each of these the game must not be over, and any limits give an answer. */

ActionValue search_engine_choose(SearchEngine *self, FanqiState *state, Limits limits);
/* Values every legal action and returns how many there are, at most FANQI_STATE_MAX_ACTIONS. The
 * best comes first, and is proved only if no other could be better. */
int search_engine_analyse(SearchEngine *self, FanqiState *state, Limits limits,
                          ActionValue *values);
/* After search_engine_analyse(), gives the expected line that starts with the action at @index, and
 * returns its length, at most MAX_LINE. A line ends when a piece turns up. */
int search_engine_find_line(SearchEngine *self, int index, FanqiAction *line);

SearchStats search_engine_get_stats(SearchEngine *self);

#pragma GCC visibility pop

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SearchEngine, search_engine_free)
