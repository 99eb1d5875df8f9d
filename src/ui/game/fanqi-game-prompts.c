/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-prompts.h"

#include "fanqi-adjudicator.h"
#include "fanqi-announce.h"
#include "fanqi-game-setup.h"
#include "fanqi-hinter.h"
#include "fanqi-services.h"
#include "fanqi-status.h"
#include "fanqi-threats.h"
#include "fanqi-toast.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

/* What the view is told, from the least pressing to the most. */
typedef enum {
  TOPIC_NONE,
  TOPIC_PROOF,
  TOPIC_LOST,
  TOPIC_OFFER,
  TOPIC_HINT,
  TOPIC_RESIGNING,
} Topic;

struct _FanqiGamePrompts {
  GSimpleActionGroup parent_instance;

  FanqiGameView *view;
  FanqiReferee *referee;
  FanqiHinter *hinter;
  FanqiAdjudicator *adjudicator;
  FanqiBoard *line_board; /* Only compared. */
  gboolean is_resigning;  /* The player is being asked whether they mean it. */
};

G_DEFINE_FINAL_TYPE(FanqiGamePrompts, fanqi_game_prompts, G_TYPE_SIMPLE_ACTION_GROUP)

static FanqiGame *
get_game(FanqiGamePrompts *self)
{
  return fanqi_referee_get_game(self->referee);
}

/* The person whom another person has offered a draw, or FANQI_NO_SEAT. */
static int
find_asked_person(FanqiGamePrompts *self)
{
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    if (!fanqi_game_get_plugin(get_game(self), seat) &&
        fanqi_referee_is_asked(self->referee, seat, FANQI_OFFER_DRAW))
      return seat;
  return FANQI_NO_SEAT;
}

static Topic
choose_topic(FanqiGamePrompts *self)
{
  FanqiVerdict verdict = fanqi_adjudicator_get_verdict(self->adjudicator);

  if (fanqi_game_is_over(get_game(self)) || fanqi_referee_get_pause(self->referee))
    return TOPIC_NONE;
  if (self->is_resigning)
    return TOPIC_RESIGNING;
  if (find_asked_person(self) != FANQI_NO_SEAT)
    return TOPIC_OFFER;
  if (fanqi_hinter_get_hint(self->hinter) || fanqi_hinter_is_seeking_hint(self->hinter))
    return TOPIC_HINT;
  if (verdict != FANQI_VERDICT_NONE)
    return verdict == FANQI_VERDICT_PERSON_IS_LOST ? TOPIC_LOST : TOPIC_OFFER;
  return fanqi_hinter_get_proved(self->hinter) == FANQI_RESULT_PLAYING ? TOPIC_NONE : TOPIC_PROOF;
}

static char *
describe_offer(FanqiGamePrompts *self)
{
  int asked = find_asked_person(self);
  int seat = asked != FANQI_NO_SEAT ? fanqi_seat_get_other(asked)
                                    : fanqi_adjudicator_get_seat(self->adjudicator);
  g_autofree char *name = fanqi_status_get_name(get_game(self), seat);

  if (fanqi_adjudicator_get_verdict(self->adjudicator) == FANQI_VERDICT_COMPUTER_RESIGNS)
    /* Translators: %s is an opponent's name. The player may accept, or play on. */
    return g_strdup_printf(_("%s offers to resign"), name);
  /* Translators: %s is a name, such as "Classic" or "Player 1". */
  return g_strdup_printf(_("%s offers a draw"), name);
}

static const char *
describe_proof(FanqiResult proved)
{
  if (proved == FANQI_RESULT_DRAW)
    return _("Proved: a draw with best play");
  return proved == FANQI_RESULT_RED ? _("Proved: Red wins with best play")
                                    : _("Proved: Black wins with best play");
}

static char *
describe(FanqiGamePrompts *self, Topic topic, const char **detail)
{
  const FanqiHint *hint = fanqi_hinter_get_hint(self->hinter);

  if (topic == TOPIC_PROOF)
    return g_strdup(describe_proof(fanqi_hinter_get_proved(self->hinter)));
  if (topic == TOPIC_RESIGNING)
    return g_strdup(_("Resign this game?"));
  if (topic == TOPIC_LOST)
    return g_strdup(_("This game looks hard to save"));
  if (topic != TOPIC_HINT)
    return topic == TOPIC_OFFER ? describe_offer(self) : NULL;
  if (!hint)
    return g_strdup(_("Looking for a hint…"));
  if (self->line_board)
    return g_strdup(fanqi_hinter_get_line_words(self->hinter));
  *detail = hint->reason;
  return fanqi_words_action(fanqi_game_get_state(get_game(self)), &hint->action, FANQI_FACE_DOWN);
}

