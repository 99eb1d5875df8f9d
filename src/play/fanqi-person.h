/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player at this computer, whose actions come through fanqi_referee_play(). */

#pragma once

#include "fanqi-player.h"

#define FANQI_TYPE_PERSON (fanqi_person_get_type())

G_DECLARE_FINAL_TYPE(FanqiPerson, fanqi_person, FANQI, PERSON, FanqiPlayer)

FanqiPlayer *fanqi_person_new(void);

/* Whether the person has been asked to choose, and has not yet. */
gboolean fanqi_person_is_choosing(FanqiPerson *self);

/* Answers for a person who is choosing. */
void fanqi_person_act(FanqiPerson *self, const FanqiAction *action);
