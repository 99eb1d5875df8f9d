/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-exchange.h"

#include "fanqi-threats.h"

/* In turns. A gain beyond the first is the search's guess, and is not promised. One beyond the
 * second is left out. A second exchange belongs to the same idea only if it comes soon. */
#define PROMISE_HORIZON 2
#define HORIZON 5
#define SECOND_HORIZON 7

/* The pieces that the action which led to @after removed. */
static guint64
get_removed(FanqiState *after, const int *homes)
{
  const FanqiReport *report = fanqi_state_get_report(after);
  guint64 victim = fanqi_points_of(homes[report->action.target]);

  if (report->clash == FANQI_CLASH_NONE)
    return 0;
  if (report->clash == FANQI_CLASH_CAPTURE)
    return victim;
  return victim | fanqi_points_of(homes[report->action.origin]);
}

/* Whether the side to act has a move that leaves nothing of this @worth hanging. */
static gboolean
can_keep(FanqiState *state, int worth)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];

  for (int i = fanqi_state_fill_actions(state, actions) - 1; i >= 0; i--) {
    g_autoptr(FanqiState) after = NULL;
    guint64 hanging;

    if (fanqi_state_reveals(state, &actions[i]))
      continue;
    after = fanqi_state_play(state, &actions[i], FANQI_EMPTY);
    hanging = fanqi_threats_find(after, fanqi_state_get_turn(state)).hanging;
    if (fanqi_points_get_worth(after, fanqi_points_keep_best(after, hanging)) < worth)
      return TRUE;
  }
  return FALSE;
}

FanqiLineOutcome
fanqi_line_get_outcome(const FanqiLine *line, FanqiState *start)
{
  guint64 own = fanqi_points_of_color(start, fanqi_state_get_turn(start));
  guint64 prey =
      fanqi_threats_find(start, fanqi_color_get_other(fanqi_state_get_turn(start))).hanging;
  g_autoptr(FanqiState) state = fanqi_state_ref(start);
  g_autoptr(FanqiState) this_turn = NULL;   /* At its start. */
  g_autoptr(FanqiState) last_chance = NULL; /* At the start of the turn before. */
  FanqiExchange exchanges[FANQI_MAX_LINE] = { 0 }, *exchange = exchanges;
  FanqiLineOutcome outcome = { 0 };
  int homes[FANQI_MAX_POINTS]; /* Where the piece that is now on each point started. */
  guint64 strayed = 0;         /* The pieces that stepped while they were in no danger. */
  int turn = 0;

  for (int point = 0; point < FANQI_MAX_POINTS; point++)
    homes[point] = point;

  for (int i = 0; i < line->length; i++) {
    const FanqiAction *action = &line->actions[i];
    g_autoptr(FanqiState) before = NULL;
    guint64 removed;

    if (turn < HORIZON)
      outcome.quiet_length = i + 1;
    if (fanqi_state_reveals(state, action))
      break;
    if (!fanqi_state_is_mid_turn(state)) {
      g_clear_pointer(&last_chance, fanqi_state_unref);
      last_chance = this_turn;
      this_turn = fanqi_state_ref(state);
    }
    before = g_steal_pointer(&state);
    state = fanqi_state_play(before, action, FANQI_EMPTY);
    removed = get_removed(state, homes);

    if (removed) {
      if (exchange->length == 0) {
        guint64 victim = fanqi_points_of(homes[action->target]);
        gboolean is_unforced =
            turn > 1 &&
            (victim & strayed || can_keep(last_chance, fanqi_points_get_worth(start, victim)));

        *exchange = (FanqiExchange){ .taker = homes[action->origin], .turn = turn, .start = i };
        exchange->is_offered = turn % 2 == 1 || is_unforced || (turn > 0 && victim & prey) ||
                               (exchange == exchanges && turn > PROMISE_HORIZON);
        exchange->is_conceded = turn % 2 == 1 && is_unforced;
      }
      exchange->won |= removed & ~own;
      exchange->lost |= removed & own;
      exchange->gain = fanqi_points_get_worth(start, exchange->won) -
                       fanqi_points_get_worth(start, exchange->lost);
      exchange->length = i + 1;
      outcome.won |= removed & ~own;
      outcome.lost |= removed & own;
    } else if (exchange->length > 0 && action->kind != FANQI_ACTION_DONE) {
      exchange++;
    }
    if (action->kind == FANQI_ACTION_STEP && i > 0 &&
        !(fanqi_threats_find(before, fanqi_state_get_turn(before)).hanging &
          fanqi_points_of(action->origin)))
      strayed |= fanqi_points_of(homes[action->origin]);
    if (removed || action->kind == FANQI_ACTION_STEP)
      homes[action->target] = homes[action->origin];
    turn += !fanqi_state_is_mid_turn(state);
  }

  outcome.result = fanqi_state_get_result(state);
  if (exchanges[0].turn >= HORIZON && !exchanges[0].lost)
    return outcome;
  outcome.first = exchanges[0];
  outcome.quiet_length = MAX(outcome.quiet_length, outcome.first.length);
  if (exchanges[1].length > 0)
    outcome.quiet_length = MIN(outcome.quiet_length, exchanges[1].start);
  if (exchanges[1].turn < SECOND_HORIZON)
    outcome.second = exchanges[1];
  return outcome;
}
