/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <fanqi.h>

/* How far an effect reaches from the origin. */
#define FANQI_ART_CLASH_REACH 95.0

/* One frame of an attack's effect. @progress runs from 0 to 1. */
void fanqi_art_paint_clash(cairo_t *cr, FanqiClash clash, double progress);
