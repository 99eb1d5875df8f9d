/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One thing that can be said about an action. Each is a claim that can be checked on the board, in
 * the action's line or in the engine's values. */

#pragma once

#include <fanqi.h>

/* The comments speak of the fields of FanqiReason. */
typedef enum {
  FANQI_REASON_NONE,

  /* How the game ends. */
  FANQI_REASON_WINS_NOW,
  FANQI_REASON_DRAWS_NOW,
  FANQI_REASON_LOSES_NOW,
  FANQI_REASON_PROVED_WIN,
  FANQI_REASON_PROVED_DRAW,
  FANQI_REASON_LINE_LOSES_GAME, /* The line ends in a loss. */
  FANQI_REASON_LINE_DRAWS,

  /* The first exchange of the line, which wins enemy and loses own. */
  FANQI_REASON_TAKES,         /* It begins with this action, and loses nothing. */
  FANQI_REASON_TAKES_SAFELY,  /* Nor can the attacker be attacked. */
  FANQI_REASON_TAKES_CHAIN,   /* It takes several pieces in one turn. */
  FANQI_REASON_TAKES_TO_SAVE, /* Other was hanging, and no longer is. */
  FANQI_REASON_LAST_MINE,     /* The enemy is left with no mine. */
  FANQI_REASON_WINS_EXCHANGE, /* What it wins is worth more than what it loses. */
  FANQI_REASON_LOSES_EXCHANGE,
  FANQI_REASON_TRADES,
  FANQI_REASON_TRADES_DOOMED, /* Own was hanging. */
  FANQI_REASON_TRADES_AHEAD,  /* The player has more pieces. */
  FANQI_REASON_TRADES_BEHIND,
  FANQI_REASON_ALLOWS_TRADE, /* It begins with the reply. */
  FANQI_REASON_GIVES_UP,     /* The same, and it wins nothing. */
  FANQI_REASON_CANNOT_SAVE,  /* After any action, own could be attacked. */
  FANQI_REASON_SAVING_COSTS, /* The line of the best action that saves own loses other. */
  FANQI_REASON_LETS_GO,      /* Own was hanging, and no action that saves it has a higher value. */
  FANQI_REASON_SACRIFICE,    /* The second exchange wins enemy. */
  FANQI_REASON_FREES_MINES,  /* Once own is gone, piece may attack a mine. */
  FANQI_REASON_FREES_FLAG,   /* Once own is gone, piece may attack the flag. */
  FANQI_REASON_WINS_LATER,   /* It begins after the reply. So do the next five. */
  FANQI_REASON_WINS_FOR_LATER,
  FANQI_REASON_TRADES_LATER,
  FANQI_REASON_TRADES_ANYWAY, /* The line of the better action makes the same trade. */
  FANQI_REASON_LOSES_LATER,
  FANQI_REASON_AIMS_AT, /* The line ends with an attack on enemy that could be answered. */
  FANQI_REASON_OFFERS,  /* The line declines to take own, after which piece could attack a mine. */

  /* What a step does on the board. The line never loses own. */
  FANQI_REASON_ESCAPE,       /* Enemy could attack own, the mover, and now nothing can. */
  FANQI_REASON_SHIELD,       /* The same for a piece that did not move. */
  FANQI_REASON_FORK,         /* Enemy, two pieces, are now hanging and were not before. */
  FANQI_REASON_TRAP,         /* The same for one, which could be taken after any step too. */
  FANQI_REASON_THREAT,       /* The same for one. */
  FANQI_REASON_GUARD,        /* Own is still attacked by enemy, but is no longer hanging. */
  FANQI_REASON_WAIT,         /* The player is ahead, and count quiet turns would end the game. */
  FANQI_REASON_CAMP,         /* Own enters a camp. */
  FANQI_REASON_CENTRAL_CAMP, /* Own goes from an outer camp to the one amid them. */
  FANQI_REASON_HEMS_IN,      /* Enemy has fewer points to which it can step safely. */
  FANQI_REASON_APPROACH,     /* Own comes nearer to enemy, which it can take. */
  FANQI_REASON_RETREAT,      /* Own goes further from enemy, which can take it. */
  FANQI_REASON_GOES_ON,      /* The line goes on with a blind attack in the same turn. */
  FANQI_REASON_BLIND_REACH,  /* Own can attack more face-down pieces than before. */

  /* What count of the total face-down pieces would do, if a flip or a blind attack turned them up.
   */
  FANQI_REASON_FIRST_FLIP,  /* Any piece decides the colours. */
  FANQI_REASON_OPEN_COLORS, /* None does. */
  FANQI_REASON_CLAIMS_RED,  /* A Red piece does. */
  FANQI_REASON_CLAIMS_BLACK,
  FANQI_REASON_BLIND_TAKES,   /* Own would take them. */
  FANQI_REASON_FINDS_PREY,    /* They would be hanging, for own to take. */
  FANQI_REASON_FINDS_THREAT,  /* They would leave enemy hanging. */
  FANQI_REASON_RISKS_PIECE,   /* They would leave own hanging. */
  FANQI_REASON_RISKS_NEW,     /* They would be hanging themselves, for enemy to take. */
  FANQI_REASON_RISKS_HIDDEN,  /* The same, and all of them are piece. */
  FANQI_REASON_CHAIN_FOLLOWS, /* After any capture, the chain could take enemy too. */
  FANQI_REASON_IN_DANGER,     /* Own, which attacks blind, is hanging to enemy already. */
  FANQI_REASON_SAFE_FLIP,     /* None leaves a piece hanging. */
  FANQI_REASON_NO_MORE_RISK,  /* The same, but for one that is hanging already. */
  FANQI_REASON_SAFEST_FLIP,   /* No other flip risks less. */

  /* From the engine's values. */
  FANQI_REASON_ONLY_ACTION,
  FANQI_REASON_KEEPS,        /* The line of rival loses own for nothing, and this one does not. */
  FANQI_REASON_STOPS,        /* The best attack that would go on with the chain risks own. */
  FANQI_REASON_HOLDS_OUT,    /* The player is not better, and count quiet turns would draw. */
  FANQI_REASON_RESETS_COUNT, /* The player is better, the draw is near, and the line attacks. */
  FANQI_REASON_TEMPO,        /* Every flip has a lower value. */
  FANQI_REASON_QUIET,        /* Nothing simpler is true, and other actions are about as good. */
  FANQI_REASON_BEST_TRY,     /* The same, in a game that looks lost. */
  FANQI_REASON_POSITIONAL,   /* The same, and no other action is as good. */

  /* What is wrong with an action. */
  FANQI_REASON_HANGS,          /* The reply is enemy's, and takes own. */
  FANQI_REASON_LEAVES_HANGING, /* Own was hanging to enemy, and still is. */
  FANQI_REASON_ALLOWS_FORK,    /* Enemy's reply forks other, and the line loses own. */
  FANQI_REASON_ALLOWS_TRAP,    /* Enemy's reply traps own, and the line loses it. */
  FANQI_REASON_LEADS_TO_LOSS,  /* The line loses own after the reply. */
  FANQI_REASON_LOSES_ONLY,     /* The line of the better action loses own, which is less. */
  FANQI_REASON_WORTH_IT,       /* The same, but it is no less. */
  FANQI_REASON_LOST_ANYWAY,    /* The line loses own, and the better action does not save it. */
  FANQI_REASON_TAKES_WITH,     /* The better action takes the same enemy with other. */
  FANQI_REASON_LONG_SHOT,      /* The blind attack by other takes count of the total, under half. */
  FANQI_REASON_NO_PREY,        /* It takes none. */
  FANQI_REASON_WEAKENS,        /* Nothing is lost by force, but in a later, fair trade. */
  FANQI_REASON_ALLOWS_THREAT,  /* Enemy's reply leaves other hanging. */
  FANQI_REASON_ALLOWS_ESCAPE,  /* The better action wins enemy, which the reply moves. */
  FANQI_REASON_ALLOWS_CAMP,    /* The reply takes enemy into a camp. */
  FANQI_REASON_ALLOWS_SACRIFICE, /* The reply offers enemy, and then piece could attack a mine. */
  FANQI_REASON_ALLOWS_MINES,     /* Once enemy is gone, piece may attack a mine. */
  FANQI_REASON_BARES_FLAG,       /* The first exchange loses the player's last mine. */
  FANQI_REASON_LEAVES_STRONGEST, /* After the exchange, no piece is left that can attack enemy. */

  /* What the answer to an exercise achieves, and a wrong try does not. */
  FANQI_REASON_MISSES_WIN,
  FANQI_REASON_MISSES_DRAW,
  FANQI_REASON_MISSES_GAIN,
  FANQI_REASON_MISSES_CHANCES,
} FanqiReasonKind;

#define FANQI_N_REASON_KINDS (FANQI_REASON_MISSES_CHANCES + 1)

/* Pieces are given as sets of the points on which they stand before the action. */
typedef struct {
  FanqiReasonKind kind;
  guint64 own;
  guint64 enemy;
  guint64 other;    /* More of the player's own. */
  FanqiPiece piece; /* One that may be face down. */
  int count;
  int total;
  FanqiAction rival; /* Another action, with a lower value. */
} FanqiReason;

#define FANQI_NO_REASON ((FanqiReason){ FANQI_REASON_NONE })

/* One sentence with no full stop, about an action in @state. It never says "you", and so fits
 * either side. A piece with a twin among @named, which the whole text names, is told by its point.
 */
char *fanqi_words_reason(const FanqiReason *reason, FanqiState *state, guint64 named);
