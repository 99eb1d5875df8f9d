/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each lesson can be played through, and does on the board what its words say. */

#include "fanqi-attempt.h"
#include "fanqi-course.h"
#include "fanqi-tutorial.h"
#include "fanqi-words.h"
#include "helpers.h"

#include <string.h>

#define FLIPS "Red 3 turns up on c2, Black 6 turns up on c5", "Red 7 turns up on a3"
#define CLASHES                                                                                    \
  "Red 3 on c1 takes Black 6 on d1", "Red 5 on b5 trades with Black 5 on c5",                      \
      "Red bomb on e2 and Black 1 blow up on e3"

/* The turns of every lesson. */
static const struct Script {
  const char *game;
  const char *lessons[11];
} scripts[] = {
  { "pocket",
    { FLIPS, "Red 3 steps from c1 to c2", CLASHES,
      "Red 8 steps from c2 to c3, Black 2 steps from c1 to c2, Red 8 on c3 takes Black 9 on d3",
      "Black 6 turns up on a2, Black 3 steps from e5 to d4, Red 2 on b2 takes Black 6 on a2",
      "Red 7 steps from a1 to b2, Black 2 steps from b1 to c1" } },
  { "banqi",
    { "Red rook turns up on c2, Black knight turns up on f3", "Red rook steps from c2 to d2",
      "Red rook on d2 takes Black knight on e2", "Red minister on d3 takes Black minister on e3",
      "Red pawn on e2 takes Black king on e3", "Red cannon on b2 takes Black guard on g2",
      ("Black guard turns up on e2, Black king steps from h4 to h3, "
       "Red cannon on c2 takes Black guard on e2"),
      ("Red guard steps from f3 to g3, Black knight steps from h4 to h3, "
       "Red guard on g3 takes Black knight on h3") } },
  { "junqi",
    { FLIPS, "Red 3 steps from a1 to a2, Black 6 steps from e8 to d8, Red 3 steps from a2 to a7",
      CLASHES, "Red 8 steps from c3 to c4, Black 2 steps from c2 to c3",
      "Black 6 turns up on a2, Black 3 steps from e6 to d5, Red 2 on b3 takes Black 6 on a2",
      "Red engineer on b2 takes Black mine on e5",
      ("Red engineer on c11 takes Black mine on c12, Black 6 steps from e7 to e11, "
       "Red 3 on b11 takes Black flag on b12") } },
};

/* What the texts say of actions that are not played, as a lesson begins. */
static const struct {
  const char *game;
  int lesson;
  gboolean by_black;
  const char *action;
  FanqiRefusal refusal;
} claims[] = {
  { "pocket", 3, FALSE, "c1xb1", FANQI_REFUSAL_STRONGER },
  { "pocket", 6, TRUE, "c1xc2", FANQI_REFUSAL_NONE },
  { "banqi", 2, FALSE, "d2xc2", FANQI_REFUSAL_STRONGER },
  { "banqi", 4, TRUE, "e3xe2", FANQI_REFUSAL_KING_AND_PAWN },
  { "banqi", 5, FALSE, "b2xc2", FANQI_REFUSAL_NEEDS_SCREEN },
  { "junqi", 3, FALSE, "c1xb1", FANQI_REFUSAL_STRONGER },
  { "junqi", 6, TRUE, "c2xc3", FANQI_REFUSAL_NONE },
  { "junqi", 9, FALSE, "b11xb12", FANQI_REFUSAL_FLAG_GUARDED },
};

typedef struct {
  FanqiSeries *series;
  FanqiCursor *cursor;
  FanqiAttempt *attempt;
} Tutorial;

