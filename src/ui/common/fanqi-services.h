/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-catalog.h"
#include "fanqi-library.h"
#include "fanqi-sound.h"

/* What the application owns and hands to its pages. It outlives every window. */
typedef struct {
  GSettings *settings;
  FanqiSound *sound;
  FanqiCatalog *catalog;
  FanqiLibrary *library;
} FanqiServices;
