/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The weights are used in place, so they cost no start-up time and processes share them. */

#include "network.h"

#define SYMBOL G_STRINGIFY(shipped_network)

G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN);
G_STATIC_ASSERT(sizeof(Network) == WEIGHTS_SIZE);

__asm__(".pushsection .rodata\n"
        ".balign 64\n"
        ".global " SYMBOL "\n"
        ".hidden " SYMBOL "\n" SYMBOL ":\n"
        ".incbin \"" WEIGHTS_PATH "\"\n"
        ".popsection\n");
