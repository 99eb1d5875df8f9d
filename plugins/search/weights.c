/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The weights are used in place, so they cost no start-up time and processes share them. */

#include "fanqi-presets.h"
#include "network.h"

G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN);
G_STATIC_ASSERT(sizeof(Network) == WEIGHTS_SIZE);

#define NETWORKS G_STRINGIFY(PER_GAME(networks))
#define INCLUDE_WEIGHTS(preset) ".incbin \"" WEIGHTS_DIR "/" preset ".bin\"\n"
#define NAME_WEIGHTS(preset) preset,

/* One for each preset, in the order of FOR_EACH_PRESET. */
extern const Network PER_GAME(networks)[] G_GNUC_INTERNAL;

__asm__(".pushsection .rodata\n"
        ".balign 64\n" NETWORKS ":\n" FOR_EACH_PRESET(INCLUDE_WEIGHTS) ".popsection\n");

const Network *
network_for_variant(const FanqiVariant *variant)
{
  static const char *const presets[] = { FOR_EACH_PRESET(NAME_WEIGHTS) };
  const char *nearest = fanqi_variant_get_id(fanqi_find_nearest_preset(variant));

  for (gsize i = 0; i < G_N_ELEMENTS(presets); i++)
    if (g_str_equal(presets[i], nearest))
      return &PER_GAME(networks)[i];
  g_return_val_if_reached(PER_GAME(networks));
}
