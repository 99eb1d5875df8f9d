/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Every file is made at this rate, so nothing is resampled before the device. */
#define FANQI_SAMPLE_RATE 48000
#define FANQI_CHANNELS 2

/* Sound is mixed in blocks of 20 ms. */
#define FANQI_BLOCKS_PER_SECOND 50
#define FANQI_BLOCK_FRAMES (FANQI_SAMPLE_RATE / FANQI_BLOCKS_PER_SECOND)

typedef struct {
  float frames[FANQI_BLOCK_FRAMES][FANQI_CHANNELS];
} FanqiBlock;