static void
update_board(FanqiGamePrompts *self)
{
  FanqiBoardView *board_view = fanqi_game_view_get_board_view(self->view);
  FanqiBoard *line_board = fanqi_hinter_get_line_board(self->hinter);
  FanqiState *state = fanqi_game_get_state(get_game(self));
  const FanqiHint *hint = fanqi_hinter_get_hint(self->hinter);
  gboolean marks = !line_board && fanqi_referee_awaits_person(self->referee);
  gboolean warns = marks && g_settings_get_boolean(fanqi_services_get()->settings, "show-threats");

  if (self->line_board != line_board)
    fanqi_game_view_show_board(self->view, line_board);
  self->line_board = line_board;
  fanqi_board_view_set_hint(board_view, marks && hint ? &hint->action : NULL);
  fanqi_board_view_set_highlights(board_view, marks && hint ? hint->points : 0);
  fanqi_board_view_set_threats(
      board_view, warns ? fanqi_threats_get_attacked(state, fanqi_state_get_turn(state)) : 0);
}

static gboolean
can_offer_draw(FanqiGame *game)
{
  return fanqi_mode_of_game(game) != FANQI_MODE_WATCH && !fanqi_game_is_over(game) &&
         fanqi_game_get_n_turns(game) > 0;
}

static void
update(FanqiGamePrompts *self)
{
  Topic topic = choose_topic(self);
  const char *detail = NULL;
  g_autofree char *heading = NULL;

  update_board(self);
  heading = describe(self, topic, &detail);
  fanqi_game_view_set_prompt(self->view, heading, detail);

  fanqi_action_map_enable(self, "hint", fanqi_referee_awaits_person(self->referee));
  fanqi_action_map_enable(self, "show-line",
                          topic == TOPIC_HINT && fanqi_hinter_has_line(self->hinter));
  fanqi_action_map_enable(self, "offer-draw", can_offer_draw(get_game(self)));
  fanqi_action_map_enable(self, "finish", topic == TOPIC_PROOF);
  fanqi_action_map_enable(self, "accept", topic == TOPIC_OFFER);
  fanqi_action_map_enable(self, "resign", topic == TOPIC_LOST || topic == TOPIC_RESIGNING);
  fanqi_action_map_enable(self, "play-on",
                          topic == TOPIC_OFFER || topic == TOPIC_LOST || topic == TOPIC_RESIGNING);
}

static void
on_hint(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FanqiGamePrompts *self = data;
  const FanqiHint *hint = fanqi_hinter_get_hint(self->hinter);

  /* Asking again has it said again. */
  if (hint) {
    const char *detail = "";
    g_autofree char *heading = describe(self, TOPIC_HINT, &detail);
    g_autofree char *text = g_strjoin("\n", heading ? heading : "", detail, NULL);

    fanqi_announce(GTK_WIDGET(self->view), text);
  }
  fanqi_hinter_ask_hint(self->hinter);
}

static void
on_show_line(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  fanqi_hinter_toggle_line(FANQI_GAME_PROMPTS(data)->hinter);
}

static void
on_offer_draw(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FanqiGamePrompts *self = data;
  int seat = fanqi_game_get_lone_person(get_game(self));

  fanqi_referee_offer(self->referee,
                      seat == FANQI_NO_SEAT ? fanqi_game_get_seat_to_act(get_game(self)) : seat,
                      FANQI_OFFER_DRAW);
}

static void
on_finish(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FanqiGamePrompts *self = data;

  fanqi_referee_finish_now(self->referee, fanqi_hinter_get_proved(self->hinter));
}

static void
on_accept(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FanqiGamePrompts *self = data;
  int asked = find_asked_person(self);

  if (asked != FANQI_NO_SEAT)
    fanqi_referee_offer(self->referee, asked, FANQI_OFFER_DRAW);
  else
    fanqi_adjudicator_accept(self->adjudicator);
}

static void
on_resign(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  fanqi_referee_resign(FANQI_GAME_PROMPTS(data)->referee);
}

