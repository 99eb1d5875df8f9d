/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The things that can be said about an action. Each is a claim that can be checked on the board or
 * in the engine's values. */

#pragma once

#include <fanqi.h>

/* "Piece", "other", "count", "total" and "rival" are the fields of FanqiReason. */
typedef enum {
  FANQI_REASON_NONE,

  /* Any action. */
  FANQI_REASON_ONLY_ACTION, /* There is no choice. */
  FANQI_REASON_WINS_NOW,    /* The game ends in a win. */
  FANQI_REASON_DRAWS_NOW,   /* The game ends in a draw. */
  FANQI_REASON_LOSES_NOW,   /* The game ends in a loss. */

  /* Attacks. */
  FANQI_REASON_LAST_MINE,      /* Removes the enemy's last mine. */
  FANQI_REASON_FREE_CAPTURE,   /* Takes piece, and cannot be attacked there. */
  FANQI_REASON_TAKES_ATTACKER, /* Takes piece, which could attack other. */
  FANQI_REASON_CAPTURE,        /* Takes piece, and can be attacked there. */
  FANQI_REASON_STRONGEST,      /* Falls with piece, the enemy's smallest living number. */
  FANQI_REASON_DOOMED,         /* Piece, which could be taken for nothing, falls with other. */
  FANQI_REASON_TRADE_AHEAD,    /* Piece falls with other, and the actor has more pieces. */
  FANQI_REASON_TRADE,          /* Piece falls with other. */

  /* What a step changes at once. */
  FANQI_REASON_ESCAPE,       /* Other could attack piece, the mover, and now nothing can. */
  FANQI_REASON_SHIELD,       /* The same for a piece that did not move. */
  FANQI_REASON_FORK,         /* Piece and other could now be taken, and could not before. */
  FANQI_REASON_TRAP,         /* The same for piece, which could be taken after any step too. */
  FANQI_REASON_THREAT,       /* The same for piece. */
  FANQI_REASON_GUARD,        /* If other takes piece, the mover can now attack it. */
  FANQI_REASON_TRADE_THREAT, /* Piece cannot be attacked, and could now fall with other. */

  /* What a step prepares. */
  FANQI_REASON_WAIT,         /* The actor is ahead, and count quiet turns would end the game. */
  FANQI_REASON_CAMP,         /* Piece enters a camp. */
  FANQI_REASON_OFFERS_TRADE, /* Other could attack piece, but no attacker would survive. */
  FANQI_REASON_HEMS_IN,      /* Piece, an enemy, has fewer points to which it can step safely. */
  FANQI_REASON_APPROACH,     /* Piece comes nearer to other, which it can take. */
  FANQI_REASON_RETREAT,      /* Piece goes further from other, which can take it. */

  /* Flips. */
  FANQI_REASON_FIRST_FLIP,  /* Any piece gives the actor its colour. */
  FANQI_REASON_OPEN_COLORS, /* This flip cannot decide the colours. */
  FANQI_REASON_EARNS_COLOR, /* Count of the total pieces give the actor the colour of piece. */
  FANQI_REASON_FLIP_PREY,   /* None hurts, and count of the total would come up as prey. */
  FANQI_REASON_FLIP_SAFE,   /* No piece of the pool gives the enemy a new attack. */
  FANQI_REASON_FLIP_ODDS,   /* Count of the total do. */

  /* From the engine's lines and values. */
  FANQI_REASON_LINE_WINS,   /* The line takes piece, and gives nothing but like for like. */
  FANQI_REASON_LINE_TRADES, /* The line gives piece for other. */
  FANQI_REASON_KEEPS,       /* The line of rival loses piece, and this one does not. */
  FANQI_REASON_PREVENTS,    /* After rival, other would go on to threaten piece; now it cannot. */
  FANQI_REASON_FIRST_THERE, /* After rival, piece would step to this action's target. */
  FANQI_REASON_LEAVES,      /* Other can still attack piece, and no action has a higher value. */
  FANQI_REASON_HOLDS_OUT,   /* The actor is not better, and count quiet turns would draw. */
  FANQI_REASON_TEMPO,       /* It is a step, and every flip has a lower value. */
  FANQI_REASON_PROVED_WIN,  /* The engine has proved the result. */
  FANQI_REASON_PROVED_DRAW, /* The same. */
  FANQI_REASON_LEVEL,       /* Count other actions have about the same value. */
  FANQI_REASON_CHANCES,     /* Nothing simpler is true; count is the score in per cent. */

  /* What is wrong with an action. */
  FANQI_REASON_HANGS,        /* Other can now take piece. */
  FANQI_REASON_ALLOWS_TRADE, /* Other can now fall with piece. */
  FANQI_REASON_ALLOWS_FORK,  /* The reply forks piece and other. */
  FANQI_REASON_ALLOWS_TRAP,  /* The reply traps piece. */
  FANQI_REASON_LINE_LOSES,   /* The refutation takes piece. */
  FANQI_REASON_RISKY_FLIP,   /* Count of the total pieces give the enemy a new attack. */
  FANQI_REASON_MISSES,       /* The line of the best action takes piece, and this one does not. */
} FanqiReasonKind;

#define FANQI_N_REASON_KINDS (FANQI_REASON_MISSES + 1)

typedef struct {
  FanqiReasonKind kind;
  FanqiPiece piece;
  FanqiPiece other;
  int count;
  int total;
  FanqiAction rival; /* Another action, with a lower value. */
} FanqiReason;

/* One sentence with no full stop. */
char *fanqi_words_reason(const FanqiReason *reason);
