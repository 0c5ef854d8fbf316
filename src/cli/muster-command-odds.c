/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-commands.h"

static const MusterCommand *const commands[] = {
  &muster_command_odds_front,
  &muster_command_odds_merit,
  &muster_command_odds_duel,
  NULL,
};

const MusterCommand muster_command_odds = {
  .name = "odds",
  .synopsis = N_ ("COMMAND …"),
  .summary = N_ ("Work out exact chances by the built-in rules"),
  .commands = commands,
};
