/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <fanqi.h>

/* How far the effect reaches from the origin by now. The less is repainted, the quicker a frame. */
double fanqi_art_get_clash_reach(FanqiClash clash, double progress);

/* One frame of an attack's effect. @progress runs from 0 to 1. */
void fanqi_art_paint_clash(cairo_t *cr, FanqiClash clash, double progress);
