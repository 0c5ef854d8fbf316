/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>
#include <signal.h>

#include "muster-commands.h"
#include "muster-i18n.h"
#include "muster-output.h"

/* clang-format off */
static const MusterCommand *const commands[] = {
  &muster_command_new,
  &muster_command_import,
  &muster_command_export,
  &muster_command_orders,
  &muster_command_run,
  &muster_command_rewind,
  &muster_command_backups,
  &muster_command_check,
  &muster_command_show,
  &muster_command_report,
  &muster_command_publish,
  &muster_command_site,
  &muster_command_verify,
  &muster_command_simulate,
  &muster_command_odds,
  &muster_command_battle,
  NULL,
};
/* clang-format on */

static const MusterCommand root = {
  .name = "muster-cli",
  .synopsis = N_ ("COMMAND …"),
  .summary = N_ ("Runs a Muster game without a display"),
  .commands = commands,
};

int
main (int argc, char **argv)
{
  muster_i18n_init ();
  muster_output_init ();

  /* A limit on the size of files should fail a save, as a full disk does, and not kill it. */
  signal (SIGXFSZ, SIG_IGN);

  return muster_command_main (&root, argv + MIN (argc, 1));
}