static void
tutorial_free(Tutorial *self)
{
  g_object_unref(self->attempt);
  g_object_unref(self->cursor);
  fanqi_series_free(self->series);
  g_free(self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tutorial, tutorial_free)

static FanqiState *
get_state(Tutorial *tutorial)
{
  return fanqi_cursor_get_state(tutorial->cursor);
}

static void
next(Tutorial *tutorial)
{
  FanqiState *reached = tutorial->attempt ? get_state(tutorial) : NULL;

  if (reached && fanqi_series_is_at_last(tutorial->series))
    return;
  g_clear_object(&tutorial->attempt);
  fanqi_series_advance(tutorial->series, reached);
  tutorial->attempt = fanqi_attempt_new(tutorial->series, tutorial->cursor);
}

static Tutorial *
start(const char *game)
{
  Tutorial *tutorial = g_new0(Tutorial, 1);

  tutorial->series = fanqi_tutorial_new(fanqi_variant_find(game));
  tutorial->cursor = fanqi_cursor_new(NULL);
  next(tutorial);
  return tutorial;
}

/* Returns whether @action was played. */
static gboolean
try(Tutorial *tutorial, const FanqiAction *action)
{
  FanqiState *before = get_state(tutorial);

  fanqi_attempt_play(tutorial->attempt, action);
  return get_state(tutorial) != before;
}

static gboolean
says(Tutorial *tutorial, const char *part)
{
  const FanqiPrompt *prompt = fanqi_attempt_get_prompt(tutorial->attempt);

  return strstr(prompt->heading, part) || strstr(prompt->detail, part);
}

/* A blind player has only the words, so they name the target, and the piece or its point. */
static void
assert_is_named(Tutorial *tutorial, const FanqiAction *action)
{
  FanqiState *state = get_state(tutorial);
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  g_autofree char *piece = NULL;

  if (says(tutorial, action->kind == FANQI_ACTION_DONE ? "Press Done" : "flip any other"))
    return;
  g_assert_true(says(tutorial, fanqi_variant_get_point_name(variant, action->target)));
  if (says(tutorial, fanqi_variant_get_point_name(variant, action->origin)))
    return;
  piece = fanqi_words_piece(fanqi_state_get_piece(state, action->origin));
  g_assert_true(says(tutorial, piece));
}

/* Takes the next turn as the lesson wants, and returns it in words. */
static char *
take_turn(Tutorial *tutorial)
{
  g_autoptr(FanqiState) before = fanqi_state_ref(get_state(tutorial));
  const FanqiReport *report;

  if (fanqi_attempt_can_advance(tutorial->attempt)) {
    fanqi_attempt_advance(tutorial->attempt);
  } else {
    FanqiAction wanted = fanqi_attempt_get_answer(tutorial->attempt);

    g_assert_cmpint(fanqi_state_get_turn(before), !=, FANQI_COLOR_BLACK);
    assert_is_named(tutorial, &wanted);
    g_assert_true(try(tutorial, &wanted));
  }
  report = fanqi_state_get_report(get_state(tutorial));
  g_assert_cmpint(fanqi_state_check(before, &report->action), ==, FANQI_REFUSAL_NONE);
  return fanqi_words_action(before, &report->action, report->piece);
}

static char *
play_lesson(Tutorial *tutorial)
{
  g_autoptr(GPtrArray) turns = g_ptr_array_new_null_terminated(0, g_free, TRUE);

  while (fanqi_attempt_get_stage(tutorial->attempt) != FANQI_ATTEMPT_DONE)
    g_ptr_array_add(turns, take_turn(tutorial));
  return g_strjoinv(", ", (char **)turns->pdata);
}

static Tutorial *
start_at(const char *game, int lesson)
{
  Tutorial *tutorial = start(game);

  for (int i = 0; i < lesson; i++) {
    g_free(play_lesson(tutorial));
    next(tutorial);
  }
  return tutorial;
}

static void
test_script(gconstpointer data)
{
  const struct Script *script = data;
  g_autoptr(Tutorial) tutorial = start(script->game);

  for (int i = 0; script->lessons[i]; i++) {
    g_autofree char *turns = play_lesson(tutorial);

    g_assert_cmpstr(turns, ==, script->lessons[i]);
    g_assert_true(says(tutorial, "Well Done"));
    g_assert_cmpint(tutorial->series->index, ==, i);
    next(tutorial);
  }
  g_assert_true(fanqi_series_is_at_last(tutorial->series));
  g_assert_cmpint(fanqi_state_get_result(get_state(tutorial)), ==, FANQI_RESULT_RED);
}

static void
test_claims(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(claims); i++) {
    g_autoptr(Tutorial) tutorial = start_at(claims[i].game, claims[i].lesson);
    FanqiState *now = get_state(tutorial);
    g_autoptr(FanqiState) passed = fanqi_state_play(now, &(FanqiAction){ 0 }, FANQI_EMPTY);
    FanqiAction action = parse_action_in(fanqi_state_get_variant(now), claims[i].action);

    g_assert_cmpint(fanqi_state_check(claims[i].by_black ? passed : now, &action), ==,
                    claims[i].refusal);
  }
}

