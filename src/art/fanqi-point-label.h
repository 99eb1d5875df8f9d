/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-scene.h"

/* What a screen reader says of a point: "b2, camp, Red 3, can take Black 6 on c2". */
char *fanqi_point_label(const FanqiScene *scene, int point);
