/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-review-words.h"

#include "fanqi-game-words.h"
#include "fanqi-review-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* Smaller differences are within the search's noise. */
#define NOTABLE_ACCURACY 3
#define NOTABLE_LUCK 0.1
#define GREAT_LUCK 0.4

const char *
fanqi_words_grade(FanqiGrade grade)
{
  static const char *const grades[FANQI_N_GRADES] = {
    NC_("grade of an action", "Best"),
    NC_("grade of an action", "Fine"),
    NC_("grade of an action", "Mistake"),
    NC_("grade of an action", "Blunder"),
  };

  return g_dpgettext2(NULL, "grade of an action", grades[grade]);
}

static const FanqiReviewPosition *
get_position(FanqiReview *review, int index)
{
  return &g_array_index(fanqi_review_get_positions(review), FanqiReviewPosition, index);
}

FanqiExplanation
fanqi_review_explain_best(FanqiReview *review, int index)
{
  const FanqiReviewPosition *position = get_position(review, index);

  return fanqi_explain_value(position->analysis,
                             fanqi_analysis_find(position->analysis, &position->turn.best));
}

/* What follows a flip hangs on the piece that turned up, so it is no part of the fault. */
FanqiExplanation
fanqi_review_explain_fault(FanqiReview *review, int index)
{
  const FanqiReviewPosition *position = get_position(review, index);
  FanqiAnalysis *analysis = position->analysis;
  const FanqiAction *action = &position->played->action;
  FanqiLine line = fanqi_line_prepend(action, &position->turn.refutation);

  if (position->turn.grade == FANQI_GRADE_BEST || position->played->timed_out)
    return (FanqiExplanation){ .line = line };
  if (fanqi_state_reveals(analysis->state, action))
    line.length = 1;
  return fanqi_explain_mistake(analysis->state, &line, analysis,
                               fanqi_analysis_find(analysis, &position->turn.best));
}

char *
fanqi_words_review_best(FanqiReview *review, int index)
{
  FanqiExplanation best = fanqi_review_explain_best(review, index);

  return fanqi_words_explanation(&best, get_position(review, index)->analysis->state);
}

char *
fanqi_words_review_fault(FanqiReview *review, int index)
{
  const FanqiReviewPosition *position = get_position(review, index);
  FanqiExplanation fault = fanqi_review_explain_fault(review, index);

  if (position->turn.grade != FANQI_GRADE_BEST && position->played->timed_out)
    return g_strdup(_("Lets the clock run out"));
  return fanqi_words_explanation(&fault, position->analysis->state);
}

/* The first thing that is wrong with a turn, or else the better action: short enough for a list. */
static char *
summarize_fault(FanqiReview *review, int index)
{
  FanqiExplanation fault = fanqi_review_explain_fault(review, index);

  if (!fault.has_better)
    return fanqi_words_review_fault(review, index);
  fault.n_reasons = MIN(fault.n_reasons - fault.n_better, 1);
  if (fault.reasons[0].kind == FANQI_REASON_LOST_ANYWAY ||
      fault.reasons[0].kind == FANQI_REASON_TRADES_ANYWAY)
    fault.n_reasons = 0;
  fault.n_better = 0;
  fault.has_better = fault.n_reasons == 0;
  return fanqi_words_explanation(&fault, get_position(review, index)->analysis->state);
}

char *
fanqi_words_turning_point(FanqiReview *review, int index)
{
  const FanqiReviewPosition *position = get_position(review, index);
  const FanqiReviewTurn *turn = &position->turn;

  if (turn->cost > (turn->grade >= FANQI_GRADE_MISTAKE ? turn->luck : fabs(turn->luck)))
    return summarize_fault(review, index);
  if (position->played->action.kind == FANQI_ACTION_ATTACK)
    return g_strdup(turn->luck > 0 ? _("A lucky blind attack") : _("An unlucky blind attack"));
  return g_strdup(turn->luck > 0 ? _("A lucky flip") : _("An unlucky flip"));
}

/* -1, 0 or 1. */
static int
get_sign(double value, double notable)
{
  return (value >= notable) - (value <= -notable);
}

const char *
fanqi_words_luck(double luck)
{
  static const char *const words[] = { N_("Very unlucky"), N_("Unlucky"), N_("Even luck"),
                                       N_("Lucky"), N_("Very lucky") };

  return _(words[2 + get_sign(luck, NOTABLE_LUCK) + get_sign(luck, GREAT_LUCK)]);
}