static void
on_ask_to_resign(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FanqiGamePrompts *self = data;

  self->is_resigning = TRUE;
  fanqi_referee_resume(self->referee, FANQI_PAUSE_HIDING);
  update(self);
}

static void
stop_resigning(FanqiGamePrompts *self)
{
  self->is_resigning = FALSE;
  update(self);
}

/* The computer's move is no answer, but the player's is. */
static void
on_played(FanqiGamePrompts *self, const FanqiTurn *turn)
{
  self->is_resigning &= fanqi_game_get_plugin(get_game(self), turn->seat) != NULL;
}

static void
on_play_on(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FanqiGamePrompts *self = data;
  int asked = find_asked_person(self);

  if (self->is_resigning)
    stop_resigning(self);
  else if (asked != FANQI_NO_SEAT)
    fanqi_referee_decline(self->referee, asked, FANQI_OFFER_DRAW);
  else
    fanqi_adjudicator_dismiss(self->adjudicator);
  gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void
on_draw_declined(FanqiGamePrompts *self, int seat)
{
  g_autofree char *name = fanqi_status_get_name(get_game(self), seat);
  /* Translators: %s is an opponent's name. */
  g_autofree char *message = g_strdup_printf(_("%s declines the draw"), name);

  fanqi_toast_show(GTK_WIDGET(self->view), message);
}

/* The game that is being played says so with its result. */
static void
on_judged(FanqiGamePrompts *self, const FanqiRatedGame *rated)
{
  if (fanqi_rated_game_counts(rated) && rated->id != fanqi_game_get_id(get_game(self)))
    fanqi_toast_show(GTK_WIDGET(self->view), _("The game that you left is rated as a loss"));
}

static void
on_hint_failed(FanqiGamePrompts *self, const char *cause)
{
  /* Translators: %s is the cause. */
  g_autofree char *message = g_strdup_printf(_("No hint could be found. %s"), cause);

  fanqi_toast_show(GTK_WIDGET(self->view), message);
}

static void
fanqi_game_prompts_dispose(GObject *object)
{
  FanqiGamePrompts *self = FANQI_GAME_PROMPTS(object);

  /* This ends the handlers, before the parts that go could call them. */
  G_OBJECT_CLASS(fanqi_game_prompts_parent_class)->dispose(object);

  g_clear_object(&self->hinter);
  g_clear_object(&self->adjudicator);
  g_clear_object(&self->referee);
}

static void
fanqi_game_prompts_class_init(FanqiGamePromptsClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_game_prompts_dispose;
}

static void
fanqi_game_prompts_init(FanqiGamePrompts *self)
{
  static const GActionEntry entries[] = {
    { "hint", on_hint },
    { "show-line", on_show_line },
    { "offer-draw", on_offer_draw },
    { "finish", on_finish },
    { "accept", on_accept },
    { "resign", on_resign },
    { "play-on", on_play_on },
    { "ask-to-resign", on_ask_to_resign },
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}

FanqiGamePrompts *
fanqi_game_prompts_new(FanqiGameView *view, FanqiReferee *referee)
{
  FanqiGamePrompts *self = g_object_new(FANQI_TYPE_GAME_PROMPTS, NULL);

  self->view = view;
  self->referee = g_object_ref(referee);
  self->hinter = fanqi_hinter_new(referee);
  self->adjudicator = fanqi_adjudicator_new(referee);

  g_object_connect(referee, "swapped-object-signal::changed", update, self,
                   "swapped-object-signal::declined", on_draw_declined, self, NULL);
  g_object_connect(referee, "swapped-object-signal::played", on_played, self,
                   "swapped-object-signal::notify::game", stop_resigning, self,
                   "swapped-object-signal::ended", stop_resigning, self, NULL);
  g_object_connect(fanqi_services_get()->ratings, "swapped-object-signal::judged", on_judged, self,
                   NULL);
  g_object_connect(self->hinter, "swapped-object-signal::changed", update, self,
                   "swapped-object-signal::failed", on_hint_failed, self, NULL);
  g_object_connect(self->adjudicator, "swapped-object-signal::notify", update, self, NULL);
  g_object_connect(fanqi_services_get()->settings, "swapped-object-signal::changed::show-threats",
                   update, self, "swapped-object-signal::changed::piece-faces", update, self, NULL);
  update(self);
  return self;
}
