/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

/* Replaces or creates @file. Whatever fails, even the power, it holds all of its old contents or
 * all of the new. It keeps its permissions, and a symbolic link is followed. */
gboolean
muster_safe_write (GFile *file, GBytes *contents, GCancellable *cancellable, GError **error);
