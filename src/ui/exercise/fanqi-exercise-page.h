/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays a series of exercises on the board: a tutorial, puzzles or a retry. */

#pragma once

#include "fanqi-page.h"
#include "fanqi-series.h"

#define FANQI_TYPE_EXERCISE_PAGE (fanqi_exercise_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiExercisePage, fanqi_exercise_page, FANQI, EXERCISE_PAGE, FanqiPage)

/* Takes @series, which has not been advanced yet. */
FanqiPage *fanqi_exercise_page_new(FanqiSeries *series);
