/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-friend-actions.h"

#include "fanqi-session-words.h"

static const char *const wishing_actions[] = { "resign", "draw", "undo", "pause", "accept" };

static FanqiWish
get_wish(FanqiSession *session, const char *action)
{
  const FanqiLedger *ledger = fanqi_session_get_ledger(session);

  if (g_str_equal(action, "accept"))
    return fanqi_session_find_question(session);
  if (g_str_equal(action, "undo"))
    return fanqi_wish_to_undo(fanqi_session_get_journal(session)->side);
  if (g_str_equal(action, "pause"))
    return ledger->paused ? FANQI_WISH_RESUME : FANQI_WISH_PAUSE;
  return g_str_equal(action, "draw") ? FANQI_WISH_DRAW : FANQI_WISH_RESIGN;
}

static void
on_wish(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  FanqiWish wish = get_wish(session, g_action_get_name(G_ACTION(action)));

  if (wish != FANQI_N_WISHES)
    fanqi_session_wish(session, wish);
}

static void
on_decline(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  FanqiWish wish = fanqi_session_find_question(session);

  if (wish != FANQI_N_WISHES)
    fanqi_session_decline(session, wish);
}

static void
on_rematch(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  fanqi_session_rematch(session);
}

static void
on_claim(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  fanqi_session_claim(session);
}

static void
on_say(GSimpleAction *action, GVariant *phrase, gpointer session)
{
  if (g_variant_get_uint32(phrase) < FANQI_N_PHRASES)
    fanqi_session_say(session, g_variant_get_uint32(phrase));
}

static void
enable(GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)), enabled);
}

static void
update(FanqiSession *session, GActionMap *actions)
{
  gboolean connected = fanqi_session_is_connected(session);

  for (gsize i = 0; i < G_N_ELEMENTS(wishing_actions); i++) {
    FanqiWish wish = get_wish(session, wishing_actions[i]);

    enable(actions, wishing_actions[i],
           wish != FANQI_N_WISHES && fanqi_session_can_wish(session, wish) &&
               (connected || wish == FANQI_WISH_RESIGN));
  }
  enable(actions, "decline", connected && fanqi_session_find_question(session) != FANQI_N_WISHES);
  enable(actions, "rematch", fanqi_session_can_rematch(session));
  enable(actions, "claim", fanqi_session_get_grace_left(session) == 0);
  enable(actions, "say",
         connected && fanqi_ledger_can_chat(fanqi_session_get_ledger(session),
                                            fanqi_session_get_journal(session)->side));
}

GSimpleActionGroup *
fanqi_friend_actions_new(FanqiSession *session)
{
  static const GActionEntry entries[] = {
    { "resign", on_wish },     { "draw", on_wish },   { "undo", on_wish },
    { "pause", on_wish },      { "accept", on_wish }, { "decline", on_decline },
    { "rematch", on_rematch }, { "claim", on_claim }, { "say", on_say, "u" },
  };
  GActionMap *actions = G_ACTION_MAP(g_simple_action_group_new());

  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), session);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), actions, G_CONNECT_DEFAULT);
  update(session, actions);
  return G_SIMPLE_ACTION_GROUP(actions);
}
