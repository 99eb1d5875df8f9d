/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-lessons.h"

#include <glib/gi18n.h>

/* clang-format off */
static const FanqiLesson lessons[FANQI_N_LESSONS] = {
  [FANQI_LESSON_FLIP] = {
    N_("Flip a Piece"),
    "?????/?.?.?/??.??/?.?.?/????? ABCDEFGHIJabcdefghij open:-- 0",
    { { N_("Every piece starts face down. Choose one to turn it over, such as the one on c2."),
        { "c2", 'C' }, { "c4", 'f' } } },
    N_("You found Red 3, and your opponent found Black 6. A flip takes a whole turn."),
  },
  [FANQI_LESSON_COLOR] = {
    N_("Earn a Colour"),
    NULL,
    { { N_("Flip the same colour twice in a row, and it is yours. You just found a red piece, so flip any other."),
        { "b3", 'G' } } },
    N_("Red again! The round red pieces are now yours, and the black ones are your opponent’s."),
  },
  [FANQI_LESSON_STEP] = {
    N_("Step Along a Line"),
    "?.f.?/...../?...?/...../?.C.G AEbdh red 0",
    { { N_("Instead of flipping, you can move. Choose Red 3 on c1, then the empty point c2."),
        { "c1-c2" } } },
    N_("Every piece moves the same way: one step along a line."),
  },
  [FANQI_LESSON_CAPTURE] = {
    N_("Smaller Numbers Win"),
    "?...?/...../?...G/...../.bCf? AEdh red 0",
    { { N_("Your Red 3 on c1 cannot attack Black 2 on b1, but it can take Black 6. Move it onto d1."),
        { "c1xd1" } } },
    N_("The smaller number takes the point. So 1 is the strongest piece, and 9 the weakest."),
  },
  [FANQI_LESSON_TRADE] = {
    N_("Equal Numbers Trade"),
    "?Ee.?/...../?...G/...../.b.C? Aadh red 0",
    { { N_("Your Red 5 on b5 has met its match. Attack Black 5 on c5."),
        { "b5xc5" } } },
    N_("Equal numbers remove each other. A trade is most useful when you are ahead."),
  },
  [FANQI_LESSON_BOMB] = {
    N_("The Bomb"),
    "?...?/...../?...a/....J/.b.C? AGdh red 0",
    { { N_("Even the strongest piece fears the bomb. Move yours from e2 onto Black 1 on e3."),
        { "e2xe3" } } },
    N_("A bomb and any piece remove each other, whichever attacks. Save yours for a strong one."),
  },
  [FANQI_LESSON_CAMP] = {
    N_("Camps Are Safe"),
    "?...?/...../?..i./..H../..b.? AGdh red 0",
    { { N_("Black 2 is about to take your Red 8 on c2. The five circles are camps: step into the one on c3."),
        { "c2-c3" }, { "c1-c2" } },
      { N_("Nothing can attack you in a camp, but you can attack out of it. From c3, take Black 9 on d3."),
        { "c3xd3" } } },
    N_("Camps also have diagonal lines, which makes them the best points on the board."),
  },
  [FANQI_LESSON_COUNT] = {
    N_("Win on the Count"),
    "....e/...D./..F../...../Gb... - red 18",
    { { N_("With every piece face up, 20 quiet turns (no flip or attack) end the game. Keep your lead: step from a1 to b2."),
        { "a1-b2" }, { "b1-c1" } } },
    N_("You have more pieces, so you win! You are ready to play. Mind the turn clock, or turn it off in Preferences."),
    TRUE,
  },
};
/* clang-format on */

const FanqiLesson *
fanqi_lessons_get(FanqiLessonId id)
{
  g_assert(id < FANQI_N_LESSONS);

  return &lessons[id];
}

const FanqiTask *
fanqi_lesson_get_task(const FanqiLesson *self, int index)
{
  return index < FANQI_MAX_TASKS && self->tasks[index].instruction ? &self->tasks[index] : NULL;
}

FanqiAction
fanqi_cue_get_action(const FanqiCue *self, const FanqiPosition *position)
{
  FanqiAction action = { FANQI_ACTION_PASS };

  g_warn_if_fail(fanqi_action_parse(self->action, &action, NULL));
  while (action.kind == FANQI_ACTION_FLIP &&
         fanqi_position_get_piece(position, action.origin) != FANQI_FACE_DOWN)
    action.origin = action.target = (action.origin + 1) % FANQI_N_POINTS;
  return action;
}

FanqiPiece
fanqi_cue_get_revealed(const FanqiCue *self)
{
  return self->revealed ? fanqi_piece_from_char(self->revealed) : FANQI_EMPTY;
}

gboolean
fanqi_cue_accepts(const FanqiCue *self, const FanqiPosition *position, const FanqiAction *action)
{
  FanqiAction wanted = fanqi_cue_get_action(self, position);

  if (wanted.kind == FANQI_ACTION_FLIP)
    return action->kind == FANQI_ACTION_FLIP;
  return fanqi_action_equal(action, &wanted);
}
