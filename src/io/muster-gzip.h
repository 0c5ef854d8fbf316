/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#define MUSTER_GZIP_SUFFIX ".gz"

/* @contents compressed, unless they are so already. */
GBytes *muster_gzip_pack (GBytes *contents);

/* Reads @file, unpacking it if it is compressed, whatever its name. */
GInputStream *muster_gzip_open (GFile *file, GCancellable *cancellable, GError **error);
