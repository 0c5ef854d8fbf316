/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-error-private.h"

#include <glib/gi18n-lib.h>

/**
 * muster_error_quark:
 *
 * Gets the domain of [error@Muster.Error].
 *
 * Returns: the error domain
 */
GQuark
muster_error_quark (void)
{
  return g_quark_from_static_string ("muster-error-quark");
}

gboolean
muster_fail (GError **error, MusterError code, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (MUSTER_ERROR, (int) code, format, args));
  va_end (args);

  return FALSE;
}

void
muster_error_locate (GError **error, const char *name, int line)
{
  g_autofree char *cause = NULL;

  if (error == NULL || *error == NULL)
    return;

  cause = (*error)->message;
  /* Translators: a file's name, a line number, and what is wrong there. */
  (*error)->message = g_strdup_printf (_ ("%1$s, line %2$d: %3$s"), name, line, cause);
}

gboolean
muster_error_blame (GError **error, const char *subject)
{
  /* Translators: what an error is about. The error follows. */
  g_prefix_error (error, C_ ("error", "%s: "), subject);

  return FALSE;
}
