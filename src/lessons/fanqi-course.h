/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that teaches one game: the lessons of its tutorial, and its rules with diagrams.
 *
 * These are static tables, and their texts are untranslated. Each list ends with an empty entry. */

#pragma once

#include <fanqi.h>

#define FANQI_MAX_TASKS 3
#define FANQI_MAX_PARAGRAPHS 6

/* The rules under which a lesson or a paragraph is true. */
typedef struct {
  FanqiOption needs;  /* At least one of these, unless there are none. */
  FanqiOption unless; /* None of these. */
} FanqiCondition;

/* A scripted turn, in the notation. */
typedef struct {
  const char *action;
  char revealed;
  gboolean any_flip; /* Any other flip will do, and turns up the same piece. */
} FanqiLessonAction;

typedef struct {
  const char *instruction;
  FanqiLessonAction answer;
  FanqiLessonAction reply; /* Its action is NULL if the opponent does nothing. */
} FanqiTask;

typedef struct {
  const char *title;
  const char *position; /* NULL to go on from the lesson before. */
  FanqiTask tasks[FANQI_MAX_TASKS + 1];
  const char *conclusion;
  gboolean shows_counts;
  FanqiCondition when;
} FanqiLesson;

/* The corners and marks are in the notation, and may be NULL. No corners mean the whole board. */
typedef struct {
  const char *position;
  const char *top_left;
  const char *bottom_right;
  const char *selected;
  const char *last_action;
  const char *threats;
  const char *hint;
  const char *description; /* For a screen reader; if NULL, the points are read out. */
} FanqiDiagram;

typedef struct {
  const char *text;
  FanqiDiagram diagram; /* With no position, there is none. */
  gboolean shows_pieces;
  FanqiCondition when;
} FanqiParagraph;

typedef struct {
  const char *title;
  FanqiParagraph paragraphs[FANQI_MAX_PARAGRAPHS + 1];
} FanqiSection;

gboolean fanqi_condition_holds(FanqiCondition self, const FanqiVariant *variant);

/* Shows one house rule. It has no position if there is nothing to draw. */
FanqiDiagram fanqi_course_get_option_diagram(FanqiOption option);

/* These cover every option of the game of @variant. */
const FanqiLesson *fanqi_course_get_lessons(const FanqiVariant *variant);
const FanqiSection *fanqi_course_get_sections(const FanqiVariant *variant);
