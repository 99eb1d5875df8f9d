/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "friend.h"

int
main(int argc, char **argv)
{
  int status;

  /* No Avahi, so nothing leaves loopback. */
  g_setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/nonexistent", TRUE);
  g_test_init(&argc, &argv, NULL);
  add_invitation_tests();
  add_fairness_tests();
  add_offer_tests();
  add_refusal_tests();
  add_break_tests();
  add_ending_tests();
  status = g_test_run();

  /* Cancelled calls end from the main loop. */
  while (g_main_context_iteration(NULL, FALSE))
    continue;
  return status;
}
