/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-application.h"
#include "muster-file-argument.h"
#include "muster-i18n.h"

int
main (int argc, char **argv)
{
  g_autoptr (MusterApplication) application = NULL;
  g_auto (GStrv) arguments = g_strdupv (argv);

  muster_i18n_init ();

  /* GApplication would take a name with a colon for a URI. */
  for (int i = 1; i < argc; i++) {
    g_autoptr (GFile) file = argv[i][0] != '-' ? muster_file_new_for_argument (argv[i]) : NULL;

    if (file != NULL) {
      g_free (arguments[i]);
      arguments[i] = g_file_get_uri (file);
    }
  }

  application = muster_application_new ();

  return g_application_run (G_APPLICATION (application), argc, arguments);
}
