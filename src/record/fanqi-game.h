/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One game: its players, a tree of turns from any starting state, and how it ended.
 *
 * The main line runs from the root to the last node, always through child 0. It is the game as it
 * was played, and what the calls that take no node are about. Everything else is a variation,
 * including the last node's own children: turns that were undone, or tried after a resignation.
 *
 * An unfinished game knows what was revealed and nothing more. To use a game in another thread,
 * hand that thread a copy.
 *
 * Signals:
 *   changed                     After any change to the tree, the ending, the players or the marks.
 *   removing (FanqiNode *node)  @node and all that follows it are about to be freed. */

#pragma once

#include "fanqi-deal.h"
#include "fanqi-node.h"
#include "fanqi-time-control.h"

#define FANQI_MAX_COMMENT 1000 /* Characters. */
#define FANQI_MAX_PROOF 1000   /* Bytes. */

typedef enum {
  FANQI_ENDING_NONE = FANQI_CAUSE_NONE,

  /* These come by play. */
  FANQI_ENDING_WIPE_OUT = FANQI_CAUSE_WIPE_OUT,
  FANQI_ENDING_FLAG = FANQI_CAUSE_FLAG,
  FANQI_ENDING_NO_ACTION = FANQI_CAUSE_NO_ACTION,
  FANQI_ENDING_QUIET = FANQI_CAUSE_QUIET,
  FANQI_ENDING_REPETITION = FANQI_CAUSE_REPETITION,

  /* These are declared. */
  FANQI_ENDING_RESIGNATION,
  FANQI_ENDING_PROVED,    /* Finished early, on a result proved against best play. */
  FANQI_ENDING_FORFEIT,   /* A computer failed to play. */
  FANQI_ENDING_AGREEMENT, /* An offer of a draw was accepted. */
  FANQI_ENDING_TIME,
  FANQI_ENDING_ABANDONMENT, /* A friend stayed away, and the other claimed the game. */
  FANQI_ENDING_UNSTATED,    /* A file gives the result and no cause. */
  FANQI_ENDING_RULING,      /* A contest's referee gave a result that the rules do not. */
} FanqiEnding;

/* Why a game is left out of the rating and the main statistics. */
typedef enum {
  FANQI_ASSIST_NONE = 0,
  FANQI_ASSIST_UNDO = 1 << 0,
  FANQI_ASSIST_HINT = 1 << 1,      /* Any help from an engine. */
  FANQI_ASSIST_SWAP = 1 << 2,      /* A seat changed hands after it had acted. */
  FANQI_ASSIST_REMATCH = 1 << 3,   /* The deal had been played before. */
  FANQI_ASSIST_CONTINUED = 1 << 4, /* It was continued from a file or a position. */
  FANQI_ASSIST_STUDY = 1 << 5,     /* It was made on the analysis board, and not played. */
} FanqiAssist;

#define FANQI_TYPE_GAME (fanqi_game_get_type())

G_DECLARE_FINAL_TYPE(FanqiGame, fanqi_game, FANQI, GAME, GObject)

/* A new game has a fresh id, the present date, two people and no clock. */
FanqiGame *fanqi_game_new(const FanqiVariant *variant);
FanqiGame *fanqi_game_new_from_state(FanqiState *start);
FanqiGame *fanqi_game_copy(FanqiGame *self);

/* A copy with no variations and no comments. */
FanqiGame *fanqi_game_copy_main_line(FanqiGame *self);

const FanqiVariant *fanqi_game_get_variant(FanqiGame *self);

/* Whether the root is the variant's usual start. */
gboolean fanqi_game_has_usual_start(FanqiGame *self);

/* Copies and saved files keep the id. */
guint64 fanqi_game_get_id(FanqiGame *self);
void fanqi_game_set_id(FanqiGame *self, guint64 id);

/* When the game began, in seconds since 1970; 0 if its file does not say. */
gint64 fanqi_game_get_date(FanqiGame *self);
void fanqi_game_set_date(FanqiGame *self, gint64 date);

FanqiTimeControl fanqi_game_get_time_control(FanqiGame *self);
void fanqi_game_set_time_control(FanqiGame *self, FanqiTimeControl control);

/* Non-zero for an assisted game. A mark is never taken away. */
FanqiAssist fanqi_game_get_assists(FanqiGame *self);
void fanqi_game_add_assists(FanqiGame *self, FanqiAssist assists);
gboolean fanqi_game_is_study(FanqiGame *self);

/* What proves the flips of a game between friends, or NULL: words of letters, digits and "+/=_-",
 * with single spaces between. Keep each under 70 characters, so that mail does not break it. */
const char *fanqi_game_get_proof(FanqiGame *self);
void fanqi_game_set_proof(FanqiGame *self, const char *proof);

/* Players */

/* Seats a computer, or a person if @plugin is NULL. @plugin may carry a rating, "sparring:1300".
 * @name is its display name, or NULL to use its id. This adds no mark: whoever changes the player
 * of a seat that has acted decides whether that is FANQI_ASSIST_SWAP. */
void fanqi_game_set_player(FanqiGame *self, int seat, const char *plugin, const char *name);

/* Seats a person, whose @name may be NULL. */
void fanqi_game_set_person(FanqiGame *self, int seat, const char *name);

/* In a game between friends both seats are named, so that both sides' records agree. @local is the
 * seat of the person at this computer, or FANQI_NO_SEAT. */