/* Wherever the first flip is, the lessons that build on it end with the player as Red. */
static void
test_any_first_flip(gconstpointer data)
{
  const struct Script *script = data;
  g_autoptr(FanqiState) opening = fanqi_state_new(fanqi_variant_find(script->game));
  g_autoptr(GPtrArray) flips = fanqi_state_get_actions(opening);
  const FanqiLesson *lessons = fanqi_course_get_lessons(fanqi_state_get_variant(opening));

  for (guint i = 0; i < flips->len; i++) {
    g_autoptr(Tutorial) tutorial = start(script->game);
    FanqiColor to_act = FANQI_COLOR_RED;

    g_assert_true(try(tutorial, flips->pdata[i]));
    g_free(play_lesson(tutorial));
    if (!lessons[1].position) {
      next(tutorial);
      g_free(play_lesson(tutorial));
      to_act = FANQI_COLOR_BLACK;
    }
    g_assert_cmpint(fanqi_state_get_turn(get_state(tutorial)), ==, to_act);
  }
}

/* After the opening flips, every other action is corrected and leaves the board alone. */
static void
test_corrections(gconstpointer data)
{
  const struct Script *script = data;

  for (int lesson = 2; script->lessons[lesson]; lesson++) {
    g_autoptr(Tutorial) tutorial = start_at(script->game, lesson);
    FanqiState *state = get_state(tutorial);
    g_autoptr(GPtrArray) actions = fanqi_state_get_actions(state);
    FanqiAction wanted = fanqi_attempt_get_answer(tutorial->attempt);

    for (guint i = 0; i < actions->len; i++)
      if (!fanqi_action_equal(actions->pdata[i], &wanted))
        g_assert_false(try(tutorial, actions->pdata[i]));
    g_assert_true(says(tutorial, "That is allowed"));
    g_assert_true(get_state(tutorial) == state);
    g_assert_true(try(tutorial, &wanted));
  }
}

/* The piece that turns up can neither move nor strike. */
static void
test_where_to_flip(gconstpointer data)
{
  const struct Script *script = data;
  const FanqiLesson *lessons = fanqi_course_get_lessons(fanqi_variant_find(script->game));
  g_autoptr(Tutorial) tutorial = NULL;
  FanqiAction flip;
  int lesson = 0;

  while (g_strcmp0(lessons[lesson].title, "Where to Flip") != 0)
    g_assert_nonnull(lessons[++lesson].title);
  tutorial = start_at(script->game, lesson);
  flip = fanqi_attempt_get_answer(tutorial->attempt);
  g_assert_true(try(tutorial, &flip));
  g_assert_cmpuint(fanqi_state_get_reach(get_state(tutorial), flip.origin), ==, 0);
}

