/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-friend-actions.h"

#include "fanqi-meeting-words.h"

static const char *const wishing_actions[] = { "resign", "draw", "undo", "pause", "accept" };

static FanqiWish
get_wish(FanqiMeeting *meeting, const char *action)
{
  const FanqiLedger *ledger = fanqi_meeting_get_ledger(meeting);

  if (g_str_equal(action, "accept"))
    return fanqi_meeting_find_question(meeting);
  if (g_str_equal(action, "undo"))
    return fanqi_wish_to_undo(fanqi_meeting_get_journal(meeting)->side);
  if (g_str_equal(action, "pause"))
    return ledger->paused ? FANQI_WISH_RESUME : FANQI_WISH_PAUSE;
  return g_str_equal(action, "draw") ? FANQI_WISH_DRAW : FANQI_WISH_RESIGN;
}

static void
on_wish(GSimpleAction *action, GVariant *parameter, gpointer meeting)
{
  FanqiWish wish = get_wish(meeting, g_action_get_name(G_ACTION(action)));

  if (wish != FANQI_N_WISHES)
    fanqi_meeting_wish(meeting, wish);
}

static void
on_decline(GSimpleAction *action, GVariant *parameter, gpointer meeting)
{
  FanqiWish wish = fanqi_meeting_find_question(meeting);

  if (wish != FANQI_N_WISHES)
    fanqi_meeting_decline(meeting, wish);
}

static void
on_rematch(GSimpleAction *action, GVariant *parameter, gpointer meeting)
{
  fanqi_meeting_rematch(meeting);
}

static void
on_claim(GSimpleAction *action, GVariant *parameter, gpointer meeting)
{
  fanqi_meeting_claim(meeting);
}

static void
on_say(GSimpleAction *action, GVariant *phrase, gpointer meeting)
{
  if (g_variant_get_uint32(phrase) < FANQI_N_PHRASES)
    fanqi_meeting_say(meeting, g_variant_get_uint32(phrase));
}

static void
enable(GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)), enabled);
}

static void
update(FanqiMeeting *meeting, GActionMap *actions)
{
  gboolean connected = fanqi_meeting_is_connected(meeting);

  for (gsize i = 0; i < G_N_ELEMENTS(wishing_actions); i++) {
    FanqiWish wish = get_wish(meeting, wishing_actions[i]);

    enable(actions, wishing_actions[i],
           wish != FANQI_N_WISHES && fanqi_meeting_can_wish(meeting, wish) &&
               (connected || wish == FANQI_WISH_RESIGN));
  }
  enable(actions, "decline", connected && fanqi_meeting_find_question(meeting) != FANQI_N_WISHES);
  enable(actions, "rematch", fanqi_meeting_can_rematch(meeting));
  enable(actions, "claim", fanqi_meeting_get_grace_left(meeting) == 0);
  enable(actions, "say",
         connected && fanqi_ledger_can_chat(fanqi_meeting_get_ledger(meeting),
                                            fanqi_meeting_get_journal(meeting)->side));
}

GSimpleActionGroup *
fanqi_friend_actions_new(FanqiMeeting *meeting)
{
  static const GActionEntry entries[] = {
    { "resign", on_wish },     { "draw", on_wish },   { "undo", on_wish },
    { "pause", on_wish },      { "accept", on_wish }, { "decline", on_decline },
    { "rematch", on_rematch }, { "claim", on_claim }, { "say", on_say, "u" },
  };
  GActionMap *actions = G_ACTION_MAP(g_simple_action_group_new());

  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), meeting);
  g_signal_connect_object(meeting, "changed", G_CALLBACK(update), actions, G_CONNECT_DEFAULT);
  update(meeting, actions);
  return G_SIMPLE_ACTION_GROUP(actions);
}
