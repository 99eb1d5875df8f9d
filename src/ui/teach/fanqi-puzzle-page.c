/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-puzzle-page.h"

#include "fanqi-announce.h"
#include "fanqi-layout.h"
#include "fanqi-practice.h"
#include "fanqi-progress.h"
#include "fanqi-puzzles.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

typedef enum {
  STATE_ASKING,
  STATE_MISTAKEN,
  STATE_SOLVED,
  STATE_REVEALED,
} State;

struct _FanqiPuzzlePage {
  FanqiPage parent_instance;

  const FanqiServices *services;
  FanqiPractice *practice;
  GtkWidget *help;
  GtkWidget *next;

  int index;
  const FanqiPuzzle *puzzle;
  State state;
  int turns_shown;
};

G_DEFINE_FINAL_TYPE(FanqiPuzzlePage, fanqi_puzzle_page, FANQI_TYPE_PAGE)

char *
fanqi_puzzle_get_title(int index)
{
  return g_strdup_printf(_("Puzzle %d"), index + 1);
}

static gboolean
is_answered(FanqiPuzzlePage *self)
{
  return self->state == STATE_SOLVED || self->state == STATE_REVEALED;
}

static void
set_state(FanqiPuzzlePage *self, State state)
{
  self->state = state;
  fanqi_wrapping_button_set_text(self->help,
                                 is_answered(self) ? _("Try Again") : _("Show Solution"));
  fanqi_widget_set_css_class(self->next, "suggested-action", is_answered(self));
}

static void
rewind_board(FanqiPuzzlePage *self, State state)
{
  self->turns_shown = 0;
  set_state(self, state);
  fanqi_practice_set_up(self->practice, &self->puzzle->position);
}

static void
say_goal(FanqiPuzzlePage *self)
{
  fanqi_practice_say(self->practice, fanqi_words_puzzle_goal(self->puzzle),
                     _("Only one move works. At 20 quiet turns, the colour with more pieces wins."),
                     NULL);
  fanqi_practice_announce_tally(self->practice);
}

static void
load(FanqiPuzzlePage *self, int index)
{
  g_autofree char *title = fanqi_puzzle_get_title(index);

  self->index = index;
  self->puzzle = fanqi_puzzles_get(index);
  fanqi_page_set_title(FANQI_PAGE(self), title, fanqi_words_puzzle_level(self->puzzle->level));
  fanqi_announce(GTK_WIDGET(self), title);
  rewind_board(self, STATE_ASKING);
  say_goal(self);
}

static const char *
get_verdict(FanqiPuzzlePage *self)
{
  /* Translators: said of a puzzle. */
  return self->state == STATE_SOLVED ? _("Solved") : _("Solution");
}

/* The right move stays in sight above the news of the line. */
static void
show_answer(FanqiPuzzlePage *self, const char *news)
{
  g_autofree char *answer =
      fanqi_words_action(&self->puzzle->position, &self->puzzle->line[0], FANQI_EMPTY);
  g_autofree char *detail = g_strjoin("\n", answer, news, NULL);

  fanqi_practice_show(self->practice, get_verdict(self), detail,
                      self->state == STATE_SOLVED ? "success" : "accent");
}

static const char *
describe_outcome(FanqiPuzzlePage *self)
{
  if (self->puzzle->goal == FANQI_PUZZLE_DRAW)
    return _("With best play, it ends in a draw.");
  if (fanqi_position_get_turn(&self->puzzle->position) == FANQI_COLOR_RED)
    return _("Red wins, whatever Black does.");
  return _("Black wins, whatever Red does.");
}

static void
continue_line(FanqiPuzzlePage *self)
{
  if (self->turns_shown == self->puzzle->line_length) {
    show_answer(self, describe_outcome(self));
    fanqi_announce(GTK_WIDGET(self), describe_outcome(self));
    return;
  }
  show_answer(self, _("Watch how it goes on…"));
  fanqi_practice_play(self->practice, &self->puzzle->line[self->turns_shown++], FANQI_EMPTY);
  fanqi_practice_wait(self->practice);
}

