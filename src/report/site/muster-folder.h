/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-bundle.h"
#include "muster-month.h"

/* Writing a bundle that has been made. Each makes @folder if need be, replaces files of the same
 * names, and deletes those of its own that the bundle no longer holds. It touches no others. */

/* Refuses a site's folder, and any beneath it. A failure to write leaves the old files. */
gboolean muster_folder_write_month (GFile *folder,
                                    const MusterBundle *bundle,
                                    MusterMonth month,
                                    GError **error);

/* Refuses a folder that holds private files. */
gboolean muster_folder_write_site (GFile *folder, const MusterBundle *bundle, GError **error);
