/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

/* The file that a command line names. GIO would take “march:1.muster” for a URI; here only what has
 * a slash after its scheme is one. */
GFile *muster_file_new_for_argument (const char *argument);
