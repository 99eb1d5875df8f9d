/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "claims.h"

#include "fanqi-point-set.h"
#include "fanqi-words.h"

#define BIT(point) fanqi_points_of(point)

/* What became of the pieces in a line, each known by its point at the start. */
typedef struct {
  guint64 own;
  guint64 gone;
  guint64 gone_first; /* In the first exchange. */
  int first_turn;
} Fates;

static gboolean
is_playing(FanqiState *state)
{
  return fanqi_state_get_result(state) == FANQI_RESULT_PLAYING;
}

/* Moves and removes the marks in @homes by comparing the two boards. */
static guint64
follow_action(FanqiState *before, FanqiState *after, const FanqiAction *action, guint64 *homes)
{
  guint64 gone = homes[action->target];

  if (action->kind != FANQI_ACTION_STEP && action->kind != FANQI_ACTION_ATTACK)
    return 0;
  homes[action->target] = homes[action->origin];
  homes[action->origin] = 0;
  if (fanqi_state_get_piece(after, action->target) == FANQI_EMPTY) {
    gone |= homes[action->target];
    homes[action->target] = 0;
  }
  return gone;
}

static Fates
find_fates(FanqiState *start, const FanqiLine *line)
{
  g_autoptr(FanqiState) state = fanqi_state_ref(start);
  Fates fates = { fanqi_points_of_color(start, fanqi_state_get_turn(start)), .first_turn = -1 };
  guint64 homes[FANQI_MAX_POINTS] = { 0 };
  gboolean is_first_over = FALSE;
  int turn = 0;

  for (int point = 0; point < fanqi_variant_get_n_points(fanqi_state_get_variant(start)); point++)
    homes[point] = fanqi_state_get_piece(start, point) == FANQI_EMPTY ? 0 : BIT(point);
  for (int i = 0; i < line->length && !fanqi_state_reveals(state, &line->actions[i]); i++) {
    const FanqiAction *action = &line->actions[i];
    g_autoptr(FanqiState) before = g_steal_pointer(&state);
    guint64 gone;

    state = fanqi_state_play(before, action, FANQI_EMPTY);
    gone = follow_action(before, state, action, homes);
    fates.gone |= gone;
    if (gone && fates.first_turn < 0)
      fates.first_turn = turn;
    is_first_over |= fates.first_turn >= 0 && !gone && action->kind != FANQI_ACTION_DONE;
    if (!is_first_over)
      fates.gone_first |= gone;
    turn += fanqi_state_get_turn(state) != fanqi_state_get_turn(before);
  }
  return fates;
}

static guint64
find_victims(FanqiState *state)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  guint64 victims = 0;

  for (int i = fanqi_state_fill_actions(state, actions) - 1; i >= 0; i--) {
    g_autoptr(FanqiState) after = NULL;

    if (actions[i].kind != FANQI_ACTION_ATTACK || fanqi_state_reveals(state, &actions[i]))
      continue;
    after = fanqi_state_play(state, &actions[i], FANQI_EMPTY);
    victims |= BIT(actions[i].target) | (fanqi_state_is_mid_turn(after) ? find_victims(after) : 0);
  }
  return victims;
}

guint64
claim_find_attacked(FanqiState *state, FanqiColor color)
{
  g_autoptr(FanqiState) acting =
      fanqi_state_get_turn(state) == color && is_playing(state)
          ? fanqi_state_play(state, &(FanqiAction){ FANQI_ACTION_PASS }, FANQI_EMPTY)
          : fanqi_state_ref(state);
  guint64 pieces = fanqi_points_of_color(state, color);
  guint64 attacked = color == FANQI_COLOR_NONE ? 0 : find_victims(acting);

  /* At the quiet limit no attack is legal, but a flip would let it be. */
  for (int point; fanqi_points_pop(&pieces, &point);)
    attacked |= fanqi_state_get_attackers(state, point) ? BIT(point) : 0;
  return attacked;
}