static const char *
summarize_for_person(int skill, int luck)
{
  static const char *const sentences[3][3] = {
    { N_("You made costlier choices, and were unlucky"),
      N_("You made costlier choices, and luck was even"),
      N_("You made costlier choices, but were lucky") },
    { N_("You played as well as your opponent, and were unlucky"), NULL,
      N_("You played as well as your opponent, and were lucky") },
    { N_("You played better, and were unlucky"), N_("You played better, and luck was even"),
      N_("You played better, and were lucky too") },
  };

  return _(sentences[skill + 1][luck + 1]);
}

/* Speaks of whoever played better or, failing that, was luckier. */
static char *
summarize_by_name(FanqiGame *game, int skill, int luck)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(game);
  int lead = skill != 0 ? skill : luck;
  g_autofree char *name = fanqi_words_seat(&outcome, lead > 0 ? 0 : 1);

  if (skill == 0)
    /* Translators: %s is a player's name. */
    return g_strdup_printf(_("Both played equally well, and luck was with %s"), name);
  if (luck == 0)
    /* Translators: %s is a player's name. */
    return g_strdup_printf(_("%s played better, and luck was even"), name);
  if (luck == skill)
    /* Translators: %s is a player's name. */
    return g_strdup_printf(_("%s played better, and was lucky too"), name);
  /* Translators: %s is a player's name. */
  return g_strdup_printf(_("%s played better, and was unlucky"), name);
}

char *
fanqi_words_review_summary(FanqiReview *review)
{
  FanqiGame *game = fanqi_review_get_game(review);
  int person = fanqi_game_get_lone_person(game);
  int seat = person == FANQI_NO_SEAT ? 0 : person;
  FanqiReviewTotals totals, other;
  int skill, luck;

  fanqi_review_get_totals(review, seat, &totals);
  fanqi_review_get_totals(review, fanqi_seat_get_other(seat), &other);
  skill = get_sign(totals.accuracy - other.accuracy, NOTABLE_ACCURACY);
  luck = get_sign(totals.luck, NOTABLE_LUCK);

  if (skill == 0 && luck == 0)
    return g_strdup(_("Both played equally well, and luck was even"));
  if (person != FANQI_NO_SEAT)
    return g_strdup(summarize_for_person(skill, luck));
  return summarize_by_name(game, skill, luck);
}

const char *
fanqi_words_review_term(FanqiReviewTerm term)
{
  static const char *const terms[FANQI_N_REVIEW_TERMS] = {
    [FANQI_REVIEW_TERM_START] = N_("Chances at the start"),
    [FANQI_REVIEW_TERM_COST] = N_("Own errors"),
    [FANQI_REVIEW_TERM_OTHER_COST] = N_("Opponent’s errors"),
    [FANQI_REVIEW_TERM_LUCK] = N_("Luck"),
    /* Translators: the part of a game's result that the analysis cannot put down to either. */
    [FANQI_REVIEW_TERM_REMAINDER] = N_("Unexplained"),
    [FANQI_REVIEW_TERM_RESULT] = N_("Chances at the end"),
  };

  return _(terms[term]);
}

void
fanqi_review_get_account(FanqiReview *review, int seat, int points[FANQI_N_REVIEW_TERMS])
{
  FanqiReviewTotals totals;

  fanqi_review_get_totals(review, seat, &totals);
  points[FANQI_REVIEW_TERM_START] = (int)lround(100 * totals.start);
  points[FANQI_REVIEW_TERM_COST] = (int)lround(-100 * totals.cost);
  points[FANQI_REVIEW_TERM_OTHER_COST] = (int)lround(100 * totals.other_cost);
  points[FANQI_REVIEW_TERM_LUCK] = (int)lround(100 * totals.luck);
  points[FANQI_REVIEW_TERM_RESULT] = (int)lround(100 * totals.result);

  points[FANQI_REVIEW_TERM_REMAINDER] = points[FANQI_REVIEW_TERM_RESULT];
  for (int term = 0; term < FANQI_REVIEW_TERM_REMAINDER; term++)
    points[FANQI_REVIEW_TERM_REMAINDER] -= points[term];
}
