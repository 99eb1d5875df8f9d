/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ways in which an engine fails. */

#pragma once

#include <fanqi.h>

#define FANQI_ENGINE_ERROR (fanqi_engine_error_quark())

/* Each comes with a translated message that says who failed and why, fit to show to the player. */
typedef enum {
  FANQI_ENGINE_ERROR_START,
  FANQI_ENGINE_ERROR_DIED,
  FANQI_ENGINE_ERROR_SILENT,
  FANQI_ENGINE_ERROR_FLOOD,
  FANQI_ENGINE_ERROR_ILLEGAL,
  FANQI_ENGINE_ERROR_REPORTED,
  FANQI_ENGINE_ERROR_GAME, /* It does not play the state's game. */
} FanqiEngineError;

GQuark fanqi_engine_error_quark(void);

GError *fanqi_engine_error_new_silent(const char *name);
GError *fanqi_engine_error_new_start(const char *name, const char *cause);
GError *fanqi_engine_error_new_game(const char *name, const FanqiVariant *variant);
