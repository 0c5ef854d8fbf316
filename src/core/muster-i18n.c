/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "config-paths.h"

#include "muster-i18n.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

void
muster_i18n_bind (void)
{
  const char *uninstalled = g_getenv ("MUSTER_LOCALEDIR");

  bindtextdomain (GETTEXT_PACKAGE, uninstalled ? uninstalled : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
}

void
muster_i18n_init (void)
{
  setlocale (LC_ALL, "");
  muster_i18n_bind ();
  textdomain (GETTEXT_PACKAGE);
}
