/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

#include "muster-export.h"

G_BEGIN_DECLS

#define MUSTER_ERROR (muster_error_quark ())

/**
 * MusterError:
 * @MUSTER_ERROR_INVALID: a file, a text or a value is malformed
 * @MUSTER_ERROR_REFUSED: the request makes sense, but cannot be done in this game now
 * @MUSTER_ERROR_NOT_FOUND: nothing has that id
 * @MUSTER_ERROR_TOO_NEW: the file was saved by a later version of Muster
 * @MUSTER_ERROR_LIMIT: the input is larger than Muster accepts
 *
 * Why Muster declined to do something. The message is translated and names the cause.
 */
typedef enum {
  MUSTER_ERROR_INVALID,
  MUSTER_ERROR_REFUSED,
  MUSTER_ERROR_NOT_FOUND,
  MUSTER_ERROR_TOO_NEW,
  MUSTER_ERROR_LIMIT,
} MusterError;

MUSTER_EXPORT GQuark muster_error_quark (void);

G_END_DECLS
