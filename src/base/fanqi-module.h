/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Code that needs a large library is a module, which is loaded when it is first called. That keeps
 * GStreamer and the network libraries out of the launch.
 *
 * A module is a shared_module() with Meson's module_kwargs, named here by its folder under src and
 * its own name, as in "sound/playback". It sees only what the program marks G_MODULE_EXPORT. */

#pragma once

#include <gmodule.h>

/* The @function of @module, with the type that its header declares. */
#define FANQI_MODULE_FUNC(module, function)                                                        \
  ((__typeof__(&(function)))fanqi_module_lookup(module, #function))

/* A module that does not load ends the program, as a missing library would have at its start. */
gpointer fanqi_module_lookup(const char *module, const char *function);
