/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-error.h"

/* Sets @error and returns FALSE, so that a guard is one statement. */
gboolean muster_fail (GError **error, MusterError code, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* Puts what @error is about, such as a name, before its message. Returns FALSE. */
gboolean muster_error_blame (GError **error, const char *subject);

/* Puts the place in a file before the message of @error, which may be NULL. */
void muster_error_locate (GError **error, const char *name, int line);
