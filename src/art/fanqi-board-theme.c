/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-board-theme.h"

#include <glib/gi18n.h>

static const FanqiBoardTheme themes[] = {
  {
      .id = "wood",
      .name = N_("Wood"),
      .corner = 22,
      .thickness = 5,
      .streaks = { .pitch = 11.5, .sway = 9, .width = 1.6, .alpha = 0.035 },
      .light = { 0xf2dbad, 0xdfb97c, 0xb4843f, 0x9a6a2a, 0x74501f, 0xf9eed6, 0xe9f0cf },
      .dark = { 0x6d533b, 0x503a27, 0x2f2115, 0x1c1209, 0xd8b988, 0x8b7052, 0x6f7f52 },
      .light_for_discs = { 0xe2b676, 0xcd9851, 0x9a6629, 0x7d4a16, 0x5c3710, 0xf0d5a5 },
      .pieces = { { 0x3d9c89, 0x226f60, 0x154c42 },
                  { 0xe4503c, 0xb9271f, 0x821713 },
                  { 0x4a5466, 0x1f242f, 0x0d0f15 } },
      .back_ink = 0xe9e2ae,
      .back_on_card = { 0x1b6656, 0x7fd8c3 },
      .disc = { 0xfff5dc, 0xefd5a2, 0xa9773a },
      .disc_grain = 0.11,
  },
  {
      .id = "paper",
      .name = N_("Ink on Paper"),
      .corner = 5,
      .thickness = 1.5,
      .streaks = { .pitch = 0.9,
                   .length = 26,
                   .spread = 3,
                   .sway = 3,
                   .width = 0.7,
                   .alpha = 0.08 },
      .light = { 0xf7f2e4, 0xeee6d2, 0xb9ad92, 0x8a7a55, 0x26221e, 0xfffdf6, 0xdfead2 },
      /* Silver on indigo. */
      .dark = { 0x27324f, 0x1d2640, 0x0f1424, 0xaab8dd, 0xd9dcea, 0x3b4970, 0x35606a },
      .light_for_discs = { 0xece3cc, 0xe1d6ba, 0xb0a385, 0x8a7a55, 0x26221e, 0xf7f2e4 },
      .pieces = { { 0x6690cb, 0x4169a6, 0x294573 },
                  { 0xdb4632, 0xc4301f, 0x8c1d12 },
                  { 0x3b3936, 0x1d1c1a, 0x0a0a09 } },
      .back_ink = 0xffffff,
      .back_on_card = { 0x2f558f, 0x9dbdf0 },
      .disc = { 0xffffff, 0xf3f1ea, 0x8f8a7c },
  },
  {
      .id = "jade",
      .name = N_("Jade"),
      .corner = 30,
      .thickness = 7,
      .streaks = { .pitch = 17,
                   .slant = -0.5,
                   .spread = 0.25,
                   .sway = 46,
                   .width = 13,
                   .alpha = 0.05 },
      .light = { 0xcfe8d6, 0x9ccbb0, 0x5f9c7f, 0xffffff, 0x1f5a47, 0xe9f6ec, 0xf6f8df },
      .dark = { 0x27604f, 0x163e34, 0x0a231d, 0x7fd0ae, 0xbfe6d1, 0x3d7d69, 0x5f8f5d },
      .light_for_discs = { 0xa9d5ba, 0x7db899, 0x4d8a6e, 0xffffff, 0x174a3a, 0xcfe8d6 },
      .pieces = { { 0xcf9a45, 0xa36d22, 0x6e4712 },
                  { 0xdc4541, 0xad1f27, 0x75121a },
                  { 0x434d52, 0x1a2024, 0x090c0e } },
      .back_ink = 0xfff6dc,
      .back_on_card = { 0x7d5110, 0xe8bd72 },
      .disc = { 0xfffefa, 0xe6eee0, 0x7f9a84 },
  },
  {
      .id = "slate",
      .name = N_("Slate"),
      .corner = 11,
      .thickness = 7,
      .streaks = { .pitch = 1.6,
                   .length = 150,
                   .slant = 0.2,
                   .spread = 0.06,
                   .sway = 4,
                   .width = 1.4,
                   .alpha = 0.05 },
      .light = { 0xd0d6dc, 0xacb6c0, 0x6f7b88, 0x3c4652, 0x303a46, 0xe8ecf0, 0xdcebdc },
      .dark = { 0x505964, 0x39414a, 0x1b2026, 0x0d1014, 0xdde2e8, 0x6b7684, 0x587766 },
      .light_for_discs = { 0xb9c2cb, 0x98a4b0, 0x626e7b, 0x3c4652, 0x27303b, 0xd0d6dc },
      .pieces = { { 0x3b93a8, 0x226a7e, 0x144655 },
                  { 0xe2573a, 0xb9331d, 0x801f10 },
                  { 0x383d46, 0x14171c, 0x060709 } },
      .back_ink = 0xe4f4f7,
      .back_on_card = { 0x1a626e, 0x7fd0dc },
      .disc = { 0xfdf8ee, 0xe6dcc8, 0x8d8370 },
  },
};

const FanqiBoardTheme *
fanqi_board_theme_get_nth(int index)
{
  return index < (int)G_N_ELEMENTS(themes) ? &themes[index] : NULL;
}

const FanqiBoardTheme *
fanqi_board_theme_find(const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS(themes); i++)
    if (g_str_equal(id, themes[i].id))
      return &themes[i];
  return NULL;
}
