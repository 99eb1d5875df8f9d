/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-session-words.h"

#include "fanqi-words.h"

#include <glib/gi18n.h>

void
fanqi_news_clear(FanqiNews *self)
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
  g_autofree char *clock = g_strdup_printf(
      ngettext("%d second a turn", "%d seconds a turn", journal->clock), journal->clock);

  return g_strjoin(" · ", fanqi_words_variant(journal->variant),
                   journal->clock > 0 ? clock : _("No clock"), NULL);
}

char *
fanqi_words_destination(const FanqiInvitation *invitation)
{
  g_autoptr(GString) places = g_string_new(NULL);

  for (guint i = 0; i < invitation->addresses->len; i++) {
    g_autofree char *address = fanqi_address_to_string(invitation->addresses->pdata[i]);

    g_string_append_printf(places, "\n%s", address);
  }
  if (invitation->relay) {
    g_autofree char *relay = g_uri_to_string(invitation->relay);

    g_string_append_printf(places, "\n%s", relay);
  }

  if (places->len == 0)
    return g_strdup(_("Fanqi will look for your friend on this network."));
  return g_strconcat(_("Fanqi will look for your friend on this network, and connect to:"),
                     places->str, NULL);
}

FanqiWish
fanqi_session_find_question(FanqiSession *session)
{
  FanqiWish wish = 0;

  while (wish < FANQI_N_WISHES && !fanqi_session_is_asked(session, wish))
    wish++;
  return wish;
}

static char *
describe_score(const FanqiLedger *ledger, const FanqiJournal *journal)
{
  g_autofree char *own = NULL;
  g_autofree char *other = NULL;

  for (FanqiSide side = FANQI_HOST; side < FANQI_N_SIDES; side++) {
    int halves = fanqi_ledger_get_half_points(ledger, side);
    char *points =
        halves == 1 ? g_strdup("½") : g_strdup_printf("%d%s", halves / 2, halves % 2 ? "½" : "");

    *(side == journal->side ? &own : &other) = points;
  }
  /* Translators: the score over all games: your points, your friend's name, and their points. */
  return g_strdup_printf(_("You %s, %s %s"), own, fanqi_words_friend(journal), other);
}

static FanqiNews
describe_ending(FanqiSession *session, const FanqiLedger *ledger, const FanqiJournal *journal)
{
  FanqiNews news = { describe_score(ledger, journal) };

  if (fanqi_session_is_closed(session))
    news.detail = g_strdup(_("The connection is closed"));
  else if (ledger->is_ready[journal->side])
    news.detail = g_strdup(_("Waiting for an answer"));
  else if (ledger->is_ready[fanqi_side_get_other(journal->side)])
    /* Translators: here and below, %s is a friend's name. */
    news.detail = g_strdup_printf(_("%s wants a rematch"), fanqi_words_friend(journal));
  return news;
}

static FanqiNews
describe_absence(FanqiSession *session, const char *name)
{
  int grace = fanqi_session_get_grace_left(session);
  int minutes = (grace + 59) / 60;
  g_autofree char *advice = fanqi_session_advise(session);
  g_autofree char *choice = NULL;

  if (grace == 0)
    choice = g_strdup(_("You can claim the win, or keep the game for later."));
  else if (grace > 0)
    choice = g_strdup_printf(
        ngettext("The game goes on when they are back. In %d minute you can claim the win.",
                 "The game goes on when they are back. In %d minutes you can claim the win.",
                 minutes),
        minutes);

  return (FanqiNews){ g_strdup_printf(_("Waiting for %s"), name),
                      choice ? g_strjoin("\n", choice, advice, NULL) : g_steal_pointer(&advice) };
}

static char *
describe_question(FanqiWish wish, const char *name)
{
  if (wish == FANQI_WISH_DRAW)
    return g_strdup_printf(_("%s offers a draw"), name);
  if (wish == FANQI_WISH_PAUSE)
    return g_strdup_printf(_("%s asks for a pause"), name);
  return g_strdup_printf(_("%s asks to take a move back"), name);
}

static gboolean
awaits_answer(const FanqiLedger *ledger, FanqiSide side)
{
  for (FanqiWish wish = 0; wish < FANQI_N_WISHES; wish++)
    if (fanqi_wishes_stands(&ledger->wishes, wish, side))
      return TRUE;
  return FALSE;
}

FanqiNews
fanqi_session_get_news(FanqiSession *session)
{
  const FanqiJournal *journal = fanqi_session_get_journal(session);
  const FanqiLedger *ledger = fanqi_session_get_ledger(session);
  FanqiWish question = fanqi_session_find_question(session);

  if (fanqi_session_get_game(session) && !fanqi_ledger_is_playing(ledger))
    return describe_ending(session, ledger, journal);
  if (!fanqi_session_is_connected(session) || fanqi_session_get_grace_left(session) == 0)
    return describe_absence(session, fanqi_words_friend(journal));
  if (question != FANQI_N_WISHES)
    return (FanqiNews){ describe_question(question, fanqi_words_friend(journal)) };
  if (ledger && awaits_answer(ledger, journal->side))
    return (FanqiNews){ g_strdup(_("Waiting for an answer")) };
  return (FanqiNews){ NULL };
}
