/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Every file is made at this rate, so nothing is resampled before the device. */
#define FANQI_SAMPLE_RATE 48000
#define FANQI_CHANNELS 2

/* Sound is mixed in blocks of 20 ms. */
#define FANQI_BLOCKS_PER_SECOND (FANQI_SAMPLE_RATE / FANQI_BLOCK_FRAMES)
#define FANQI_BLOCK_FRAMES 960

typedef struct {
  float frames[FANQI_BLOCK_FRAMES][FANQI_CHANNELS];
} FanqiBlock;
