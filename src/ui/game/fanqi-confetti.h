/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A short shower of confetti, to lie over a board that was won. */

#pragma once

#include <adwaita.h>

#define FANQI_TYPE_CONFETTI (fanqi_confetti_get_type())

G_DECLARE_FINAL_TYPE(FanqiConfetti, fanqi_confetti, FANQI, CONFETTI, GtkWidget)

/* Does nothing if the desktop has animations off. */
void fanqi_confetti_throw(FanqiConfetti *self);
void fanqi_confetti_clear(FanqiConfetti *self);
