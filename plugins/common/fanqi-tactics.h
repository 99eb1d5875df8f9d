/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rules of thumb for the opponents that do not search. */

#pragma once

#include <fanqi.h>

/* Runs its body with @point set to each point of the mask @points. */
#define fanqi_foreach_point(point, points)                                                         \
  for (guint64 point##_rest = (points), point;                                                     \
       point##_rest != 0 && ((point) = __builtin_ctzll(point##_rest), TRUE);                       \
       point##_rest &= point##_rest - 1)

static inline guint64
fanqi_point_bit(guint64 point)
{
  return G_GUINT64_CONSTANT(1) << point;
}

/* Whether the action is a pass or the end of a chain, which leave the board as it is. */
static inline gboolean
fanqi_action_is_idle(const FanqiAction *action)
{
  return action->kind == FANQI_ACTION_PASS || action->kind == FANQI_ACTION_DONE;
}

/* A state as a player sees it at a glance. */
typedef struct {
  FanqiState *state;
  const FanqiVariant *variant;
  FanqiColor color; /* The player who looks; none while the colours are open. */
  guint64 own;      /* That player's face-up pieces. */
  guint64 enemies;  /* All other face-up pieces. */
  guint64 empty;
  int worth[FANQI_N_PIECE_VALUES]; /* An ordinary piece is worth 100 to 300. */
  int danger[FANQI_MAX_POINTS];    /* The most that the enemy gains by attacking each own piece. */
} FanqiTactics;

typedef int (*FanqiScoreFunc)(const FanqiTactics *now, const FanqiAction *action,
                              gconstpointer data);

/* Looks at @state as the player to act. */
void fanqi_tactics_init(FanqiTactics *self, FanqiState *state);

/* Looks, as the same player, at the state after a step or an attack on a face-up piece. */
void fanqi_tactics_init_after(FanqiTactics *self, const FanqiTactics *now,
                              const FanqiAction *action);

void fanqi_tactics_clear(FanqiTactics *self);

int fanqi_tactics_worth_at(const FanqiTactics *self, int point);

/* What an attack wins: the defender, less the attacker if that falls too. 0 if not allowed. */
int fanqi_tactics_clash_gain(const FanqiTactics *self, FanqiPiece attacker, FanqiPiece defender);

/* The same for a legal action that turns no piece up. */
int fanqi_tactics_gain(const FanqiTactics *self, const FanqiAction *action);

/* What a blind attack wins on average. If @wary, less what the attacker then stands to lose. */
int fanqi_tactics_blind_gain(const FanqiTactics *self, const FanqiAction *action, gboolean wary);

/* 1 if the action enters a camp, -1 if it leaves one, otherwise 0. */
int fanqi_tactics_shelter(const FanqiTactics *self, const FanqiAction *action);

/* 1 if the player who looks has won, -1 if they have lost, otherwise 0. */
int fanqi_tactics_verdict(const FanqiTactics *self);

/* Sorts the legal actions by @score and returns the best, with ties broken at random. */
FanqiAction *fanqi_tactics_pick(const FanqiTactics *self, FanqiRequest *request,
                                FanqiScoreFunc score, gconstpointer data);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FanqiTactics, fanqi_tactics_clear)
