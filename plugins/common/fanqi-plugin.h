/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The entry point of an opponent, the same under libpeas 1 and 2.
 *
 * libpeas never unloads a C plugin, so the types can be ordinary static ones. */

#pragma once

#include <fanqi.h>

#if __has_include(<libpeas.h>)
#include <libpeas.h>
#else
#include <libpeas/peas.h>
#endif

typedef FanqiAction *(*FanqiChooseFunc)(FanqiStrategy *self, FanqiRequest *request, GError **error);

/* Each plugin defines this, and calls one of the two functions below from it. */
G_MODULE_EXPORT void peas_register_types(PeasObjectModule *module);

/* Offers @type, which implements FanqiStrategy. */
void fanqi_plugin_register_type(PeasObjectModule *module, GType type);

/* Offers a strategy that keeps no state and cannot analyse. */
void fanqi_plugin_register_function(PeasObjectModule *module, const char *type_name,
                                    FanqiChooseFunc choose);
