/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The built-in player `random`: every legal action is equally likely. */

#pragma once

#include <fanqi.h>

#define CLI_RANDOM_ID "random"

#define CLI_TYPE_RANDOM (cli_random_get_type())

G_DECLARE_FINAL_TYPE(CliRandom, cli_random, CLI, RANDOM, GObject)
