/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Something true and useful to say about the engine's best action. */

#pragma once

#include "fanqi-engine.h"

/* "Piece" and "other" are the fields of FanqiReason. */
typedef enum {
  FANQI_REASON_CHANCES,        /* Nothing simpler is true; count is the score in per cent. */
  FANQI_REASON_ONLY_ACTION,    /* There is no choice. */
  FANQI_REASON_WINS_NOW,       /* The game ends in a win. */
  FANQI_REASON_PROVED_WIN,     /* The engine has proved the result. */
  FANQI_REASON_PROVED_DRAW,    /* The same. */
  FANQI_REASON_FREE_CAPTURE,   /* Takes piece, and cannot be attacked there. */
  FANQI_REASON_TAKES_ATTACKER, /* Takes piece, which could attack other. */
  FANQI_REASON_CAPTURE,        /* Takes piece. */
  FANQI_REASON_STRONGEST,      /* Falls with piece, the enemy's smallest living number. */
  FANQI_REASON_DOOMED,         /* Piece, which could be taken for nothing, falls with other. */
  FANQI_REASON_TRADE_AHEAD,    /* Piece falls with other, and the actor has more pieces. */
  FANQI_REASON_TRADE,          /* Piece falls with other. */
  FANQI_REASON_ESCAPE,         /* Other could attack piece, and now nothing can. */
  FANQI_REASON_FORK,           /* The mover could now take piece or other. */
  FANQI_REASON_THREAT,         /* The mover could now take piece. */
  FANQI_REASON_GUARD,          /* If other takes piece, the mover can attack it. */
  FANQI_REASON_CAMP,           /* Piece enters a camp. */
  FANQI_REASON_WAIT,           /* The actor is ahead, and count quiet turns would end the game. */
  FANQI_REASON_APPROACH,       /* Piece comes nearer to other, which it outranks. */
  FANQI_REASON_SAFE_STEP,      /* Piece cannot be attacked where it lands. */
  FANQI_REASON_OFFERS_TRADE,   /* Other could attack piece, but no attacker would survive. */
  FANQI_REASON_OPEN_COLORS,    /* This flip cannot decide the colours. */
  FANQI_REASON_EARNS_COLOR,    /* Count of the total pieces give the actor the colour of piece. */
  FANQI_REASON_FLIP_PREY,      /* None hurts, and count of the total would come up as prey. */
  FANQI_REASON_FLIP_SAFE,      /* No piece of the pool gives the enemy a new attack. */
  FANQI_REASON_FLIP_ODDS,      /* Count of the total do, but not all. */
} FanqiReasonKind;

#define FANQI_N_REASON_KINDS (FANQI_REASON_FLIP_ODDS + 1)

typedef struct {
  FanqiReasonKind kind;
  FanqiPiece piece;
  FanqiPiece other;
  int count;
  int total;
} FanqiReason;

FanqiReason fanqi_reason_find(const FanqiPosition *position, const FanqiValue *value);

char *fanqi_words_reason(const FanqiReason *reason);
