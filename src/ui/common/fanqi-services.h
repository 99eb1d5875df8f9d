/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What every page shares. There is one set in a process, so a widget that a template makes can
 * reach it in its init function. */

#pragma once

#include "fanqi-catalog.h"
#include "fanqi-library.h"
#include "fanqi-ratings.h"
#include "fanqi-sound.h"

typedef struct {
  GSettings *settings;
  FanqiSound *sound;
  FanqiCatalog *catalog;
  FanqiLibrary *library;
  FanqiRatings *ratings;
} FanqiServices;

/* Makes the services, and has the sound and the names of pieces follow the settings. */
void fanqi_services_start(void);
void fanqi_services_stop(void);

const FanqiServices *fanqi_services_get(void);

/* The game that the `variant` setting names, which is the one last chosen. */
const FanqiVariant *fanqi_services_get_variant(void);
