/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-puzzle.h"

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
  "fork", "trap", "cannon", "bomb", "safe-flip", "count", "attack", "defence", "own-mistake",
};

FanqiPuzzle *
fanqi_puzzle_new(FanqiState *state)
{
  FanqiPuzzle *self = g_rc_box_new0(FanqiPuzzle);
  g_autofree char *text = fanqi_state_to_string(state);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);

  g_strlcpy(self->id, digest, sizeof self->id);
  self->state = fanqi_state_ref(state);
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
  fanqi_state_unref(((FanqiPuzzle *)self)->state);
}

void
fanqi_puzzle_unref(FanqiPuzzle *self)
{
  g_rc_box_release_full(self, clear);
}

FanqiState *
fanqi_puzzle_play(FanqiPuzzle *self, int n_turns)
{
  FanqiState *state = fanqi_state_ref(self->state);

  for (int i = 0; i < n_turns; i++) {
    g_autoptr(FanqiState) before = state;

    state = fanqi_state_play(before, &self->line[i].answers[0], self->line[i].revealed);
  }
  return state;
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

/* Such as "a1xa2", "a1xa2|b2xa2" or "c3=F". */
static gboolean
parse_turn(const char *text, FanqiState *state, FanqiPuzzleTurn *turn)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  g_auto(GStrv) parts = g_strsplit(text, "=", 2);
  g_auto(GStrv) answers = g_strsplit(parts[0] ? parts[0] : "", "|", FANQI_PUZZLE_MAX_ANSWERS);
  int piece;

  for (; answers[turn->n_answers]; turn->n_answers++) {
    FanqiAction *action = &turn->answers[turn->n_answers];

    if (!fanqi_variant_parse_action(variant, answers[turn->n_answers], action, NULL) ||
        fanqi_state_check(state, action) != FANQI_REFUSAL_NONE)
      return FALSE;
  }
  if (turn->n_answers == 0 || turn->answers[0].kind != FANQI_ACTION_FLIP)
    return turn->n_answers > 0;

  piece = parts[1] ? fanqi_variant_piece_from_char(variant, parts[1][0]) : -1;
  turn->revealed = MAX(piece, FANQI_EMPTY);
  return fanqi_piece_get_color(turn->revealed) != FANQI_COLOR_NONE &&
         fanqi_state_count_in_pool(state, turn->revealed) > 0;
}

static gboolean
parse_line(FanqiPuzzle *self, const char *text)
{
  g_auto(GStrv) turns = g_strsplit(text, " ", FANQI_PUZZLE_MAX_LINE);

  for (; turns[self->line_length]; self->line_length++) {
    g_autoptr(FanqiState) state = fanqi_puzzle_play(self, self->line_length);

    if (!parse_turn(turns[self->line_length], state, &self->line[self->line_length]))
      return FALSE;
  }
  return self->line_length % 2 == 1;
}

FanqiPuzzle *
fanqi_puzzle_parse(const char *row)
{
  g_auto(GStrv) fields = g_strsplit(row, "\t", -1);
  g_autoptr(FanqiState) state =
      g_strv_length(fields) == N_FIELDS ? fanqi_state_parse(fields[FIELD_STATE], NULL) : NULL;
  g_autoptr(FanqiPuzzle) self = state ? fanqi_puzzle_new(state) : NULL;
  int goal, check;
  gint64 rating;

  if (!self)
    return NULL;

  goal = find_word(goals, fields[FIELD_GOAL]);
  check = find_word(checks, fields[FIELD_CHECK]);
  self->themes = parse_themes(fields[FIELD_THEMES]);
  if (!g_str_equal(self->id, fields[FIELD_ID]) || goal < 0 || check < 0 || self->themes == 0 ||
      !g_ascii_string_to_signed(fields[FIELD_RATING], 10, 0, HIGHEST_RATING, &rating, NULL) ||
      !parse_line(self, fields[FIELD_LINE]))
    return NULL;

  self->goal = goal;
  self->check = check;
  self->rating = (int)rating;
  return g_steal_pointer(&self);
}

static void
write_turn(GString *row, const FanqiVariant *variant, const FanqiPuzzleTurn *turn)
{
  for (int i = 0; i < turn->n_answers; i++) {
    g_autofree char *action = fanqi_variant_write_action(variant, &turn->answers[i]);

    g_string_append_printf(row, "%s%s", i > 0 ? "|" : "", action);
  }
  if (turn->revealed != FANQI_EMPTY)
    g_string_append_printf(row, "=%c", fanqi_piece_to_char(turn->revealed));
}

char *
fanqi_puzzle_to_string(FanqiPuzzle *self)
{
  g_autofree char *state = fanqi_state_to_string_with_steps(self->state);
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
  for (int i = 0; i < self->line_length; i++) {
    g_string_append_c(row, i == 0 ? '\t' : ' ');
    write_turn(row, fanqi_state_get_variant(self->state), &self->line[i]);
  }
  return g_string_free(row, FALSE);
}
