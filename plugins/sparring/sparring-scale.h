/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The skill that makes Sparring play at a rating, as measured for each preset. */

#pragma once

#include <fanqi.h>

#define SPARRING_LOWEST 500
#define SPARRING_HIGHEST 2100
#define SPARRING_DEFAULT 1500
#define SPARRING_STEP 200
#define SPARRING_N_STEPS ((SPARRING_HIGHEST - SPARRING_LOWEST) / SPARRING_STEP + 1)

/* Skill rises through three stages of this length. In the first, Sparring overlooks less and less,
 * until it is Classic. In the second, it searches on more and more of its turns. From there on, it
 * searches further and further. */
#define SPARRING_STAGE 1000

/* A @rating of 0 is the default, and one off the scale is the nearer end. */
int sparring_get_skill(const FanqiVariant *variant, int rating);