static void
check_diagram(const FanqiVariant *variant, const FanqiDiagram *diagram)
{
  g_autoptr(FanqiState) state = parse_state(diagram->position);

  g_assert_true(fanqi_variant_get_standard(fanqi_state_get_variant(state)) == variant);
  g_assert_cmpint(fanqi_state_get_result(state), ==, FANQI_RESULT_PLAYING);
  if (diagram->hint) {
    FanqiAction hint = parse_action_in(variant, diagram->hint);

    g_assert_cmpint(fanqi_state_check(state, &hint), ==, FANQI_REFUSAL_NONE);
  }
  if (diagram->selected) {
    guint64 reach =
        fanqi_state_get_reach(state, parse_action_in(variant, diagram->selected).origin);

    g_assert_true(reach >> parse_action_in(variant, diagram->bottom_right).origin & 1);
  }
  if (diagram->threats)
    g_assert_true(
        fanqi_state_get_attackers(state, parse_action_in(variant, diagram->threats).origin) != 0);
}

/* Every arrow is legal, every chosen piece can reach the far point, and every threat is real. */
static void
test_diagrams(gconstpointer data)
{
  const FanqiVariant *variant = fanqi_variant_find(((const struct Script *)data)->game);

  for (const FanqiSection *section = fanqi_course_get_sections(variant); section->title; section++)
    for (const FanqiParagraph *paragraph = section->paragraphs; paragraph->text; paragraph++)
      if (paragraph->diagram.position)
        check_diagram(variant, &paragraph->diagram);
}

/* Each option adds one lesson, whose actions are legal under it. */
static void
test_house_rules(void)
{
  static const char *const lessons[][2] = {
    { "banqi+chain", "b2xc2 c2xd2 done" },
    { "banqi+blind", "b2xc2 h4 c2xd2" },
    { "banqi+charge", "b2xg2" },
    { "banqi+diagonal", "d2xe3" },
    { "junqi+weakflag", "c11xc12 e7-e11 c12xb12" },
    { "junqi+engineers", "c11xc12 e7-e11 c12xb12" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(lessons); i++) {
    const FanqiVariant *variant = fanqi_variant_find(lessons[i][0]);
    FanqiDiagram diagram = fanqi_course_get_option_diagram(fanqi_variant_get_options(variant));
    g_autoptr(FanqiSeries) alone = fanqi_tutorial_new_for_options(variant);
    g_autoptr(Tutorial) tutorial = start(lessons[i][0]);
    g_auto(GStrv) actions = g_strsplit(lessons[i][1], " ", -1);
    FanqiGame *game;

    g_assert_cmpint(alone->length, ==, 1);
    while (fanqi_state_get_variant(get_state(tutorial)) != variant) {
      g_assert_false(fanqi_series_is_at_last(tutorial->series));
      g_free(play_lesson(tutorial));
      next(tutorial);
    }
    g_free(play_lesson(tutorial));
    game = fanqi_cursor_get_game(tutorial->cursor);
    g_assert_cmpint(fanqi_game_get_n_turns(game), ==, g_strv_length(actions));
    for (int turn = 0; actions[turn]; turn++) {
      FanqiAction action = parse_action_in(variant, actions[turn]);

      g_assert_true(fanqi_action_equal(&fanqi_game_get_turn(game, turn)->action, &action));
    }
    if (diagram.position)
      check_diagram(fanqi_variant_get_standard(variant), &diagram);
  }
  g_assert_null(fanqi_tutorial_new_for_options(fanqi_variant_find("banqi+nochase")));
}

static void
add_for_each_game(const char *name, GTestDataFunc test)
{
  for (gsize i = 0; i < G_N_ELEMENTS(scripts); i++) {
    g_autofree char *path = g_strdup_printf("/lessons/%s/%s", scripts[i].game, name);

    g_test_add_data_func(path, &scripts[i], test);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_for_each_game("script", test_script);
  add_for_each_game("any-first-flip", test_any_first_flip);
  add_for_each_game("corrections", test_corrections);
  add_for_each_game("where-to-flip", test_where_to_flip);
  add_for_each_game("diagrams", test_diagrams);
  g_test_add_func("/lessons/claims", test_claims);
  g_test_add_func("/lessons/house-rules", test_house_rules);
  return g_test_run();
}
