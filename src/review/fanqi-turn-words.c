/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-turn-words.h"

#include "fanqi-game-words.h"
#include "fanqi-review-words.h"
#include "fanqi-rule-words.h"

#include <glib/gi18n.h>
#include <math.h>

static int
to_points(double score)
{
  return (int)lround(100 * score);
}

static char *
join(char *first, const char *separator, const char *second)
{
  g_autofree char *owned = first;

  if (!second || !*second)
    return g_steal_pointer(&owned);
  return owned && *owned ? g_strconcat(owned, separator, second, NULL) : g_strdup(second);
}

char *
fanqi_words_add_fact(char *first, const char *second)
{
  return join(first, " · ", second);
}

char *
fanqi_words_add_line(char *first, const char *second)
{
  return join(first, "\n", second);
}

char *
fanqi_words_score(double score)
{
  /* Translators: a percentage, such as "62%". */
  return g_strdup_printf(_("%d%%"), to_points(score));
}

char *
fanqi_words_change(int points)
{
  g_autofree char *size = fanqi_words_score(ABS(points) / 100.0);

  if (points == 0)
    return g_steal_pointer(&size);
  return g_strconcat(points > 0 ? "+" : "−", size, NULL);
}

char *
fanqi_words_graded_cost(FanqiGrade grade, double cost)
{
  gboolean costly = grade != FANQI_GRADE_BEST && to_points(cost) > 0;
  g_autofree char *amount = fanqi_words_score(cost);
  /* Translators: the winning chances that an action gave up; %s is a percentage. */
  g_autofree char *text = costly ? g_strdup_printf(_("Cost %s"), amount) : NULL;

  return fanqi_words_add_fact(g_strdup(fanqi_words_grade(grade)), text);
}

const char *
fanqi_grade_get_tone(FanqiGrade grade)
{
  if (grade == FANQI_GRADE_BEST)
    return "success";
  return grade == FANQI_GRADE_FINE ? "" : "warning";
}

char *
fanqi_words_best_action(FanqiReview *review, int index)
{
  g_autofree char *action =
      fanqi_words_action(fanqi_game_get_state_at(fanqi_review_get_game(review), index),
                         &fanqi_review_get_turn(review, index)->best, FANQI_FACE_DOWN);

  /* Translators: %s is an action, such as "Red 3 takes Black 6 on c2". */
  return g_strdup_printf(_("Best: %s"), action);
}

char *
fanqi_words_played_action(FanqiReview *review, int index)
{
  FanqiGame *game = fanqi_review_get_game(review);
  g_autofree char *action =
      fanqi_words_action(fanqi_game_get_state_at(game, index),
                         &fanqi_game_get_turn(game, index)->action, FANQI_FACE_DOWN);

  /* Translators: %s is the action that was really played, such as "Red 3 turns up on c2". */
  return g_strdup_printf(_("In the game: %s"), action);
}

char *
fanqi_words_side(FanqiGame *game, FanqiNode *node, int seat)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(game);
  FanqiColor color = fanqi_node_get_color(node, seat);
  gboolean nameless = !outcome.names[0] && !outcome.names[1];

  if (nameless && color && (fanqi_game_get_assists(game) & FANQI_ASSIST_STUDY))
    return g_strdup(fanqi_words_color(color));
  return fanqi_words_seat(&outcome, seat);
}

const FanqiReviewTurn *
fanqi_review_find_turn(FanqiReview *review, FanqiGame *game, FanqiNode *node)
{
  int depth = fanqi_node_get_depth(node);

  if (!review || depth == 0 || depth > fanqi_review_get_n_turns(review) ||
      !fanqi_game_is_on_main_line(game, node))
    return NULL;
  return fanqi_review_get_turn(review, depth - 1);
}

char *
fanqi_words_turn(FanqiGame *game, FanqiNode *node)
{
  const FanqiTurn *turn = fanqi_node_get_turn(node);

  if (!turn)
    return g_strdup(fanqi_game_has_usual_start(game) ? _("Start of the game")
                                                     : _("Starting position"));
  if (turn->timed_out)
    return g_strdup(_("Ran out of time"));
  return fanqi_words_action(fanqi_node_get_state(fanqi_node_get_parent(node)), &turn->action,
                            turn->revealed);
}

static char *
describe_verdict(const FanqiTurn *turn, const FanqiReviewTurn *verdict)
{
  g_autofree char *amount = fanqi_words_change(to_points(verdict->luck));
  /* Translators: what a flip did for a player's winning chances; %s is such as "+8%". */
  g_autofree char *luck = g_strdup_printf(_("Luck %s"), amount);
  char *grade;

  if (verdict->forced)
    /* Translators: a turn with only one legal action. */
    grade = g_strdup(_("No choice"));
  else if (verdict->decided)
    /* Translators: in place of a turn's grade, once one side has next to no chances left. */
    grade = g_strdup(_("Game already decided"));
  else
    grade = fanqi_words_graded_cost(verdict->grade, verdict->cost);
  return fanqi_words_add_fact(grade, turn->revealed != FANQI_EMPTY ? luck : NULL);
}

char *
fanqi_words_turn_detail(FanqiGame *game, FanqiNode *node, const FanqiReviewTurn *verdict)
{
  const FanqiTurn *turn = fanqi_node_get_turn(node);
  FanqiNode *parent = fanqi_node_get_parent(node);
  g_autofree char *judged = turn && verdict ? describe_verdict(turn, verdict) : NULL;
  FanqiColor color;
  char *detail;

  if (!turn) {
    FanqiOutcome outcome = fanqi_outcome_of_game(game);

    return outcome.names[0] || outcome.names[1] ? fanqi_words_players(&outcome)
                                                : fanqi_words_rules(fanqi_game_get_variant(game));
  }

  detail = fanqi_words_side(game, parent, turn->seat);
  color = fanqi_node_get_color(node, turn->seat);
  if (color != fanqi_node_get_color(parent, turn->seat))
    /* Translators: said of a player whose flip has just earned that colour. */
    detail = fanqi_words_add_fact(detail,
                                  color == FANQI_COLOR_RED ? _("Becomes Red") : _("Becomes Black"));
  return fanqi_words_add_fact(detail, judged);
}

char *
fanqi_words_turn_spoken(FanqiGame *game, FanqiNode *node, const FanqiReviewTurn *verdict)
{
  int depth = fanqi_node_get_depth(node);
  g_autofree char *what = fanqi_words_turn(game, node);
  g_autofree char *detail = fanqi_words_turn_detail(game, node, verdict);
  char *text = depth > 0 ? g_strdup_printf(_("Turn %d"), depth) : NULL;

  if (!fanqi_game_is_on_main_line(game, node))
    /* Translators: a line of play other than the one that was played. */
    text = fanqi_words_add_fact(text, _("Variation"));
  return fanqi_words_add_fact(fanqi_words_add_fact(text, what), detail);
}

int
fanqi_game_get_viewpoint(FanqiGame *game)
{
  return MAX(fanqi_game_get_lone_person(game), 0);
}
