/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-bundle.h"
#include "muster-report.h"

/* Making what goes out: see docs/publishing.md. Nothing here changes the game, and on a worker
 * thread it should be one made from a snapshot. A bundle that is returned has yet to be made, and
 * then to be written as muster-folder.h says. */

/* Fails unless @month has been run to its end. */
gboolean muster_publish_check_month (MusterGame *game, MusterMonth month, GError **error);

/* The characters whose players get a report of @month: those in play, and those whom it killed
 * or retired. */
GPtrArray *muster_publish_list_readers (MusterGame *game, MusterMonth month);

/* The gazette, the private reports and a mail for each player. Once they are written, pass the
 * fingerprint of the same game to muster_edition_set_published(). */
MusterBundle *muster_publish_month (MusterGame *game,
                                    MusterMonth month,
                                    MusterPaper paper,
                                    const MusterProgress *progress,
                                    GError **error);

/* A static web site of all that is public. */
MusterBundle *
muster_publish_site (MusterGame *game, const MusterProgress *progress, GError **error);
