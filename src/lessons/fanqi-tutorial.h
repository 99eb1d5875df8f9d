/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lessons of a course as a series of guided exercises. */

#pragma once

#include "fanqi-series.h"

FanqiSeries *fanqi_tutorial_new(const FanqiVariant *variant);
