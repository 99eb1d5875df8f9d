/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"

#include <glib/gstdio.h>

int
main(int argc, char **argv)
{
  g_autofree char *data_folder = g_dir_make_tmp("fanqi-play-XXXXXX", NULL);
  int status;

  /* So that the user's own plugins are not found. */
  g_setenv("XDG_DATA_HOME", data_folder, TRUE);
  g_setenv("GIO_USE_VFS", "local", TRUE);
  g_test_init(&argc, &argv, NULL);
  add_referee_tests();
  add_clock_tests();
  add_dealer_tests();
  add_remote_tests();
  add_ending_tests();
  add_property_tests();
  status = g_test_run();
  g_assert_no_errno(g_rmdir(data_folder));
  return status;
}
