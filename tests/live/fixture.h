/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The parts that a running Fanqi has, with empty folders and default settings. */

#pragma once

#include "fanqi-game-setup.h"
#include "helpers.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#define wait_until(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration(NULL, TRUE)

typedef struct {
  GSettings *settings;
  FanqiCatalog *catalog;
  FanqiLibrary *library;
  FanqiRatings *ratings;
  FanqiReferee *referee;
  FanqiGameSetup *setup;
  int n_replacements;
} Fixture;

void fixture_add(const char *path, void (*test)(Fixture *f, gconstpointer data));

/* Starts afresh with the same files and settings, and with the library loaded. */
void fixture_relaunch(Fixture *f);

GSettings *open_settings(GSettingsBackend *backend);

void add_rating_tests(void);
