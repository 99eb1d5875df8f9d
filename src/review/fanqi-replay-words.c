/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-replay-words.h"

#include "fanqi-game-words.h"
#include "fanqi-review-words.h"
#include "fanqi-turn-words.h"

#include <glib/gi18n.h>

static FanqiNode *
get_node(FanqiReplay *replay)
{
  return fanqi_cursor_get_node(fanqi_replay_get_cursor(replay));
}

static int
get_index(FanqiReplay *replay)
{
  return fanqi_node_get_depth(get_node(replay)) - 1;
}

char *
fanqi_words_replay_heading(FanqiReplay *replay)
{
  if (fanqi_replay_get_showing(replay) == FANQI_SHOWING_BEST)
    return fanqi_words_best_action(fanqi_replay_get_review(replay), get_index(replay));
  if (fanqi_replay_get_caption(replay))
    return g_strdup(fanqi_replay_get_caption(replay));
  return fanqi_words_turn(fanqi_replay_get_game(replay), get_node(replay));
}

/* Why the turn was an error, its comment, and how the game ended if it ended here. */
static char *
explain_turn(FanqiReplay *replay)
{
  FanqiGame *game = fanqi_replay_get_game(replay);
  const FanqiReviewTurn *verdict = fanqi_replay_get_verdict(replay);
  gboolean ends = fanqi_game_is_over(game) && get_node(replay) == fanqi_game_get_last(game);
  g_autofree char *ending = ends ? fanqi_words_ending(game) : NULL;
  char *text = NULL;

  if (verdict && verdict->grade >= FANQI_GRADE_MISTAKE)
    text = fanqi_words_review_fault(fanqi_replay_get_review(replay), get_index(replay));
  text = fanqi_words_add_line(text, fanqi_node_get_comment(get_node(replay)));
  return fanqi_words_add_line(text, ending);
}

char *
fanqi_words_replay_detail(FanqiReplay *replay)
{
  FanqiReview *review = fanqi_replay_get_review(replay);
  FanqiShowing showing = fanqi_replay_get_showing(replay);
  g_autofree char *second = NULL;
  char *first;

  if (showing == FANQI_SHOWING_TURN) {
    first = fanqi_words_turn_detail(fanqi_replay_get_game(replay), get_node(replay),
                                    fanqi_replay_get_verdict(replay));
    second = explain_turn(replay);
  } else if (showing == FANQI_SHOWING_BEST) {
    first = fanqi_words_review_best(review, get_index(replay));
    second = fanqi_words_played_action(review, get_index(replay));
  } else {
    first = fanqi_words_played_action(review, get_index(replay));
    second = fanqi_words_review_fault(review, get_index(replay));
  }
  return fanqi_words_add_line(first, second);
}

const char *
fanqi_replay_get_tone(FanqiReplay *replay)
{
  const FanqiReviewTurn *verdict = fanqi_replay_get_verdict(replay);

  if (fanqi_replay_get_showing(replay) != FANQI_SHOWING_TURN)
    return "accent";
  return verdict && !verdict->decided && verdict->grade != FANQI_GRADE_BEST
             ? fanqi_grade_get_tone(verdict->grade)
             : "";
}

char *
fanqi_words_replay_spoken(FanqiReplay *replay)
{
  FanqiShowing showing = fanqi_replay_get_showing(replay);
  g_autofree char *more = NULL;

  if (showing == FANQI_SHOWING_TURN) {
    more = explain_turn(replay);
    return fanqi_words_add_line(fanqi_words_turn_spoken(fanqi_replay_get_game(replay),
                                                        get_node(replay),
                                                        fanqi_replay_get_verdict(replay)),
                                more);
  }
  more = showing == FANQI_SHOWING_BEST ? fanqi_words_replay_detail(replay) : NULL;
  return fanqi_words_add_line(fanqi_words_replay_heading(replay), more);
}

char *
fanqi_words_replay_review(FanqiReplay *replay)
{
  FanqiReview *review = fanqi_replay_get_review(replay);

  if (!review)
    return NULL;
  if (fanqi_review_is_complete(review))
    return fanqi_words_review_summary(review);
  return g_strdup(fanqi_replay_get_failure(replay) ? _("The review failed") : _("Reviewing…"));
}