/* Whether @reason could count the outcome @after of a flip or a blind attack. */
static gboolean
fits_outcome(FanqiState *state, FanqiState *after, const FanqiReason *reason)
{
  const FanqiReport *report = fanqi_state_get_report(after);
  FanqiColor color = report->decided_colors ? fanqi_piece_get_color(report->revealed)
                                            : fanqi_state_get_turn(state);
  guint64 own = claim_find_attacked(after, color);
  guint64 enemy = claim_find_attacked(after, fanqi_color_get_other(color));
  guint64 target = BIT(report->action.target);

  switch (reason->kind) {
  case FANQI_REASON_BLIND_TAKES:
    return report->victim != FANQI_EMPTY;
  case FANQI_REASON_FINDS_PREY:
    return (enemy & target) != 0;
  case FANQI_REASON_FINDS_THREAT:
    return (enemy & reason->enemy) != 0;
  case FANQI_REASON_RISKS_PIECE:
    return report->miss == FANQI_MISS_FATAL || (own & fanqi_points_follow(reason->own, after));
  case FANQI_REASON_RISKS_HIDDEN:
    return (own & target) && report->revealed == reason->piece;
  default:
    return (own & target) != 0;
  }
}

static gboolean
odds_hold(FanqiState *state, const FanqiAction *action, const FanqiReason *reason)
{
  int count = 0;

  for (int i = 0; i < fanqi_state_get_pool_size(state); i++) {
    g_autoptr(FanqiState) after =
        fanqi_state_play(state, action, fanqi_state_get_pool_piece(state, i));

    count += fits_outcome(state, after, reason);
  }
  /* An attack that would not pay is no risk, so the reason may count fewer. */
  return reason->total == fanqi_state_get_pool_size(state) && reason->count > 0 &&
         (reason->kind == FANQI_REASON_BLIND_TAKES ? reason->count == count
                                                   : reason->count <= count);
}

/* For the reasons about what a move does at once. */
static gboolean
board_claim_holds(FanqiState *state, const FanqiAction *action, const FanqiReason *reason)
{
  g_autoptr(FanqiState) after = fanqi_state_play(state, action, FANQI_EMPTY);
  FanqiColor color = fanqi_state_get_turn(state);
  guint64 were = claim_find_attacked(state, color), are = claim_find_attacked(after, color);
  FanqiResult win = color == FANQI_COLOR_RED ? FANQI_RESULT_RED : FANQI_RESULT_BLACK;
  FanqiResult result = fanqi_state_get_result(after);

  switch (reason->kind) {
  case FANQI_REASON_WINS_NOW:
    return result == win;
  case FANQI_REASON_DRAWS_NOW:
    return result == FANQI_RESULT_DRAW;
  case FANQI_REASON_LOSES_NOW:
    return result != win && result != FANQI_RESULT_DRAW && !is_playing(after);
  case FANQI_REASON_TAKES_SAFELY:
    return !(are & BIT(action->target));
  case FANQI_REASON_TAKES_TO_SAVE:
    return (were & reason->other) && !(are & fanqi_points_follow(reason->other, after));
  case FANQI_REASON_ESCAPE:
  case FANQI_REASON_SHIELD:
    return (were & reason->own) && !(are & fanqi_points_follow(reason->own, after));
  case FANQI_REASON_FORK:
  case FANQI_REASON_TRAP:
  case FANQI_REASON_THREAT:
    return !(reason->enemy & ~claim_find_attacked(after, fanqi_color_get_other(color))) &&
           fanqi_points_count(reason->enemy) == 1 + (reason->kind == FANQI_REASON_FORK);
  case FANQI_REASON_KEEPS:
    return !(are & fanqi_points_follow(reason->own, after));
  case FANQI_REASON_RETREAT:
    return !(fanqi_variant_get_camps(fanqi_state_get_variant(state)) & reason->own);
  case FANQI_REASON_CAMP:
  case FANQI_REASON_CENTRAL_CAMP:
    return (fanqi_variant_get_camps(fanqi_state_get_variant(state)) & BIT(action->target)) != 0;
  case FANQI_REASON_WAIT:
    return fanqi_state_count_pieces(state, color) >
           fanqi_state_count_pieces(state, fanqi_color_get_other(color));
  default:
    return TRUE;
  }
}