static void
on_settled(FanqiPuzzlePage *self)
{
  if (is_answered(self))
    continue_line(self);
  else
    rewind_board(self, STATE_ASKING);
}

static void
accept_answer(FanqiPuzzlePage *self)
{
  set_state(self, STATE_SOLVED);
  fanqi_progress_mark_solved(self->services->settings, self->index);
  fanqi_sound_play(self->services->sound, FANQI_EFFECT_WIN);
  gtk_widget_grab_focus(self->next);
  fanqi_announce(GTK_WIDGET(self), get_verdict(self));
  continue_line(self);
}

static void
reject_answer(FanqiPuzzlePage *self, const FanqiAction *action)
{
  gboolean to_win = self->puzzle->goal == FANQI_PUZZLE_WIN;

  set_state(self, STATE_MISTAKEN);
  fanqi_practice_play(self->practice, action, FANQI_EMPTY);
  fanqi_practice_say(self->practice,
                     to_win ? _("That lets the win slip, so try another move")
                            : _("That loses, so try another move"),
                     fanqi_words_puzzle_goal(self->puzzle), "warning");
  fanqi_practice_wait(self->practice);
}

static void
on_action_chosen(FanqiPuzzlePage *self, const FanqiAction *action)
{
  if (fanqi_action_equal(action, &self->puzzle->line[0]))
    accept_answer(self);
  else
    reject_answer(self, action);
}

static void
on_refused(FanqiPuzzlePage *self, FanqiRefusal refusal)
{
  fanqi_practice_say(self->practice, fanqi_words_refusal(refusal),
                     fanqi_words_puzzle_goal(self->puzzle), "warning");
}

static void
reveal(FanqiPuzzlePage *self)
{
  FanqiBoardView *view = fanqi_practice_get_view(self->practice);

  rewind_board(self, STATE_REVEALED);
  fanqi_board_view_set_interactive(view, FALSE);
  fanqi_board_view_set_hint(view, &self->puzzle->line[0]);
  show_answer(self, _("Watch how it goes on…"));
  fanqi_announce(GTK_WIDGET(self), get_verdict(self));
  fanqi_practice_wait(self->practice);
}

static void
pose(FanqiPuzzlePage *self, int index)
{
  gtk_widget_grab_focus(GTK_WIDGET(self->practice));
  load(self, index);
}

static void
on_help(FanqiPuzzlePage *self)
{
  if (is_answered(self))
    pose(self, self->index);
  else
    reveal(self);
}

static void
on_next(FanqiPuzzlePage *self)
{
  pose(self, fanqi_progress_find_next(self->services->settings, self->index));
}

static gboolean
fanqi_puzzle_page_grab_focus(GtkWidget *widget)
{
  FanqiPuzzlePage *self = FANQI_PUZZLE_PAGE(widget);

  if (self->state == STATE_ASKING)
    say_goal(self);
  return gtk_widget_grab_focus(GTK_WIDGET(self->practice));
}

static void
fanqi_puzzle_page_class_init(FanqiPuzzlePageClass *klass)
{
  GTK_WIDGET_CLASS(klass)->grab_focus = fanqi_puzzle_page_grab_focus;
}

static void
fanqi_puzzle_page_init(FanqiPuzzlePage *self)
{
  self->help = fanqi_text_button_new("", G_CALLBACK(on_help), self);
  self->next = fanqi_text_button_new(_("Next"), G_CALLBACK(on_next), self);
}

FanqiPage *
fanqi_puzzle_page_new(const FanqiServices *services, int index)
{
  FanqiPuzzlePage *self = g_object_new(FANQI_TYPE_PUZZLE_PAGE, NULL);
  FanqiBoardView *view;

  self->services = services;
  self->practice = fanqi_practice_new(services, NULL, self->help, self->next);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->practice));

  view = fanqi_practice_get_view(self->practice);
  g_signal_connect_swapped(view, "action-chosen", G_CALLBACK(on_action_chosen), self);
  g_signal_connect_swapped(view, "refused", G_CALLBACK(on_refused), self);
  g_signal_connect_swapped(self->practice, "settled", G_CALLBACK(on_settled), self);
  load(self, index);
  return FANQI_PAGE(self);
}