void fanqi_game_set_friend(FanqiGame *self, int seat, const char *name);
void fanqi_game_set_local_seat(FanqiGame *self, int local);
int fanqi_game_get_local_seat(FanqiGame *self);

/* NULL for a person or a friend. */
const char *fanqi_game_get_plugin(FanqiGame *self, int seat);

/* The name as it was recorded; NULL for a person who has none. To show one, use fanqi_words_seat().
 */
const char *fanqi_game_get_name(FanqiGame *self, int seat);
gboolean fanqi_game_is_friend(FanqiGame *self, int seat);
gboolean fanqi_game_is_person(FanqiGame *self, int seat);

/* The seat that is called "You": the local seat, or else the only person, if nameless. */
int fanqi_game_get_lone_person(FanqiGame *self);

gboolean fanqi_game_has_acted(FanqiGame *self, int seat);

/* The main line */

FanqiNode *fanqi_game_get_root(FanqiGame *self);
FanqiNode *fanqi_game_get_last(FanqiGame *self);
int fanqi_game_get_n_turns(FanqiGame *self);

/* The node and the state once @n_turns turns were played, and turn @index, counted from 0. */
FanqiNode *fanqi_game_get_node(FanqiGame *self, int n_turns);
FanqiState *fanqi_game_get_state_at(FanqiGame *self, int n_turns);
const FanqiTurn *fanqi_game_get_turn(FanqiGame *self, int index);
gboolean fanqi_game_is_on_main_line(FanqiGame *self, FanqiNode *node);

/* These ask the last node. */
FanqiState *fanqi_game_get_state(FanqiGame *self);
int fanqi_game_get_seat_to_act(FanqiGame *self);
FanqiColor fanqi_game_get_color(FanqiGame *self, int seat);
int fanqi_game_get_seat_of_color(FanqiGame *self, FanqiColor color);

/* Extends the main line if @action is legal, and otherwise says why not. If it turns a piece up,
 * @revealed must be in the pool; otherwise that is ignored. Undone turns become a variation, unless
 * this plays the first of them again. */
FanqiRefusal fanqi_game_play(FanqiGame *self, const FanqiAction *action, FanqiPiece revealed);

/* The seat to act runs out of time. It loses only its turn if the time was for a turn and the
 * variant has passes, and otherwise the game. */
void fanqi_game_time_out(FanqiGame *self);

/* Sets the time_left of the turn that leads to @node. It emits no signal. */
void fanqi_game_set_time_left(FanqiGame *self, FanqiNode *node, int milliseconds);

/* Makes the way to @node the main line, and ends it there; no turn is lost. A declared ending and
 * the deal are taken back, even if @node was the last already. Undo gives an ancestor of the last
 * node, and redo its child 0. */
void fanqi_game_set_last(FanqiGame *self, FanqiNode *node);

/* Variations */

/* The child of @parent that the legal @action leads to, added after the others if it is new. The
 * main line stays as it is. */
FanqiNode *fanqi_game_add(FanqiGame *self, FanqiNode *parent, const FanqiAction *action,
                          FanqiPiece revealed);

/* Makes the line through @node, to its end, the main line. A declared ending and the deal belong to
 * the line that had them, and return if that line is promoted again. */
void fanqi_game_promote(FanqiGame *self, FanqiNode *node);

/* Deletes @node, which is not the root, and all that follows it. */
void fanqi_game_remove(FanqiGame *self, FanqiNode *node);

/* @comment is cut to at most FANQI_MAX_COMMENT characters. NULL or "" deletes it. */
void fanqi_game_set_comment(FanqiGame *self, FanqiNode *node, const char *comment);

/* Adds the turns and comments that @other has and this lacks. Both must have the same start. */
void fanqi_game_merge(FanqiGame *self, FanqiGame *other);

/* Makes the changes that turned @before into @after, and keeps whatever else this has: other turns,
 * and other words in the same comment. All three must have the same start. */
void fanqi_game_apply_changes(FanqiGame *self, FanqiGame *before, FanqiGame *after);

/* Whether each comment of @other is within the one on the same turn here. */
gboolean fanqi_game_has_comments_of(FanqiGame *self, FanqiGame *other);

/* The node that the turns up to @other, which is another game's, lead to here; or NULL. */
FanqiNode *fanqi_game_find_twin(FanqiGame *self, FanqiNode *other);

/* Whether there is no variation and no comment. */
gboolean fanqi_game_is_plain(FanqiGame *self);

/* The end */

/* Whether @ending is one that is declared, and can have this @winner. */
gboolean fanqi_ending_can_be_declared(FanqiEnding ending, int winner);

/* Ends an unfinished game at its last node. */
void fanqi_game_end(FanqiGame *self, FanqiEnding ending, int winner);

FanqiEnding fanqi_game_get_ending(FanqiGame *self);
gboolean fanqi_game_is_over(FanqiGame *self);
int fanqi_game_get_winner(FanqiGame *self);

/* Only a finished game has a deal. Setting one does nothing, and returns FALSE, unless the game is
 * over and @deal fits its last state. A game whose every piece was turned up needs none to be set.
 */
gboolean fanqi_game_set_deal(FanqiGame *self, const FanqiDeal *deal);
gboolean fanqi_game_get_deal(FanqiGame *self, FanqiDeal *deal);

/* Whether the main line of @other has this start and these turns, and then either goes on or ends
 * the same way. */
gboolean fanqi_game_leads_to(FanqiGame *self, FanqiGame *other);
