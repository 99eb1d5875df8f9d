/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle-labels.h"

#include "fanqi-motif.h"
#include "fanqi-threats.h"

#include <math.h>

/* With this few quiet turns left, the count shapes the play. */
#define COUNTDOWN 8

/* A rating is a judgement of what makes a move hard to find, and is not fitted to any results. */
#define RATING_BASE 500
#define RATING_PER_TURN 110
#define RATING_PER_DOUBLING_OF_CHOICE 70
#define RATING_QUIET_START 120
#define RATING_SACRIFICE 220

static guint
get_role_theme(FanqiPiece piece)
{
  FanqiRole role = fanqi_piece_get_role(piece);

  if (role == FANQI_ROLE_CANNON)
    return 1U << FANQI_THEME_CANNON;
  return role == FANQI_ROLE_BOMB ? 1U << FANQI_THEME_BOMB : 0;
}

/* A threat is a theme only if the line goes on to collect. */
static guint
get_turn_themes(FanqiState *state, const FanqiAction *action, gboolean collects)
{
  FanqiReasonKind threat;
  guint themes;

  if (action->kind == FANQI_ACTION_FLIP || action->kind == FANQI_ACTION_PASS)
    return 0;

  themes = get_role_theme(fanqi_state_get_piece(state, action->origin));
  threat = collects ? fanqi_motif_find_threat(state, action).kind : FANQI_REASON_NONE;
  if (threat == FANQI_REASON_FORK)
    themes |= 1U << FANQI_THEME_FORK;
  if (threat == FANQI_REASON_TRAP)
    themes |= 1U << FANQI_THEME_TRAP;
  return themes;
}

static guint
find_themes(FanqiPuzzle *puzzle)
{
  int limit = fanqi_variant_get_quiet_limit(fanqi_state_get_variant(puzzle->exercise->state));
  gboolean attacks = FALSE;
  guint themes = 0;

  if (puzzle->exercise->line[0].answers[0].kind == FANQI_ACTION_FLIP)
    return 1U << FANQI_THEME_SAFE_FLIP;

  for (int index = puzzle->exercise->length - 1; index >= 0; index -= 2) {
    g_autoptr(FanqiState) state = fanqi_exercise_play(puzzle->exercise, index);
    const FanqiAction *action = &puzzle->exercise->line[index].answers[0];

    themes |= get_turn_themes(state, action, attacks);
    attacks |= action->kind == FANQI_ACTION_ATTACK;
  }
  if (limit - fanqi_state_get_quiet(puzzle->exercise->state) <= COUNTDOWN)
    themes |= 1U << FANQI_THEME_COUNT;
  return themes | 1U << (attacks ? FANQI_THEME_ATTACK : FANQI_THEME_DEFENCE);
}

static int
estimate_rating(FanqiPuzzle *puzzle, int depth)
{
  const FanqiAction *first = &puzzle->exercise->line[0].answers[0];
  g_autoptr(FanqiState) after = fanqi_exercise_play(puzzle->exercise, 1);
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  double rating = RATING_BASE + RATING_PER_TURN * depth +
                  RATING_PER_DOUBLING_OF_CHOICE *
                      log2(fanqi_state_fill_actions(puzzle->exercise->state, actions));

  if (first->kind == FANQI_ACTION_STEP &&
      fanqi_motif_find_tactic(puzzle->exercise->state, first, 0).kind == FANQI_REASON_NONE)
    rating += RATING_QUIET_START;
  if (first->kind != FANQI_ACTION_FLIP && fanqi_threats_get_hunters(after, first->target) != 0)
    rating += RATING_SACRIFICE;
  return 10 * (int)lround(rating / 10);
}

void
puzzle_label(FanqiPuzzle *puzzle, int depth)
{
  puzzle->themes = find_themes(puzzle);
  puzzle->rating = estimate_rating(puzzle, depth);
}
