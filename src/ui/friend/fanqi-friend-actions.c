/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-friend-actions.h"

#include "fanqi-widgets.h"

#include <glib/gi18n.h>

/* How long after one question has gone the next can be accepted. */
#define READING_TIME_MS 1500

struct _FanqiFriendActions {
  GSimpleActionGroup parent_instance;

  FanqiSession *session;
  FanqiOffer question;
  guint reading_source;
};

G_DEFINE_FINAL_TYPE(FanqiFriendActions, fanqi_friend_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static const struct {
  const char *name;
  FanqiOffer offer;
} offer_actions[] = {
  { "resign", FANQI_OFFER_RESIGN },        { "draw", FANQI_OFFER_DRAW },
  { "undo", FANQI_OFFER_TAKE_BACK_FIRST }, { "pause", FANQI_OFFER_PAUSE },
  { "rematch", FANQI_OFFER_REMATCH },      { "claim", FANQI_OFFER_WIN_ON_TIME },
  { "no-result", FANQI_OFFER_NO_RESULT },
};

static FanqiOffer
get_offer(FanqiFriendActions *self, gsize index)
{
  FanqiReferee *referee = fanqi_session_get_referee(self->session);
  FanqiOffer offer = offer_actions[index].offer;

  if (offer == FANQI_OFFER_TAKE_BACK_FIRST)
    return fanqi_offer_take_back(fanqi_game_get_local_seat(fanqi_referee_get_game(referee)));
  if (offer == FANQI_OFFER_PAUSE && fanqi_referee_allows(referee, FANQI_OFFER_RESUME))
    return FANQI_OFFER_RESUME;
  return offer;
}

static void
on_offer(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FanqiFriendActions *self = data;

  for (gsize i = 0; i < G_N_ELEMENTS(offer_actions); i++)
    if (g_str_equal(offer_actions[i].name, g_action_get_name(G_ACTION(action))))
      fanqi_session_offer(self->session, get_offer(self, i));
}

static void
on_accept(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FanqiFriendActions *self = data;

  if (fanqi_session_is_asked(self->session, self->question))
    fanqi_session_offer(self->session, self->question);
}

static void
on_decline(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FanqiFriendActions *self = data;

  fanqi_session_decline(self->session, self->question);
}

static void
on_say(GSimpleAction *action, GVariant *phrase, gpointer data)
{
  if (g_variant_get_uint32(phrase) < FANQI_N_PHRASES)
    fanqi_session_say(FANQI_FRIEND_ACTIONS(data)->session, g_variant_get_uint32(phrase));
}

static void update(FanqiFriendActions *self);

static void
on_read(gpointer data)
{
  FANQI_FRIEND_ACTIONS(data)->reading_source = 0;
  update(data);
}

static gboolean
is_asked(FanqiFriendActions *self, FanqiOffer offer)
{
  return offer != FANQI_OFFER_WIN_ON_TIME && fanqi_session_is_connected(self->session) &&
         fanqi_session_is_asked(self->session, offer);
}

static void
update_question(FanqiFriendActions *self)
{
  if (self->question != FANQI_N_OFFERS) {
    if (is_asked(self, self->question))
      return;
    g_clear_handle_id(&self->reading_source, g_source_remove);
    self->reading_source = g_timeout_add_once(READING_TIME_MS, on_read, self);
  }
  self->question = 0;
  while (self->question < FANQI_N_OFFERS && !is_asked(self, self->question))
    self->question++;
}

static void
update(FanqiFriendActions *self)
{
  update_question(self);
  for (gsize i = 0; i < G_N_ELEMENTS(offer_actions); i++)
    fanqi_action_map_enable(self, offer_actions[i].name,
                            fanqi_session_can_offer(self->session, get_offer(self, i)));
  fanqi_action_map_enable(self, "accept",
                          self->question != FANQI_N_OFFERS && !self->reading_source);
  fanqi_action_map_enable(self, "decline",
                          self->question < FANQI_OFFER_REMATCH && !self->reading_source);
  fanqi_action_map_enable(self, "say", fanqi_session_can_say(self->session));
}

static void
fanqi_friend_actions_finalize(GObject *object)
{
  FanqiFriendActions *self = FANQI_FRIEND_ACTIONS(object);

  g_clear_handle_id(&self->reading_source, g_source_remove);
  g_object_unref(self->session);

  G_OBJECT_CLASS(fanqi_friend_actions_parent_class)->finalize(object);
}

static void
fanqi_friend_actions_class_init(FanqiFriendActionsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_friend_actions_finalize;
}

static void
fanqi_friend_actions_init(FanqiFriendActions *self)
{
  static const GActionEntry entries[] = {
    { "accept", on_accept },
    { "decline", on_decline },
    { "say", on_say, "u" },
  };

  self->question = FANQI_N_OFFERS;
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  for (gsize i = 0; i < G_N_ELEMENTS(offer_actions); i++)
    g_action_map_add_action_entries(G_ACTION_MAP(self),
                                    &(GActionEntry){ offer_actions[i].name, on_offer }, 1, self);
}

FanqiFriendActions *
fanqi_friend_actions_new(FanqiSession *session)
{
  FanqiFriendActions *self = g_object_new(FANQI_TYPE_FRIEND_ACTIONS, NULL);

  self->session = g_object_ref(session);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  update(self);
  return self;
}

FanqiOffer
fanqi_friend_actions_get_question(FanqiFriendActions *self)
{
  return self->question;
}

const char *
fanqi_friend_actions_get_accept_label(FanqiFriendActions *self)
{
  if (self->question == FANQI_OFFER_REMATCH)
    return _("Rematch");
  if (self->question == FANQI_OFFER_PAUSE)
    return _("Allow Pause");
  return self->question == FANQI_OFFER_DRAW ? _("Accept Draw") : _("Allow Take-Back");
}
