/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The "Name: value" fields that stand above a game's turns. */

#pragma once

#include "fanqi-reader-private.h"

/* What the fields have said so far. */
typedef struct {
  FanqiScanner *scanner;
  int number;        /* Of the player or the row being read. */
  char *cause;       /* What is wrong with a value, if more can be said than that it is. */
  gboolean is_newer; /* The cause is a game or an option that this version lacks. */

  guint32 seen;
  FanqiState *start;
  gboolean has_start;
  const FanqiVariant *variant; /* As the Game field has it. */
  guint64 id;
  gint64 date;
  FanqiTimeControl time_control;
  int local_seat;
  FanqiAssist assists;
  char *proof;
  gboolean is_seated[FANQI_N_SEATS];
  char *plugins[FANQI_N_SEATS];
  char *names[FANQI_N_SEATS];
  gboolean is_friend[FANQI_N_SEATS];
  GString *comment;
  FanqiScanner field; /* Where the field being read starts. */
  FanqiScanner result;
  guint32 rows;
  FanqiDeal deal;
} Fields;

/* @read takes the value, and returns FALSE if it is wrong. */
typedef struct {
  const char *name;
  gboolean (*read)(Fields *fields);
  const char *example;
  gboolean is_numbered;
} Field;

/* It ends with a NULL name. */
extern const Field fanqi_known_fields[];

/* Sets the cause, and returns FALSE. */
gboolean fanqi_fields_fail_as_repeated(Fields *fields);
