/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-application.h"
#include "muster-i18n.h"

int
main (int argc, char **argv)
{
  g_autoptr (MusterApplication) application = NULL;

  muster_i18n_init ();

  application = muster_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
