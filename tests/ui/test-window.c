/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support.h"
#include "tests.h"

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_game_tests();
  add_fair_play_tests();
  add_home_tests();
  add_layout_tests();
  add_transcript_tests();
  add_whole_game_tests();
  return support_run(g_test_run);
}
