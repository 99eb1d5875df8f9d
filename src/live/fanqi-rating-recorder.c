/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-rating-recorder.h"

struct _FanqiRatingRecorder {
  GObject parent_instance;

  FanqiReferee *referee;
  FanqiRatings *ratings;

  /* The game when it was last seen under way and unassisted; otherwise NULL. */
  FanqiSummary *summary;
  FanqiState *state;
  gboolean is_player_to_act;
};

G_DEFINE_FINAL_TYPE(FanqiRatingRecorder, fanqi_rating_recorder, G_TYPE_OBJECT)

static void
forget_game(FanqiRatingRecorder *self)
{
  g_clear_object(&self->summary);
  g_clear_pointer(&self->state, fanqi_state_unref);
}

static void
settle(FanqiRatingRecorder *self)
{
  g_autoptr(FanqiSummary) summary = g_steal_pointer(&self->summary);
  g_autoptr(FanqiState) state = g_steal_pointer(&self->state);

  if (summary)
    fanqi_ratings_settle(self->ratings, summary, state, self->is_player_to_act);
}

/* A game that was loaded finished may be anybody's, so only one seen under way has a result. */
static void
follow_game(FanqiRatingRecorder *self)
{
  FanqiGame *game = fanqi_referee_get_game(self->referee);
  int player = fanqi_game_get_lone_person(game);
  gboolean was_under_way = self->summary != NULL;
  g_autoptr(FanqiSummary) summary = NULL;

  if (fanqi_game_get_assists(game) != FANQI_ASSIST_NONE) {
    settle(self);
    return;
  }
  forget_game(self);
  if (player == FANQI_NO_SEAT || !fanqi_game_has_acted(game, player))
    return;

  summary = fanqi_summary_new(game);
  if (!fanqi_game_is_over(game)) {
    self->summary = g_steal_pointer(&summary);
    self->state = fanqi_state_ref(fanqi_game_get_state(game));
    self->is_player_to_act = fanqi_game_get_seat_to_act(game) == player;
  } else if (was_under_way) {
    fanqi_ratings_add_result(self->ratings, summary);
  }
}

static void
on_replacing(FanqiRatingRecorder *self)
{
  follow_game(self);
  settle(self);
}

static void
fanqi_rating_recorder_finalize(GObject *object)
{
  FanqiRatingRecorder *self = FANQI_RATING_RECORDER(object);

  forget_game(self);
  g_object_unref(self->ratings);
  g_object_unref(self->referee);

  G_OBJECT_CLASS(fanqi_rating_recorder_parent_class)->finalize(object);
}

static void
fanqi_rating_recorder_class_init(FanqiRatingRecorderClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_rating_recorder_finalize;
}

static void
fanqi_rating_recorder_init(FanqiRatingRecorder *self)
{
}

FanqiRatingRecorder *
fanqi_rating_recorder_new(FanqiReferee *referee, FanqiRatings *ratings)
{
  FanqiRatingRecorder *self = g_object_new(FANQI_TYPE_RATING_RECORDER, NULL);

  self->referee = g_object_ref(referee);
  self->ratings = g_object_ref(ratings);
  g_object_connect(referee, "swapped-object-signal::ended", follow_game, self,
                   "swapped-object-signal::changed", follow_game, self,
                   "swapped-object-signal::replacing", on_replacing, self, NULL);
  return self;
}
