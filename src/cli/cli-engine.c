/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-mgtp.h"
#include "cli.h"

#include <glib/gi18n.h>

int
cli_engine(int argc, char **argv)
{
  gboolean mgtp = FALSE;
  const GOptionEntry options[] = {
    { "mgtp", 0, 0, G_OPTION_ARG_NONE, &mgtp, N_("Speak MGTP, the protocol of Banqi contests") },
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse(&argc, &argv, options, 1, 1))
    return CLI_EXIT_USAGE;
  if (mgtp)
    return cli_serve_mgtp(argv[1]);
  return cli_hand_over(FANQI_PATH_ENGINE, (const char *[]){ "fanqi-cli", "engine", argv[1], NULL });
}
