/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Cairo paintings of the game's parts. Each is centred on the origin, and a cell is 100 units. */

#pragma once

#include "fanqi-look.h"

#include <cairo.h>
#include <fanqi.h>

#define FANQI_ART_CELL 100.0
#define FANQI_ART_PIECE_RADIUS 32.5
#define FANQI_ART_CAMP_RADIUS 42.0

/* Each differs from the others in shape, so that none depends on colour. */
typedef enum {
  FANQI_MARKER_SHADOW,
  FANQI_MARKER_SELECTED,
  FANQI_MARKER_STEP,
  FANQI_MARKER_CAPTURE,
  FANQI_MARKER_TRADE,
  FANQI_MARKER_LAST_TARGET,
  FANQI_MARKER_LAST_ORIGIN,
  FANQI_MARKER_THREAT,
  FANQI_MARKER_BEACON,
  FANQI_N_MARKERS,
} FanqiMarker;

void fanqi_art_paint_board(cairo_t *cr, const FanqiLook *look);

/* @piece may be FANQI_FACE_DOWN. */
void fanqi_art_paint_piece(cairo_t *cr, FanqiPiece piece, const FanqiLook *look);

/* A piece without fine detail, for sizes at which only the number must read. */
void fanqi_art_paint_token(cairo_t *cr, FanqiPiece piece, const FanqiLook *look);

/* The shape of a colour's pieces, with nothing on it. */
void fanqi_art_paint_blank(cairo_t *cr, FanqiColor color, const FanqiLook *look);

/* The number or the bomb alone, in the current colour. */
void fanqi_art_paint_symbol(cairo_t *cr, int number);

void fanqi_art_paint_marker(cairo_t *cr, FanqiMarker marker, const FanqiLook *look);

/* From the origin to the point that lies (@x, @y) cells away. */
void fanqi_art_paint_arrow(cairo_t *cr, double x, double y, const FanqiLook *look);

/* One frame of an attack's effect, within a cell of the origin. @progress runs from 0 to 1. */
void fanqi_art_paint_clash(cairo_t *cr, FanqiClash clash, double progress);
