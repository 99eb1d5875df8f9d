/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes a player through one game's lessons. Nothing is played but what a lesson asks for.
 *
 * Properties, all read-only:
 *   board     the FanqiBoard that it plays on
 *   heading   the lesson's title, a correction or praise
 *   detail    what to do, or what was learnt
 *   tone      "", "warning" or "success"
 *   place     "Lesson 2 of 9"
 *   tally     each colour's number of pieces, in the lesson that is about them; otherwise "" */

#pragma once

#include <fanqi.h>

typedef enum {
  FANQI_TUTORIAL_ASKING,     /* The player is to act. */
  FANQI_TUTORIAL_CORRECTING, /* The same, after a wrong try. */
  FANQI_TUTORIAL_REPLYING,   /* It waits for fanqi_tutorial_reply(). */
  FANQI_TUTORIAL_LEARNT,     /* It waits for fanqi_tutorial_next(). */
  FANQI_TUTORIAL_FINISHED,   /* The last lesson is learnt. */
} FanqiTutorialPhase;

#define FANQI_TYPE_TUTORIAL (fanqi_tutorial_get_type())

G_DECLARE_FINAL_TYPE(FanqiTutorial, fanqi_tutorial, FANQI, TUTORIAL, GObject)

/* Begins the first lesson. Call it before anything below. */
void fanqi_tutorial_start(FanqiTutorial *self, const FanqiVariant *variant);

FanqiState *fanqi_tutorial_get_state(FanqiTutorial *self);
FanqiTutorialPhase fanqi_tutorial_get_phase(FanqiTutorial *self);
int fanqi_tutorial_count_lessons(FanqiTutorial *self);
int fanqi_tutorial_count_learnt(FanqiTutorial *self);

/* While the player is to act: the action that is asked for. */
FanqiAction fanqi_tutorial_get_wanted(FanqiTutorial *self);

/* While the player is to act: plays the legal @action and returns TRUE if it is what was asked. */
gboolean fanqi_tutorial_try(FanqiTutorial *self, const FanqiAction *action);

/* While the player is to act: explains an illegal try. */
void fanqi_tutorial_refuse(FanqiTutorial *self, FanqiRefusal refusal);

/* Each does nothing outside its phase. */
void fanqi_tutorial_reply(FanqiTutorial *self);
void fanqi_tutorial_next(FanqiTutorial *self);
