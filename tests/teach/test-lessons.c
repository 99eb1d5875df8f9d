/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each lesson is legal, and does on the board what its words say. */

#include "fanqi-lessons.h"
#include "fanqi-words.h"
#include "helpers.h"

typedef struct {
  FanqiPosition before;
  FanqiPosition after; /* The player's last action, with no reply to it. */
  FanqiPosition end;
  FanqiAction action;
} Run;

static void
play(FanqiPosition *position, const FanqiAction *action, const FanqiCue *cue)
{
  FanqiPiece revealed = fanqi_cue_get_revealed(cue);

  g_assert_cmpint(fanqi_position_check(position, action), ==, FANQI_REFUSAL_NONE);
  g_assert_cmpint(action->kind == FANQI_ACTION_FLIP, ==, revealed != FANQI_EMPTY);
  g_assert_true(revealed == FANQI_EMPTY || fanqi_position_is_in_pool(position, revealed));
  fanqi_position_play(position, action, revealed);
}

static void
play_cue(FanqiPosition *position, const FanqiCue *cue)
{
  if (cue->action) {
    FanqiAction action = fanqi_cue_get_action(cue, position);

    play(position, &action, cue);
  }
}

static void
run_on(Run *run, FanqiLessonId id)
{
  const FanqiLesson *lesson = fanqi_lessons_get(id);
  const FanqiTask *task;

  if (lesson->position)
    g_assert_true(fanqi_position_parse(lesson->position, &run->end, NULL));
  run->before = run->end;
  for (int i = 0; (task = fanqi_lesson_get_task(lesson, i)); i++) {
    g_assert_cmpint(fanqi_position_get_turn(&run->end), !=, FANQI_COLOR_BLACK);
    run->action = fanqi_cue_get_action(&task->cue, &run->end);
    play(&run->end, &run->action, &task->cue);
    run->after = run->end;
    play_cue(&run->end, &task->reply);
  }
}

static Run
run_lesson(FanqiLessonId id)
{
  Run run = { 0 };

  for (FanqiLessonId each = 0; each <= id; each++)
    run_on(&run, each);
  return run;
}

static void
assert_action(const Run *run, const char *expected)
{
  g_autofree char *words = fanqi_words_action(&run->before, &run->action, FANQI_EMPTY);

  g_assert_cmpstr(words, ==, expected);
}

static void
assert_losses(const Run *run, int red, int black)
{
  g_assert_cmpint(fanqi_position_count_pieces(&run->before, FANQI_COLOR_RED) - red, ==,
                  fanqi_position_count_pieces(&run->end, FANQI_COLOR_RED));
  g_assert_cmpint(fanqi_position_count_pieces(&run->before, FANQI_COLOR_BLACK) - black, ==,
                  fanqi_position_count_pieces(&run->end, FANQI_COLOR_BLACK));
}

static FanqiRefusal
check(const FanqiPosition *position, const char *text)
{
  FanqiAction action = parse_action(text);

  return fanqi_position_check(position, &action);
}

static void
assert_any_flip_earns_red(const FanqiPosition *position)
{
  const FanqiCue *cue = &fanqi_lessons_get(FANQI_LESSON_COLOR)->tasks[0].cue;
  FanqiAction flips[FANQI_MAX_ACTIONS];
  int count = fanqi_position_fill_actions(position, flips);
  FanqiPosition marked = *position;

  play_cue(&marked, cue);
  g_assert_cmpint(count, ==, FANQI_N_PIECES - 2);
  for (int i = 0; i < count; i++) {
    FanqiPosition next = *position;

    g_assert_true(fanqi_cue_accepts(cue, position, &flips[i]));
    play(&next, &flips[i], cue);
    g_assert_cmpint(fanqi_position_get_turn(&next), ==, FANQI_COLOR_BLACK);
  }
}

static void
test_any_two_flips(void)
{
  const FanqiTask *task = &fanqi_lessons_get(FANQI_LESSON_FLIP)->tasks[0];
  FanqiPosition start = run_lesson(FANQI_LESSON_FLIP).before;
  FanqiAction flips[FANQI_MAX_ACTIONS];
  int count = fanqi_position_fill_actions(&start, flips);

  g_assert_cmpint(count, ==, FANQI_N_PIECES);
  for (int i = 0; i < count; i++) {
    FanqiPosition position = start;

    g_assert_true(fanqi_cue_accepts(&task->cue, &position, &flips[i]));
    play(&position, &flips[i], &task->cue);
    play_cue(&position, &task->reply);
    g_assert_cmpint(fanqi_position_get_piece(&position, flips[i].origin), ==,
                    fanqi_piece_make(FANQI_COLOR_RED, 3));
    g_assert_false(fanqi_position_is_in_pool(&position, fanqi_piece_make(FANQI_COLOR_BLACK, 6)));
    g_assert_cmpint(fanqi_position_get_turn(&position), ==, FANQI_COLOR_NONE);
    assert_any_flip_earns_red(&position);
  }
}

