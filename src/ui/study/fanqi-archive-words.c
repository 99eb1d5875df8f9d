/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-archive-words.h"

#include "fanqi-review-words.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>
#include <math.h>

static int
to_percent(double score)
{
  return (int)lround(100 * score);
}

char *
fanqi_words_join(char *first, const char *second)
{
  g_autofree char *owned = first;

  if (!first || !second)
    return g_strdup(first ? first : second);
  return g_strconcat(owned, " · ", second, NULL);
}

char *
fanqi_words_percent(int percent)
{
  /* Translators: a percentage, such as "62%". */
  return g_strdup_printf(_("%d%%"), percent);
}

char *
fanqi_words_change(int percent)
{
  g_autofree char *size = fanqi_words_percent(ABS(percent));

  if (percent == 0)
    return g_steal_pointer(&size);
  return g_strconcat(percent > 0 ? "+" : "−", size, NULL);
}

char *
fanqi_words_date(gint64 date)
{
  g_autoptr(GDateTime) time = date ? g_date_time_new_from_unix_local(date) : NULL;

  /* Translators: when a game was played, as in "3 Mar 2025, 18:40". See g_date_time_format(). */
  /* xgettext:no-c-format */
  return time ? g_date_time_format(time, _("%-d %b %Y, %H:%M")) : NULL;
}

char *
fanqi_words_players(const FanqiOutcome *outcome)
{
  int first = outcome->plugins[0] && !outcome->plugins[1] ? 1 : 0;
  g_autofree char *one = fanqi_words_seat(outcome, first);
  g_autofree char *other = fanqi_words_seat(outcome, fanqi_seat_get_other(first));

  /* Translators: the two players of a game, as in "You vs Classic". */
  return g_strdup_printf(_("%s vs %s"), one, other);
}

char *
fanqi_words_verdict(FanqiGrade grade, double cost)
{
  g_autofree char *amount = fanqi_words_percent(to_percent(cost));
  /* Translators: the winning chances that an action gave up; %s is a percentage. */
  g_autofree char *text = to_percent(cost) > 0 ? g_strdup_printf(_("Cost %s"), amount) : NULL;

  return fanqi_words_join(g_strdup(fanqi_words_grade(grade)), text);
}

char *
fanqi_words_best(FanqiReplay *replay, int step)
{
  const FanqiPosition *before = fanqi_game_get_position_at(fanqi_replay_get_game(replay), step - 1);
  g_autofree char *action =
      fanqi_words_action(before, &fanqi_replay_get_verdict(replay, step)->best, FANQI_FACE_DOWN);

  /* Translators: %s is an action, such as "Red 3 takes Black 6 on c2". */
  return g_strdup_printf(_("Best: %s"), action);
}

char *
fanqi_words_step(FanqiReplay *replay, int step)
{
  FanqiGame *game = fanqi_replay_get_game(replay);
  FanqiOutcome outcome = fanqi_outcome_of_game(game);
  int index = fanqi_replay_get_turn_at(replay, step);
  const FanqiTurn *turn;

  if (step == 0)
    return g_strdup(_("Start of the game"));
  if (index < 0)
    return fanqi_words_result(&outcome);

  turn = fanqi_game_get_turn(game, index);
  return fanqi_words_action(fanqi_game_get_position_at(game, index), &turn->action, turn->revealed);
}

static char *
describe_luck(double luck)
{
  g_autofree char *amount = fanqi_words_change(to_percent(luck));

  /* Translators: what a flip did for a player's winning chances; %s is such as "+8%". */
  return g_strdup_printf(_("Luck %s"), amount);
}

/* NULL unless turn @index settled who is which colour. */
static const char *
describe_decision(FanqiGame *game, int index)
{
  FanqiColor next = fanqi_position_get_turn(fanqi_game_get_position_at(game, index + 1));

  if (fanqi_position_get_turn(fanqi_game_get_position_at(game, index)) || !next)
    return NULL;
  /* Translators: said of a player whose flip has just earned that colour. */
  return next == FANQI_COLOR_BLACK ? _("Becomes Red") : _("Becomes Black");
}

char *
fanqi_words_step_detail(FanqiReplay *replay, int step)
{
  FanqiGame *game = fanqi_replay_get_game(replay);
  FanqiOutcome outcome = fanqi_outcome_of_game(game);
  const FanqiReviewTurn *verdict = fanqi_replay_get_verdict(replay, step);
  int index = fanqi_replay_get_turn_at(replay, step);
  g_autofree char *grade = NULL;
  g_autofree char *luck = NULL;
  char *detail;

  if (step == 0)
    return fanqi_words_players(&outcome);
  if (index < 0)
    return fanqi_words_ending(game);

  if (verdict && verdict->forced)
    /* Translators: a turn with only one legal action. */
    grade = g_strdup(_("No choice"));
  else if (verdict)
    grade = fanqi_words_verdict(verdict->grade, verdict->cost);
  if (verdict && fanqi_game_get_turn(game, index)->action.kind == FANQI_ACTION_FLIP)
    luck = describe_luck(verdict->luck);

  detail = fanqi_words_seat(&outcome, fanqi_seat_of_turn(index));
  detail = fanqi_words_join(detail, describe_decision(game, index));
  return fanqi_words_join(fanqi_words_join(detail, grade), luck);
}

char *
fanqi_words_step_spoken(FanqiReplay *replay, int step)
{
  g_autofree char *what = fanqi_words_step(replay, step);
  g_autofree char *detail = fanqi_words_step_detail(replay, step);
  char *number = NULL;

  if (fanqi_replay_get_turn_at(replay, step) >= 0)
    number = g_strdup_printf(_("Turn %d"), step);
  return fanqi_words_join(fanqi_words_join(number, what), detail);
}

char *
fanqi_words_review_state(FanqiReplay *replay)
{
  FanqiReplayState state = fanqi_replay_get_state(replay);

  if (state == FANQI_REPLAY_REVIEWED)
    return fanqi_words_review_summary(fanqi_replay_get_review(replay));
  return g_strdup(state == FANQI_REPLAY_REVIEW_FAILED ? _("The review failed") : _("Reviewing…"));
}
