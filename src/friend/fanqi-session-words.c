/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-session-words.h"

#include "fanqi-rule-words.h"
#include "fanqi-session-private.h"

#include <glib/gi18n.h>

void
fanqi_session_status_clear(FanqiSessionStatus *self)
{
  g_clear_pointer(&self->heading, g_free);
  g_clear_pointer(&self->detail, g_free);
}

const char *
fanqi_words_friend(const FanqiJournal *journal)
{
  return journal->names[fanqi_side_get_other(journal->side)];
}

char *
fanqi_words_terms(const FanqiJournal *journal)
{
  g_autofree char *rules = fanqi_words_rules(journal->variant);
  g_autofree char *clock = fanqi_time_control_describe(journal->clock);

  return g_strjoin(" · ", rules, clock, NULL);
}

char *
fanqi_words_relay(GUri *relay)
{
  /* Translators: %s is the name of a server. */
  return g_strdup_printf(
      _("The game goes through the relay %s, which sees your IP address and when you play, but not your names or moves."),
      g_uri_get_host(relay));
}

char *
fanqi_words_destination(const FanqiInvitation *invitation)
{
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *relay = invitation->relay ? fanqi_words_relay(invitation->relay) : NULL;

  if (invitation->addresses->len == 0)
    return g_steal_pointer(&relay);

  g_string_append(text, _("Fanqi will look for your friend on this network, and connect to:"));
  for (guint i = 0; i < invitation->addresses->len; i++) {
    g_autofree char *address = fanqi_address_to_string(invitation->addresses->pdata[i]);

    g_string_append_printf(text, "\n%s", address);
  }
  return g_strjoin("\n", text->str, relay, NULL);
}

static char *
describe_points(FanqiSession *session, FanqiSide side)
{
  int halves = fanqi_session_get_half_points(session, side);

  return halves == 1 ? g_strdup("½") : g_strdup_printf("%d%s", halves / 2, halves % 2 ? "½" : "");
}

static char *
describe_offer(FanqiOffer offer, const char *name)
{
  /* Translators: here and below, %s is a friend's name. */
  if (offer == FANQI_OFFER_REMATCH)
    return g_strdup_printf(_("%s wants a rematch"), name);
  if (offer == FANQI_OFFER_DRAW)
    return g_strdup_printf(_("%s offers a draw"), name);
  if (offer == FANQI_OFFER_PAUSE)
    return g_strdup_printf(_("%s asks for a pause"), name);
  return g_strdup_printf(_("%s asks to take a move back"), name);
}

static FanqiSessionStatus
describe_questions(FanqiSession *session, FanqiOffer question, const char *name)
{
  FanqiSessionStatus status = { describe_offer(question, name) };

  for (FanqiOffer offer = 0; offer < FANQI_N_OFFERS && !status.detail; offer++) {
    g_autofree char *next = NULL;

    if (offer == question || !fanqi_session_is_asked(session, offer))
      continue;
    next = describe_offer(offer, name);
    /* Translators: %s is a second offer, which the player will answer after this one. */
    status.detail = g_strdup_printf(_("Next: %s"), next);
  }
  return status;
}

static FanqiSessionStatus
describe_ending(FanqiSession *session, const char *name)
{
  g_autofree char *own = describe_points(session, session->side);
  g_autofree char *other = describe_points(session, session->friend);
  FanqiSessionStatus status = { NULL };

  if (fanqi_game_is_over(fanqi_session_get_game(session)))
    /* Translators: the score over all games: your points, your friend's name, and their points. */
    status.heading = g_strdup_printf(_("You %s, %s %s"), own, name, other);
  else
    status.heading = g_strdup(_("The game ended with no result"));

  if (fanqi_session_is_closed(session))
    status.detail = g_strdup(_("The connection is closed"));
  else if (!fanqi_session_friend_has_end(session) && !fanqi_session_is_connected(session))
    status.detail = g_strdup_printf(_("%s will be told once you can reach each other"), name);
  else if (session_has_offered(session, session->side, FANQI_OFFER_REMATCH))
    status.detail = g_strdup(_("Waiting for an answer"));
  return status;
}

static FanqiSessionStatus
describe_absence(FanqiSession *session, const char *name)
{
  int grace = fanqi_session_get_grace_left(session);
  int minutes = (grace + 59) / 60;
  g_autofree char *advice = fanqi_session_advise(session);
  g_autofree char *choice = NULL;

  if (fanqi_session_friend_has_adjourned(session))
    return (FanqiSessionStatus){ g_strdup_printf(_("%s has kept the game for later"), name),
                                 g_strdup(_("It goes on when you both open it.")) };

  if (fanqi_session_can_offer(session, FANQI_OFFER_WIN_ON_TIME))
    choice = g_strdup(_("They are over the clock, so you can claim the win."));
  else if (grace == 0)
    choice = g_strdup(_("You can wait, or end the game with no result."));
  else if (grace > 0)
    choice = g_strdup_printf(
        ngettext(
            "The game goes on when they are back. In %d minute you can end it with no result.",
            "The game goes on when they are back. In %d minutes you can end it with no result.",
            minutes),
        minutes);

  return (FanqiSessionStatus){ g_strdup_printf(_("Waiting for %s"), name),
                               choice ? g_strjoin("\n", choice, advice, NULL)
                                      : g_steal_pointer(&advice) };
}

static gboolean
waits_for_answer(FanqiSession *session)
{
  for (FanqiOffer offer = 0; offer < FANQI_N_OFFERS; offer++)
    if (session_has_offered(session, session->side, offer))
      return TRUE;
  return FALSE;
}

FanqiSessionStatus
fanqi_session_get_status(FanqiSession *session, FanqiOffer question)
{
  const char *name = fanqi_words_friend(session->journal);

  if (question != FANQI_N_OFFERS)
    return describe_questions(session, question, name);
  if (fanqi_session_has_ended(session))
    return describe_ending(session, name);
  if (!fanqi_session_is_connected(session) || fanqi_session_friend_has_adjourned(session) ||
      fanqi_session_get_grace_left(session) == 0)
    return describe_absence(session, name);
  return (FanqiSessionStatus){ waits_for_answer(session) ? g_strdup(_("Waiting for an answer"))
                                                         : NULL };
}