static void
test_step(void)
{
  Run run = run_lesson(FANQI_LESSON_STEP);

  assert_action(&run, "Red 3 steps from c1 to c2");
  assert_losses(&run, 0, 0);
}

static void
test_capture(void)
{
  Run run = run_lesson(FANQI_LESSON_CAPTURE);

  g_assert_cmpint(check(&run.before, "c1xb1"), ==, FANQI_REFUSAL_STRONGER);
  assert_action(&run, "Red 3 takes Black 6 on d1");
  assert_losses(&run, 0, 1);
}

static void
test_trade(void)
{
  Run run = run_lesson(FANQI_LESSON_TRADE);

  assert_action(&run, "Red 5 trades with Black 5 on c5");
  assert_losses(&run, 1, 1);
}

static void
test_bomb(void)
{
  Run run = run_lesson(FANQI_LESSON_BOMB);

  assert_action(&run, "Red bomb and Black 1 blow up on e3");
  assert_losses(&run, 1, 1);
}

static void
test_camp(void)
{
  const FanqiTask *task = &fanqi_lessons_get(FANQI_LESSON_CAMP)->tasks[0];
  Run run = run_lesson(FANQI_LESSON_CAMP);
  FanqiAction pass = { FANQI_ACTION_PASS };
  FanqiPosition stayed = run.before, sheltered = run.before;

  fanqi_position_play(&stayed, &pass, FANQI_EMPTY);
  g_assert_cmpint(check(&stayed, "c1xc2"), ==, FANQI_REFUSAL_NONE);

  play_cue(&sheltered, &task->cue);
  play_cue(&sheltered, &task->reply);
  fanqi_position_play(&sheltered, &pass, FANQI_EMPTY);
  g_assert_cmpint(check(&sheltered, "c2xc3"), ==, FANQI_REFUSAL_IN_CAMP);

  g_assert_true(fanqi_point_is_camp(run.action.origin));
  assert_losses(&run, 0, 1);
}

static void
test_count(void)
{
  Run run = run_lesson(FANQI_LESSON_COUNT);

  g_assert_cmpint(fanqi_position_get_result(&run.after), ==, FANQI_RESULT_PLAYING);
  g_assert_cmpint(fanqi_position_get_result(&run.end), ==, FANQI_RESULT_RED);
  g_assert_cmpint(fanqi_position_get_quiet(&run.end), ==, FANQI_QUIET_LIMIT);
  g_assert_cmpint(fanqi_position_count_pieces(&run.end, FANQI_COLOR_BLACK), >, 0);
  assert_losses(&run, 0, 0);
}

/* A blind player has only the words, and a move that they do not ask for is no answer. */
static void
test_moves_are_named(void)
{
  for (FanqiLessonId id = FANQI_LESSON_STEP; id < FANQI_N_LESSONS; id++) {
    FanqiPosition position = run_lesson(id).before;
    const FanqiTask *task;

    for (int i = 0; (task = fanqi_lesson_get_task(fanqi_lessons_get(id), i)); i++) {
      FanqiAction wanted = parse_action(task->cue.action), legal[FANQI_MAX_ACTIONS];
      int accepted = 0;

      g_assert_nonnull(strstr(task->instruction, fanqi_point_get_name(wanted.origin)));
      g_assert_nonnull(strstr(task->instruction, fanqi_point_get_name(wanted.target)));
      for (int j = fanqi_position_fill_actions(&position, legal) - 1; j >= 0; j--)
        accepted += fanqi_cue_accepts(&task->cue, &position, &legal[j]);
      g_assert_cmpint(accepted, ==, 1);
      play_cue(&position, &task->cue);
      play_cue(&position, &task->reply);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lessons/any-two-flips", test_any_two_flips);
  g_test_add_func("/lessons/step", test_step);
  g_test_add_func("/lessons/capture", test_capture);
  g_test_add_func("/lessons/trade", test_trade);
  g_test_add_func("/lessons/bomb", test_bomb);
  g_test_add_func("/lessons/camp", test_camp);
  g_test_add_func("/lessons/count", test_count);
  g_test_add_func("/lessons/moves-are-named", test_moves_are_named);
  return g_test_run();
}
