/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lessons of a course as a series of guided exercises. */

#pragma once

#include "fanqi-series.h"

/* The whole game, under the rules of @variant. */
FanqiSeries *fanqi_tutorial_new(const FanqiVariant *variant);

/* Only its house rules, for someone who knows the game. NULL if none of them has a lesson. */
FanqiSeries *fanqi_tutorial_new_for_options(const FanqiVariant *variant);