/* The pieces that @reason says are kept. */
static guint64
get_kept(const FanqiReason *reason)
{
  if (reason->kind == FANQI_REASON_TAKES_TO_SAVE)
    return reason->other;
  if ((reason->kind >= FANQI_REASON_ESCAPE && reason->kind <= FANQI_REASON_BLIND_REACH) ||
      reason->kind == FANQI_REASON_KEEPS || reason->kind == FANQI_REASON_STOPS)
    return reason->own;
  return 0;
}

/* The pieces that @reason says are won or lost. */
static guint64
get_gone(const FanqiReason *reason)
{
  if (reason->kind >= FANQI_REASON_TAKES && reason->kind <= FANQI_REASON_LOSES_LATER)
    return reason->own | reason->enemy;
  if (reason->kind >= FANQI_REASON_HANGS && reason->kind <= FANQI_REASON_LOST_ANYWAY)
    return reason->own;
  return 0;
}

static const char *
check_one(FanqiState *state, const FanqiLine *line, const FanqiReason *reason, const Fates *fates)
{
  const FanqiAction *action = &line->actions[0];
  gboolean is_open = fanqi_state_get_turn(state) == FANQI_COLOR_NONE;

  if (!is_open && (((reason->own | reason->other) & ~fates->own) || (reason->enemy & fates->own)))
    return "it takes a piece for the other side's";
  if (reason->kind >= FANQI_REASON_BLIND_TAKES && reason->kind <= FANQI_REASON_RISKS_HIDDEN)
    return odds_hold(state, action, reason) ? NULL : "the odds are wrong";
  if (fanqi_state_reveals(state, action))
    return is_open || !(reason->own & ~claim_find_attacked(state, fanqi_state_get_turn(state)))
               ? NULL
               : "the piece is in no danger";
  if (get_kept(reason) & fates->gone)
    return "the line loses a piece that is said to be kept";
  if (get_gone(reason) & ~fates->gone)
    return "the line keeps a piece that is said to go";
  if (reason->kind == FANQI_REASON_WINS_FOR_LATER && fates->first_turn % 2 == 1)
    return "the enemy chooses the trade that is said to be won";
  if (reason->kind == FANQI_REASON_HANGS && fates->first_turn != 1)
    return "the reply takes nothing";
  return board_claim_holds(state, action, reason) ? NULL : "the board shows otherwise";
}

const char *
claim_check(FanqiState *state, const FanqiLine *line, const FanqiReason *reasons, int n_reasons)
{
  Fates fates = find_fates(state, line);
  const char *fault = NULL;

  for (int i = 0; !fault && i < n_reasons; i++)
    fault = check_one(state, line, &reasons[i], &fates);
  return fault;
}

gboolean
claim_names_losses(FanqiState *state, const FanqiLine *line, const FanqiReason *reasons,
                   int n_reasons)
{
  Fates fates = find_fates(state, line);
  guint64 unnamed = fates.gone_first & fates.own;

  for (int i = 0; i < n_reasons; i++) {
    g_autofree char *words = fanqi_words_reason(&reasons[i], state, 0);

    /* Once the game is over, no piece matters. */
    if (reasons[i].kind <= FANQI_REASON_LOSES_NOW)
      return TRUE;
    for (int point = 0; point < FANQI_MAX_POINTS; point++) {
      g_autofree char *name = unnamed & get_gone(&reasons[i]) & BIT(point)
                                  ? fanqi_words_piece(fanqi_state_get_piece(state, point))
                                  : NULL;

      if (name && strstr(words, name))
        unnamed &= ~BIT(point);
    }
  }
  return unnamed == 0;
}
