/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-puzzle.h"

#include "fanqi-puzzle-words.h"

enum {
  FIELD_ID,
  FIELD_RATING,
  FIELD_GOAL,
  FIELD_CHECK,
  FIELD_THEMES,
  FIELD_STATE,
  FIELD_LINE,
  N_FIELDS,
};

#define HIGHEST_RATING 4000

static const char *const goals[] = { "win", "draw", "best", NULL };
static const char *const checks[] = { "proved", "confirmed", NULL };
static const char *const themes[FANQI_N_THEMES + 1] = {
  "fork",  "trap",   "cannon",  "bomb",  "safe-flip",
  "count", "attack", "defence", "chain", "own-mistake",
};

FanqiPuzzle *
fanqi_puzzle_new(FanqiState *state, FanqiPuzzleGoal goal, FanqiPuzzleCheck check)
{
  FanqiPuzzle *self = g_rc_box_new0(FanqiPuzzle);
  g_autofree char *text = fanqi_state_to_string(state);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);

  g_strlcpy(self->id, digest, sizeof self->id);
  self->goal = goal;
  self->check = check;
  self->exercise =
      fanqi_exercise_new(state, fanqi_words_puzzle_goal(goal, fanqi_state_get_turn(state)));
  self->exercise->note = g_strdup(fanqi_words_puzzle_check(check));
  if (check == FANQI_PUZZLE_PROVED)
    self->exercise->proof =
        goal == FANQI_PUZZLE_WIN ? FANQI_REASON_PROVED_WIN : FANQI_REASON_PROVED_DRAW;
  return self;
}

FanqiPuzzle *
fanqi_puzzle_ref(FanqiPuzzle *self)
{
  return g_rc_box_acquire(self);
}

static void
clear(gpointer self)
{
  fanqi_exercise_unref(((FanqiPuzzle *)self)->exercise);
}

void
fanqi_puzzle_unref(FanqiPuzzle *self)
{
  g_rc_box_release_full(self, clear);
}

const char *
fanqi_theme_get_id(FanqiTheme theme)
{
  return themes[theme];
}

/* -1 if @word is not one of @words. */
static int
find_word(const char *const *words, const char *word)
{
  for (int i = 0; words[i]; i++)
    if (g_str_equal(words[i], word))
      return i;
  return -1;
}

static guint
parse_themes(const char *text)
{
  g_auto(GStrv) words = g_strsplit(text, ",", -1);
  guint found = 0;

  for (int theme = 0; theme < FANQI_N_THEMES; theme++)
    if (g_strv_contains((const char *const *)words, themes[theme]))
      found |= 1U << theme;
  return found;
}

static gboolean
parse_action(const char *text, FanqiState *state, FanqiAction *action)
{
  return text && fanqi_variant_parse_action(fanqi_state_get_variant(state), text, action, NULL) &&
         fanqi_state_check(state, action) == FANQI_REFUSAL_NONE;
}

/* Such as "a1xa2", "a1xa2|b2xa2" or "c3=F". */
static gboolean
parse_step(const char *text, FanqiExercise *exercise)
{
  g_autoptr(FanqiState) state = fanqi_exercise_play(exercise, exercise->length);
  g_auto(GStrv) parts = g_strsplit(text, "=", 2);
  g_auto(GStrv) answers = g_strsplit(parts[0] ? parts[0] : "", "|", -1);
  int piece = FANQI_EMPTY;
  FanqiExerciseStep *step;
  FanqiAction action;

  if (!parse_action(answers[0], state, &action))
    return FALSE;
  if (fanqi_state_reveals(state, &action)) {
    piece =
        parts[1] ? fanqi_variant_piece_from_char(fanqi_state_get_variant(state), parts[1][0]) : -1;
    if (piece < 0 || fanqi_piece_get_color(piece) == FANQI_COLOR_NONE ||
        fanqi_state_count_in_pool(state, piece) == 0)
      return FALSE;
  }

  step = fanqi_exercise_append(exercise, &action, piece);
  for (char **answer = answers + 1; *answer; answer++) {
    if (!parse_action(*answer, state, &action))
      return FALSE;
    fanqi_exercise_step_add_answer(step, &action);
  }
  return TRUE;
}

static gboolean
parse_line(const char *text, FanqiExercise *exercise)
{
  g_auto(GStrv) steps = g_strsplit(text, " ", FANQI_EXERCISE_MAX_LENGTH);

  for (char **step = steps; *step; step++)
    if (!parse_step(*step, exercise))
      return FALSE;
  return exercise->length > 0 && !exercise->line[exercise->length - 1].is_reply;
}

FanqiPuzzle *
fanqi_puzzle_parse(const char *row)
{
  g_auto(GStrv) fields = g_strsplit(row, "\t", -1);
  g_autoptr(FanqiState) state =
      g_strv_length(fields) == N_FIELDS ? fanqi_state_parse(fields[FIELD_STATE], NULL) : NULL;
  g_autoptr(FanqiPuzzle) self = NULL;
  int goal, check;
  gint64 rating;

  if (!state)
    return NULL;
  goal = find_word(goals, fields[FIELD_GOAL]);
  check = find_word(checks, fields[FIELD_CHECK]);
  if (goal < 0 || check < 0)
    return NULL;

  self = fanqi_puzzle_new(state, goal, check);
  self->themes = parse_themes(fields[FIELD_THEMES]);
  if (!g_str_equal(self->id, fields[FIELD_ID]) || self->themes == 0 ||
      !g_ascii_string_to_signed(fields[FIELD_RATING], 10, 0, HIGHEST_RATING, &rating, NULL) ||
      !parse_line(fields[FIELD_LINE], self->exercise))
    return NULL;

  self->rating = (int)rating;
  return g_steal_pointer(&self);
}

static void
write_step(GString *row, const FanqiVariant *variant, const FanqiExerciseStep *step)
{
  for (int i = 0; i < step->n_answers; i++) {
    g_autofree char *action = fanqi_variant_write_action(variant, &step->answers[i]);

    g_string_append_printf(row, "%s%s", i > 0 ? "|" : "", action);
  }
  if (step->revealed != FANQI_EMPTY)
    g_string_append_printf(row, "=%c", fanqi_piece_to_char(step->revealed));
}

char *
fanqi_puzzle_to_string(FanqiPuzzle *self)
{
  g_autofree char *state = fanqi_state_to_string_with_steps(self->exercise->state);
  GString *row = g_string_new(NULL);
  char separator = '\t';

  g_string_printf(row, "%s\t%d\t%s\t%s", self->id, self->rating, goals[self->goal],
                  checks[self->check]);
  for (int theme = 0; theme < FANQI_N_THEMES; theme++) {
    if (self->themes & 1U << theme) {
      g_string_append_printf(row, "%c%s", separator, themes[theme]);
      separator = ',';
    }
  }
  g_string_append_printf(row, "\t%s", state);
  for (int i = 0; i < self->exercise->length; i++) {
    g_string_append_c(row, i == 0 ? '\t' : ' ');
    write_step(row, fanqi_state_get_variant(self->exercise->state), &self->exercise->line[i]);
  }
  return g_string_free(row, FALSE);
}
