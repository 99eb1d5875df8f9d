/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-status.h"

#include "fanqi-game-words.h"
#include "fanqi-quiet-meter.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

void
fanqi_guidance_clear(FanqiGuidance *self)
{
  g_clear_pointer(&self->heading, g_free);
  g_clear_pointer(&self->detail, g_free);
}

static FanqiGuidance
make_guidance(const char *heading, const char *detail, const char *tone)
{
  return (FanqiGuidance){ g_strdup(heading), g_strdup(detail), tone };
}

static char *
get_seat_name(FanqiGame *game, int seat)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(game);

  return fanqi_words_seat(&outcome, seat);
}

static const char *
describe_proof(FanqiResult proved)
{
  if (proved == FANQI_RESULT_DRAW)
    return _("Proved: a draw with best play");
  return proved == FANQI_RESULT_RED ? _("Proved: Red wins with best play")
                                    : _("Proved: Black wins with best play");
}

static FanqiGuidance
guide_by_position(FanqiGame *game, gboolean with_last_turn)
{
  const FanqiPosition *position = fanqi_game_get_position(game);
  const char *reminder = _("Smaller numbers capture larger ones");
  const char *outlook = fanqi_quiet_describe_outlook(position);

  if (fanqi_position_get_turn(position) == FANQI_COLOR_NONE)
    return make_guidance(_("Flip a piece"),
                         _("Flip the same colour on two of your turns in a row, and it is yours."),
                         NULL);
  if (fanqi_position_get_quiet(position) == FANQI_QUIET_LIMIT)
    return make_guidance(fanqi_words_refusal(FANQI_REFUSAL_ONLY_FLIPS), NULL, "warning");
  if (outlook)
    return make_guidance(outlook, _("A flip or an attack restarts the count."), "warning");
  if (with_last_turn)
    return (FanqiGuidance){ g_strdup(reminder), fanqi_status_get_last_turn(game), NULL };
  return make_guidance(reminder, _("Equals and bombs trade. Camps are safe."), NULL);
}

FanqiGuidance
fanqi_status_get_guidance(FanqiSession *session, FanqiAdvisor *advisor, gboolean with_last_turn)
{
  FanqiGame *game = fanqi_session_get_game(session);
  const FanqiPosition *position = fanqi_game_get_position(game);
  const FanqiHint *hint = fanqi_advisor_get_hint(advisor);
  FanqiOutcome outcome = fanqi_outcome_of_game(game);

  if (fanqi_game_is_over(game))
    return (FanqiGuidance){ fanqi_words_result(&outcome), fanqi_words_ending(game), NULL };
  if (fanqi_session_get_pause(session) != FANQI_PAUSE_NONE)
    return make_guidance("", NULL, NULL);
  if (hint)
    return (FanqiGuidance){ fanqi_words_action(position, &hint->action, FANQI_FACE_DOWN),
                            g_strdup(hint->reason), "accent" };
  if (fanqi_advisor_is_seeking_hint(advisor))
    return make_guidance(_("Looking for a hint…"), NULL, NULL);
  if (fanqi_advisor_get_proved(advisor) != FANQI_RESULT_PLAYING)
    return make_guidance(describe_proof(fanqi_advisor_get_proved(advisor)), NULL, "accent");
  return guide_by_position(game, with_last_turn);
}

char *
fanqi_status_get_title(FanqiSession *session)
{
  FanqiGame *game = fanqi_session_get_game(session);
  int seat = fanqi_game_get_seat_to_act(game);
  g_autofree char *name = get_seat_name(game, seat);

  if (fanqi_game_is_over(game))
    return g_strdup(_("Game Over"));
  if (fanqi_session_get_pause(session) != FANQI_PAUSE_NONE)
    return g_strdup(_("Paused"));
  if (seat == fanqi_game_get_lone_person(game))
    return g_strdup(_("Your Turn"));
  /* Translators: %s is a name, such as "Classic" or "Player 1". Keep it short. */
  return g_strdup_printf(_("%s’s Turn"), name);
}

char *
fanqi_status_get_last_turn(FanqiGame *game)
{
  int index = fanqi_game_get_n_turns(game) - 1;
  g_autofree char *name = NULL;
  g_autofree char *action = NULL;
  const FanqiTurn *turn;

  if (index < 0)
    return g_strdup("");

  turn = fanqi_game_get_turn(game, index);
  name = get_seat_name(game, fanqi_seat_of_turn(index));
  action =
      fanqi_words_action(fanqi_game_get_position_at(game, index), &turn->action, turn->revealed);
  /* Translators: a player's name, then a whole sentence on what they did. */
  return g_strdup_printf(C_("player and action", "%s: %s"), name, action);
}

char *
fanqi_status_get_colors(FanqiGame *game)
{
  int seat = fanqi_status_get_near_seat(game);
  gboolean red = fanqi_game_get_color(game, seat) == FANQI_COLOR_RED;
  g_autofree char *name = get_seat_name(game, seat);

  if (seat == fanqi_game_get_lone_person(game))
    return g_strdup(red ? _("You Are Red") : _("You Are Black"));
  /* Translators: %s is a name, such as "Classic" or "Player 1". */
  return g_strdup_printf(red ? _("%s Is Red") : _("%s Is Black"), name);
}

const char *
fanqi_status_get_pause_reason(FanqiPause pause)
{
  switch (pause) {
  case FANQI_PAUSE_IDLE:
    return _("Time ran out twice in a row.");
  case FANQI_PAUSE_RESTORED:
    return _("Your game is as you left it.");
  case FANQI_PAUSE_FAILURE:
    return _("No opponent can play.");
  default:
    return _("The pieces are hidden until you resume.");
  }
}

int
fanqi_status_get_near_seat(FanqiGame *game)
{
  return MAX(fanqi_game_get_lone_person(game), 0);
}
