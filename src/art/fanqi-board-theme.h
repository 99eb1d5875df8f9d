/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The materials of a board and its pieces, as data for the one painter. Colours are 0xRRGGBB. */

#pragma once

#include <fanqi.h>

typedef struct {
  guint32 top, bottom; /* The surface shades from one to the other. */
  guint32 edge, streak, line;
  guint32 field; /* Headquarters, mountains, round camps and Banqi's squares. */
  guint32 camp;  /* Junqi's. */
} FanqiBoardColors;

/* Faint wavy strokes over the surface, such as wood grain or paper fibres. Lengths are in units. */
typedef struct {
  double pitch;  /* Of the height, for each stroke. */
  double length; /* 0 for right across. */
  double slant;  /* Radians. */
  double spread; /* How far the slant varies. */
  double sway, width, alpha;
} FanqiStreaks;

typedef struct {
  guint32 top, bottom, side;
} FanqiPieceColors;

typedef struct {
  const char *id;
  const char *name; /* Not yet translated. */

  double corner, thickness;
  FanqiStreaks streaks;
  FanqiBoardColors light, dark;
  FanqiBoardColors light_for_discs; /* Deep enough for Banqi's pale pieces to stand out. */

  FanqiPieceColors pieces[3]; /* By FanqiColor, where none is a back. */
  guint32 back_ink;
  guint32 back_on_card[2]; /* Marks what is face down on a light card, and on a dark one. */
  FanqiPieceColors disc;   /* Banqi's pieces, which only their ink tells apart. */
  double disc_grain;       /* Its alpha. */
} FanqiBoardTheme;

/* NULL after the last. The first is the default. */
const FanqiBoardTheme *fanqi_board_theme_get_nth(int index);

/* NULL if there is none with this @id. */
const FanqiBoardTheme *fanqi_board_theme_find(const char *id);
